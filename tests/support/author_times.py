"""How an author time is set. tools/make_author_times.py does it for every shipped level."""

import re
from dataclasses import replace
from math import ceil

from game.level.course import build_course
from game.level.format.writer import setting_lines
from game.level.level import Level
from game.modes.time_trial import TimeTrial
from game.race.contest import Contest
from game.race.race import RaceState
from game.replay.recording import Recording
from game.tuning import DEFAULT_HULL


def drive_trial(level: Level) -> Recording:
    """The expert's time trial. The recording's level has the new author time."""
    contest = Contest(TimeTrial.setup(build_course(level), DEFAULT_HULL))
    race = contest.race
    recording = Recording.of(race)
    race.start()
    while race.state is not RaceState.FINISHED:
        recording.add(race, contest.step())
    time = race.cars[0].progress.finish_time
    if time is None:
        raise SystemExit(f"the expert did not finish {level.name}")
    # Rounded up, so that the drive that set the time also earns its medal.
    recording.level = replace(level, author_time=ceil(time * 100) / 100)
    return recording


def with_author_time(text: str, level: Level) -> str:
    """The level's file with its author time after the other settings, and no other change."""
    text = re.sub(r"^# author-time:.*\n", "", text, flags=re.MULTILINE)
    settings = re.match(r"(# [a-z]+: .*\n)*", text)
    end = settings.end() if settings else 0
    return f"{text[:end]}{setting_lines(level)['author-time']}\n{text[end:]}"
