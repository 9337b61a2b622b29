"""Choosing a cup, the standings between its races, and each race's points."""

from functools import partial
from random import randrange

from game.drivers.skill import SKILLS
from game.entities.hover_car import HoverCar
from game.race.cups import CUP_CARS, CUPS, CupRun
from game.race.race import RaceState
from game.race.setup import RaceSetup, field_of, line_up, players
from game.scenes.countdown import Countdown
from game.scenes.game import Game
from game.scenes.launching import SEEDS, course_or_notice
from game.scenes.menu import Menu
from game.scenes.outing import Outing, Plan
from game.scenes.race_menu import CarMenu
from game.scenes.results import Results, wins
from game.scenes.scene import Change, pop, push, replace
from game.scenes.widgets import Action, Button, field_choice, rows
from game.tuning import HULLS
from game.view import style
from game.view.canvas import Canvas
from game.view.cards import draw_map
from game.view.podium import draw_podium, draw_table


class CupMenu(CarMenu):
    title = "Cups"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cup = next((name for name in CUPS if name in game.records.cups), next(iter(CUPS)))

    def lay_out(self) -> None:
        settings, row = self.game.settings, rows(50, 172, 490, 44, 8)
        run = self.game.records.cups.get(self.cup)
        first = Button((50, 104, 490, 58), "Start the cup!", self._start)
        if run is not None:
            detail = f"race {len(run.results) + 1}, {run.difficulty}"
            first = Button(
                first.area, "Carry on", lambda: push(CupStandings(self.game, run)), detail
            )
        self.items = [
            first,
            field_choice(row(), "Cup", self, "cup", list(CUPS), str, self.lay_out),
            field_choice(row(), "Difficulty", settings, "difficulty", list(SKILLS)),
            field_choice(row(), "Weapons", settings, "weapons"),
            self.players_choice(row()),
            *self.car_choices(row),
            *([Button(row(), "Give up that run and start again", self._start)] if run else []),
            self.back_button(),
        ]

    def _start(self) -> Change:
        settings, self.focus = self.game.settings, 0
        hulls = settings.hulls[: self.people]
        run = CupRun(self.cup, settings.difficulty, hulls, settings.weapons, randrange(SEEDS))
        return push(CupStandings(self.game, run))

    def draw_page(self, canvas: Canvas) -> None:
        canvas.plate((560, 104, 670, 394))
        canvas.heading(self.cup, (582, 138), 34)
        for index, track in enumerate(CUPS[self.cup].tracks):
            preview, left = self.game.tracks.preview(track), 580 + 159 * index
            draw_map(canvas, (left, 168, 153, 150), preview.outline, preview.level.theme)
            canvas.text(preview.level.name, (left + 76, 336), 18, anchor="center", most_width=150)
        trophies = self.game.records.trophies.get(self.cup, {})
        for index, difficulty in enumerate(SKILLS):
            x, place = 656 + 159 * index, trophies.get(difficulty)
            canvas.picture(
                "ui/trophy", (x, 410), 76, style.PLACE_COLOURS.get(place or 0, style.TRACK)
            )
            result = f": {place}{style.ordinal_suffix(place)}" if place else ""
            canvas.text(difficulty.capitalize() + result, (x, 470), 18, style.MUTED, "center")
        self.draw_car(canvas)


class CupStandings(Menu):
    def __init__(self, game: Game, run: CupRun) -> None:
        super().__init__(game)
        self.run, self.tracks = run, CUPS[run.cup].tracks
        self.people = players([HULLS[name] for name in run.hulls])
        self.entrants = {each.name: each for each in field_of(self.people, CUP_CARS)}

    def enter(self) -> None:
        super().enter()
        run, area = self.run, (50, 636, 490, 52)
        if run.is_over:
            winner = run.standings()[0][0]
            self.title = f"{wins(winner)} the {run.cup}"
            self.items = [Button(area, "Back to the cups", pop)]
            self.game.mixer.play("trophy")
        else:
            self.title = f"{run.cup}: race {len(run.results) + 1} of {len(self.tracks)}"
            self.items = [Button(area, "Race!", self._race), self.back_button()]
        self.focus = 0

    def _race(self) -> Change | None:
        run, number = self.run, len(self.run.results)
        course = course_or_notice(self.game, self.tracks[number])
        if course is None:
            return None
        entrants = line_up(course, self.people, CUP_CARS, run.seed + number)
        setup = RaceSetup(
            course,
            entrants,
            course.level.laps,
            run.difficulty,
            run.seed + number,
            weapons=run.weapons,
        )
        return push(Countdown(self.game, Plan(setup, partial(_show_points, run, number))))

    def draw_page(self, canvas: Canvas) -> None:
        standings = [row for row in self.run.standings() if row[0] in self.entrants]
        standings = standings or [(name, 0) for name in self.entrants]
        table = [(self.entrants[name], [str(points)]) for name, points in standings]
        draw_table(canvas, ["POINTS"], table)
        if self.run.is_over:
            draw_podium(canvas, [entrant for entrant, _ in table])
            return
        preview = self.game.tracks.preview(self.tracks[len(self.run.results)])
        canvas.plate((50, 158, 490, 452))
        canvas.heading(f"Next: {preview.level.name}", (72, 194), 32)
        draw_map(canvas, (70, 228, 450, 362), preview.outline, preview.level.theme)


def _show_points(run: CupRun, number: int, outing: Outing) -> Change:
    return replace(CupResults(outing, run, number))


class CupResults(Results):
    def __init__(self, outing: Outing, run: CupRun, number: int) -> None:
        super().__init__(outing)
        self.run, self.number = run, number
        self._points: dict[str, int] = {}

    def choices(self) -> list[tuple[str, Action]]:
        return [("Continue", self.back), *super().choices()[:-1]]

    def step(self) -> Change | None:
        super().step()
        if self.outing.race.state is RaceState.FINISHED:
            self._score()
        return None

    def leave(self) -> None:
        self.finish_race()
        self._score()

    def _score(self) -> None:
        if self._points:
            return
        run, records = self.run, self.game.records
        order = self.outing.race.standings()
        run.score(
            self.number, [(car.entrant.name, car.progress.finish_time is not None) for car in order]
        )
        self._points = run.results[-1]
        records.cups[run.cup] = run
        if run.is_over:
            del records.cups[run.cup]
            people = {car.entrant.name for car in self.outing.players}
            places = [place for place, row in enumerate(run.standings(), 1) if row[0] in people]
            records.add_trophy(run, places[0])
        self.game.save()

    def headings(self) -> list[str]:
        return [*super().headings(), "POINTS"]

    def columns(self, car: HoverCar) -> list[str]:
        points = self._points.get(car.entrant.name)
        return [*super().columns(car), "" if points is None else f"+{points}"]
