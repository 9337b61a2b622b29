"""A client with no window. It is also the shortest example of how a Client is used."""

from game.controls import IDLE, Controls
from game.events import Event
from game.network.joining.client import Client
from game.network.messages import Choose
from game.race.contest import Contest
from game.race.race import Race, RaceState


class Autopilot:
    """It is always ready, and a rival drives its car from what the client sees."""

    def __init__(self, client: Client, hull: str) -> None:
        self.client = client
        self._ready = Choose(hull, is_ready=True)
        self._contest: Contest | None = None  # only its drivers are used: the client steps the race
        client.send(self._ready)

    def poll(self) -> Race | None:
        """Gives a race at the moment that its results arrive."""
        client = self.client
        earlier_results = client.results
        client.poll()
        if client.load is not None:
            self._contest = Contest(client.next_setup())
            client.begin(self._contest.race)
        for events in client.advance(self.drive):
            self.watch(events)
        if client.results is None or client.results is earlier_results:
            return None
        client.send(self._ready)
        return None if client.race is None else client.race.race

    def watch(self, events: list[Event]) -> None:
        """Called after each step. A window would show the events."""

    def drive(self) -> Controls | None:
        assert self._contest is not None and self.client.race is not None
        race = self._contest.race
        car = self.client.race.car
        if car is None or race.state is not RaceState.RACING:
            return IDLE
        return self._contest.drivers[car.index].drive(car, race.cars)
