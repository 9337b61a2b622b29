"""Setting up a quick race or a time trial."""

from collections.abc import Callable
from functools import partial

from game.drivers.skill import SKILLS
from game.input.devices import InputEvent
from game.input.player_input import PlayerInput
from game.level.course import Course
from game.level.library import DEFAULT_TRACK
from game.modes.time_trial import TimeTrial
from game.race.setup import PLAYER_COLOURS
from game.scenes.game import Game
from game.scenes.menu import Menu
from game.scenes.menus.launching import course_or_notice, quick_race
from game.scenes.menus.track_picker import TrackPicker, describe
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import TrialScene
from game.storage.settings import MAX_PLAYERS
from game.tuning import HULLS, RACE
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.cards import draw_car_card, draw_map, draw_medal_times
from game.ui.scene import Transition, push
from game.ui.widgets import Button, Choice, field_choice, following, rows

LAP_CHOICES = (0, 1, 2, 3, 4, 5, 7, 10, 20)
CAR_CARD = (560, 508, 670, 180)
KEYBOARD_NAMES = {"keyboard": "keyboard", "left": "left keys", "right": "right keys"}


def _device_name(player_input: PlayerInput) -> str:
    if player_input.keys:
        return KEYBOARD_NAMES[player_input.keys]
    return "needs a pad" if player_input.pads[0].instance is None else "gamepad"


class CarMenu(Menu):
    """A menu that chooses how many play, and a car for each."""

    def __init__(self, game: Game, people: int = 1) -> None:
        super().__init__(game)
        self.people = people
        self._car_choices: list[Button] = []

    def enter(self) -> None:
        super().enter()
        self.lay_out()

    def handle(self, input_event: InputEvent) -> Transition | None:
        if input_event.pad is not None:  # a pad that comes or goes changes who drives with what
            self.lay_out()
        return super().handle(input_event)

    def lay_out(self) -> None:
        """Makes the items afresh, since their number follows the number of players."""

    def car_choices(self, row: Callable[[], Area]) -> list[Button]:
        hulls = self.game.settings.hulls

        def step(player: int, way: int) -> None:
            hulls[player] = following(list(HULLS), hulls[player], way)

        def shown(player: int) -> str:
            return hulls[player].capitalize()

        self._car_choices = [
            Choice(
                row(),
                "Car" if self.people == 1 else f"{player + 1}: {_device_name(player_input)}",
                partial(shown, player),
                partial(step, player),
            )
            for player, player_input in enumerate(self.game.player_inputs(self.people))
        ]
        return self._car_choices

    def players_choice(self, area: Area) -> Choice:
        counts = range(1, MAX_PLAYERS + 1)
        return field_choice(area, "Players", self, "people", counts, changed=self.lay_out)

    def draw_car(self, canvas: Canvas) -> None:
        player = self._car_choices.index(self.focused) if self.focused in self._car_choices else 0
        hull = HULLS[self.game.settings.hulls[player]]
        draw_car_card(canvas, CAR_CARD, hull, PLAYER_COLOURS[player])


class QuickRaceMenu(CarMenu):
    def enter(self) -> None:
        self.tracks = self.game.tracks.tracks()
        if self.game.settings.track not in self.tracks:
            self.game.settings.track = DEFAULT_TRACK
        super().enter()

    def lay_out(self) -> None:
        self.title = "Quick race" if self.people == 1 else "Split screen"
        settings, row = self.game.settings, rows(50, 172, 490, 44, 8)
        self.items = [
            Button((50, 104, 490, 58), "Race!", self.start),
            self.track_choice(row()),
            field_choice(row(), "Difficulty", settings, "difficulty", list(SKILLS)),
            field_choice(row(), "Laps", settings, "laps", LAP_CHOICES, self._laps_text),
            field_choice(
                row(), "Rivals", settings, "rivals", range(RACE.max_cars), self._rivals_text
            ),
            field_choice(row(), "Weapons", settings, "weapons"),
            self.players_choice(row()),
            *self.car_choices(row),
            self.back_button(),
        ]

    def track_choice(self, area: Area) -> Choice:
        game, settings = self.game, self.game.settings

        def step(way: int) -> None:
            settings.track = following(self.tracks, settings.track, way)

        def name() -> str:
            return game.tracks.preview(settings.track).level.name

        return Choice(area, "Track…", name, step, lambda: push(TrackPicker(game)))

    def _laps_text(self, laps: int) -> str:
        return str(
            laps or f"Usual ({self.game.tracks.preview(self.game.settings.track).level.laps})"
        )

    def _rivals_text(self, rivals: int) -> str:
        return str(min(rivals, RACE.max_cars - self.people))

    def start(self) -> Transition | None:
        self.game.save()
        course = course_or_notice(self.game, self.game.settings.track)
        return None if course is None else self.race_on(course)

    def race_on(self, course: Course) -> Transition:
        return quick_race(self.game, course, self.people)

    def draw_page(self, canvas: Canvas) -> None:
        preview = self.game.tracks.preview(self.game.settings.track)
        canvas.plate((560, 104, 670, 394))
        canvas.heading(preview.level.name, (582, 138), 34, max_width=630)
        draw_map(canvas, (580, 168, 630, 270), preview.outline, preview.level.theme)
        colour = style.ORANGE if preview.refusal else style.MUTED
        canvas.paragraph(describe(preview), (582, 446, 630, 48), 17, colour)
        self.draw_car(canvas)


class TimeTrialMenu(QuickRaceMenu):
    title = "Time trial"

    def lay_out(self) -> None:
        row = rows(50, 172, 490, 44, 8)
        start = Button((50, 104, 490, 58), "Race the clock!", self.start)
        self.items = [start, self.track_choice(row()), *self.car_choices(row), self.back_button()]

    def race_on(self, course: Course) -> Transition:
        hull = HULLS[self.game.settings.hulls[0]]
        return push(TrialScene(self.game, SessionConfig(TimeTrial.setup(course, hull))))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        level = self.game.tracks.preview(self.game.settings.track).level
        hull = self.game.settings.hulls[0]
        canvas.plate((50, 290, 490, 398))
        canvas.heading("Times to beat", (74, 328), 28)
        draw_medal_times(canvas, (74, 384, 440, 46), level, self.game.records, hull)
        canvas.paragraph(self.advice(), (74, 600, 440, 76))

    def advice(self) -> str:
        track = self.game.settings.track
        words = "No rivals and no weapons. You race your best ghost"
        if track in self.game.tracks.shipped:
            return f"{words} and the author's."
        if self.game.tracks.preview(track).level.author_time is None:
            return f"{words}. For medals, finish a test drive in the track editor, and save."
        return f"{words}."
