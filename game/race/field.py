"""How quick each rival in a race is. It is settled before the start, and never changes after."""

from game.drivers.skill import SKILLS
from game.entities.hover_car import Entrant
from game.race.setup import RaceSetup

FIXED_SPREAD = 0.04  # from the slowest rival's pace to the quickest's, as a share of it
MATCHED_SPREAD = 0.09  # wider, so that a player has company on a bad day too


def field_paces(setup: RaceSetup) -> dict[Entrant, float]:
    """The slowest rival is on pole and the quickest at the back, so there is passing to be done."""
    rivals = [entrant for entrant in setup.entrants if not entrant.is_player]
    if setup.matched_pace is None:
        usual, spread = SKILLS[setup.difficulty].pace, FIXED_SPREAD
        quickest = usual * (1 + spread / 2) if len(rivals) > 1 else usual
    else:
        usual, spread = setup.matched_pace, MATCHED_SPREAD
        quickest = usual
    paces = dict.fromkeys(setup.entrants, usual)
    for places_ahead, rival in enumerate(reversed(rivals)):
        paces[rival] = quickest * (1 - spread * places_ahead / max(len(rivals) - 1, 1))
    return paces
