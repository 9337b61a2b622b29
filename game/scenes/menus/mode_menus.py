"""Setting up Elimination, Knockout and Sling attack."""

from random import randrange

from game.level.course import Course
from game.level.kinds import POST
from game.modes import elimination, knockout, sling_attack
from game.race.mode import Mode
from game.race.setup import RaceSetup, line_up
from game.scenes.game import Game
from game.scenes.menus.car_menu import FIRST_ROW, NOTE_MARGINS, START_BUTTON
from game.scenes.menus.launching import SEEDS
from game.scenes.menus.race_menu import ROW_GAP, ROW_HEIGHT, QuickRaceMenu
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.scene import Transition, push
from game.ui.widgets import Button, Choice, following, rows


class ModeMenu(QuickRaceMenu):
    """The quick race's choices without the laps, and the mode's rules under them."""

    mode: type[Mode]
    offers_weapons = True

    def __init__(self, game: Game, people: int = 1) -> None:
        super().__init__(game, people)
        self._cars = self.mode.default_cars if people == 1 else people

    def rules(self) -> str:
        raise NotImplementedError

    def title_text(self) -> str:
        return _(self.title)

    @property
    def _car_counts(self) -> range:
        return range(max(self.people, self.mode.min_cars), self.mode.max_cars + 1)

    @property
    def cars(self) -> int:
        return max(self._cars, self._car_counts[0])

    def lay_out(self) -> None:
        row = rows(*FIRST_ROW._replace(height=ROW_HEIGHT), gap=ROW_GAP)
        self.items = [
            Button(START_BUTTON, _("Race!"), self.start),
            self.track_choice(row()),
            self.direction_choice(row()),
            self.difficulty_choice(row()),
            Choice(row(), _("Rivals"), lambda: str(self.cars - self.people), self._change_cars),
            *([self.weapons_choice(row())] if self.offers_weapons else []),
            self.players_choice(row()),
            *self.car_choices(row),
            self.back_button(),
        ]

    def _change_cars(self, way: int) -> None:
        self._cars = following(self._car_counts, self.cars, way)

    def race_on(self, course: Course) -> Transition:
        settings = self.game.settings
        seed = randrange(SEEDS)
        people = settings.local_players(self.people)
        setup = RaceSetup(
            course,
            line_up(course, people, self.cars, seed),
            course.level.laps,
            settings.difficulty,
            seed,
            weapons=self.offers_weapons and settings.weapons,
            mode=self.mode,
        )
        return push(RaceScene(self.game, SessionConfig(setup)))

    def draw_difficulty_note(self, canvas: Canvas) -> None:
        """The rules take that note's place, except while the difficulty is being chosen."""
        if self.focused is self._difficulty_choice:
            super().draw_difficulty_note(canvas)
            return
        top = max(Box(*item.area).bottom for item in self.items) + style.GAP
        across, _down = NOTE_MARGINS
        words = self.rules()
        width = FIRST_ROW.width + 2 * across
        _width, height = canvas.paragraph_size(words, style.BODY_SIZE, width)
        height = min(height + 2 * style.GAP + 1, style.PAGE.bottom - top)  # 1 allows for rounding
        plate = FIRST_ROW._replace(top=top, height=height)
        canvas.plate(plate)
        canvas.paragraph(words, plate.grown(across, -style.GAP), style.BODY_SIZE, style.CREAM)


class EliminationMenu(ModeMenu):
    """Sets up Elimination."""

    title = N_("Elimination")
    mode = elimination.Elimination

    def rules(self) -> str:
        words = _(
            "After {first} s the car in last place goes out, and then another every {interval} s. "
            "The last car running wins."
        )
        return words.format(first=elimination.FIRST_SECONDS, interval=elimination.INTERVAL_SECONDS)


class KnockoutMenu(ModeMenu):
    """Sets up Knockout."""

    title = N_("Knockout")
    mode = knockout.Knockout

    def rules(self) -> str:
        words = _(
            "One screen follows the leader, and its edges close in. Drop off it and you lose "
            "a point, and the leader wins one. Start on {start}, and reach {points} to win."
        )
        return words.format(start=knockout.STARTING_POINTS, points=knockout.WINNING_POINTS)


class SlingAttackMenu(ModeMenu):
    """Sets up Sling attack, and shows the score to beat."""

    title = N_("Sling attack")
    mode = sling_attack.SlingAttack
    offers_weapons = False

    def rules(self) -> str:
        rule = _(
            "You have a minute. Swing round posts and let go on time to score. "
            "A chain multiplies each release, up to x{factor}."
        )
        lines = [rule.format(factor=sling_attack.MAX_MULTIPLIER)]
        level = self.preview.level
        if self.preview.outline is not None and not level.of_kind(POST):
            lines.append(_("This track has no posts. If scores are level, distance decides."))
        if best := self.game.records.high_score(level):
            lines.append(_("Your best here: {score}").format(score=best))
        if best := self.game.records.high_score(level, is_assisted=True):
            lines.append(_("Your best with help: {score}").format(score=best))
        return "\n".join(lines)
