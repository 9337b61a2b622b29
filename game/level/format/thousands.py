"""Thousands marks, as spreadsheets write them, and the numbers that could be read two ways."""

import re

# Such as 1,100.5 or 1.100,5 or 1 100: the marks differ, or one is a space, so there is no doubt.
GROUPED = (
    re.compile(r"(?P<whole>[+-]?\d{1,3}(,\d{3})+)(?P<fraction>\.\d*)"),
    re.compile(r"(?P<whole>[+-]?\d{1,3}(\.\d{3})+)(?P<fraction>,\d*)"),
    re.compile(r"(?P<whole>[+-]?\d{1,3}( \d{3})+)(?P<fraction>[.,]\d*|)"),
)
TWO_WAYS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # 1,200 is 1200 in Britain, and 1.2 in France
DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d+")


def without_thousands_marks(cell: str) -> str:
    """Anything but a number that plainly has them is given back as it came."""
    for pattern in GROUPED:
        if match := pattern.fullmatch(cell.strip()):
            return re.sub("[,. ]", "", match["whole"]) + match["fraction"]
    return cell


def reads_two_ways(cell: str) -> bool:
    return TWO_WAYS.fullmatch(cell) is not None


def shows_decimal_comma(cell: str) -> bool:
    return DECIMAL_COMMA.fullmatch(cell) is not None and not reads_two_ways(cell)
