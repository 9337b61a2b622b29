"""One race at the host: it waits for all to load, keeps time, and sends out snapshots."""

from math import ceil

from game.events import EventType
from game.network.hosting.lobby import Lobby, Member
from game.network.hosting.referee import Referee
from game.network.messages import MAX_PARTS, Echo, Inputs, Load, Plan, Results, State
from game.network.packing import Packer
from game.network.setups import setup_of
from game.network.wire import Datagrams
from game.race.race import STEPS_PER_SECOND
from game.replay.file import encode
from game.tuning import STEP_SECONDS

MAX_LOADING_SECONDS = 15.0  # a slower computer joins the race when it can
TICKS_PER_SNAPSHOT = 2
MAX_BYTES_PER_TICK = 520  # to each client: unusually large snapshots are sent less often
PART_BYTES = 1_120  # which leaves room in a datagram for the rest of a State
MAX_CATCH_UP_TICKS = STEPS_PER_SECOND  # after a longer stall, the race carries on from there
CELEBRATION_TICKS = 2 * STEPS_PER_SECOND  # from the last person's finish to the results
FAST_FORWARD = 30  # steps at a go, when only rivals are left
NEEDLESS_EVENTS = (EventType.SCRAPE, EventType.MOVER_WARNING)  # frequent, and easily predicted


class HostedRace:
    """Joins a referee to the network and the clock."""

    def __init__(self, plan: Plan, load: Load, now: float) -> None:
        self.load = load
        self.referee = Referee(setup_of(plan, load))
        self._packer = Packer(self.referee.live)
        self._cars = {each.name: index for index, each in enumerate(load.grid) if each.is_player}
        self._loading_until = now + MAX_LOADING_SECONDS
        self._next_step_at: float | None = None  # until the countdown begins
        self._next_snapshot = 0  # tick
        self._celebrated = 0  # ticks

    @property
    def is_over(self) -> bool:
        return self.referee.is_over and self._celebrated >= CELEBRATION_TICKS

    def hear(self, member: Member, inputs: Inputs) -> None:
        if inputs.race != self.load.race or self._next_step_at is None:
            return
        car = self._cars.get(member.name)
        new_steps = 0 if car is None else self.referee.hear(car, inputs)
        if member.echo is None or inputs.sent_at > member.echo.sent_at:
            # A slow computer sends several steps at once, and the oldest must be in time too.
            member.echo = Echo(inputs.sent_at, self.referee.tick + max(0, new_steps - 1))

    def advance(self, lobby: Lobby, datagrams: Datagrams[Inputs], now: float) -> None:
        """Takes the steps that are due. This is the fixed timestep again."""
        referee = self.referee
        if self._celebrated >= CELEBRATION_TICKS:
            for _step in range(FAST_FORWARD):
                if not referee.is_over:
                    referee.step()
            return
        if self._next_step_at is None:
            if now < self._loading_until and not self._all_have_loaded(lobby):
                return
            self._next_step_at = now
        self._next_step_at = max(self._next_step_at, now - MAX_CATCH_UP_TICKS * STEP_SECONDS)
        while self._next_step_at <= now:
            self._next_step_at += STEP_SECONDS
            referee.step()
            if referee.people_are_done:
                self._celebrated += 1
        if referee.tick >= self._next_snapshot:
            self._send_snapshot(lobby, datagrams)

    def _all_have_loaded(self, lobby: Lobby) -> bool:
        drivers = [member for member in lobby.connected if member.name in self._cars]
        return all(member.loaded_race == self.load.race for member in drivers)

    def _send_snapshot(self, lobby: Lobby, datagrams: Datagrams[Inputs]) -> None:
        referee = self.referee
        tick = referee.tick
        events = [
            each for each in referee.recent_events() if each.event.kind not in NEEDLESS_EVENTS
        ]
        coming = [referee.coming_controls(car.index) for car in referee.live.cars]
        data = self._packer.pack(events, coming)
        self._next_snapshot = tick + max(TICKS_PER_SNAPSHOT, ceil(len(data) / MAX_BYTES_PER_TICK))
        parts = [data[start : start + PART_BYTES] for start in range(0, len(data), PART_BYTES)]
        for member in lobby.connected:
            if member.address is None or member.loaded_race != self.load.race:
                continue
            car = self._cars.get(member.name)
            retires_in = None if car is None else referee.contest.retires_in(referee.live.cars[car])
            is_guess = car is not None and referee.is_guessing(car)
            header = (member.token, self.load.race, tick, member.echo, retires_in, is_guess)
            for number, part in enumerate(parts[:MAX_PARTS]):
                datagrams.send(State(*header, number, len(parts), part), member.address)

    def results(self) -> Results:
        self.referee.live.restore(self.referee.settled.snapshot())
        return Results(self._packer.pack(is_exact=True), encode(self.referee.recording))
