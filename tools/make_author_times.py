"""Drives every shipped level to set its author time and ghost: `python -m tools.make_author_times`.

Run it after any change to a level, the tuning or the rivals' driving. The file of `classic` never
changes, so it gets only a new ghost.
"""

from game.level.format.reader import read_level
from game.level.library import shipped_levels
from game.storage.replays import REPLAY_SUFFIX, author_ghost_path, write_replay
from tests.support.author_times import drive_trial, with_author_time


def main() -> None:
    ghosts = []
    for name, path in shipped_levels().items():
        recording = drive_trial(read_level(path))
        ghosts.append(author_ghost_path(recording.level))
        write_replay(ghosts[-1], recording)
        if name != "classic":
            text = with_author_time(path.read_text(encoding="utf-8"), recording.level)
            path.write_text(text, encoding="utf-8", newline="\n")
        print(f"{name:15} {recording.level.author_time:6.2f} s")
    for stale in set(ghosts[0].parent.glob(f"*{REPLAY_SUFFIX}")) - set(ghosts):
        stale.unlink()


if __name__ == "__main__":
    main()
