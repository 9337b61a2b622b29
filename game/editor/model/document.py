"""The level being edited. Every edit gives a new Document, so undoing is keeping the old one."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.editor.model.rows import Row
from game.geometry.vector import Vector, clamp
from game.level.format.lines import COMMENT
from game.level.format.reader import parse_level, wrapped_rotation
from game.level.format.writer import setting_lines
from game.level.kinds import GATE, PACE, PIT, ROAD, Kind
from game.level.level import (
    MAX_COORDINATE,
    MAX_PIT_RADIUS,
    MAX_ROAD_WIDTH,
    MIN_PIT_RADIUS,
    MIN_ROAD_WIDTH,
    Level,
    Placed,
)

USUAL_PACE = 30.0  # u/s


@dataclass(frozen=True)
class Document:
    """A level file as rows that never change. An object is known by the index of its row."""

    rows: tuple[Row, ...] = ()
    settings: Level = field(default_factory=Level)  # all of the level but its objects
    has_heights: bool = False  # it was opened from a file with a height column

    @cached_property
    def objects(self) -> dict[int, Placed]:
        return {index: row.placed for index, row in enumerate(self.rows) if row.placed}

    @property
    def level(self) -> Level:
        return replace(self.settings, objects=tuple(self.objects.values()))

    def of_kind(self, kind: Kind) -> dict[int, Placed]:
        return {index: placed for index, placed in self.objects.items() if placed.kind is kind}

    def text(self) -> str:
        """The file to save. Settings that it lacks are added at the top."""
        # A height column is known only by its checkpoints, and only where no version is given.
        with_height = self.has_heights and bool(self.of_kind(GATE))
        wanted = setting_lines(self.settings)
        present = {row.setting for row in self.rows}
        if with_height:
            present.add("dunesling")
        lines: list[str | None] = [line for key, line in wanted.items() if key not in present]
        for row in self.rows:
            lines.append(_setting(row, wanted) if row.setting else row.written(with_height))
        return "".join(f"{line}\n" for line in lines if line is not None)

    def inserted(self, index: int, placed: Placed) -> "Document":
        return self._with_rows((*self.rows[:index], _new_row(placed), *self.rows[index:]))

    def changed(self, index: int, placed: Placed) -> "Document":
        if tidied(placed) == self.rows[index].placed:
            return self
        row = replace(self.rows[index], placed=tidied(placed), is_edited=True)
        return self._with_rows((*self.rows[:index], row, *self.rows[index + 1 :]))

    def deleted(self, index: int) -> "Document":
        return self._with_rows((*self.rows[:index], *self.rows[index + 1 :]))

    def reordered(self, indexes: list[int]) -> "Document":
        """These rows share out the same places among themselves, in this order."""
        rows = list(self.rows)
        for place, index in zip(sorted(indexes), indexes, strict=True):
            rows[place] = self.rows[index]
        return self._with_rows(tuple(rows))

    def with_objects(self, objects: Iterable[Placed]) -> "Document":
        """In place of all that it had. Comments and unknown types stay."""
        kept = [row for row in self.rows if row.placed is None]
        return self._with_rows((*kept, *map(_new_row, objects)))

    def named(self, name: str) -> "Document":
        printable = "".join(each if each.isprintable() else " " for each in name)
        name = " ".join(printable.split()).rstrip(",; ")  # the reader takes these for padding
        return replace(self, settings=replace(self.settings, name=name or Level.name))

    def themed(self, theme: str) -> "Document":
        return replace(self, settings=replace(self.settings, theme=theme))

    def surfaced(self, surface: str) -> "Document":
        return replace(self, settings=replace(self.settings, surface=surface))

    def with_barriers(self, barriers: bool) -> "Document":
        """Barriers change how a track races, so the author time goes."""
        if barriers == self.settings.barriers:
            return self
        return replace(self, settings=replace(self.settings, barriers=barriers, author_time=None))

    def with_laps(self, laps: int) -> "Document":
        if laps == self.settings.laps:
            return self
        return replace(self, settings=replace(self.settings, laps=laps, author_time=None))

    def with_author_time(self, seconds: float) -> "Document":
        """Only a better time replaces the author's."""
        best = min(seconds, self.settings.author_time or seconds)
        return replace(self, settings=replace(self.settings, author_time=best))

    def _with_rows(self, rows: tuple[Row, ...]) -> "Document":
        """The author time was driven on the old objects, so it goes."""
        return replace(self, rows=rows, settings=replace(self.settings, author_time=None))


def tidied(placed: Placed) -> Placed:
    """Brought within the format's limits. Whatever the reader accepts is left exactly as it is."""
    if placed.kind is ROAD:
        value = clamp(placed.value, MIN_ROAD_WIDTH, MAX_ROAD_WIDTH)
    elif placed.kind is PACE:
        value = placed.value if placed.value > 0 else USUAL_PACE
    elif placed.kind is PIT:
        value = clamp(placed.value, MIN_PIT_RADIUS, MAX_PIT_RADIUS)
    else:
        value = wrapped_rotation(placed.value)
    x = clamp(placed.position.x, -MAX_COORDINATE, MAX_COORDINATE)
    z = clamp(placed.position.z, -MAX_COORDINATE, MAX_COORDINATE)
    # Adding zero turns -0.0 into 0.0.
    return Placed(placed.kind, Vector(x + 0.0, z + 0.0), value)


def _new_row(placed: Placed) -> Row:
    return Row(placed.kind.word, tidied(placed), is_edited=True)


def _setting(row: Row, wanted: dict[str, str]) -> str | None:
    """The line as it was, if it still tells the truth. A cleared setting has no line."""
    line = wanted.get(row.setting)
    if setting_lines(parse_level(row.text)).get(row.setting) == line:
        return row.text
    remark = COMMENT.split(row.text, maxsplit=2)[2:] if row.setting != "name" else []
    return None if line is None else " #".join([line, *remark])
