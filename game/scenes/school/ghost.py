"""The ghost that a pupil copies."""

from bisect import bisect_left

from game.entities.hover_car import Entrant, HoverCar
from game.level.course import Course
from game.replay.playback import pose_car
from game.replay.recording import STEPS_PER_FRAME, Run
from game.scenes.race.session import GHOST_COLOURS, NO_INDEX

# Units along the route, ahead of the pupil.
LEAD = 13.0
MIN_LEAD = 0.0
MAX_LEAD = 48.0


class GuideGhost:
    """Plays the demonstration from just ahead of the pupil, and again whenever the two part."""

    def __init__(self, run: Run, pupil: HoverCar, course: Course) -> None:
        self._run = run
        self._pupil = pupil
        self._course = course
        self._distances = [run.pose(frame).distance for frame in range(run.frames)]
        self._step = 0
        entrant = Entrant("Ghost", GHOST_COLOURS[0], run.entrant.hull)
        self.car = HoverCar(NO_INDEX, entrant, pupil.position, pupil.heading)
        self.step()

    def step(self) -> None:
        self._step += 1
        pose_car(self.car, self._run, self._step, self._course)
        # A pupil who needs another lap is shown the same lap again.
        distance = self._pupil.progress.distance
        while distance + LEAD > self._distances[-1]:
            distance -= self._course.route.length
        is_near = MIN_LEAD < self.car.progress.distance - distance < MAX_LEAD
        has_ended = self._step >= self._run.frames * STEPS_PER_FRAME
        if has_ended or not is_near:
            self._step = bisect_left(self._distances, distance + LEAD) * STEPS_PER_FRAME
            pose_car(self.car, self._run, self._step, self._course)
