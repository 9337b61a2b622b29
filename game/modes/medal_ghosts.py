"""The expert's drive, which sets an author time, and the ghost of each medal, made from it."""

from array import array
from dataclasses import replace
from math import ceil

import numpy as np

from game.level.course import Course
from game.modes.time_trial import TimeTrial, as_author_time
from game.race.contest import Contest
from game.race.race import RaceState
from game.replay.playback import LONGEST_GLIDE
from game.replay.recording import PRECISION, Pose, Recording, Run
from game.tuning import DEFAULT_HULL

SMOOTH_FIELDS = [Pose._fields.index(name) for name in ("x", "z", "heading", "height", "distance")]


def expert_drive(course: Course) -> Recording:
    """The recording's level has the new author time, or none if the expert did not finish."""
    contest = Contest(TimeTrial.setup(course, DEFAULT_HULL))
    race = contest.race
    recording = Recording.of(race)
    race.start()
    while race.state is not RaceState.FINISHED:
        recording.add(race, contest.step())
    time = race.cars[0].progress.finish_time
    author_time = None if time is None else as_author_time(time)
    recording.level = replace(course.level, author_time=author_time)
    return recording


def slowed(run: Run, factor: float) -> Run:
    """The same line, taking `factor` times as long. New frames come by linear interpolation."""
    poses = np.reshape(run.poses, (-1, len(PRECISION)))
    last = len(poses) - 1
    moments = np.minimum(np.arange(ceil(last * factor) + 1) / factor, last)  # in the old frames
    earlier = moments.astype(int)
    frames = poses[earlier]
    changes = poses[np.minimum(earlier + 1, last)] - frames
    # A rescue is a jump to another place, and must not become a slide.
    moved = np.hypot(changes[:, 0] / PRECISION.x, changes[:, 1] / PRECISION.z)
    shares = np.where(moved < LONGEST_GLIDE, moments - earlier, 0.0)
    frames[:, SMOOTH_FIELDS] += np.rint(changes[:, SMOOTH_FIELDS] * shares[:, None]).astype(int)
    gate_times = [time * factor for time in run.gate_times]
    return Run(run.entrant, array("i", frames.astype(np.int32).tobytes()), gate_times)
