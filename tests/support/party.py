"""A host and its clients in one process, on real sockets, with a clock that is not waited for."""

from collections import Counter

from game.controls import IDLE
from game.network.addresses import ANY_PORT, LOOPBACK, Address, NetworkError, connect, listen
from game.network.hosting.host import Host
from game.network.joining.autopilot import Autopilot
from game.network.joining.client import Client, hello_from
from game.network.messages import controls_of, keys_of
from game.race.race import RaceState
from game.tuning import DEFAULT_HULL, STEP_SECONDS
from tests.support.relay import Relay

CODE = "TEST"
SHORT_TRACK = "Checkpoint 0 40 0\nCheckpoint 0 80 0\n"  # a lap takes about three seconds


class Guest(Autopilot):
    """A client that notes what a measurement wants to know. `make_driver` is given the course."""

    def __init__(self, client, make_driver=None):
        super().__init__(client, DEFAULT_HULL.name)
        self.make_driver = make_driver
        self.corrections = []  # units, one for each snapshot while its car is racing
        self.events = Counter()  # by kind and car
        self.key_counts = [0, 0]  # steps driven, and those in which the car lacked the keys
        self._pressed = IDLE
        self.ended = []  # races
        self.error = None
        self.is_stalled = False
        self._driver = self._driver_for = None
        self._confirmed = 0

    @property
    def car(self):
        return self.client.race.car

    def poll(self):
        if self.error or self.is_stalled:
            return
        try:
            if race := super().poll():
                self.ended.append(race)
        except NetworkError as error:
            self.error = error
            self.client.close()
        joined = self.client.race
        if joined and joined.prediction.confirmed_tick != self._confirmed:
            self._confirmed = joined.prediction.confirmed_tick
            if joined.car and joined.car.is_racing and joined.race.state is RaceState.RACING:
                self.corrections.append(joined.prediction.correction)

    def watch(self, events):
        self.events.update((event.kind, event.car) for event in events)
        car = self.car
        if car and car.is_racing and car.height >= 0 and self.client.race.race.time > 0:
            self.key_counts[0] += 1
            self.key_counts[1] += car.controls != controls_of(keys_of(self._pressed))

    def drive(self):
        self._pressed = self._choose_controls()
        return self._pressed

    def _choose_controls(self):
        if self.make_driver is None:
            return super().drive()
        race = self.client.race.race
        if self._driver_for is not race:
            self._driver, self._driver_for = self.make_driver(race.course), race
        return self._driver.drive(self.car, race.cars) if race.state is RaceState.RACING else IDLE


class Party:
    def __init__(self, plan, **options):
        self.now = 0.0
        sockets = listen(ANY_PORT)
        self.address = Address(LOOPBACK, sockets.stream.getsockname()[1])
        self.host = Host(sockets, CODE, plan, clock=self.clock, **options)
        self.guests = []
        self.relays = []
        self.ended = []  # races

    def clock(self):
        return self.now

    def relay(self, quality):
        self.relays.append(Relay(self.address.port, quality, len(self.relays), self.clock))
        return self.relays[-1]

    def client(self, name, quality=None, code=CODE, hello=None):
        address = self.address if quality is None else self.relay(quality).address
        return Client(connect(address), hello or hello_from(name, None, code), self.clock)

    def join(self, name, quality=None, make_driver=None, **options):
        self.guests.append(Guest(self.client(name, quality, **options), make_driver))
        return self.guests[-1]

    def frame(self, seconds=STEP_SECONDS):
        self.now += seconds
        for each in (*self.relays, *self.guests, *self.relays):
            each.poll()
        if race := self.host.poll():
            self.ended.append(race)
        for relay in self.relays:
            relay.poll()

    def wait(self, seconds, frame_seconds=STEP_SECONDS):
        for _ in range(round(seconds / frame_seconds)):
            self.frame(frame_seconds)

    def until(self, condition, seconds=120, frame_seconds=STEP_SECONDS):
        end = self.now + seconds
        while not condition():
            assert self.now < end, "it did not happen in time"
            self.frame(frame_seconds)

    def close(self):
        for each in (*(guest.client for guest in self.guests), *self.relays):
            each.close()
        self.host.close(farewell_seconds=0)
