"""Chooses the announcer that suits a race's mode."""

from game.entities.hover_car import HoverCar
from game.modes.elimination import Elimination
from game.modes.knockout import Knockout
from game.modes.sling_attack import SlingAttack
from game.race.race import Race
from game.view.hud.adviser import Labeller
from game.view.hud.announcer import Announcer
from game.view.hud.modes.elimination import EliminationAnnouncer
from game.view.hud.modes.knockout import KnockoutAnnouncer
from game.view.hud.modes.sling_attack import SlingAnnouncer


def announcer_for(race: Race, car: HoverCar, label: Labeller, best_score: int = 0) -> Announcer:
    mode = race.mode
    if isinstance(mode, Elimination):
        return EliminationAnnouncer(race, car, label, mode)
    if isinstance(mode, Knockout):
        return KnockoutAnnouncer(race, car, label, mode)
    if isinstance(mode, SlingAttack):
        return SlingAnnouncer(race, car, label, mode, best_score)
    return Announcer(race, car, label)
