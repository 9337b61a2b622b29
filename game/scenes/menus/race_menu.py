"""Setting up a quick race or a time trial."""

from game.level.course import Course
from game.level.kinds import RAMP
from game.level.library import DEFAULT_TRACK
from game.modes.time_trial import TimeTrial
from game.scenes.menus.car_menu import FIRST_ROW, START_BUTTON, CarMenu
from game.scenes.menus.direction import DirectionChoice
from game.scenes.menus.launching import course_or_notice, quick_race
from game.scenes.menus.track_picker import TrackPicker, describe
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import TrialScene
from game.scenes.track_list import Preview
from game.translation import _
from game.tuning import HULLS, RACE
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Area, Canvas
from game.ui.racing.cards import draw_map, draw_medal_times
from game.ui.racing.words import track_title
from game.ui.scene import Transition, push
from game.ui.widgets import Button, Choice, field_choice, following, rows

LAP_CHOICES = (0, 1, 2, 3, 4, 5, 7, 10, 20)  # 0 leaves it to the track

ROW_HEIGHT = 37  # lower than usual, so that the rows of four players fit
ROW_GAP = 6
MAP = Box(left=580, top=168, width=630, height=270)
DESCRIPTION = Box(left=582, top=446, width=630, height=48)
TIMES_PLATE = Box(left=50, top=322, width=490, height=366)
TIMES_HEADING = (74, 356)
FIRST_MEDAL = Box(left=74, top=384, width=440, height=43)
ADVICE = Box(left=74, top=606, width=440, height=76)


class QuickRaceMenu(CarMenu):
    """Chooses the track, the rivals and the cars for one race, alone or on a split screen."""

    @property
    def preview(self) -> Preview:
        return self.game.tracks.preview(self.game.settings.track, self.game.settings.reverse)

    def title_text(self) -> str:
        return _("Quick race") if self.people == 1 else _("Split screen")

    def enter(self) -> None:
        self.tracks = self.game.tracks.tracks()
        if self.game.settings.track not in self.tracks:
            self.game.settings.track = DEFAULT_TRACK
        super().enter()

    def lay_out(self) -> None:
        settings = self.game.settings
        row = rows(*FIRST_ROW._replace(height=ROW_HEIGHT), gap=ROW_GAP)
        rivals = range(RACE.max_cars)
        self.items = [
            Button(START_BUTTON, _("Race!"), self.start),
            self.track_choice(row()),
            self.direction_choice(row()),
            self.difficulty_choice(row()),
            field_choice(row(), _("Laps"), settings, "laps", LAP_CHOICES, self._laps_text),
            field_choice(row(), _("Rivals"), settings, "rivals", rivals, self._rivals_text),
            self.weapons_choice(row()),
            self.players_choice(row()),
            *self.car_choices(row),
            self.back_button(),
        ]

    def track_choice(self, area: Area) -> Choice:
        """Left and right step through the tracks, and a press shows them all."""
        settings = self.game.settings

        def step(way: int) -> None:
            settings.track = following(self.tracks, settings.track, way)

        def name() -> str:
            return track_title(self.preview.level)

        return Choice(area, _("Track…"), name, step, lambda: push(TrackPicker(self.game)))

    def direction_choice(self, area: Area) -> Choice:
        self._direction = DirectionChoice(area, self.game)
        return self._direction

    def animate(self, seconds: float, blend: float) -> None:
        """Checking a reverse is slow, so a player who goes straight to the race is spared it."""
        super().animate(seconds, blend)
        settings = self.game.settings
        is_choosing = self.focus > 0
        if settings.reverse or (is_choosing and self.preview.level.of_kind(RAMP)):
            self.game.tracks.check_reverse(settings.track)

    def _laps_text(self, laps: int) -> str:
        return str(laps) if laps else _("Usual ({laps})").format(laps=self.preview.level.laps)

    def _rivals_text(self, rivals: int) -> str:
        return str(min(rivals, RACE.max_cars - self.people))

    def start(self) -> Transition | None:
        self.game.save()
        course = course_or_notice(self.game, self.game.settings.track, self._direction.is_reversed)
        return None if course is None else self.race_on(course)

    def race_on(self, course: Course) -> Transition:
        return quick_race(self.game, course, self.people)

    def draw_page(self, canvas: Canvas) -> None:
        preview = self.preview
        self.draw_preview_plate(canvas, track_title(preview.level))
        draw_map(canvas, MAP, preview.outline, preview.level.theme)
        colour = style.ORANGE if preview.refusal else style.MUTED
        canvas.paragraph(
            describe(preview, self._direction.refusal), DESCRIPTION, style.NOTE_SIZE, colour
        )
        self.draw_car(canvas)
        self.draw_difficulty_note(canvas)


class TimeTrialMenu(QuickRaceMenu):
    """Chooses only a track and a car, and shows the times to beat."""

    def title_text(self) -> str:
        return _("Time trial")

    def lay_out(self) -> None:
        row = rows(*FIRST_ROW)
        start = Button(START_BUTTON, _("Race the clock!"), self.start)
        self.items = [
            start,
            self.track_choice(row()),
            self.direction_choice(row()),
            *self.car_choices(row),
            self.back_button(),
        ]

    def race_on(self, course: Course) -> Transition:
        hull = HULLS[self.game.settings.hulls[0]]
        return push(TrialScene(self.game, SessionConfig(TimeTrial.setup(course, hull))))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        canvas.plate(TIMES_PLATE)
        canvas.heading(
            _("Times to beat"), TIMES_HEADING, style.HEADING_SIZE, max_width=ADVICE.width
        )
        hull = self.game.settings.hulls[0]
        draw_medal_times(canvas, FIRST_MEDAL, self.preview.level, self.game.records, hull)
        canvas.paragraph(self.advice(), ADVICE)

    def advice(self) -> str:
        if self._direction.is_reversed:
            return _("A reverse has its own best times and ghost, and no medals.")
        if self.game.settings.track in self.game.tracks.shipped:
            return _("No rivals and no weapons. You race your best ghost and the next medal's.")
        if self.preview.level.author_time is None:
            return _(
                "No rivals and no weapons. You race your best ghost. "
                "For medals, finish a test drive in the track editor, and save."
            )
        return _("No rivals and no weapons. You race your best ghost.")
