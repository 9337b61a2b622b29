"""A level raced the other way round.

The reverse is an ordinary level with other objects, so it has its own fingerprint and records, and
a replay stores it like any other.
"""

from dataclasses import replace

from game.level.course import Course, build_course
from game.level.format.reader import wrapped_rotation
from game.level.kinds import BOOST_PAD, GATE, KIND_OF_WORD, RAMP, ROAD, START, WAYPOINT
from game.level.level import Level, LevelError, Placed
from game.translation import _

POINTING_ONWARD = (GATE, RAMP, BOOST_PAD, KIND_OF_WORD["arrow"])
REVERSE_SUFFIX = " Reverse"  # files keep the name in English, and it is translated when shown
HALF_TURN = 180.0  # degrees


def reversed_level(level: Level) -> Level:
    """The finish line stays where it is, and the grid is planned afresh on its other side."""
    objects = [_turned(placed) for placed in level.objects if placed.kind is not START]
    gates = [placed for placed in objects if placed.kind is GATE]
    guides = [placed for placed in objects if placed.kind in (ROAD, WAYPOINT)]
    others = [placed for placed in objects if placed.kind not in (GATE, ROAD, WAYPOINT)]
    return replace(
        level,
        objects=(*reversed(guides), *reversed(gates[:-1]), *gates[-1:], *others),
        name=level.name + REVERSE_SUFFIX,
        author_time=None,
    )


def reversed_course(level: Level) -> Course:
    """Raises LevelError, with the reason, if the level cannot be raced in reverse."""
    try:
        return build_course(reversed_level(level))
    except LevelError as error:
        build_course(level)  # a fault that it has both ways round is reported as it is
        if level.of_kind(RAMP):
            cause = _("this track has no reverse: the jump by this gate only works one way")
        else:
            cause = _("this track has no reverse: {cause}").format(cause=error.cause)
        raise LevelError(cause, error.line) from error


def _turned(placed: Placed) -> Placed:
    if placed.kind not in POINTING_ONWARD:
        return placed
    return replace(placed, value=wrapped_rotation(placed.value + HALF_TURN))
