"""What the game says to one player, decided from the race's events and the car's state."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil, inf

from game.entities.hover_car import HoverCar
from game.events import NO_CAR, Event, EventType
from game.race.race import STEPS_PER_SECOND, Race, RaceState
from game.translation import _, ngettext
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
class Message:
    """Something to show on the panel or the banner."""

    text: str
    colour: str = style.CREAM
    until: float = inf  # race time
    is_countdown: bool = False  # so it is also shown in very large letters


NOTHING = Message("", until=-inf)


class Announcer:
    """Chooses the words for one player's panel, along the bottom, and banner, at the top."""

    def __init__(self, race: Race, car: HoverCar, label: Labeller) -> None:
        self.race = race
        self.car = car
        self.label = label
        self.teaches_tether = False
        self.ghost_times: list[float] = []  # at each gate, for the live gap
        self.retires_in: float | None = None  # seconds, while the race is about to stop waiting
        self.was_heading_north = False  # when last it was clearly going north or south
        self._panel = NOTHING
        self._banner = NOTHING
        self._moving_at = 0.0  # race time when the car was last seen not to be stuck
        self._offered_until = -inf  # race time

    @property
    def is_offering_arrows(self) -> bool:
        return self.race.time < self._offered_until

    def offer_arrows(self) -> None:
        self._offered_until = self.race.time + OFFER_SECONDS

    def confirm_arrows(self) -> None:
        self._offered_until = -inf
        text = _("The arrows now drive. The tether is {key}").format(key=self.label("tether"))
        self._banner = Message(text, style.GREEN, max(self.race.time, 0.0) + MESSAGE_SECONDS)

    def react(self, events: list[Event]) -> None:
        """Called after every step."""
        car = self.car
        if car.speed > STUCK_SPEED or not car.controls.thrust:
            self._moving_at = self.race.time
        if abs(car.velocity.z) > CLEARLY_MOVING:
            self.was_heading_north = car.velocity.z > 0
        for event in events:
            if event.car in (car.index, NO_CAR):
                self._announce(event)

    def _announce(self, event: Event) -> None:
        now = self.race.time
        if event.kind is EventType.GO:
            self._panel = Message(_("Go!"), style.GREEN, now + GO_SECONDS, is_countdown=True)
        elif event.kind is EventType.STAGE:
            self._complete_stage(round(event.value))
        elif event.kind is EventType.LAP:
            self._complete_stage(len(self.race.course.gates))
        elif event.kind is EventType.FINISH:
            self._show_gap()
        elif event.kind is EventType.FINAL_LAP and not self.ghost_times:
            self._banner = Message(_("Final lap"), style.GOLD, now + MESSAGE_SECONDS)
        elif event.kind is EventType.GOOD_RELEASE:
            self._banner = Message(_("Clean sling!"), style.CYAN, now + CHEER_SECONDS)

    def _complete_stage(self, stage: int) -> None:
        text = _("Stage {stage} complete").format(stage=stage)
        self._panel = Message(text, until=self.race.time + MESSAGE_SECONDS)
        self._show_gap()

    def _show_gap(self) -> None:
        """How the time at the latest gate compares with the ghost's."""
        times = self.car.progress.gate_times
        if not 0 < len(times) <= len(self.ghost_times):
            return
        gap = times[-1] - self.ghost_times[len(times) - 1]
        text = _("{seconds} behind") if gap > 0 else _("{seconds} ahead")
        colour = style.ORANGE if gap > 0 else style.GREEN
        until = self.race.time + MESSAGE_SECONDS
        self._banner = Message(text.format(seconds=f"{gap:+.2f}"), colour, until)

    def panel(self) -> Message:
        race = self.race
        car = self.car
        if race.state is RaceState.WAITING:
            return Message(_("Hit {key} to Start").format(key=self.label("boost")))
        if race.state is RaceState.COUNTDOWN:
            steps_left = -race.steps  # steps are counted from the start, so now they are negative
            count = min(RACE.countdown_from, 1 + steps_left // STEPS_PER_SECOND)
            return Message(str(count), style.GOLD, is_countdown=True)
        if car.has_finished:
            return Message(_("Race complete"), style.GOLD)
        if car.is_wrecked:
            return Message(_("Wrecked: race over"), style.RED)
        if not car.is_racing:
            return Message(_("Retired: race over"), style.RED)
        if race.time < self._panel.until:
            return self._panel
        stages = len(race.course.gates)
        stage = car.progress.gates_passed % stages + 1
        text = _("Stage {stage} of {stages}").format(stage=stage, stages=stages)
        return Message(text, style.MUTED)

    def banner(self) -> Message:
        """The most urgent thing that needs saying in large letters."""
        if self.is_offering_arrows:
            text = _("The arrows move the camera. Press Enter to drive with them")
            return Message(text, style.CYAN)
        if self.race.state is RaceState.RACING and self.car.is_racing:
            if alarm := self._alarm():
                return Message(alarm, style.RED)
            if warning := self._warning():
                return Message(warning, style.ORANGE)
            if lesson := self._tether_lesson():
                return Message(lesson, style.CYAN)
        return self._banner if self.race.time < self._banner.until else NOTHING

    def _alarm(self) -> str | None:
        """The car is getting no nearer to the finish."""
        progress = self.car.progress
        if self.retires_in is not None:
            seconds = ceil(self.retires_in)
            text = ngettext(
                "Drive on, or retire in {seconds}", "Drive on, or retire in {seconds}", seconds
            )
            return text.format(seconds=seconds)
        if progress.has_cut_course:
            return _("Short cut! That gate does not count: follow the road")
        if progress.missed_gate:
            return _("Missed gate! Go back, or press {key}").format(key=self.label("rescue"))
        if progress.is_wrong_way:
            return _("Wrong way!")
        return None

    def _warning(self) -> str | None:
        car = self.car
        is_stuck = self.race.time > self._moving_at + STUCK_AFTER and car.entrant.is_player
        if is_stuck and car.tether.is_out:
            return _("Stuck? Let go of {key}").format(key=self.label("tether"))
        if is_stuck:
            return _("Stuck? Press {key}").format(key=self.label("rescue"))
        if car.boost.is_warning and car.boost.is_on:
            return _("Boost overheating: let go!")
        return None

    def _tether_lesson(self) -> str | None:
        if not self.teaches_tether:
            return None
        tether = self.car.tether
        if tether.is_out:
            return _("Let go when the arrow points down the road")
        if tether.target and tether.target.is_post:
            return _("Hold {key} to swing round the post").format(key=self.label("tether"))
        return None
