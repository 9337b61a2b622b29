"""A race session whose race is stepped by a network client."""

from game.controls import Controls
from game.entities.hover_car import HoverCar
from game.network.joining.client import Client
from game.race.contest import Contest
from game.race.setup import RaceSetup
from game.scenes.game import Game
from game.scenes.race.session import RaceSession, SessionConfig
from game.view.renderer import Renderer
from game.view.surfaces import opaque_surface


class NetworkSession(RaceSession):
    """It has one view. The rivals are driven at the host, so its contest is never stepped."""

    def __init__(
        self, game: Game, client: Client, setup: RaceSetup, renderer: Renderer | None
    ) -> None:
        self.client = client
        # The host has chosen every name and colour, so this player's settings change none.
        config = SessionConfig(setup, renderer=renderer, new_contest=lambda _own: Contest(setup))
        super().__init__(game, config)
        # The first picture is slow to make, so it is made before the host is told to count down.
        self.view.draw(opaque_surface(game.size))
        self.joined = client.begin(self.race)

    def own_cars(self) -> list[HoverCar]:
        """Someone who only watches starts by following a person's car."""
        cars = self.race.cars
        return [self.client.own_car(self.race) or max(cars, key=lambda car: car.entrant.is_player)]

    @property
    def watched(self) -> HoverCar:
        return self.view.cameras[0].car

    @property
    def is_driving(self) -> bool:
        return self.joined.car is not None and self.joined.car.is_racing

    def advance(self, has_the_wheel: bool) -> None:
        """Takes the steps that are due. A rival drives for a player who is in a menu."""
        for events in self.client.advance(self._own_controls if has_the_wheel else lambda: None):
            self.show(events)
        is_own_view = self.watched is self.joined.car
        self.view.announcers[0].adviser.retires_in = self.joined.retires_in if is_own_view else None

    def _own_controls(self) -> Controls | None:
        return self._controls()[self.watched.index] if self.watched is self.joined.car else None
