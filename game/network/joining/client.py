"""A client: one player's link to a host, from the lobby to the results and round again."""

from collections.abc import Callable, Iterator
from time import perf_counter

from msgspec import msgpack

from game.entities.hover_car import HoverCar
from game.events import Event
from game.level.level import LevelError
from game.network.addresses import Address, NetworkError, Sockets
from game.network.joining.joined_race import GARBLED, Drive, JoinedRace, distrusting
from game.network.messages import (
    VERSION,
    Goodbye,
    Hello,
    Inputs,
    Load,
    Loaded,
    Message,
    Plan,
    Reason,
    Results,
    Roster,
    State,
    ToClient,
    Welcome,
)
from game.network.setups import setup_of
from game.network.wire import LONG_MESSAGE_BYTES, Connection, Datagrams
from game.race.livery import tidy_name
from game.race.race import Race
from game.race.setup import RaceSetup
from game.translation import N_, _

KEEP_ALIVE_SECONDS = 0.1  # between datagrams, when there are no controls to send
RACE_SILENCE_SECONDS = 8.0  # before the host is given up for lost
LOBBY_SILENCE_SECONDS = 30.0  # it may be planning a large track
NO_DATAGRAM_SECONDS = 25.0  # from loading: longer than the host waits for anyone
FROM_HOST = msgpack.Decoder(ToClient)
LOST = N_("The connection to the host was lost.")
BLOCKED = N_("The race is not getting through. A firewall may be blocking UDP on the host's port.")
GOODBYES = {
    Reason.OTHER_VERSION: N_("The host has a different version of the game. You need the same."),
    Reason.WRONG_CODE: N_("Wrong code. The right one is on the host's screen."),
    Reason.FULL: N_("That game is full."),
    Reason.REMOVED: N_("The host has removed you from the game."),
    Reason.CLOSED: N_("The host has closed the game."),
}


class GoodbyeError(NetworkError):
    """The host has ended the connection, and has said why."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(_(GOODBYES[reason]))
        self.reason = reason


def hello_from(name: str, colour: str | None, code: str) -> Hello:
    return Hello(VERSION, code, tidy_name(name) or tidy_name(_("Racer")), colour)


class Client:
    """Call `poll` once a frame. Any method raises NetworkError when the game cannot go on."""

    def __init__(
        self, sockets: Sockets, hello: Hello, clock: Callable[[], float] = perf_counter
    ) -> None:
        self.address = Address(*sockets.datagrams.getpeername())  # the host's
        self.welcome: Welcome | None = None
        self.plan: Plan | None = None
        self.roster = Roster()
        self.load: Load | None = None  # a race that is waiting for `begin`
        self.race: JoinedRace | None = None
        self.results: Results | None = None  # of the latest race, until the next is loaded
        self._connection = Connection(sockets.stream, LONG_MESSAGE_BYTES)
        self._datagrams = Datagrams(sockets.datagrams, State)
        self._clock = clock
        self._started_at = clock()
        self._now = 0.0  # seconds since then
        self._heard_at = 0.0
        self._sent_at = 0.0
        self._loaded_at = 0.0
        self.send(hello)

    def _read_clock(self) -> float:
        return self._clock() - self._started_at

    def send(self, message: Message) -> None:
        self._connection.send(message)

    def poll(self) -> None:
        self._now = self._read_clock()
        self._read_messages()
        race = self.race
        for state, _address in self._datagrams.receive():
            is_ours = self.welcome is not None and state.token == self.welcome.token
            if is_ours and race is not None and state.race == race.number:
                self._heard_at = self._now
                race.hear(state, self._now)
        if self._now >= self._sent_at + KEEP_ALIVE_SECONDS:
            self._send_inputs()
        self._check_link()

    def _read_messages(self) -> None:
        for message in self._connection.receive(FROM_HOST):
            self._heard_at = self._now
            match message:
                case Goodbye():
                    raise GoodbyeError(message.reason)
                case Welcome():
                    self.welcome = message
                case Plan():
                    self.plan = message
                case Roster():
                    self.roster = message
                case Load():
                    self.load = message
                    self.race = None
                    self.results = None
                case Results():
                    self.load = None
                    self.results = message
                    if self.race is not None:
                        self.race.finish(message)
                    return  # so that the caller sees them, whatever comes next

    def _check_link(self) -> None:
        race = self.race
        is_on = race is not None and race.results is None
        has_begun = race is not None and race.has_begun
        patience = RACE_SILENCE_SECONDS if is_on and has_begun else LOBBY_SILENCE_SECONDS
        if self._connection.is_garbled:
            raise NetworkError(_(GARBLED))
        if not self._connection.is_open or self._now > self._heard_at + patience:
            raise NetworkError(_(LOST))
        if is_on and not has_begun and self._now > self._loaded_at + NO_DATAGRAM_SECONDS:
            raise NetworkError(_(BLOCKED))

    def next_setup(self) -> RaceSetup:
        """Plans the course of the race that is waiting to be loaded."""
        if self.plan is None or self.load is None or self.welcome is None:
            raise NetworkError(_(GARBLED))
        try:
            with distrusting():
                return setup_of(self.plan, self.load)
        except LevelError as error:
            cause = _("The host's track cannot be raced: {cause}")
            raise NetworkError(cause.format(cause=error.cause)) from error

    def own_car(self, race: Race) -> HoverCar | None:
        """None for someone who came too late for this race."""
        name = self.welcome and self.welcome.name
        people = [car for car in race.cars if car.entrant.is_player]
        return next((car for car in people if car.entrant.name == name), None)

    def begin(self, race: Race) -> JoinedRace:
        """Call it with a new race of `next_setup`, when all is ready to show it."""
        assert self.load is not None
        self.race = JoinedRace(self.load.race, race, self.own_car(race))
        self.send(Loaded(self.load.race))
        self.load = None
        self._loaded_at = self._read_clock()
        return self.race

    def advance(self, drive: Drive) -> Iterator[list[Event]]:
        """Takes the steps that were due at the last `poll`, and gives the events of each."""
        if self.race is None:
            return
        tick = self.race.prediction.tick
        yield from self.race.advance(drive, self._now)
        if self.race.prediction.tick != tick:
            self._send_inputs()

    def _send_inputs(self) -> None:
        if self.welcome is None:
            return
        token = self.welcome.token
        self._sent_at = self._read_clock()  # afresh, or a slow frame would pass for a slow link
        inputs = Inputs(token, race=0, sent_at=self._sent_at, first_tick=0, keys=[])
        if (race := self.race) is not None:
            keys = list(race.recent_keys) if race.results is None else []
            first_tick = race.prediction.tick - len(keys)
            inputs = Inputs(token, race.number, self._sent_at, first_tick, keys)
        self._datagrams.send(inputs)

    def close(self) -> None:
        self._connection.close()
        self._datagrams.close()
