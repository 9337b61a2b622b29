"""How an author time is set. tools/make_author_times.py does it for every shipped level."""

import re

from game.level.course import build_course
from game.level.format.writer import setting_lines
from game.level.level import Level
from game.modes.medal_ghosts import expert_drive
from game.replay.recording import Recording


def drive_trial(level: Level) -> Recording:
    """The expert's time trial. The recording's level has the new author time."""
    recording = expert_drive(build_course(level))
    if recording.level.author_time is None:
        raise SystemExit(f"the expert did not finish {level.name}")
    return recording


def with_author_time(text: str, level: Level) -> str:
    """The level's file with its author time after the other settings, and no other change."""
    text = re.sub(r"^# author-time:.*\n", "", text, flags=re.MULTILINE)
    settings = re.match(r"(# [a-z]+: .*\n)*", text)
    end = settings.end() if settings else 0
    return f"{text[:end]}{setting_lines(level)['author-time']}\n{text[end:]}"
