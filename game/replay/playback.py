"""Poses the cars of a real Race from a recording, so that it is drawn and heard like a live one."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from math import inf

from game.controls import Controls
from game.entities.actor import Actor
from game.entities.health import Health
from game.entities.hover_car import ENDING_EVENTS, CarStatus, HoverCar
from game.entities.tether import Hook
from game.events import Event
from game.geometry.vector import ZERO, Vector, clamp, turn_between
from game.level.course import Course
from game.race.mode import Mode
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup
from game.replay.file import DAMAGED, ReplayError
from game.replay.recording import HOOK_STATES, STEPS_PER_FRAME, ActorChange, Pose, Recording, Run
from game.translation import _
from game.tuning import HEALTH, STEP_SECONDS

FRAME_SECONDS = STEPS_PER_FRAME * STEP_SECONDS
LONGEST_GLIDE = 6.0  # units between two frames: any further was a rescue
SAME_PLACE = 1.0  # units: stored positions are rounded
ROPE_MEMORY = 40  # frames replayed before a seek's target, to wrap ropes as they were
STOPPED_BY = {event: status for status, event in ENDING_EVENTS.items()}


class Playback:
    """Sets the cars and actors of a race to how they were at any step.

    No rule is run. The mode only hears the recorded events, and keeps its score from them.
    """

    def __init__(self, recording: Recording, course: Course, mode: type[Mode] = Mode) -> None:
        """Raises ReplayError if the recording does not fit its own level."""
        entrants = tuple(run.entrant for run in recording.runs)
        self.recording = recording
        self.race = race = Race(
            RaceSetup(course, entrants, recording.laps, weapons=False, mode=mode)
        )
        race.state = RaceState.RACING
        self._histories = self._sort_actor_changes()
        self._stopped: dict[int, tuple[int, CarStatus]] = {}  # by car: at which step, and how
        for step, event in recording.events:
            if event.kind in STOPPED_BY:
                self._stopped[event.car] = (step, STOPPED_BY[event.kind])
        self.seek(0)

    def step(self) -> list[Event]:
        """One step on, with the events that happened in it. At the end it stands still."""
        step = self.race.steps + 1
        if step > self.recording.steps:
            for car in self.race.cars:
                car.remember_pose()
            return []
        self._pose(step)
        events = self._tell_mode(since=step)
        self.race.mode.follow(self.race)
        return events

    @property
    def _latest_step(self) -> int:
        """Events up to this step have happened. The race may end just after the last frame."""
        is_at_end = self.race.steps == self.recording.steps
        return self.race.steps + STEPS_PER_FRAME if is_at_end else self.race.steps

    def _tell_mode(self, since: int) -> list[Event]:
        """Passes on the events from that step until now, and gives them."""
        events = self.recording.events
        first = bisect_left(events, since, key=lambda each: each[0])
        last = bisect_right(events, self._latest_step, key=lambda each: each[0])
        for step, event in events[first:last]:
            self.race.mode.keep_score(event, step)
        return [event for _step, event in events[first:last]]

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
        vars(self.race.mode).update(vars(self.race.setup.mode()))  # as it was at the start
        self._tell_mode(since=0)

    def _sort_actor_changes(self) -> dict[Actor, list[ActorChange]]:
        """For each actor that ever changes: its states in order, from the one it starts in."""
        histories: dict[Actor, list[ActorChange]] = {}
        try:
            for change in self.recording.actor_changes:
                actor = self.race.actors[change.actor]
                at_start = ActorChange(0, change.actor, actor.state())
                histories.setdefault(actor, [at_start]).append(change)
                actor.restore(change.state)  # to find a bad state now, and not while it plays
        except (IndexError, ValueError) as error:
            raise ReplayError(_(DAMAGED)) from error
        return histories

    def _pose(self, step: int) -> None:
        race = self.race
        race.steps = step
        race.time = step * STEP_SECONDS
        for car, run in zip(race.cars, self.recording.runs, strict=True):
            pose_car(car, run, step, race.course)
            self._set_times(car, run)
            self._set_neighbours(car, run.pose(step // STEPS_PER_FRAME))
            self._set_status(car)
        for actor, history in self._histories.items():
            latest = history[bisect_right(history, step, key=lambda change: change.step) - 1]
            actor.restore(latest.state)
            actor.coast((step - latest.step) * STEP_SECONDS)

    def _set_neighbours(self, car: HoverCar, pose: Pose) -> None:
        """A ghost has none, so this is not part of `pose_car`."""
        others = [other.index for other in self.race.cars if other is not car]
        hooked, drafting = int(pose.towed_by) - 1, int(pose.drafting) - 1
        car.tow.hooked = hooked if hooked in others else None
        car.drafting = drafting if drafting in others else None

    def _set_times(self, car: HoverCar, run: Run) -> None:
        progress = car.progress
        gates = len(self.race.course.gates)
        passed = bisect_right(run.gate_times, self._latest_step * STEP_SECONDS)
        if passed != len(progress.gate_times):
            progress.gate_times = run.gate_times[:passed]
            lap_ends = progress.gate_times[gates - 1 :: gates][: self.recording.laps]
            progress.lap_times = [end - start for start, end in pairwise([0.0, *lap_ends])]
            progress.finish_time = lap_ends[-1] if len(lap_ends) == self.recording.laps else None

    def _set_status(self, car: HoverCar) -> None:
        step, status = self._stopped.get(car.index, (0, CarStatus.RACING))
        car.status = status if step <= self._latest_step else CarStatus.RACING
        if not self.race.mode.counts_laps:
            car.progress.finish_time = step * STEP_SECONDS if car.has_finished else None
        elif car.progress.finish_time is not None:
            car.status = CarStatus.FINISHED
        elif car.has_finished:  # the gate times say otherwise, and the ranking goes by them
            car.status = CarStatus.RACING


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
    car.boost.is_on = bool(pose.is_boosting)
    car.boost.heat = pose.heat
    car.boost.locked_for = pose.locked_for
    car.progress.distance = pose.distance + (following.distance - pose.distance) * part
    car.slings.chain = int(pose.chain)
    car.tow.charge = pose.tow_charge
    now = step * STEP_SECONDS
    car.shielded_until = now + pose.shield if pose.shield else -inf
    if car.health.points != pose.health:
        car.health = Health()
        car.health.change(pose.health - HEALTH.full)
    _pose_rope(car, pose, course, frame * FRAME_SECONDS, now)


def _pose_rope(car: HoverCar, pose: Pose, course: Course, posed_at: float, now: float) -> None:
    """`posed_at` is the time of the pose, since when a crane's anchor has moved on."""
    tether = car.tether
    point = Vector(pose.anchor_x, pose.anchor_z)
    state = HOOK_STATES[int(pose.hook)]
    nearby = (*course.terrain.anchor_grid.near(point), *course.terrain.post_grid.near(point))
    if state is Hook.STOWED or not nearby:
        tether.stow()
        return
    held = None if tether.rope is None else tether.anchor
    if held is None or held.at(posed_at).point.distance_to(point) > SAME_PLACE:
        anchor = min(nearby, key=lambda each: each.at(posed_at).point.distance_to(point))
        tether.fire(anchor.at(now), car.position, course.terrain)
    tether.move_anchor(now)
    if tether.rope is None:
        return
    tether.swung = pose.swung
    tether.rope.move_end(car.position, tether.outlines)
    tether.state = state
    tether.length = pose.rope_length
    tether.is_taut = bool(pose.is_taut)
