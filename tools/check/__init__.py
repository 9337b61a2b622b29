"""Checks a student's answers to the tutorial and the exercises: python -m tools.check step1"""


class NotYetError(Exception):
    """A task is not done. The message says what was found instead."""


def expect(is_right: bool, otherwise: str) -> None:
    if not is_right:
        raise NotYetError(otherwise)


def expect_near(what: str, found: float, wanted: float, within: float) -> None:
    expect(abs(found - wanted) <= within, f"{what} is {found:.1f}, and should be {wanted:.1f}")
