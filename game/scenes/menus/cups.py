"""Choosing a cup, the standings between its races, and each race's points."""

from random import randrange

from game.drivers.skill import SKILLS
from game.entities.hover_car import HoverCar
from game.modes.cup import CUP_CARS, CUPS, POINTS, CupRun, Points
from game.race.race import Race, RaceState
from game.race.setup import PLAYER_COLOURS, RaceSetup, field_of, line_up, players
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.launching import SEEDS, course_or_notice
from game.scenes.menus.race_menu import CAR_CARD, CarMenu
from game.scenes.race.countdown import Countdown
from game.scenes.race.results import Results, wins
from game.scenes.race.session import RaceSession, SessionConfig
from game.storage.records import Trophy
from game.tuning import HULLS
from game.ui import style
from game.ui.canvas import Canvas
from game.ui.cards import draw_car_card, draw_map
from game.ui.podium import draw_podium, draw_table
from game.ui.scene import Transition, pop, push, replace
from game.ui.widgets import Action, Button, field_choice, rows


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
        self.people = players([HULLS[name] for name in run.hulls])
        self.entrants = {each.name: each for each in field_of(self.people, CUP_CARS)}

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
        entrants = line_up(course, self.people, CUP_CARS, run.seed + number)
        setup = RaceSetup(
            course,
            entrants,
            course.level.laps,
            run.difficulty,
            run.seed + number,
            weapons=run.weapons,
        )
        scorer = CupRound(self.game, run)
        plan = SessionConfig(setup, scorer.show_results, keep_result=scorer.keep_result)
        return push(Countdown(self.game, plan))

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


class CupRound:
    """Scores one round of a cup, however many times it is raced."""

    def __init__(self, game: Game, run: CupRun) -> None:
        self.game, self.number = game, len(run.results)
        self.run = run  # with the best go at this round so far
        self.points: Points = {}  # from the latest go
        self._before = run  # as it was before the latest go
        self._race: Race | None = None

    @property
    def kept_points(self) -> int | None:
        """What the players earned in an earlier go, if that still stands."""
        if self.run is not self._before or not self.points:
            return None
        return self.run.players_points(self.run.results[self.number])

    def keep_result(self, session: RaceSession) -> None:
        """Rivals that are still racing score by their places now, until they have finished."""
        race = session.race
        self.points = {}
        for car, points in zip(race.standings(), POINTS, strict=True):
            is_rival_racing = car in race.still_racing and not car.entrant.is_player
            scores = car.progress.finish_time is not None or is_rival_racing
            self.points[car.entrant.name] = points if scores else 0
        if race is not self._race:  # this go is measured against the ones before it
            self._before, self._race = self.run, race
        self.run = run = self._before.with_result(self.number, self.points)
        self.game.record_book.earn(run)
        if run.is_over and race.state is RaceState.FINISHED:
            self.game.record_book.earn(Trophy(run.cup, run.difficulty, run.place))
        self.game.save()

    def show_results(self, session: RaceSession) -> Transition:
        return replace(CupResults(session, self))


class CupResults(Results):
    def __init__(self, session: RaceSession, scorer: CupRound) -> None:
        super().__init__(session)
        self.scorer = scorer

    @property
    def _is_scored(self) -> bool:
        return self.session.race.state is RaceState.FINISHED

    def choices(self) -> list[tuple[str, Action]]:
        return [("Continue", self.back), *super().choices()[:-1]]

    def leave(self) -> None:
        self.finish_race()

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        words = "If you race again, the better result counts."
        if self._is_scored and (kept := self.scorer.kept_points) is not None:
            words = f"Your earlier result stands, with {kept} points."
        canvas.text(words, (52, 128), 19, style.CYAN)

    def headings(self) -> list[str]:
        return [*super().headings(), "POINTS"]

    def columns(self, car: HoverCar) -> list[str]:
        points = self.scorer.points.get(car.entrant.name) if self._is_scored else None
        return [*super().columns(car), "" if points is None else f"+{points}"]
