"""The migration from version 1 of replays, which listed shots and had unnamed columns."""

from collections import defaultdict
from typing import Any

import msgspec

from game.events import EventType
from game.geometry.vector import Vector
from game.level.level import Level
from game.replay.recording import STEPS_PER_FRAME
from game.tuning import BLAST, STEP_SECONDS

COLUMNS = (
    "x z heading height distance rope_length health heat locked_for thrust is_boosting"
    " is_airborne hook is_taut anchor_x anchor_z"
)
SHOTS_ACTOR = 0  # the level's own actors follow it, in file order
SAME_PLACE = 1.0  # units: stored positions are rounded


class OldEvent(msgspec.Struct):
    """An event, in as much detail as the migration needs."""

    step: int
    kind: str
    numbers: tuple[float, float, float]


def upgraded(contents: dict[str, Any], level: Level) -> dict[str, Any]:
    """The same replay as version 2 holds it. Raises ValueError if it is damaged."""
    cars = msgspec.convert(contents.get("cars"), list[dict[str, Any]])
    for car in cars:
        columns = msgspec.convert(car.get("changes"), list[str])
        car["changes"] = dict(zip(COLUMNS.split(), columns, strict=True))
    shots = msgspec.convert(contents.get("shots"), list[list[float]])
    events = msgspec.convert(contents.get("events"), list[OldEvent])
    actors = [*_shot_changes(shots), *_bomb_changes(events, level)]
    return contents | {"cars": cars, "actors": actors}


def _shot_changes(shots: list[list[float]]) -> list[tuple[int, int, list[float]]]:
    by_frame: dict[int, list[float]] = defaultdict(list)
    for frame, is_torpedo, owner, x, z, height, velocity_x, velocity_z in shots:
        seconds_left = 0.0  # a replay does not use it
        by_frame[int(frame)] += (is_torpedo, owner, x, z, velocity_x, velocity_z, height)
        by_frame[int(frame)].append(seconds_left)
    frames = sorted({*by_frame, *(frame + 1 for frame in by_frame)})  # the next may have none
    return [(frame * STEPS_PER_FRAME, SHOTS_ACTOR, by_frame[frame]) for frame in frames]


def _bomb_changes(events: list[OldEvent], level: Level) -> list[tuple[int, int, list[float]]]:
    bombs = [placed for placed in level.objects if placed.kind.actor]  # there was no other kind
    changes = []
    for event in events:
        if event.kind != EventType.EXPLOSION.value:
            continue
        armed_at = event.step * STEP_SECONDS + BLAST.rearm_seconds
        for actor, bomb in enumerate(bombs, start=SHOTS_ACTOR + 1):
            if bomb.position.distance_to(Vector(*event.numbers[:2])) < SAME_PLACE:
                changes.append((event.step, actor, [armed_at]))
    return changes
