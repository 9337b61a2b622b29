"""Now and then, a rival has a word for the player."""

from dataclasses import dataclass
from math import inf

from game.entities.hover_car import Entrant, HoverCar
from game.events import Event, EventType
from game.race.race import Race
from game.translation import _
from game.ui.voices import voice_of
from game.view.hud.battle import Pass

SHOWN_SECONDS = 2.8
REST_SECONDS = 14.0  # from one remark to the next
NEMESIS_REST_SECONDS = 6.0


@dataclass(frozen=True)
class Remark:
    """A few words from a rival."""

    speaker: Entrant
    text: str


class Chatter:
    """Keeps remarks rare: there is a rest after each, and none is made twice in a race."""

    def __init__(self, race: Race, car: HoverCar) -> None:
        self.race = race
        self.car = car
        self._made: list[Remark] = []
        self._spoke_at = -inf  # race time

    @property
    def remark(self) -> Remark | None:
        return self._made[-1] if self.race.time < self._spoke_at + SHOWN_SECONDS else None

    def hear_pass(self, change: Pass) -> None:
        if voice := voice_of(change.other.entrant):
            self._say(change.other.entrant, voice.passed if change.is_gain else voice.passing)

    def hear_tow(self, event: Event) -> None:
        """The event is this car's TOW_HOOKED or TOWED."""
        other = self.race.cars[round(event.value)].entrant
        if voice := voice_of(other):
            self._say(other, voice.towing if event.kind is EventType.TOWED else voice.towed)

    def _say(self, speaker: Entrant, words: str) -> None:
        remark = Remark(speaker, _(words))
        rest = NEMESIS_REST_SECONDS if speaker == self.race.setup.nemesis else REST_SECONDS
        has_rested = self.race.time >= self._spoke_at + rest
        if self.car.entrant.is_player and has_rested and remark not in self._made:
            self._made.append(remark)
            self._spoke_at = self.race.time
