"""Poses the cars of a real Race from a recording, so that it is drawn and heard like a live one."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from math import inf

from game.controls import Controls
from game.entities.health import Health
from game.entities.hover_car import HoverCar
from game.entities.tether import Hook
from game.entities.weapons import Shot
from game.events import Event, EventType
from game.geometry.vector import ZERO, Vector, clamp, turn_between
from game.level.course import Course
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup
from game.replay.recording import HOOK_STATES, STEPS_PER_FRAME, Pose, Recording, Run
from game.tuning import BOMB, HEALTH, SCATTER, STEP_SECONDS, TORPEDO

FRAME_SECONDS = STEPS_PER_FRAME * STEP_SECONDS
LONGEST_GLIDE = 6.0  # units between two frames: any further was a rescue
SAME_PLACE = 1.0  # units: stored positions are rounded
ROPE_MEMORY = 40  # frames replayed before a seek's target, to wrap ropes as they were


class Playback:
    def __init__(self, recording: Recording, course: Course) -> None:
        entrants = tuple(run.entrant for run in recording.runs)
        self.recording = recording
        self.race = Race(RaceSetup(course, entrants, recording.laps, weapons=False))
        self.race.state = RaceState.RACING
        self._blasts = [each for each in recording.events if each[1].kind is EventType.EXPLOSION]
        self.seek(0)

    def step(self) -> list[Event]:
        """One step on, with the events that happened in it. At the end it stands still."""
        step = self.race.steps + 1
        if step > self.recording.steps:
            for car in self.race.cars:
                car.remember_pose()
            return []
        self._pose(step)
        first = bisect_left(self.recording.events, step, key=lambda each: each[0])
        last = bisect_right(self.recording.events, step, key=lambda each: each[0])
        events = [event for _, event in self.recording.events[first:last]]
        self._disarm([(step, event) for event in events if event.kind is EventType.EXPLOSION])
        return events

    def seek(self, step: int) -> None:
        step = int(clamp(step, 0, self.recording.steps))
        for car, run in zip(self.race.cars, self.recording.runs, strict=True):
            car.tether.stow()
            if run.pose(step // STEPS_PER_FRAME).hook:
                first = max(0, step - ROPE_MEMORY * STEPS_PER_FRAME)
                for earlier in range(first, step, STEPS_PER_FRAME):
                    pose_car(car, run, earlier, self.race.course)
        self._pose(step)
        for car in self.race.cars:
            car.remember_pose()
        for bomb in self.race.bombs.values():
            bomb.armed_at = -inf
        self._disarm([blast for blast in self._blasts if blast[0] <= step])

    def _pose(self, step: int) -> None:
        race = self.race
        race.steps, race.time = step, step * STEP_SECONDS
        for car, run in zip(race.cars, self.recording.runs, strict=True):
            pose_car(car, run, step, race.course)
            self._set_times(car, run)
        frame, since = divmod(step, STEPS_PER_FRAME)
        first = bisect_left(self.recording.shots, (frame,))
        race.shots = []
        for pose in self.recording.shots[first : bisect_left(self.recording.shots, (frame + 1,))]:
            velocity = Vector(pose.velocity_x, pose.velocity_z)
            position = Vector(pose.x, pose.z) + velocity * (since * STEP_SECONDS)
            weapon = TORPEDO if pose.is_torpedo else SCATTER
            shot = Shot(weapon, pose.owner, position, velocity, pose.height)
            shot.previous_position = position - velocity * STEP_SECONDS
            race.shots.append(shot)

    def _set_times(self, car: HoverCar, run: Run) -> None:
        progress, gates = car.progress, len(self.race.course.gates)
        # The last frame may fall a step or two before the last car's finish.
        grace = FRAME_SECONDS if self.race.steps == self.recording.steps else 0.0
        passed = bisect_right(run.gate_times, self.race.time + grace)
        if passed != len(progress.gate_times):
            progress.gate_times = run.gate_times[:passed]
            lap_ends = progress.gate_times[gates - 1 :: gates][: self.recording.laps]
            progress.lap_times = [end - start for start, end in pairwise([0.0, *lap_ends])]
            progress.finish_time = lap_ends[-1] if len(lap_ends) == self.recording.laps else None

    def _disarm(self, blasts: list[tuple[int, Event]]) -> None:
        for step, blast in blasts:
            for bomb in self.race.bombs.values():
                if bomb.position.distance_to(blast.position) < SAME_PLACE:
                    bomb.armed_at = step * STEP_SECONDS + BOMB.rearm_seconds


def pose_car(car: HoverCar, run: Run, step: int, course: Course) -> None:
    """Also serves for a ghost, which is a car that belongs to no race and so touches nothing."""
    frame, since = divmod(max(step, 0), STEPS_PER_FRAME)
    pose, following = run.pose(frame), run.pose(frame + 1)
    start, end = Vector(pose.x, pose.z), Vector(following.x, following.z)
    glides = start.distance_to(end) < LONGEST_GLIDE and step >= 0
    part = since / STEPS_PER_FRAME if glides else 0.0
    turn = turn_between(pose.heading, following.heading) if glides else 0.0
    car.remember_pose()
    car.position = start.lerp(end, part)
    car.heading += turn_between(car.heading, pose.heading + turn * part)
    car.height = pose.height + (following.height - pose.height) * part
    if car.position.distance_to(car.previous_position) > LONGEST_GLIDE:
        car.remember_pose()
    car.velocity = (end - start) * (1 / FRAME_SECONDS) if glides else ZERO
    car.steering = clamp(turn / FRAME_SECONDS / car.hull.turn_rate, -1.0, 1.0)
    car.controls = Controls(pose.thrust, car.steering, bool(pose.is_boosting))
    car.is_airborne = bool(pose.is_airborne)
    car.boost.is_on, car.boost.heat = bool(pose.is_boosting), pose.heat
    car.boost.locked_for = pose.locked_for
    car.progress.distance = pose.distance + (following.distance - pose.distance) * part
    if car.health.points != pose.health:
        car.health = Health()
        car.health.change(pose.health - HEALTH.full)
    _pose_rope(car, pose, course)


def _pose_rope(car: HoverCar, pose: Pose, course: Course) -> None:
    tether, point = car.tether, Vector(pose.anchor_x, pose.anchor_z)
    state = HOOK_STATES[int(pose.hook)]
    anchors = course.terrain.anchor_grid.near(point)
    if state is Hook.STOWED or not anchors:
        tether.stow()
        return
    if tether.rope is None or tether.rope.start.distance_to(point) > SAME_PLACE:
        anchor = min(anchors, key=lambda each: each.point.distance_to(point))
        tether.fire(anchor, car.position, course.terrain)
    assert tether.rope is not None
    tether.rope.move_end(car.position, tether.outlines)
    tether.state, tether.length, tether.is_taut = state, pose.rope_length, bool(pose.is_taut)
