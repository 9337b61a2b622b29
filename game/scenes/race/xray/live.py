"""The X-ray of a race that is being driven, where changing time makes the race mere practice."""

import pygame

from game.input.devices import InputEvent
from game.scenes.race.session import RaceSession
from game.scenes.race.xray.controls import XRayControls
from game.scenes.race.xray.history import History
from game.scenes.race.xray.switches import cell, draw_note, top_canvas
from game.scenes.race.xray.time_control import TimeControl
from game.translation import _
from game.ui import style

BADGE_AREA = cell(row=0, column=2.5, columns=2)


class LiveXRay(XRayControls):
    """Adds a history to go back through, and marks the session as practice."""

    def __init__(self, session: RaceSession, allows_time_control: bool) -> None:
        time = TimeControl(session.view, self._go_back)
        super().__init__(session.view, time, self._is_bound, session.contest.drivers)
        self._session = session
        self._allows_time_control = allows_time_control
        self._history = History(session)

    @property
    def offers_time(self) -> bool:
        """Not once a player has finished in earnest: that result has been kept, and must stand."""
        session = self._session
        is_kept = session.counts and any(car.has_finished for car in session.players)
        return self._allows_time_control and not is_kept

    def carry_on_from(self, earlier: "LiveXRay") -> None:
        """A restart keeps the X-ray and its layers, but runs at full speed and counts again."""
        self.layers.intersection_update(earlier.layers)
        if earlier.is_on:
            self.switch()

    def switch(self) -> None:
        super().switch()
        self._history.clear()
        self.remember()

    def handle(self, input_event: InputEvent) -> bool:
        is_used = super().handle(input_event)
        if self.time.is_stopped or self.time.slowdown > 1:
            self._session.is_practice = True
        return is_used

    def remember(self) -> None:
        """Call after every step."""
        if self.view.xray is not None and self.offers_time:
            self._history.remember(self.view.xray.probe)

    def draw_over_race(self, surface: pygame.Surface) -> None:
        """That a race is practice stays on the screen, even with the X-ray off."""
        is_practice = self._session.is_practice
        if self.is_on and is_practice:
            self.draw(surface, _("Practice: nothing is kept"), is_warning=True)
        elif self.is_on:
            self.draw(surface, _("Changed time sets no record") if self.offers_time else "")
        elif is_practice:
            draw_note(top_canvas(surface), _("Practice: nothing is kept"), BADGE_AREA, style.ORANGE)

    def _go_back(self, steps: int) -> None:
        if self.view.xray is not None:
            self._history.go_back(steps, self.view.xray.probe)

    def _is_bound(self, name: str) -> bool:
        """Whether a player drives with this input."""
        schemes = ["pad", *(each.keys for each in self._session.player_inputs if each.keys)]
        bindings = self._session.game.bindings
        return any(name in inputs for scheme in schemes for inputs in bindings[scheme].values())
