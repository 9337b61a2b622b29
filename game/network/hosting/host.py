"""The host: it lets people in, starts each race when they are ready, and gives out the results."""

from collections.abc import Callable
from random import Random
from time import perf_counter, sleep

from msgspec import msgpack, structs

from game.modes.cup import CupRace, Points
from game.network.addresses import Sockets
from game.network.hosting.door import Door, is_same_code, new_code
from game.network.hosting.hosted_race import HostedRace
from game.network.hosting.lobby import Lobby, Member
from game.network.messages import (
    Choose,
    Goodbye,
    Inputs,
    Load,
    Loaded,
    Plan,
    Reason,
    Remove,
    Roster,
    ToHost,
)
from game.network.setups import grid_of
from game.network.wire import Datagrams
from game.race.race import Race

POLL_SECONDS = 0.004
MAX_WAIT_SECONDS = 15  # for those who are not ready
ROSTER_SECONDS = 1.0  # the longest between two
MIN_ROSTER_SECONDS = 0.1  # the shortest, however often someone changes their mind
FAREWELL_SECONDS = 5.0  # for the last messages to get through
SEEDS = 2**31
FROM_CLIENT = msgpack.Decoder(ToHost)


class Host:
    """Call `poll` every few milliseconds. It never waits, so no client can hold it up."""

    def __init__(
        self,
        sockets: Sockets,
        code: str,
        plan: Plan,
        *,
        quorum: int | None = None,
        leader_key: str | None = None,
        seed: int = 0,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        """Races begin once a `quorum` has joined, or else when the leader is ready.

        The leader is the client who gives the `leader_key` in place of the code.
        """
        self.code = code
        self.plan = plan
        self.lobby = Lobby()
        self.race: HostedRace | None = None
        self.races_run = 0
        self.points: list[Points] = []  # from each round of the cup so far
        self._door = Door(sockets.stream)
        self._datagrams = Datagrams(sockets.datagrams, Inputs)
        self._quorum = quorum
        self._has_had_quorum = False
        self._leader_key = leader_key
        self._seed = seed
        self._clock = clock
        self._now = clock()
        self._starts_at: float | None = None
        self._roster = Roster()  # the last that was sent
        self._roster_sent_at = self._now

    def poll(self) -> Race | None:
        """Gives a race at the moment that it ends."""
        self._now = self._clock()
        self._let_in()
        self._read_messages()
        self._read_datagrams()
        self.lobby.hang_up_on_the_silent(self._now)
        ended = None
        if self.race is None:
            self._wait_in_lobby()
        else:
            self.race.advance(self.lobby, self._datagrams, self._now)
            if self.race.is_over:
                ended = self._end_race(self.race)
        if self._now >= self._roster_sent_at + MIN_ROSTER_SECONDS:
            self._send_roster()
        return ended

    def _let_in(self) -> None:
        key = self._leader_key
        codes = [self.code] if key is None else [self.code, key]
        for visitor, hello in self._door.admit(codes, self._now):
            is_leader = key is not None and is_same_code(hello.code, key)
            if member := self.lobby.seat(visitor, hello, is_leader, self._now):
                member.connection.send(self.plan)
                if self.race is not None:
                    member.connection.send(self.race.load)

    def _read_messages(self) -> None:
        for member in self.lobby.connected:
            for message in member.connection.receive(FROM_CLIENT):
                member.heard_at = self._now
                match message:
                    case Choose():
                        member.choice = message
                    case Loaded():
                        member.loaded_race = message.race
                    case Plan() if member.is_leader and self.race is None:
                        self._change_plan(message)
                    case Remove() if member.is_leader:
                        self._remove(self.lobby.named(message.name))

    def _change_plan(self, plan: Plan) -> None:
        self.plan = plan
        self.points = []
        self.lobby.tell_all(plan)

    def _remove(self, member: Member | None) -> None:
        if member is not None and not member.is_leader:
            self.lobby.remove(member)
            self.code = new_code()  # or they could come straight back

    def _read_datagrams(self) -> None:
        by_token = {member.token: member for member in self.lobby.connected}
        for inputs, address in self._datagrams.receive():
            member = by_token.get(inputs.token)
            # Even with a token, nobody can have snapshots sent to a computer other than their own.
            if member is not None and address[0] == member.host:
                member.heard_at = self._now
                member.address = address
                if self.race is not None:
                    self.race.hear(member, inputs)

    @property
    def _is_mid_cup(self) -> bool:
        return 0 < len(self.points) < len(self.plan.tracks)

    def _wait_in_lobby(self) -> None:
        if not self._is_mid_cup:
            self.lobby.forget_the_gone()
        people = self.lobby.connected
        if self._quorum is not None and len(people) >= self._quorum:
            self._has_had_quorum = True
        ready = [member for member in people if member.choice.is_ready]
        if not self._has_had_quorum and not any(member.is_leader for member in ready):
            self._starts_at = None
            return
        if self._starts_at is None:
            self._starts_at = self._now + MAX_WAIT_SECONDS
        if self._now >= self._starts_at or 0 < len(ready) == len(people):
            self._begin_race()

    def _begin_race(self) -> None:
        if not self._is_mid_cup:
            self.points = []
        self._starts_at = None
        seed = (self._seed + self.races_run) % SEEDS
        people = [member.as_driver(self._now) for member in self.lobby.members]
        Random(seed).shuffle(people)  # the first to join has no claim to the best place
        round_number = len(self.points)
        grid = grid_of(self.plan, round_number, people, seed)
        load = Load(self.races_run, round_number, seed, grid)
        self._send_roster()
        self.lobby.tell_all(load)
        self.race = HostedRace(self.plan, load, self._clock())

    def _end_race(self, hosted: HostedRace) -> Race:
        race = hosted.referee.settled
        self.race = None
        self.races_run += 1
        if self.plan.cup is not None:
            self.points.append(CupRace.points(race))
        for member in self.lobby.members:
            member.choice = structs.replace(member.choice, is_ready=False)
            member.echo = None
        self._send_roster()  # it has the points
        self.lobby.tell_all(hosted.results())
        return race

    def _send_roster(self) -> None:
        players = tuple(member.as_driver(self._now) for member in self.lobby.members)
        starts_in = None
        if self._starts_at is not None:
            starts_in = float(max(0, round(self._starts_at - self._now)))
        roster = Roster(players, tuple(self.points), starts_in, self.code)
        if roster != self._roster or self._now >= self._roster_sent_at + ROSTER_SECONDS:
            self._roster = roster
            self._roster_sent_at = self._now
            self.lobby.tell_all(roster)

    def close(self, farewell_seconds: float = FAREWELL_SECONDS) -> None:
        """Each client hangs up when it hears goodbye. Closing first could lose the last results."""
        self.lobby.tell_all(Goodbye(Reason.CLOSED))
        deadline = perf_counter() + farewell_seconds
        while self.lobby.connected and perf_counter() < deadline:
            self._read_messages()
            sleep(POLL_SECONDS)
        for member in self.lobby.connected:
            member.connection.close()
        self._door.close()
        self._datagrams.close()
