"""Today's track: one time trial a day, the same for everyone, and a streak to keep up."""

from concurrent.futures import Future
from datetime import date, timedelta
from functools import partial
from math import ceil

from game.editor.model.daily_track import DailyTrack, daily_track
from game.modes.time_trial import TimeTrial
from game.scenes.game import Game
from game.scenes.menus.car_menu import FIRST_ROW, START_BUTTON, CarMenu
from game.scenes.menus.race_menu import DESCRIPTION, MAP
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.scenes.race.time_trial import Ghosts, TrialResults, TrialScene
from game.storage.days import time_left, today
from game.storage.records import Day
from game.translation import N_, _, ngettext
from game.tuning import HULLS
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_map, draw_medal, draw_medal_times
from game.ui.racing.track_map import TrackOutline
from game.ui.scene import Transition, push, replace
from game.ui.widgets import Button, rows

STREAK_PLATE = Box(left=50, top=218, width=490, height=176)
STREAK_HEADING = (74, 250)
STREAK_NOTE = (74, 282)
DAYS_SHOWN = 7
FIRST_DAY = Box(left=74, top=302, width=442 / DAYS_SHOWN, height=84)
DAY_MEDAL_DROP = 30
DAY_MEDAL_HEIGHT = 50
DAY_NUMBER_DROP = 70
TIMES_PLATE = Box(left=50, top=402, width=490, height=286)
TIMES_HEADING = (74, 434)
FIRST_MEDAL = Box(left=74, top=460, width=440, height=43)
HOUR = timedelta(hours=1)


def streak_text(days: int) -> str:
    return ngettext("Streak: {days} day", "Streak: {days} days", days).format(days=days)


class DailyMenu(CarMenu):
    """The track is made on another thread. Until it is ready, the start button waits for it."""

    title = N_("Today's track")
    shows_background_race = False  # a still picture leaves the processor to that thread

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._start_button = Button(START_BUTTON, _("Race the clock!"), self._ask_to_start)
        self._begin_day()

    def _begin_day(self) -> None:
        self.day = today()
        self._making: Future[DailyTrack] = self.game.worker.submit(partial(daily_track, self.day))
        self._outline: TrackOutline | None = None
        self._wants_to_start = False

    @property
    def track(self) -> DailyTrack | None:
        return self._making.result() if self._making.done() else None

    def lay_out(self) -> None:
        self.items = [self._start_button, *self.car_choices(rows(*FIRST_ROW)), self.back_button()]

    def back(self) -> Transition | None:
        self.game.worker.cancel(self._making)
        return super().back()

    def _ask_to_start(self) -> None:
        self._wants_to_start = True

    def step(self) -> Transition | None:
        if today() != self.day:
            self._begin_day()
        track = self.track
        is_waiting = self._wants_to_start and track is None
        self._start_button.detail = _("nearly ready…") if is_waiting else ""
        if track is None:
            return None
        self._outline = self._outline or TrackOutline.of(track.course)
        if not self._wants_to_start:
            return None
        self._wants_to_start = False
        setup = TimeTrial.setup(track.course, HULLS[self.game.settings.hulls[0]])
        ghosts = Ghosts(author=track.author_ghost)
        return push(DailyScene(self.game, SessionConfig(setup), ghosts, track.day))

    def draw_page(self, canvas: Canvas) -> None:
        track = self.track
        self.draw_preview_plate(canvas, track.course.level.name if track else _("Laying the road…"))
        draw_map(canvas, MAP, self._outline, track.course.level.theme if track else "")
        hours = max(1, ceil(time_left(self.day) / HOUR))
        words = ngettext(
            "Everyone has this track on {date}. The next comes within {hours} hour.",
            "Everyone has this track on {date}. The next comes within {hours} hours.",
            hours,
        )
        canvas.paragraph(words.format(date=self.day, hours=hours), DESCRIPTION, style.NOTE_SIZE)
        self.draw_car(canvas)
        self._draw_streak(canvas)
        canvas.plate(TIMES_PLATE)
        room = FIRST_MEDAL.width
        canvas.heading(_("Times to beat"), TIMES_HEADING, style.HEADING_SIZE, max_width=room)
        if track is not None:
            hull = self.game.settings.hulls[0]
            draw_medal_times(canvas, FIRST_MEDAL, track.course.level, self.game.records, hull)

    def _draw_streak(self, canvas: Canvas) -> None:
        records, room = self.game.records, FIRST_MEDAL.width
        days = records.streak(self.day)
        if records.has_raced_on(self.day):
            note = _("Today counts. Come back tomorrow to keep it going.")
        elif days:
            note = _("Finish today's track to keep it going.")
        else:
            note = _("Finish today's track to start one.")
        canvas.plate(STREAK_PLATE)
        colour = style.GOLD if days else style.CREAM
        canvas.heading(
            streak_text(days), STREAK_HEADING, style.HEADING_SIZE, colour, max_width=room
        )
        canvas.text(note, STREAK_NOTE, style.NOTE_SIZE, style.MUTED, max_width=room)
        for column in range(DAYS_SHOWN):
            day = self.day - timedelta(days=DAYS_SHOWN - 1 - column)
            self._draw_day(canvas, FIRST_DAY.moved(across=FIRST_DAY.width * column), day)

    def _draw_day(self, canvas: Canvas, box: Box, day: date) -> None:
        records = self.game.records
        if day == self.day:
            canvas.plate(box, style.RAISED, cut=6)
        medal = records.medal_on(day)
        is_assisted = medal != records.medal_on(day, with_help=False)
        centre = (box.centre_x, box.top + DAY_MEDAL_DROP)
        draw_medal(canvas, centre, DAY_MEDAL_HEIGHT, medal, is_assisted)
        colour = style.GREEN if records.has_raced_on(day) else style.MUTED
        at = (box.centre_x, box.top + DAY_NUMBER_DROP)
        canvas.text(str(day.day), at, style.NOTE_SIZE, colour, "center")


class DailyScene(TrialScene):
    """A trial that also counts for the day of its track, even if midnight passes meanwhile."""

    def __init__(self, game: Game, config: SessionConfig, given: Ghosts, day: date) -> None:
        super().__init__(game, config, given)
        self.day = day
        self.record_name = f"{day} {self.level.name}"

    def another_go(self, config: SessionConfig) -> RaceScene:
        return DailyScene(self.game, config, self.ghosts, self.day)

    def keep_result(self) -> None:
        medal = TimeTrial.medal(self.session.race)
        self.game.record_book.earn(Day(self.day, medal, bool(self.session.help_used)))
        super().keep_result()

    def afterward(self) -> Transition:
        return replace(DailyResults(self, self.game.records.streak(self.day)))


class DailyResults(TrialResults):
    """A trial's results, with the streak."""

    def __init__(self, scene: DailyScene, streak: int) -> None:
        super().__init__(scene)
        self.streak = streak

    def verdict(self) -> str:
        parts = (streak_text(self.streak), super().verdict())
        return "  ·  ".join(part for part in parts if part)
