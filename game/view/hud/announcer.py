"""What the game says to one player, decided from the race's events and the car's state."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, inf

from game.entities.hover_car import HoverCar
from game.events import NO_CAR, Event, EventType
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.tuning import RACE
from game.ui import style

MESSAGE_SECONDS = 2.0
GO_SECONDS = 1.0
OFFER_SECONDS = 5.0
CHEER_SECONDS = 1.3
CLEARLY_MOVING = 25.0  # u/s
STUCK_SPEED = 4.0  # u/s
STUCK_AFTER = 2.0  # seconds of thrust that gets nowhere
Labeller = Callable[[str], str]  # names the input for an action


@dataclass(frozen=True)
class Words:
    text: str
    colour: str = style.CREAM
    until: float = inf  # race time


NOTHING = Words("")


class Announcer:
    def __init__(self, race: Race, car: HoverCar, label: Labeller) -> None:
        self.race, self.car, self.label = race, car, label
        self.teaches_tether = False
        self.ghost_times: list[float] = []  # at each gate, for the live gap
        self._message = self._banner = NOTHING
        self._moving_at = 0.0
        self._offered_until = -inf  # race time
        self.retires_in: float | None = None  # seconds, while the race is about to stop waiting
        self.was_heading_north = False  # when last it was clearly going north or south

    @property
    def is_offering_arrows(self) -> bool:
        return self.race.time < self._offered_until

    def offer_arrows(self) -> None:
        self._offered_until = self.race.time + OFFER_SECONDS

    def confirm_arrows(self) -> None:
        self._offered_until = -inf
        words = f"The arrows now drive. The tether is {self.label('tether')}"
        self._banner = Words(words, style.GREEN, max(self.race.time, 0.0) + MESSAGE_SECONDS)

    def react(self, events: list[Event]) -> None:
        now, car = self.race.time, self.car
        if car.speed > STUCK_SPEED or not car.controls.thrust:
            self._moving_at = now
        if abs(car.velocity.z) > CLEARLY_MOVING:
            self.was_heading_north = car.velocity.z > 0
        for event in events:
            if event.car not in (car.index, NO_CAR):
                continue
            if event.kind is EventType.GO:
                self._message = Words("Go!", style.GREEN, now + GO_SECONDS)
            elif event.kind in (EventType.STAGE, EventType.LAP):
                stage = (
                    event.value if event.kind is EventType.STAGE else len(self.race.course.gates)
                )
                self._message = Words(f"Stage {stage:.0f} complete", until=now + MESSAGE_SECONDS)
                self._show_gap()
            elif event.kind is EventType.FINISH:
                self._show_gap()
            elif event.kind is EventType.FINAL_LAP and not self.ghost_times:
                self._banner = Words("Final lap", style.GOLD, now + MESSAGE_SECONDS)
            elif event.kind is EventType.CLEAN_RELEASE:
                self._banner = Words("Clean sling!", style.CYAN, now + CHEER_SECONDS)

    def panel(self) -> Words:
        race, car = self.race, self.car
        if race.state is RaceState.WAITING:
            return Words(f"Hit {self.label('boost')} to Start")
        if race.state is RaceState.COUNTDOWN:
            count = min(RACE.countdown_from, 1 + -race.steps // STEPS_PER_SECOND)
            return Words(str(count), style.GOLD)
        if car.has_finished:
            return Words("Race complete", style.GOLD)
        if car.is_wrecked:
            return Words("Wrecked: race over", style.RED)
        if not car.is_racing:
            return Words("Retired: race over", style.RED)
        if race.time < self._message.until and self._message.text:
            return self._message
        stages = len(race.course.gates)
        return Words(f"Stage {car.progress.gates_passed % stages + 1} of {stages}", style.MUTED)

    def banner(self) -> Words:
        """What needs saying in large letters, most urgent first."""
        race, car = self.race, self.car
        is_driving = race.state is RaceState.RACING and car.is_racing
        if self.is_offering_arrows:
            return Words("The arrows move the camera. Press Enter to drive with them", style.CYAN)
        if is_driving:
            if self.retires_in is not None:
                return Words(f"Drive on, or retire in {ceil(self.retires_in)}", style.RED)
            if car.progress.has_cut_course:
                return Words("Short cut! That gate does not count: follow the road", style.RED)
            if car.progress.missed_gate:
                return Words(f"Missed gate! Go back, or press {self.label('rescue')}", style.RED)
            if car.progress.is_wrong_way:
                return Words("Wrong way!", style.RED)
            if race.time > self._moving_at + STUCK_AFTER and car.entrant.is_player:
                if car.tether.is_out:
                    return Words(f"Stuck? Let go of {self.label('tether')}", style.ORANGE)
                return Words(f"Stuck? Press {self.label('rescue')}", style.ORANGE)
            if car.boost.is_warning and car.boost.is_on:
                return Words("Boost overheating: let go!", style.ORANGE)
            if self.teaches_tether and car.tether.is_out:
                return Words("Let go when the arrow points down the road", style.CYAN)
            if self.teaches_tether and car.tether.target and car.tether.target.is_post:
                return Words(f"Hold {self.label('tether')} to swing round the post", style.CYAN)
        return self._banner if race.time < self._banner.until else NOTHING

    def _show_gap(self) -> None:
        times = self.car.progress.gate_times
        if 0 < len(times) <= len(self.ghost_times):
            gap = times[-1] - self.ghost_times[len(times) - 1]
            words, colour = ("behind", style.ORANGE) if gap > 0 else ("ahead", style.GREEN)
            self._banner = Words(f"{gap:+.2f} {words}", colour, self.race.time + MESSAGE_SECONDS)
