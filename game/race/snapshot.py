"""A snapshot is all that changes in a race, as plain numbers, lists and dictionaries.

It can be stored or sent, and restored in any race that has the same setup. Each part of a car is
saved by copying its attributes with `vars`, so a new number or flag is included by itself. Only
an attribute that refers to another object needs a line here.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, Any

from game.controls import Controls
from game.entities.checkpoint import Progress
from game.entities.hover_car import CarStatus, HoverCar
from game.entities.tether import Hook, Tether
from game.geometry.rope import Pivot, Rope
from game.geometry.vector import Vector
from game.level.terrain import Terrain

if TYPE_CHECKING:
    from game.race.race import Race

Snapshot = dict[str, Any]
SIMPLE_PARTS = ("boost", "slings", "tow")  # of a car: they hold only numbers and flags


def take_snapshot(race: Race) -> Snapshot:
    return {
        "state": race.state.value,
        "steps": race.steps,
        "time": race.time,
        "mode": deepcopy(vars(race.mode)),
        "cars": [save_car(car) for car in race.cars],
        "actors": [actor.state() for actor in race.actors],
    }


def restore_snapshot(race: Race, snapshot: Snapshot) -> None:
    race.state = type(race.state)(snapshot["state"])
    race.steps = snapshot["steps"]
    race.time = snapshot["time"]
    vars(race.mode).update(deepcopy(snapshot["mode"]))
    for car, saved in zip(race.cars, snapshot["cars"], strict=True):
        restore_car(car, saved, race.course.terrain, race.time)
    for actor, state in zip(race.actors, snapshot["actors"], strict=True):
        actor.restore(tuple(state))


def save_car(car: HoverCar) -> Snapshot:
    saved = vars(car).copy()
    del saved["entrant"], saved["hull"]  # these belong to the setup
    saved["status"] = car.status.value
    saved["recharge"] = list(car.recharge.values())
    for part in SIMPLE_PARTS:
        saved[part] = vars(getattr(car, part)).copy()
    saved["health"] = vars(car.health) | {"touched_at": list(car.health.touched_at.items())}
    saved["progress"] = _save_progress(car.progress)
    saved["tether"] = _save_tether(car.tether)
    return saved


def restore_car(car: HoverCar, saved: Snapshot, terrain: Terrain, now: float) -> None:
    parts = {name: getattr(car, name) for name in (*SIMPLE_PARTS, "health", "progress", "tether")}
    recharge = dict(zip(car.recharge, saved["recharge"], strict=True))
    vars(car).update(saved, recharge=recharge, **parts)
    car.status = CarStatus(saved["status"])
    car.position = Vector(*car.position)
    car.previous_position = Vector(*car.previous_position)
    car.velocity = Vector(*car.velocity)
    car.controls = restore_controls(saved["controls"])
    for part in SIMPLE_PARTS:
        vars(parts[part]).update(saved[part])
    vars(car.health).update(saved["health"], touched_at=dict(saved["health"]["touched_at"]))
    _restore_progress(car.progress, saved["progress"])
    _restore_tether(car.tether, saved["tether"], terrain, now)


def restore_controls(saved: Sequence[Any]) -> Controls:
    controls = Controls(*saved)
    return controls if controls.aim is None else controls._replace(aim=Vector(*controls.aim))


def _save_progress(progress: Progress) -> Snapshot:
    saved = vars(progress).copy()
    saved["gate_times"] = progress.gate_times.copy()
    saved["lap_times"] = progress.lap_times.copy()
    saved["coverage"] = sorted(progress.coverage.visited)
    return saved


def _restore_progress(progress: Progress, saved: Snapshot) -> None:
    vars(progress).update(saved, coverage=progress.coverage)
    progress.gate_times = list(progress.gate_times)
    progress.lap_times = list(progress.lap_times)
    progress.coverage.visited = set(saved["coverage"])
    if progress.lead_in_from is not None:
        progress.lead_in_from = Vector(*progress.lead_in_from)


def _save_tether(tether: Tether) -> Snapshot:
    saved = vars(tether).copy()
    del saved["outlines"]  # they follow from the anchor
    saved["state"] = tether.state.value
    saved["target"] = None if tether.target is None else tether.target.index
    saved["anchor"] = None if tether.anchor is None else tether.anchor.index
    rope = tether.rope
    saved["rope"] = None if rope is None else (rope.start, rope.end, rope.pivots.copy())
    return saved


def _restore_tether(tether: Tether, saved: Snapshot, terrain: Terrain, now: float) -> None:
    vars(tether).update(saved)
    tether.state = Hook(saved["state"])
    tether.target = None if saved["target"] is None else terrain.anchors[saved["target"]].at(now)
    tether.anchor = None if saved["anchor"] is None else terrain.anchors[saved["anchor"]].at(now)
    tether.outlines = [] if tether.anchor is None else terrain.rope_outlines(tether.anchor)
    if saved["rope"] is not None:
        start, end, pivots = saved["rope"]
        tether.rope = Rope(Vector(*start), Vector(*end))
        tether.rope.pivots = [Pivot(Vector(*point), side) for point, side in pivots]
