"""What to call the things whose names are also stored in files, where they stay in English."""

from game.entities.hover_car import Entrant
from game.translation import N_, _

DIFFICULTY_TITLES = {
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}


def driver_name(entrant: Entrant) -> str:
    """A rival's call-sign is a name, and is the same in every language."""
    return _(entrant.name) if entrant.is_player else entrant.name


def difficulty_title(difficulty: str) -> str:
    return _(DIFFICULTY_TITLES[difficulty])
