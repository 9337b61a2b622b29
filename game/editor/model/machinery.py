"""Proposes cranes, moving obstacles and pick-ups for a generated road."""

from dataclasses import replace
from random import Random

import numpy as np

from game.editor.model.edits import ACROSS_ROAD, rounded
from game.editor.model.layout import totals
from game.editor.model.proposals import Survey, has_room, stretches
from game.level import polyline
from game.level.course import Course
from game.level.kinds import BOMB, CELL, CRANE, CRAWLER, POST, ROAD, SHIELD, Kind
from game.level.level import Placed
from game.level.polyline import Flags, to_complex, to_points, to_vector

SIGHT_POINTS = 11  # of straight before a mover, in which to see it and choose a side
RUN_OUT_POINTS = 7  # of straight after it, which keeps it out of the next swing
START_POINTS = 18  # after the finish line, where the field is still too bunched to dodge
MAX_MOVERS = 3
MOVER_SEPARATION = 48.0  # units
MOVER_ROOM = 18.0  # units round a mover that hold nothing else
PHASES = range(0, 180, 15)  # degrees at which a bar or a jib may start

MIN_CRANE_DISTANCE = 23.0  # units from the middle of the road, so that the jib is clear of it
CRANE_TO_POST = 50.0  # units: a nearer post would take the highlight
CRANE_ROOM = 16.0  # units round a crane that hold nothing else
FLING_POINTS = 30  # after a crane's apex, half of which must be straight, to spend the speed on

PICKUP_OFFSET = 6.5  # units off the route: a small detour
PICKUP_ROOM = 14.0  # units from any other object
SHIELD_LEAD_POINTS = 10  # before a bomb, at least


def propose_movers(
    survey: Survey, kind: Kind, others: list[Placed], random: Random
) -> list[Placed]:
    """Crawlers or bars, in the middle of the road and well along a straight."""
    length = SIGHT_POINTS + RUN_OUT_POINTS
    is_in_sight = np.roll(totals(survey.is_straight.astype(float), length), SIGHT_POINTS) == length
    is_past_start = (np.arange(survey.count) - survey.finish) % survey.count > START_POINTS
    movers: list[Placed] = []
    for index in np.flatnonzero(is_in_sight & is_past_start & survey.is_free()).tolist():
        mover = survey.place(kind, index)
        if has_room(mover, movers, MOVER_SEPARATION) and has_room(mover, others, MOVER_ROOM):
            # Crawlers start from opposite sides in turn, so two in a row make a slalom.
            across = ACROSS_ROAD if len(movers) % 2 else -ACROSS_ROAD
            turn = across if kind is CRAWLER else random.choice(PHASES)
            movers.append(replace(mover, value=(mover.value + turn) % 360))
    return movers[:MAX_MOVERS]


def with_crane(survey: Survey, objects: list[Placed], random: Random) -> list[Placed] | None:
    """A crane in place of one post, or None if no bend suits one."""
    straights_ahead = totals(survey.is_straight.astype(float), FLING_POINTS)
    posts = [placed for placed in objects if placed.kind is POST]
    for post in posts:
        spot = to_complex(post.position)
        apex = polyline.nearest(survey.points, spot)
        others = [placed for placed in objects if placed is not post]
        if (
            survey.bends[apex] > 0  # to the right, which is the way that the jib turns
            and not survey.is_taken[apex]
            and abs(survey.points[apex] - spot) > MIN_CRANE_DISTANCE
            and straights_ahead[apex] >= FLING_POINTS / 2
            and has_room(post, [each for each in posts if each is not post], CRANE_TO_POST)
            and has_room(post, others, CRANE_ROOM)
        ):
            return [*others, Placed(CRANE, post.position, random.choice(PHASES))]
    return None


def propose_pickups(survey: Survey, course: Course) -> list[Placed]:
    """A cell early on the longest free straight, and a shield on the way to a bomb."""
    objects = [placed for placed in course.level.objects if placed.kind is not ROAD]
    spots = to_points(placed.position for placed in objects)
    is_clear = abs(survey.points - spots[:, None]).min(axis=0) > PICKUP_ROOM
    is_free = survey.is_free() & is_clear
    pickups = []
    for straight in sorted(stretches(survey.is_straight), key=len, reverse=True):
        if free := straight[is_free[straight]].tolist():
            pickups.append(_beside_route(CELL, survey, free[0], course))
            is_free[straight] = False
            break
    for bomb in course.level.of_kind(BOMB)[:1]:
        at_bomb = polyline.nearest(survey.points, to_complex(bomb.position))
        if is_free.any():
            index = _last_before(is_free, at_bomb - SHIELD_LEAD_POINTS)
            pickups.append(_beside_route(SHIELD, survey, index, course))
    return pickups


def _last_before(flags: Flags, index: int) -> int:
    """The flagged point that comes soonest, going backward round the lap from this one."""
    flagged = np.flatnonzero(flags)
    return int(flagged[np.argmin((index - flagged) % len(flags))])


def _beside_route(kind: Kind, survey: Survey, index: int, course: Course) -> Placed:
    """On the side of the route that has more road."""
    middle = survey.points[index]
    on_route = course.path.points[polyline.nearest(course.path.points, middle)]
    right = -1j * survey.forward[index]
    lane = ((on_route - middle) / right).real
    lane -= np.copysign(PICKUP_OFFSET, lane)
    return Placed(kind, rounded(to_vector(middle + right * lane)))
