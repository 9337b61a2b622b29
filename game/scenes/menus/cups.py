"""Choosing a cup, and the standings between its races."""

from random import randrange

from game.drivers.skill import SKILLS
from game.modes.cup import CUP_CARS, CUPS, CupRace, CupRun
from game.race.setup import PLAYER_COLOURS, field_of
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.launching import SEEDS, course_or_notice
from game.scenes.menus.race_menu import CAR_CARD, CarMenu
from game.scenes.race.cup_race import CupRaceScene
from game.scenes.race.results import wins
from game.scenes.race.session import SessionConfig
from game.tuning import HULLS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.cards import draw_car_card, draw_map
from game.ui.podium import draw_podium, draw_table
from game.ui.scene import Transition, pop, push
from game.ui.widgets import Button, field_choice, rows


class CupMenu(CarMenu):
    title = "Cups"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        under_way = game.records.cups_under_way()
        self.cup = next((name for name in CUPS if name in under_way), next(iter(CUPS)))
        self._is_starting_again = False

    @property
    def saved_run(self) -> CupRun | None:
        return self.game.records.cups_under_way().get(self.cup)

    def enter(self) -> None:
        self._is_starting_again = False
        super().enter()

    def lay_out(self) -> None:
        settings, row, first_area = (
            self.game.settings,
            rows(50, 172, 490, 44, 8),
            (50, 104, 490, 58),
        )
        cup = field_choice(row(), "Cup", self, "cup", list(CUPS), str, self._choose_cup)
        run = self.saved_run
        if run is not None and not self._is_starting_again:
            # A run keeps the options that it was started with, so there are none to choose.
            detail = f"race {len(run.results) + 1}, {run.difficulty}"
            carry_on = Button(
                first_area, "Carry on", lambda: push(CupStandings(self.game, run)), detail
            )
            again = Button(row(), "Start again with new options…", self._start_again)
            self.items = [carry_on, cup, again, self.back_button()]
            return
        self.items = [
            Button(
                first_area, "Start the cup!", self._start, "gives up the old run" if run else ""
            ),
            cup,
            field_choice(row(), "Difficulty", settings, "difficulty", list(SKILLS)),
            field_choice(row(), "Weapons", settings, "weapons"),
            self.players_choice(row()),
            *self.car_choices(row),
            self.back_button(),
        ]

    def _choose_cup(self) -> None:
        self._is_starting_again = False
        self.lay_out()

    def _start_again(self) -> None:
        self._is_starting_again, self.focus = True, 0
        self.lay_out()

    def _start(self) -> Transition:
        settings, old, self.focus = self.game.settings, self.saved_run, 0
        run = CupRun(
            self.cup,
            settings.difficulty,
            tuple(settings.hulls[: self.people]),
            settings.weapons,
            randrange(SEEDS),
            replaces=None if old is None else old.seed,
        )
        return push(CupStandings(self.game, run))

    def draw_page(self, canvas: Canvas) -> None:
        canvas.plate((560, 104, 670, 394))
        canvas.heading(self.cup, (582, 138), 34)
        for index, track in enumerate(CUPS[self.cup].tracks):
            preview, left = self.game.tracks.preview(track), 580 + 159 * index
            draw_map(canvas, (left, 168, 153, 150), preview.outline, preview.level.theme)
            canvas.text(preview.level.name, (left + 76, 336), 18, anchor="center", max_width=150)
        places = self.game.records.places()
        for index, difficulty in enumerate(SKILLS):
            x, place = 656 + 159 * index, places.get((self.cup, difficulty))
            canvas.picture(
                "ui/trophy", (x, 410), 76, style.PLACE_COLOURS.get(place or 0, style.TRACK)
            )
            result = f": {place}{style.ordinal_suffix(place)}" if place else ""
            canvas.text(difficulty.capitalize() + result, (x, 470), 18, style.MUTED, "center")
        if (run := self.saved_run) and not self._is_starting_again:
            draw_car_card(canvas, CAR_CARD, HULLS[run.hulls[0]], PLAYER_COLOURS[0])
        else:
            self.draw_car(canvas)


class CupStandings(Menu):
    def __init__(self, game: Game, run: CupRun) -> None:
        super().__init__(game)
        self.run, self.tracks = run, CUPS[run.cup].tracks
        self.entrants = {each.name: each for each in field_of(run.people, CUP_CARS)}

    def enter(self) -> None:
        super().enter()
        self.run = run = self.game.records.runs.get((self.run.cup, self.run.seed), self.run)
        area = (50, 636, 490, 52)
        if run.is_over:
            winner = run.standings()[0][0]
            self.title = f"{wins(winner)} the {run.cup}"
            self.items = [Button(area, "Back to the cups", pop)]
            self.game.mixer.play("trophy")
        else:
            self.title = f"{run.cup}: race {len(run.results) + 1} of {len(self.tracks)}"
            self.items = [Button(area, "Race!", self._race), self.back_button()]
        self.focus = 0

    def _race(self) -> Transition | None:
        run, number = self.run, len(self.run.results)
        course = course_or_notice(self.game, self.tracks[number])
        if course is None:
            return None
        config = SessionConfig(CupRace.setup(run, course))
        return push(CupRaceScene(self.game, config, run, number))

    def draw_page(self, canvas: Canvas) -> None:
        standings = [row for row in self.run.standings() if row[0] in self.entrants]
        standings = standings or [(name, 0) for name in self.entrants]
        table = [(self.entrants[name], [str(points)]) for name, points in standings]
        draw_table(canvas, ["POINTS"], table)
        if self.run.results and len({points for _, points in standings}) < len(standings):
            words = "Level on points? The better place in the latest race comes first."
            canvas.text(words, (1230, 640), 18, style.CREAM, "midright")
        if self.run.is_over:
            draw_podium(canvas, [entrant for entrant, _ in table])
            return
        preview = self.game.tracks.preview(self.tracks[len(self.run.results)])
        canvas.plate((50, 158, 490, 452))
        canvas.heading(f"Next: {preview.level.name}", (72, 194), 32)
        draw_map(canvas, (70, 228, 450, 362), preview.outline, preview.level.theme)
