"""Choosing a cup, and the standings between its races."""

from random import randrange

import pygame

from game.entities.hover_car import Entrant
from game.modes.cup import CUP_CARS, CUPS, CupRace, CupRun
from game.modes.matching import DIFFICULTIES
from game.race.setup import field_of
from game.scenes.ceremony import Award, Ceremony
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.car_menu import CAR_CARD, FIRST_ROW, START_BUTTON, CarMenu
from game.scenes.menus.launching import SEEDS, course_or_notice
from game.scenes.race.cup_race import CupRaceScene
from game.scenes.race.session import SessionConfig
from game.translation import N_, _, ngettext
from game.tuning import HULLS
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_car_card, draw_help_mark, draw_map
from game.ui.racing.celebration import draw_confetti
from game.ui.racing.podium import SPEECH_CORNER, SPEECH_WIDTH, TABLE, draw_podium, draw_table
from game.ui.racing.portraits import draw_speech, parting_words
from game.ui.racing.words import difficulty_title, driver_name, ordinal, track_title
from game.ui.scene import Transition, pop, push, replace
from game.ui.widgets import Action, Button, field_choice, following, rows

# Choosing a cup: there is a column for each track, with a trophy for each difficulty below.
FIRST_MAP = Box(left=580, top=168, width=153, height=150)
COLUMN_SPACING = 159
TRACK_NAME_Y = 336
TROPHY_WIDTH = 630 / len(DIFFICULTIES)
TROPHY_Y = 410
TROPHY_LABEL_Y = 470

# The standings.
MAIN_BUTTON = Box(left=50, top=636, width=490, height=52)
NEXT_PLATE = Box(left=50, top=260, width=490, height=350)
NEXT_HEADING = (72, 292)
NEXT_MAP = Box(left=70, top=322, width=450, height=270)
TIE_NOTE_RIGHT = (TABLE.right, 640)
WITH_THE_MENU = 2  # scenes: the standings, and the cup menu under them


class CupMenu(CarMenu):
    """Starts a cup, or carries on with one that was left part of the way through."""

    title = N_("Cups")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        under_way = game.records.cups_under_way()
        unfinished = [name for name in CUPS if name in under_way]
        self.cup = unfinished[0] if unfinished else next(iter(CUPS))
        self._is_starting_again = False

    @property
    def saved_run(self) -> CupRun | None:
        return self.game.records.cups_under_way().get(self.cup)

    def enter(self) -> None:
        self._is_starting_again = False
        super().enter()

    def lay_out(self) -> None:
        row = rows(*FIRST_ROW)
        cup = field_choice(row(), _("Cup"), self, "cup", list(CUPS), _, changed=self._choose_cup)
        run = self.saved_run
        if run is not None and not self._is_starting_again:
            # A run keeps the options that it was started with, so there are none to choose.
            detail = _("race {number}, {difficulty}").format(
                number=len(run.results) + 1, difficulty=difficulty_title(run.difficulty)
            )
            carry_on = Button(
                START_BUTTON, _("Carry on"), lambda: push(CupStandings(self.game, run)), detail
            )
            again = Button(row(), _("Start again with new options…"), self._start_again)
            self.items = [carry_on, cup, again, self.back_button()]
            return
        warning = _("gives up the old run") if run else ""
        self.items = [
            Button(START_BUTTON, _("Start the cup!"), self._start, warning),
            cup,
            self.difficulty_choice(row()),
            self.weapons_choice(row()),
            self.players_choice(row()),
            *self.car_choices(row),
            self.back_button(),
        ]

    def _choose_cup(self) -> None:
        self._is_starting_again = False
        self.lay_out()

    def _start_again(self) -> None:
        self._is_starting_again = True
        self.focus = 0
        self.lay_out()

    def _start(self) -> Transition:
        settings = self.game.settings
        old = self.saved_run
        self.focus = 0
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
        self.draw_preview_plate(canvas, _(self.cup))
        self._draw_tracks(canvas)
        self._draw_trophies(canvas)
        self.draw_difficulty_note(canvas)
        if (run := self.saved_run) and not self._is_starting_again:
            draw_car_card(canvas, CAR_CARD, HULLS[run.hulls[0]], self.game.settings.colour)
        else:
            self.draw_car(canvas)

    def _draw_tracks(self, canvas: Canvas) -> None:
        for column, track in enumerate(CUPS[self.cup].tracks):
            preview = self.game.tracks.preview(track)
            area = FIRST_MAP.moved(across=COLUMN_SPACING * column)
            draw_map(canvas, area, preview.outline, preview.level.theme)
            name = track_title(preview.level)
            at = (area.centre_x, TRACK_NAME_Y)
            canvas.text(name, at, style.SMALL_SIZE, anchor="center", max_width=area.width)

    def _draw_trophies(self, canvas: Canvas) -> None:
        places = self.game.records.places()
        unaided = self.game.records.places(with_help=False)
        for column, difficulty in enumerate(DIFFICULTIES):
            label = difficulty_title(difficulty)
            paint = style.TRACK
            if place := places.get((self.cup, difficulty)):
                label = _("{difficulty}: {place}").format(difficulty=label, place=ordinal(place))
                paint = style.PLACE_COLOURS.get(place, style.TRACK)
            x = FIRST_MAP.left + TROPHY_WIDTH * (column + 0.5)
            canvas.picture("ui/trophy", (x, TROPHY_Y), height=76, paint=paint)
            if place != unaided.get((self.cup, difficulty)):
                draw_help_mark(canvas, (x, TROPHY_Y), height=76)
            at = (x, TROPHY_LABEL_Y)
            canvas.text(label, at, style.SMALL_SIZE, style.MUTED, "center", max_width=TROPHY_WIDTH)


def draw_tie_note(canvas: Canvas, standings: list[tuple[Entrant, int]]) -> None:
    if len({points for _entrant, points in standings}) < len(standings):
        note = _("Level on points? The better place in the latest race comes first.")
        size = style.SMALL_SIZE
        canvas.text(note, TIE_NOTE_RIGHT, size, style.CREAM, "midright", max_width=TABLE.width)


class CupStandings(Menu):
    """The points so far, beside the next track or, after the last race, the podium."""

    def __init__(self, game: Game, run: CupRun) -> None:
        super().__init__(game)
        self.run = run
        self.tracks = CUPS[run.cup].tracks
        field = game.settings.dressed(field_of(run.people, CUP_CARS))
        self.entrants = {each.name: each for each in field}
        self.nemesis = self.entrants[run.nemesis.name]
        self._seconds_shown = 0.0
        self._has_celebrated = False

    def enter(self) -> None:
        super().enter()
        # A race that has just been left will have recorded a later copy of the run.
        self.run = self.game.records.runs.get((self.run.cup, self.run.seed), self.run)
        if self._is_won:
            self.items = [Button(MAIN_BUTTON, _("Next cup"), self._next_cup), self.back_button()]
        elif self.run.is_over:
            self.items = [Button(MAIN_BUTTON, _("Back to the cups"), pop)]
            self.game.mixer.play("trophy")
        else:
            self.items = [Button(MAIN_BUTTON, _("Race!"), self._race), self.back_button()]
        self.focus = 0
        self._seconds_shown = 0.0

    @property
    def _is_won(self) -> bool:
        return self.run.is_over and self.run.place == 1

    def _next_cup(self, scenes_above: int = 0) -> Transition:
        """The cup menu, under these standings, gives way to one that is open at the next cup."""
        menu = CupMenu(self.game)
        menu.cup = following(list(CUPS), self.run.cup, 1)
        menu.people = len(self.run.people)
        return replace(menu, WITH_THE_MENU + scenes_above)

    def step(self) -> Transition | None:
        """The ceremony opens by itself, once, when the cup has been won."""
        if not self._is_won or self._has_celebrated:
            return super().step()
        self._has_celebrated = True
        (winner, points), *others = self._standings()
        note = ngettext(
            "{difficulty}: {points} point",
            "{difficulty}: {points} points",
            points,
        ).format(points=points, difficulty=difficulty_title(self.run.difficulty))
        guests = [entrant for entrant, _points in others]
        award = Award(self.title_text(), note, CUPS[self.run.cup].theme, winner, guests)
        choices: list[tuple[str, Action]] = [
            (_("Next cup"), lambda: self._next_cup(scenes_above=1)),
            (_("Final standings"), pop),
        ]
        return push(Ceremony(self.game, award, choices))

    def animate(self, seconds: float, blend: float) -> None:
        super().animate(seconds, blend)
        self._seconds_shown += seconds

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self._is_won:
            draw_confetti(Canvas(surface), self._seconds_shown)

    def title_text(self) -> str:
        cup = _(self.run.cup)
        if not self.run.is_over:
            title = _("{cup}: race {number} of {races}")
            return title.format(cup=cup, number=len(self.run.results) + 1, races=len(self.tracks))
        winner, _points = self._standings()[0]
        if winner.is_player and len(self.run.people) == 1:
            return _("You win the {cup}").format(cup=cup)
        return _("{driver} wins the {cup}").format(driver=driver_name(winner), cup=cup)

    def _standings(self) -> list[tuple[Entrant, int]]:
        """Each driver's points, best first. Before the first race, nobody has any."""
        if not self.run.results:
            return [(entrant, 0) for entrant in self.entrants.values()]
        standings = self.run.standings()
        return [
            (self.entrants[name], points) for name, points in standings if name in self.entrants
        ]

    def _race(self) -> Transition | None:
        number = len(self.run.results)
        course = course_or_notice(self.game, self.tracks[number])
        if course is None:
            return None
        config = SessionConfig(CupRace.setup(self.run, course))
        return push(CupRaceScene(self.game, config, self.run, number))

    def draw_page(self, canvas: Canvas) -> None:
        standings = self._standings()
        table = [(entrant, [str(points)]) for entrant, points in standings]
        draw_table(canvas, [_("POINTS")], table, self.nemesis)
        if self.run.results:
            draw_tie_note(canvas, standings)
        if self.run.is_over:
            draw_podium(canvas, [entrant for entrant, _points in standings], self._seconds_shown)
        else:
            self._draw_next_track(canvas)
        words = self._nemesis_words()
        draw_speech(canvas, SPEECH_CORNER, SPEECH_WIDTH, self.nemesis, words, is_nemesis=True)

    def _nemesis_words(self) -> str:
        """An introduction before the first race, and after that the state of the duel."""
        run = self.run
        if not run.results:
            return _("The quickest rival in this cup. Beat them, and the trophy is in reach.")
        points = dict(run.standings())
        lead = points.get(run.nemesis.name, 0) - max(points[name] for name in run.players)
        if run.is_over:
            return parting_words(run.nemesis, has_won=run.nemesis.name in list(points)[: run.place])
        if lead > 0:
            words = ngettext(
                "“{points} point up on you. Come and get me!”",
                "“{points} points up on you. Come and get me!”",
                lead,
            )
        elif lead < 0:
            words = ngettext(
                "“Only {points} point behind you. This isn't over!”",
                "“Only {points} points behind you. This isn't over!”",
                -lead,
            )
        else:
            words = _("“Level on points. I like a close one.”")
        return words.format(points=abs(lead))

    def _draw_next_track(self, canvas: Canvas) -> None:
        preview = self.game.tracks.preview(self.tracks[len(self.run.results)])
        canvas.plate(NEXT_PLATE)
        heading = _("Next: {track}").format(track=track_title(preview.level))
        canvas.heading(heading, NEXT_HEADING, size=32, max_width=NEXT_MAP.width)
        draw_map(canvas, NEXT_MAP, preview.outline, preview.level.theme)
