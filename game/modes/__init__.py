"""The kinds of race, one to a file. Each is a subclass of `Mode`, which is the ordinary race."""

from game.modes.elimination import Elimination
from game.modes.knockout import Knockout
from game.modes.sling_attack import SlingAttack
from game.modes.time_trial import TimeTrial
from game.race.mode import Mode

MODES: dict[str, type[Mode]] = {  # by their names in --mode and in replays
    "race": Mode,
    "trial": TimeTrial,
    Elimination.name: Elimination,
    Knockout.name: Knockout,
    SlingAttack.name: SlingAttack,
}
