"""The tracks on offer, each read in the background so that no file can hold up the menu."""

from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from game.level.chasms import Chasms
from game.level.course import build_course
from game.level.format.reader import read_level
from game.level.gates import build_gates
from game.level.kinds import GATE, ROAD
from game.level.level import Level, LevelError
from game.level.library import find_level, shipped_levels
from game.level.reverse import reversed_course, reversed_level
from game.level.road import Road
from game.modes.cup import CUPS
from game.scenes.worker import Worker
from game.storage.home import files_in, levels_folder, random_track_path, user_folder
from game.ui.racing.track_map import TrackOutline


@dataclass(frozen=True)
class Preview:
    """What the menus show of a track, without starting a race on it."""

    level: Level
    outline: TrackOutline | None = None  # None while it loads, or if it is refused
    length: float = 0.0  # units in a lap
    notes: tuple[str, ...] = ()
    refusal: str = ""  # why the file cannot be raced

    @property
    def is_unread(self) -> bool:
        """Until its file has been read, a preview's level has only a name."""
        return not self.level.objects

    @cached_property
    def in_reverse(self) -> "Preview":
        if self.outline is None:
            return self
        outline = replace(self.outline, points=self.outline.points[::-1])
        return replace(self, level=reversed_level(self.level), outline=outline)


class TrackList:
    """Finds the tracks, and keeps a preview of each until its file changes."""

    def __init__(self, worker: Worker) -> None:
        self.shipped = shipped_levels()
        self._worker = worker
        self._previews: dict[str, Future[Preview]] = {}
        self._reverse_checks: dict[str, Future[str]] = {}
        self._changed_at: dict[str, int] = {}

    def tracks(self) -> list[str]:
        """Shipped names in cup order, then the paths of the random track and the player's own."""
        shipped = self.shipped
        in_cups = [track for cup in CUPS.values() for track in cup.tracks if track in shipped]
        own = [str(path) for path in files_in(levels_folder())]
        if random_track_path() in files_in(user_folder()):
            own.insert(0, str(random_track_path()))
        for track in own:
            self._forget_if_changed(track)
            self._forget_if_unread(track)
        return [*in_cups, *(track for track in shipped if track not in in_cups), *own]

    def _forget_if_changed(self, track: str) -> None:
        with suppress(OSError):
            changed_at = Path(track).stat().st_mtime_ns
            if self._changed_at.get(track, changed_at) != changed_at:
                self._previews.pop(track, None)
                self._reverse_checks.pop(track, None)
            self._changed_at[track] = changed_at

    def _forget_if_unread(self, track: str) -> None:
        """A file that was locked or moved away may be readable now, without having changed."""
        future = self._previews.get(track)
        if future and future.done() and future.result().is_unread:
            del self._previews[track]

    def forget_words(self) -> None:
        """For a change of language: notes and refusals are worded as a file is read."""
        self._reverse_checks.clear()
        for track, future in list(self._previews.items()):
            if future.done() and (future.result().notes or future.result().refusal):
                del self._previews[track]

    def preview(self, track: str, reverse: bool = False) -> Preview:
        """Answers at once, with only a name until the file has been read.

        A track that is known to have no reverse is shown forward.
        """
        if reverse and not self.reverse_refusal(track):
            return self.preview(track).in_reverse
        if track not in self._previews:
            self._previews[track] = self._worker.submit(partial(_preview, track))
        future = self._previews[track]
        self._worker.hurry(future)  # what is on screen asks in every frame, so it goes first
        return future.result() if future.done() else Preview(_named_after(track))

    def check_reverse(self, track: str) -> None:
        """Planning a route is slow, so checks that wait for other tracks are dropped."""
        preview = self.preview(track)
        if track in self._reverse_checks or preview.outline is None:
            return
        for other, check in list(self._reverse_checks.items()):
            if self._worker.cancel(check):
                del self._reverse_checks[other]
        self._reverse_checks[track] = self._worker.submit(partial(_reverse_refusal, preview.level))

    def reverse_refusal(self, track: str) -> str:
        """Why the track has no reverse. It is empty until `check_reverse` has found a reason."""
        check = self._reverse_checks.get(track)
        return check.result() if check and check.done() else ""


def _reverse_refusal(level: Level) -> str:
    try:
        reversed_course(level)
    except LevelError as error:
        return error.cause
    return ""


def _named_after(track: str) -> Level:
    return Level(name=Path(track).stem.replace("-", " ").title())


def _preview(track: str) -> Preview:
    level = _named_after(track)
    try:
        level = read_level(find_level(track))
        if track in shipped_levels() and level.of_kind(ROAD):  # known to be sound: skip the route
            road = Road(level.of_kind(ROAD))
            gates = build_gates(level.of_kind(GATE), road)
            outline = TrackOutline.of_road(road, gates, Chasms(level.objects).pits)
            return Preview(level, outline, road.length)
        course = build_course(level)
    except LevelError as error:
        return Preview(level, refusal=error.located(Path(track).name))
    return Preview(level, TrackOutline.of(course), course.lap_length, tuple(course.notes))
