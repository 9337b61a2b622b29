"""The crane, whose anchor travels round."""

import json
from dataclasses import replace
from math import radians
from random import Random

from game.controls import Controls
from game.entities.actor import Surroundings
from game.entities.hazards.crane import FLING, Crane
from game.entities.hover_car import Entrant, HoverCar
from game.entities.sling.release_timing import release_lateness
from game.entities.tether import Hook
from game.entities.wayfinding import locate
from game.events import EventType
from game.geometry.vector import Vector
from game.level.kinds import CRANE
from game.level.level import Placed
from game.level.terrain import Terrain
from game.replay.playback import Playback
from game.replay.recording import Recording
from game.tuning import CAR, STEP_SECONDS
from tests.support import rope_checker as checker
from tests.support.scenes import OVAL, course_of, of_kind, put, race_on, step

GRADED = (EventType.GOOD_RELEASE, EventType.PERFECT_RELEASE)


def crane_oval(rotation):
    return course_of(OVAL.replace("Post 24 90 0", f"Crane 24 90 {rotation}"))


def mirrored(level):
    """With its right-hand bends made left-hand ones. Rotations are left alone."""
    rows = [line.split() for line in level.splitlines() if line]
    return "\n".join(f"{word} {-float(x)} {z} {last}" for word, x, z, last in rows)


def approaching(course, race_time=0.0):
    race = race_on(course)
    race.steps = round(race_time / STEP_SECONDS)
    race.time = race.steps * STEP_SECONDS
    car = put(race.cars[0], (0, 30), speed=44)
    locate(car, course, race.time)
    return race, car


def swing(race, car):
    """Hooks the crane on the way in, and lets go at the best moment. Gives each step's events."""
    for _ in range(240):
        lateness = release_lateness(car, race.course)
        is_held = car.position.z > 70 or car.tether.is_out
        is_time = lateness is not None and lateness > -STEP_SECONDS
        yield step(race, Controls(thrust=1, tether=is_held and not is_time))
        if is_time:
            return


def test_the_lit_anchor_travels_with_the_jib():
    race, car = approaching(crane_oval(270))
    lit = []
    while car.position.z < 80:
        step(race, Controls(thrust=1))
        if car.tether.target is not None and car.tether.target.is_post:
            assert car.tether.target.point == race.actors[1].jib.tip_at(race.time)
            lit.append(car.tether.target.point)
    assert lit[0].distance_to(lit[-1]) > 2


def test_a_good_release_is_flung_at_some_phases_of_the_jib_and_only_kicked_at_others():
    outcomes = set()
    for half_seconds in range(12):
        race, car = approaching(crane_oval(270), half_seconds / 2)
        *_, last = swing(race, car)
        flings = [event.value for event in of_kind(last, EventType.FLING)]
        is_graded = any(event.kind in GRADED for event in last)
        assert flings in ([], [FLING.kick]) and (is_graded or not flings)
        outcomes.add((is_graded, bool(flings)))
    assert {(True, True), (True, False)} <= outcomes


def test_a_snapshot_in_mid_swing_goes_on_exactly():
    course = course_of(OVAL.replace("Post 24 90 0", "Crane 24 90 270\nBar 48 60 0\nShield 0 50 0"))
    race, car = approaching(course)
    next(_ for _ in swing(race, car) if abs(car.tether.swung) > 0.5)
    twin = race_on(course)
    twin.restore(json.loads(json.dumps(race.snapshot())))
    assert twin.cars[0].shield_left(twin.time)
    for count in range(200):
        controls = Controls(thrust=1, tether=count < 50)
        assert step(race, controls) == step(twin, controls)
    assert json.dumps(race.snapshot()) == json.dumps(twin.snapshot())


def test_a_replay_keeps_the_rope_on_the_jib_and_the_shield_on_the_car():
    course = course_of(OVAL.replace("Post 24 90 0", "Crane 24 90 270\nShield 0 50 0"))
    race, car = approaching(course)
    recording, hooks = Recording.of(race), {}
    recording.add(race, [])
    for events in swing(race, car):
        recording.add(race, events)
        if car.tether.is_taut:
            hooks[race.steps] = car.tether.rope.start
    playback = Playback(recording, course)
    (shown,), (_, _, shield) = playback.race.cars, playback.race.actors
    assert not shown.shield_left(0.0) and shield.placed_at(0.0)
    moments = list(hooks)[4:-4]
    playback.seek(moments[0] - 1)
    for moment in moments:
        playback.step()
        assert shown.tether.rope.start.distance_to(hooks[moment]) < 1e-6
    assert shown.shield_left(playback.race.time) and not shield.placed_at(playback.race.time)


def test_a_crane_that_would_swing_a_player_into_a_barrier_does_not_light_up():
    course = course_of(mirrored(OVAL.replace("Post 24 90 0", "Crane 24 90 0")))
    for is_player, race_time, is_hooked, crashes in (
        (False, 1.0, True, True),  # only a player is spared, so this shows what would happen
        (True, 1.0, False, False),
        (True, 4.5, True, False),
    ):
        race, car = approaching(course, race_time)
        car.entrant = replace(car.entrant, is_player=is_player)
        events = []
        for its_events in swing(race, car):
            events += its_events
            if car.position.z > 90 and not car.tether.is_out:
                break
        assert bool(of_kind(events, EventType.HOOK_FIRED)) == is_hooked
        assert bool(of_kind(events, EventType.BOUNCE)) == crashes


def rope_faults(seed):
    """One swing from a crane among clutter. Gives the checker's faults, and the most wraps."""
    random = Random(seed)
    _post, *clutter = checker.clutter(random)
    objects = [Placed(CRANE, Vector(0, 0), random.uniform(0, 360)), *clutter]
    terrain, crane = Terrain(objects), Crane(objects[0])
    solids, anchor = [checker.Solid(placed) for placed in objects], terrain.anchors[-1]
    start = Vector.from_heading(radians(random.uniform(0, 360)), random.uniform(6, 35))
    room = min(solid.distance(complex(*start)) for solid in solids)
    if room <= CAR.radius or not terrain.can_hook(start, anchor):
        return [], 0
    car = HoverCar(0, Entrant("Trial", "#ffffff"), start, random.uniform(0, 7))
    car.velocity = car.nose * random.uniform(0, 90)
    car.tether.fire(anchor, start, terrain)
    windings = [solid.winding(checker.numbers([anchor.point, start])) for solid in solids]
    faults, wraps = [], 0
    for count in range(1, 150):
        hook, position = car.tether.rope.start, car.position
        checker.drive(car, terrain, random)
        crane.step(Surroundings([car], terrain, count * STEP_SECONDS, []))
        if car.tether.state is Hook.STOWED:
            break
        rope = car.tether.rope
        assert rope.start == crane.jib.tip_at(count * STEP_SECONDS)
        ends = (checker.numbers([rope.start, hook]), checker.numbers([position, car.position]))
        windings = [
            old + sum(map(solid.winding, ends)) for old, solid in zip(windings, solids, strict=True)
        ]
        faults += checker.faults_in(checker.numbers(rope.points()), solids, windings)
        wraps = max(wraps, len(rope.pivots))
    return faults, wraps


def test_a_rope_on_a_crane_passes_through_nothing_tall():
    results = {seed: rope_faults(seed) for seed in range(50)}
    assert not {seed: faults[0] for seed, (faults, _) in results.items() if faults}
    assert sum(wraps > 0 for _, wraps in results.values()) > 8
