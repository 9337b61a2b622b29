"""What the school says: each lesson's words, and the prompt for each moment of it."""

from collections.abc import Callable
from typing import NamedTuple

from game.entities.hover_car import HoverCar
from game.modes import school
from game.modes.school import BoostLesson, Lesson, lesson_of
from game.race.race import Race, RaceState
from game.translation import N_, _
from game.ui import style
from game.view.hud.adviser import Labeller
from game.view.hud.announcer import Announcer
from game.view.hud.message import NOTHING, Message

COASTING_SPEED = 25.0  # u/s: above this, a pupil who is off the thrust has a reason to be


class Script(NamedTuple):
    """One lesson's words, and its slow motion."""

    title: str
    task: str
    praise: str
    actions: tuple[str, ...]  # whose keys are shown
    speeds: tuple[float, ...] = ()  # of time while the tether is wanted, for each point in turn


SCRIPTS: dict[type[Lesson], Script] = {
    school.DriveLesson: Script(
        N_("Drive"),
        N_("Follow the ghost through the lit gates."),
        N_("You can drive!"),
        actions=("thrust", "left", "right"),
    ),
    school.BoostLesson: Script(
        N_("Boost"),
        N_("Boost, and let go at the warning."),
        N_("Just right!"),
        actions=("boost",),
    ),
    school.SwingLesson: Script(
        N_("Swing"),
        N_("Hook the lit post, and hold on."),
        N_("What a swing!"),
        actions=("tether",),
        speeds=(0.5, 0.55),
    ),
    school.ReleaseLesson: Script(
        N_("Release"),
        N_("Let go at the tick, on the white mark, for a kick."),
        N_("That is a sling!"),
        actions=("tether",),
        speeds=(0.55, 0.65, 0.75),
    ),
    school.TowLesson: Script(
        N_("Tow"),
        N_("Hook the car ahead, and shoot past it."),
        N_("Towed past!"),
        actions=("tether",),
        speeds=(0.5,),
    ),
    school.PitLesson: Script(
        N_("Cross a pit"),
        N_("Hang on: the rope holds you up."),
        N_("Over the top!"),
        actions=("tether",),
        speeds=(0.5, 0.7),
    ),
}


class Coach(Announcer):
    """An announcer whose prompts always say the one thing to do next."""

    def __init__(self, race: Race, car: HoverCar, label: Labeller) -> None:
        super().__init__(race, car, label)
        self.lesson = lesson_of(race)
        self.script = SCRIPTS[type(self.lesson)]
        self.adviser.teaches_tether = True
        self.adviser.teaches_tow = True

    @property
    def wants_tether(self) -> bool:
        """Whether the key should be down now."""
        tether, tow = self.car.tether, self.car.tow
        is_post_lit = tether.target is not None and tether.target.is_post
        return is_post_lit or tether.is_out or tow.lit is not None or tow.hooked is not None

    def lines(self) -> tuple[Message, str]:
        if self.lesson.is_over(self.race):
            return NOTHING, ""
        message = self._advice()
        return message, message.detail

    def _advice(self) -> Message:
        if self.is_offering_arrows:
            return self.banner()
        if self.race.state is RaceState.WAITING:
            return self._hold(_("Hold {key} to go"), "thrust", style.GREEN)
        prompts: list[Callable[[], Message | None]] = [
            self.adviser.alarm,
            self.adviser.warning,
            self.adviser.tether_lesson,
            self.adviser.tow_lesson,
            self._thrust_lesson,
            self._boost_lesson,
        ]
        return next((message for prompt in prompts if (message := prompt())), self._guidance())

    def _hold(self, words: str, action: str, colour: str) -> Message:
        return Message(words.format(key=self.label(action)), colour, is_urgent=True)

    def _thrust_lesson(self) -> Message | None:
        if self.car.controls.thrust > 0 or self.car.speed > COASTING_SPEED:
            return None
        return self._hold(_("Hold {key} to go"), "thrust", style.GREEN)

    def _boost_lesson(self) -> Message | None:
        if not isinstance(self.lesson, BoostLesson):
            return None
        if self.car.boost.is_on:
            return Message(_("Keep boosting until the warning"), style.GOLD)
        if self.lesson.is_cooling:
            return Message(_("Now let it cool"), style.CYAN)
        return self._hold(_("Hold {key} to boost"), "boost", style.GOLD)

    def _guidance(self) -> Message:
        """For when there is no key to press."""
        if self.car.drafting is not None and not self.car.tow.count:
            return Message(_("Stay behind it, to charge your tow"), style.CYAN)
        if self.race.setup.tether:
            return Message(_("Follow the ghost"), style.CREAM)
        words = _("Turn with {left} and {right}")
        words = words.format(left=self.label("left"), right=self.label("right"))
        return Message(words, style.CREAM, detail=_("The car slides, so turn early"))
