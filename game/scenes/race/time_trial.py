"""A time trial: its ghosts beforehand, and its medals and records afterward."""

import dataclasses
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path

import pygame

from game.entities.hover_car import Entrant
from game.modes.medal_ghosts import slowed
from game.modes.time_trial import TimeTrial, medal_times, next_medal
from game.replay.file import ReplayError
from game.replay.recording import Run
from game.scenes.game import Game
from game.scenes.race.finish.results import MAX_HEADLINE_WIDTH, Results
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.storage.records import Best
from game.storage.replays import (
    author_ghost_path,
    finish_time,
    ghost_path,
    read_replay,
    write_replay,
)
from game.translation import N_, _
from game.ui import style
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.racing.cards import draw_hull, draw_medal, draw_medal_times
from game.ui.racing.words import driver_name, medal_title
from game.ui.scene import Transition, replace

TARGET_PLATE = Box(left=0, top=12, width=300, height=36)  # in the middle, during the race
GHOST_HEIGHT = 1.5  # units
MARKER_HEIGHT = 38  # of the medal that floats over its ghost
VERDICT_LEFT = (52, 118)
MEDAL_PLATE = Box(left=50, top=140, width=380, height=470)
MEDAL_CENTRE = (240, 340)
MEDAL_LABEL_CENTRE = (240, 555)
LAPS_PLATE = Box(left=450, top=140, width=380, height=470)
TIMES_PLATE = Box(left=850, top=140, width=380, height=470)
# These two are measured from the corner of a plate.
PLATE_HEADING = (24, 38)
FIRST_ROW = Box(left=24, top=71, width=332, height=42)
MAX_LAP_ROWS = 9
MAX_LAP_LABEL_WIDTH = 220
LAP_SIZE = 24

MEDAL_LABELS = {
    "author": N_("Author medal"),
    "gold": N_("Gold medal"),
    "silver": N_("Silver medal"),
    "bronze": N_("Bronze medal"),
    None: N_("No medal"),
}


@dataclass(frozen=True)
class Ghosts:
    """Runs that a trial is given, in place of those that it would look for on the disk."""

    own: Run | None = None  # handed on by a restart, when its file may not be written yet
    author: Run | None = None
    friend: Run | None = None  # it takes the place of the medal's ghost


class TrialScene(RaceScene):
    """A race against two ghosts, where they exist: the player's best, and the next medal's."""

    def __init__(self, game: Game, config: SessionConfig, given: Ghosts | None = None) -> None:
        self.level = level = TimeTrial.level_raced(config.setup)
        self.hull = hull = config.setup.entrants[0].hull.name
        self.record_name = level.name
        is_assisted = bool(game.settings.assists[0].advantages)
        self.previous = game.records.best_time(level, hull, is_assisted)
        given = given or Ghosts()
        own = given.own
        if own is None and self.previous is not None:
            own = _ghost_at(ghost_path(level, hull, self.previous))
        author = given.author or _ghost_at(author_ghost_path(level))
        self.ghosts = Ghosts(own, author, given.friend)
        self.goal = next_medal(game.records.medal(level, hull, with_help=is_assisted))
        self.target = given.friend or self._medal_ghost()
        super().__init__(game, config, [run for run in (own, self.target) if run is not None])
        if self.target is not None and (self.goal or given.friend):
            self.session.measure_gaps_to(self.target)

    def _medal_ghost(self) -> Run | None:
        """The author's line, driven in just the time that the next medal needs."""
        author = self.ghosts.author
        medal = self.goal or "author"
        time = medal_times(self.level.author_time).get(medal)
        if author is None or time is None:
            return None
        run = slowed(author, time / (self.time_of(author) or time))
        run.entrant = Entrant(medal_title(medal), style.MEDAL_COLOURS[medal], run.entrant.hull)
        return run

    def another_go(self, config: SessionConfig) -> RaceScene:
        return TrialScene(self.game, config, self.ghosts)

    def on_new_track(self, config: SessionConfig) -> RaceScene:
        return TrialScene(self.game, config)

    def keep_result(self) -> None:
        game = self.game
        level = self.level
        hull = self.hull
        progress = self.session.players[0].progress
        time = progress.gate_times[-1]
        medal = TimeTrial.medal(self.session.race)
        # Help may have been switched on since the start, and then another record is at stake.
        assists = tuple(sorted(self.session.help_used))
        self.previous = game.records.best_time(level, hull, bool(assists))
        track = level.fingerprint()
        lap = progress.best_lap
        game.record_book.earn(
            Best(track, hull, level.laps, time, lap, medal, self.record_name, assists)
        )
        game.save()
        if self.previous is None or time < self.previous:
            recording = self.session.recording.copy()
            game.disk.submit(partial(write_replay, ghost_path(level, hull, time), recording))
            self.ghosts = dataclasses.replace(self.ghosts, own=recording.runs[0])

    def afterward(self) -> Transition:
        return replace(TrialResults(self))

    def time_of(self, ghost: Run) -> float | None:
        return finish_time(ghost, self.level, self.level.laps)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self.target is not None:
            canvas = Canvas(surface, centred=False)
            self._draw_medal_over_ghost(canvas)
            self._draw_target(canvas, self.target)

    def _draw_medal_over_ghost(self, canvas: Canvas) -> None:
        """A ghost is faint, and a bronze one on sand would be lost without this."""
        view = self.session.view
        pixel = view.cameras[0].car_on_screen(view.world.ghosts[-1], above=GHOST_HEIGHT)
        if pixel is None or self.ghosts.friend is not None:
            return
        if canvas.surface.get_rect().collidepoint(pixel):
            centre = (pixel[0] / canvas.scale, pixel[1] / canvas.scale - MARKER_HEIGHT)
            draw_medal(canvas, centre, MARKER_HEIGHT, self.goal or "author")

    def _draw_target(self, canvas: Canvas, ghost: Run) -> None:
        """Says whose ghost it is, and the time to beat."""
        plate = TARGET_PLATE._replace(left=(canvas.width - TARGET_PLATE.width) / 2)
        canvas.plate(plate, edge=self.session.view.world.ghosts[-1].entrant.colour)
        words = _("Beat {name}: {time}").format(
            name=ghost_name(ghost.entrant), time=style.clock_text(self.time_of(ghost))
        )
        room = plate.width - style.PADDING
        canvas.text(words, plate.centre, style.BODY_SIZE, anchor="center", max_width=room)


def ghost_name(entrant: Entrant) -> str:
    """A player with no name of their own is "You", which would be wrong for a friend's ghost."""
    is_nameless = entrant.is_player and not entrant.nickname
    return _("the ghost") if is_nameless else driver_name(entrant)


def _ghost_at(path: Path) -> Run | None:
    """A trial goes on without a ghost that is missing or damaged."""
    with suppress(ReplayError):
        return read_replay(path).runs[0]
    return None


class TrialResults(Results):
    """The medal, the laps and the times to beat, in place of a podium."""

    def __init__(self, scene: TrialScene) -> None:
        super().__init__(scene.session, scene.restart, scene.next_track)
        self.car = scene.session.players[0]
        self.level = scene.level
        self.previous = scene.previous
        self.trial = scene
        if self.has_won:
            self.game.mixer.play("trophy")

    @property
    def has_won(self) -> bool:
        """A trial is won by setting a new best."""
        time = self.car.progress.finish_time
        is_best = time is not None and time < (self.previous or inf)
        return is_best and not self.session.is_practice

    def headline(self) -> str:
        time = self.car.progress.finish_time
        if time is None:
            return _("Wrecked")
        clock = style.clock_text(time)
        if self.session.help_used and self.has_won:
            return _("New best with help: {time}").format(time=clock)
        if self.session.is_practice:
            return clock
        if self.previous is None or self.has_won:
            return _("New best: {time}").format(time=clock)
        gap = f"{time - self.previous:.2f}"
        if self.session.help_used:
            return _("{time} with help, {seconds} off your best").format(time=clock, seconds=gap)
        return _("{time}, {seconds} off your best").format(time=clock, seconds=gap)

    def verdict(self) -> str:
        """How it went against a friend, or else what the next medal will take."""
        time, friend = self.car.progress.finish_time, self.trial.ghosts.friend
        if time is None or self.session.is_practice:
            return ""
        if friend is not None and (to_beat := self.trial.time_of(friend)):
            gap = time - to_beat
            words = (
                _("{seconds} s ahead of {name}!") if gap < 0 else _("{seconds} s behind {name}.")
            )
            return words.format(seconds=f"{abs(gap):.2f}", name=ghost_name(friend.entrant))
        is_assisted = bool(self.session.help_used)
        goal = next_medal(self.game.records.medal(self.level, self.car.hull.name, is_assisted))
        if goal is None or self.level.author_time is None:
            return ""
        gap = time - medal_times(self.level.author_time)[goal]
        words = _("Next: {medal}, {seconds} s quicker than this.")
        return words.format(medal=_(MEDAL_LABELS[goal]), seconds=f"{gap:.2f}")

    def draw_page(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.headline())
        room = MAX_HEADLINE_WIDTH
        canvas.text(self.verdict(), VERDICT_LEFT, style.HINT_SIZE, style.CYAN, max_width=room)
        self._draw_medal(canvas)
        self._draw_laps(canvas)
        row = _draw_list_plate(canvas, TIMES_PLATE, _("Times to beat"))
        draw_medal_times(canvas, row, self.level, self.game.records, self.car.hull.name)

    def _draw_medal(self, canvas: Canvas) -> None:
        medal = None if self.session.is_practice else TimeTrial.medal(self.session.race)
        canvas.plate(MEDAL_PLATE)
        if medal is None:
            draw_hull(canvas, self.car.hull, self.car.entrant.colour, MEDAL_CENTRE, height=260)
        else:
            draw_medal(canvas, MEDAL_CENTRE, height=300, medal=medal)
        label = _(MEDAL_LABELS[medal])
        canvas.heading(
            label, MEDAL_LABEL_CENTRE, size=36, anchor="center", max_width=FIRST_ROW.width
        )

    def _draw_laps(self, canvas: Canvas) -> None:
        progress = self.car.progress
        row = _draw_list_plate(canvas, LAPS_PLATE, _("Laps"))
        laps = list(enumerate(progress.lap_times, start=1))
        for lap, seconds in laps[-MAX_LAP_ROWS:]:
            is_short = lap == 1 and not progress.first_lap_is_whole
            label = _("Lap 1 (short)") if is_short else _("Lap {lap}").format(lap=lap)
            y = row.centre_y
            canvas.text(label, (row.left, y), LAP_SIZE, style.MUTED, max_width=MAX_LAP_LABEL_WIDTH)
            colour = style.GOLD if seconds == progress.best_lap else style.WHITE
            canvas.digits(style.clock_text(seconds), (row.right, y), LAP_SIZE, colour, "SemiBold")
            row = row.moved(down=row.height)


def _draw_list_plate(canvas: Canvas, plate: Box, heading: str) -> Box:
    """Draws a plate with a heading. Gives the area of the first row on it."""
    canvas.plate(plate)
    canvas.heading(heading, plate.at(*PLATE_HEADING), style.HEADING_SIZE, max_width=FIRST_ROW.width)
    return FIRST_ROW.moved(plate.left, plate.top)
