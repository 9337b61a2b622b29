"""Drives every shipped level to set its author time and ghost: `python -m tools.make_author_times`.

Run it after any change to a level, the tuning or the rivals' driving.
"""

import re
from dataclasses import replace
from math import ceil

from game.level.course import build_course
from game.level.format.reader import read_level
from game.level.format.writer import setting_lines
from game.level.level import Level
from game.level.library import shipped_levels
from game.modes.time_trial import TimeTrial
from game.race.contest import Contest
from game.race.race import RaceState
from game.replay.recording import Recording
from game.storage.replays import REPLAY_SUFFIX, author_ghost_path, write_replay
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


def main() -> None:
    ghosts = []
    for name, path in shipped_levels().items():
        recording = drive_trial(read_level(path))
        ghosts.append(author_ghost_path(recording.level))
        write_replay(ghosts[-1], recording)
        text = with_author_time(path.read_text(encoding="utf-8"), recording.level)
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"{name:15} {recording.level.author_time:6.2f} s")
    for stale in set(ghosts[0].parent.glob(f"*{REPLAY_SUFFIX}")) - set(ghosts):
        stale.unlink()


if __name__ == "__main__":
    main()
