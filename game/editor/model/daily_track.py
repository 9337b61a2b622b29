"""Today's track: the generator's, with the date as its seed, and medal times set by the expert."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from math import ceil

from game.editor.model.generator import generate_level
from game.level.course import Course, build_course
from game.level.format.reader import parse_level
from game.level.format.writer import level_text
from game.modes.medal_ghosts import expert_drive
from game.replay.recording import Run

LAPS = 2  # short enough to try again and again
SEED_STRIDE = 10**8  # from one try to the next. It is beyond any date, so no two days share a seed


@dataclass(frozen=True)
class DailyTrack:
    """One day's course, and the drive that set its author time."""

    day: date
    course: Course
    author_ghost: Run


def daily_track(day: date) -> DailyTrack:
    """The seed for 9 March 2027 is 20270309. A track that the expert cannot finish is skipped."""
    seeds = count(int(day.strftime("%Y%m%d")), SEED_STRIDE)
    while True:
        # Written out and read back, it is exactly the track that a replay of it will hold.
        text = level_text(replace(generate_level(next(seeds)), laps=LAPS))
        course = build_course(parse_level(text))
        recording = expert_drive(course)
        if (time := recording.level.author_time) is not None:
            # Computers round a little differently. A whole second hides most of that.
            level = replace(course.level, author_time=float(ceil(time)))
            return DailyTrack(day, replace(course, level=level), recording.runs[0])
