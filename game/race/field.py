"""How quick each rival in a race is. It is settled before the start, and never changes after."""

from game.drivers.skill import SKILLS, PacePlan
from game.entities.hover_car import Entrant
from game.race.setup import RaceSetup

FIXED_SPREAD = 0.04  # from the slowest rival's pace to the quickest's, as a share of it
# Nobody's pace on a new track can be foretold closely. So a Matched field is spread out, and
# whether a player has a good day or a bad one, some rival is having the same.
STRINGING = 1.3  # a power: more keeps the front of the field closer together than the back


def field_paces(setup: RaceSetup) -> dict[Entrant, PacePlan]:
    """A player's car has one too, for the autopilot and for driving on after the finish."""
    rivals = [entrant for entrant in setup.entrants if not entrant.is_player]
    usual = setup.matched_pace or SKILLS[setup.difficulty].pace
    plans = dict.fromkeys(setup.entrants, PacePlan(usual))
    for slot, rival in enumerate(rivals if len(rivals) > 1 else []):
        # 0 on pole, and 1 at the back of the grid.
        back = slot / (len(rivals) - 1)
        if setup.matched_pace is None:
            # The slowest is on pole, so that there is passing to be done.
            plans[rival] = PacePlan(usual * (1 + FIXED_SPREAD * (back - 0.5)))
        else:
            # The quickest is on pole, so that the player works up through the field. Each makes
            # the most of a slipstream, which keeps a fight going.
            shortfall = setup.matched_spread * back**STRINGING
            pace = usual * (1 - shortfall)
            plans[rival] = PacePlan(pace, setup.matched_fade, is_sheltering=False)
    return plans
