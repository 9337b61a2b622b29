"""Tells one player what to do now: alarms, warnings, and lessons in the tether and the tow."""

from collections.abc import Callable
from math import ceil, inf

from game.entities.hover_car import HoverCar
from game.events import Event, EventType
from game.race.race import Race
from game.translation import _, ngettext
from game.tuning import SLING
from game.ui import style
from game.ui.racing.words import driver_name
from game.view.hud.health_warning import HealthWarning
from game.view.hud.message import Message, prompt

DANGER_SECONDS = 0.7  # longer than the gap between warnings, so that the line does not flicker
CUE_SECONDS = 0.5
STUCK_SPEED = 4.0  # u/s
STUCK_AFTER = 2.0  # seconds of thrust that gets nowhere
Labeller = Callable[[str], str]  # names the input for an action


class Adviser:
    """Watches one car. Each kind of advice is None while there is nothing to say."""

    def __init__(self, race: Race, car: HoverCar, label: Labeller) -> None:
        self.race = race
        self.car = car
        self.label = label
        self.teaches_tether = False
        self.teaches_tow = False
        self.tether_style = "hold"  # or "toggle" or "auto", if an assist lets a tap do
        self.retires_in: float | None = None  # seconds, while the race is about to stop waiting
        self._health_warning = HealthWarning(car)
        self._cued_until = -inf  # race time
        self._in_danger_until = -inf  # race time
        self._moving_at = 0.0  # race time when the car was last seen not to be stuck

    def update(self) -> None:
        """Called after every step."""
        if self.car.speed > STUCK_SPEED or not self.car.controls.thrust:
            self._moving_at = self.race.time
        self._health_warning.update(self.race.time)

    def hear(self, event: Event) -> None:
        """Called with each event that concerns this car."""
        if event.kind is EventType.RELEASE_CUE:
            self._cued_until = self.race.time + CUE_SECONDS
        elif event.kind is EventType.MOVER_WARNING:
            self._in_danger_until = self.race.time + DANGER_SECONDS

    def alarm(self) -> Message | None:
        """The car is getting no nearer to the finish."""
        progress = self.car.progress
        if self.retires_in is not None:
            seconds = ceil(self.retires_in)
            text = ngettext(
                "Drive on, or retire in {seconds}", "Drive on, or retire in {seconds}", seconds
            )
            return prompt(text.format(seconds=seconds), style.RED)
        if progress.has_cut_course:
            detail = _("That gate does not count")
            return prompt(_("Short cut! Follow the road"), style.RED, detail)
        if progress.missed_gate:
            text = _("Missed gate! Go back, or press {key}")
            return prompt(text.format(key=self.label("rescue")), style.RED)
        if progress.is_wrong_way:
            return prompt(_("Wrong way!"), style.RED)
        return None

    def warning(self) -> Message | None:
        car = self.car
        is_stuck = self.race.time > self._moving_at + STUCK_AFTER and car.entrant.is_player
        if is_stuck and car.tether.is_out:
            is_held = self.tether_style == "hold"
            text = _("Stuck? Let go of {key}") if is_held else _("Stuck? Press {key}")
            return prompt(text.format(key=self.label("tether")), style.ORANGE)
        if is_stuck:
            return prompt(_("Stuck? Press {key}").format(key=self.label("rescue")), style.ORANGE)
        if self.race.time < self._in_danger_until:
            return prompt(_("Look out!"), style.RED)
        if car.boost.is_warning and car.boost.is_on:
            text = _("Boost overheating: let go of {key}!")
            return prompt(text.format(key=self.label("boost")), style.ORANGE)
        if low_health := self._health_warning.message(self.race.time):
            return low_health
        return None if self.tow_lesson() else self._hooked_warning()

    def _hooked_warning(self) -> Message | None:
        """It lasts as long as the rope. With no anchor lit, the answer is to pass them back."""
        for other in self.race.cars:
            if other.tow.hooked == self.car.index:
                if self.car.tether.target is None:
                    text = _("Hooked! Take their slipstream")
                else:
                    text = _("Hooked! A swing shakes it off")
                detail = _("{driver} is taking a tow").format(driver=driver_name(other.entrant))
                return prompt(text, style.RED, detail)
        return None

    def tether_lesson(self) -> Message | None:
        if not self.teaches_tether:
            return None
        tether = self.car.tether
        if self.tether_style != "hold":
            return self._tapping_lesson()
        if tether.is_out and self.race.time < self._cued_until:
            return prompt(_("Let go now!"), style.GOLD)
        if tether.is_out:
            return prompt(_("Hold on, and let go at the tick"), style.CYAN)
        if self._is_post_worth_hooking():
            text = _("Hold {key} to swing round the post")
            return prompt(text.format(key=self.label("tether")), style.CYAN)
        return None

    def _tapping_lesson(self) -> Message | None:
        tether, key = self.car.tether, self.label("tether")
        if tether.is_out and self.tether_style == "toggle":
            colour = style.GOLD if self.race.time < self._cued_until else style.CYAN
            return prompt(_("Tap {key} again at the tick").format(key=key), colour)
        if not tether.is_out and self._is_post_worth_hooking():
            return prompt(_("Tap {key} to swing round the post").format(key=key), style.CYAN)
        return None

    def _is_post_worth_hooking(self) -> bool:
        """A car that is crawling cannot swing."""
        target = self.car.tether.target
        return target is not None and target.is_post and self.car.speed >= SLING.min_speed

    def tow_lesson(self) -> Message | None:
        """It fills the line until the player has taken a first tow, and is quiet after that."""
        tow = self.car.tow
        if not self.car.entrant.is_player:
            return None
        if tow.hooked is not None:
            return Message(_("Hold on, and shoot past!"), style.GOLD, is_urgent=self.teaches_tow)
        if tow.lit is not None:
            text = _("Hold {key} to tow past {driver}")
            driver = driver_name(self.race.cars[tow.lit].entrant)
            text = text.format(key=self.label("tether"), driver=driver)
            return Message(text, style.GOLD, is_urgent=self.teaches_tow)
        return None
