"""Now and then, a rival has a word for the player."""

from dataclasses import dataclass
from math import inf
from random import Random

from game.entities.hover_car import Entrant, HoverCar
from game.events import Event, EventType
from game.race.race import Race
from game.translation import N_, _
from game.ui.racing.voices import voice_of
from game.view.hud.battle import Battle, Pass

# Any rival may say one of these in place of its own line.
PASSING_LINES = (N_("Coming through!"), N_("My turn."), N_("See you later!"), N_("Keep up!"))
PASSED_LINES = (N_("Nice move."), N_("Not for long!"), N_("I'll be back."), N_("Oh, come on!"))
OWN_LINE_CHANCE = 0.5
SHOWN_SECONDS = 1.8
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
        self._shown_until = -inf  # race time
        self._about: Pass | None = None

    @property
    def remark(self) -> Remark | None:
        return self._made[-1] if self.race.time < self._shown_until else None

    def drop_stale_remark(self, battle: Battle) -> None:
        """A remark goes once it is untrue, or when a swing needs the player's eyes."""
        if self.car.tether.is_out or (self._about and not battle.still_holds(self._about)):
            self._shown_until = -inf

    def hear_pass(self, change: Pass) -> None:
        if voice := voice_of(change.other.entrant):
            # Seeding by the step varies the lines between races, and keeps a replay the same.
            dice = Random(self.race.setup.seed + self.race.steps)
            if dice.random() < OWN_LINE_CHANCE:
                words = voice.passed if change.is_gain else voice.passing
            else:
                words = dice.choice(PASSED_LINES if change.is_gain else PASSING_LINES)
            self._say(change.other.entrant, words, about=change)

    def hear_tow(self, event: Event) -> None:
        """The event is this car's TOW_HOOKED or TOWED."""
        other = self.race.cars[round(event.value)].entrant
        if voice := voice_of(other):
            self._say(other, voice.towing if event.kind is EventType.TOWED else voice.towed)

    def _say(self, speaker: Entrant, words: str, about: Pass | None = None) -> None:
        if self.car.tether.is_out:
            return
        remark = Remark(speaker, _(words))
        rest = NEMESIS_REST_SECONDS if speaker == self.race.setup.nemesis else REST_SECONDS
        has_rested = self.race.time >= self._spoke_at + rest
        if self.car.entrant.is_player and has_rested and remark not in self._made:
            self._made.append(remark)
            self._spoke_at = self.race.time
            self._shown_until = self.race.time + SHOWN_SECONDS
            self._about = about
