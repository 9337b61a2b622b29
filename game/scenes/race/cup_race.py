"""One round of a cup, and its points."""

import dataclasses

from game.entities.hover_car import HoverCar
from game.modes.cup import CupRace, CupRun, Points
from game.race.race import RaceState
from game.scenes.game import Game
from game.scenes.race.finish.results import Results
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.storage.records import Trophy
from game.translation import _, ngettext
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.racing.podium import TABLE
from game.ui.scene import Transition, replace
from game.ui.widgets import Action

NOTE_LEFT = (52, 118)


class CupRaceScene(RaceScene):
    """One go at a round. A further go counts only if the players do better in it."""

    def __init__(self, game: Game, config: SessionConfig, run: CupRun, number: int) -> None:
        super().__init__(game, config)
        self.number = number  # of the round, from 0
        self.run_before = run
        self.run = run  # with this go's points, once it has some that count

    @property
    def points(self) -> Points:
        return CupRace.points(self.session.race)

    def another_go(self, config: SessionConfig) -> RaceScene:
        return CupRaceScene(self.game, config, self.run, self.number)

    def keep_result(self) -> None:
        """The results call this again when the last car has finished."""
        run = self.run_before.with_result(self.number, self.points)
        if run is not self.run_before and self.session.help_used:
            run = dataclasses.replace(run, is_assisted=True)
        self.run = run
        self.game.record_book.earn(run)
        if run.is_over and self.session.race.state is RaceState.FINISHED:
            self.game.record_book.earn(Trophy(run.cup, run.difficulty, run.place, run.is_assisted))
        self.game.save()

    def afterward(self) -> Transition:
        return replace(CupResults(self))


class CupResults(Results):
    """The results with a column for points, which fills in when the last car has finished."""

    def __init__(self, scene: CupRaceScene) -> None:
        super().__init__(scene.session, scene.restart)
        self.race_scene = scene
        self.points: Points = {}

    @property
    def kept_points(self) -> int | None:
        """What the players earned in an earlier go, if this one did not beat it."""
        run = self.race_scene.run
        if not self.points or run is not self.race_scene.run_before:
            return None
        return run.players_points(run.results[self.race_scene.number])

    def choices(self) -> list[tuple[str, Action]]:
        """Going back leads on to the standings, so here it comes first, under another name."""
        others = [(label, action) for label, action in super().choices() if action != self.back]
        return [(_("Next: the standings"), self.back), *others]

    def step(self) -> Transition | None:
        super().step()
        self._score()
        return None

    def finish_race(self) -> None:
        super().finish_race()
        self._score()

    def race_again(self) -> Transition:
        self.finish_race()  # the next go is measured against this one
        return super().race_again()

    def leave(self) -> None:
        self.finish_race()

    def _score(self) -> None:
        is_over = self.session.race.state is RaceState.FINISHED
        if is_over and not self.points and not self.session.is_practice:
            self.points = self.race_scene.points
            self.race_scene.keep_result()

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        words = _("If you race again, the better result counts.")
        if (kept := self.kept_points) is not None:
            words = ngettext(
                "Your earlier result stands, with {points} point.",
                "Your earlier result stands, with {points} points.",
                kept,
            ).format(points=kept)
        canvas.text(words, NOTE_LEFT, style.HINT_SIZE, style.CYAN, max_width=TABLE.width)

    def headings(self) -> list[str]:
        return [*super().headings(), _("POINTS")]

    def columns(self, car: HoverCar) -> list[str]:
        points = self.points.get(car.entrant.name)
        return [*super().columns(car), "" if points is None else f"+{points}"]
