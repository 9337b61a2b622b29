"""The kinds of race, one to a file. Each is a subclass of `Mode`, which is the ordinary race."""

from game.modes.time_trial import TimeTrial
from game.race.mode import Mode

MODES: dict[str, type[Mode]] = {"race": Mode, "trial": TimeTrial}  # by their names in --mode
