"""A tournament's points, and its table as text and as CSV."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

CSV_HEADINGS = ("place", "name", "points", "finished", "total_time", "fault")
FORMULA_SIGNS = ("=", "+", "-", "@")  # a spreadsheet runs a cell that starts with one


@dataclass
class Result:
    """One driver's race. Rounds, heats and grid slots are counted from 1."""

    name: str
    round: int
    heat: int
    grid: int
    status: str
    time: float | None  # seconds, if it finished
    fault: str | None
    points: int = 0


@dataclass
class Standing:
    """One driver's row of the table."""

    name: str
    points: int
    fault: str | None  # its first
    finished: int  # races
    total_time: float  # seconds, in those races
    races: list[Result]
    place: int = 0


def standings(results: Iterable[Result]) -> list[Standing]:
    """Best first. Of two with equal points, more finishes win, then less time, then no fault."""
    by_round: dict[int, list[Result]] = defaultdict(list)
    by_name: dict[str, list[Result]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.round):
        by_round[result.round].append(result)
        by_name[result.name].append(result)
    for whole_class in by_round.values():
        _award_points(whole_class)
    table = [_standing(name, races) for name, races in sorted(by_name.items())]
    table.sort(key=_behind)
    for row in table:
        row.place = 1 + sum(_behind(other) < _behind(row) for other in table)
    return table


def _award_points(results: Sequence[Result]) -> None:
    """A finisher gets as many points as there are drivers, less one for each that was quicker."""
    times = [result.time for result in results if result.time is not None]
    for result in results:
        if result.time is not None:
            result.points = len(results) - sum(time < result.time for time in times)


def _standing(name: str, races: list[Result]) -> Standing:
    times = [race.time for race in races if race.time is not None]
    fault = next((race.fault for race in races if race.fault), None)
    return Standing(name, sum(race.points for race in races), fault, len(times), sum(times), races)


def _behind(row: Standing) -> tuple[int, int, float, bool]:
    return -row.points, -row.finished, row.total_time, row.fault is not None


def table_lines(table: Sequence[Standing], tracks: Sequence[str]) -> list[str]:
    """A column of times for each round, and then the faults."""
    widths = [max(len(track), len("retired")) for track in tracks]
    name_width = max(len(name) for name in ["name", *(row.name for row in table)])

    def line(place: object, name: str, points: object, cells: Sequence[str], total: str) -> str:
        times = "  ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        return f"{place:>5}  {name:<{name_width}}  {points:>6}  {times}  {total:>8}"

    lines = [line("place", "name", "points", tracks, "total")]
    for row in table:
        total = f"{row.total_time:.2f}" if row.finished else "-"
        lines.append(line(row.place, row.name, row.points, list(map(_outcome, row.races)), total))
    faults = dict.fromkeys(race.fault for row in table for race in row.races if race.fault)
    return [*lines, "", "Faults:", *faults] if faults else lines


def _outcome(result: Result) -> str:
    if result.time is not None:
        return f"{result.time:.2f}"
    return "fault" if result.fault else result.status


def table_csv(table: Sequence[Standing], tracks: Sequence[str]) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow([*CSV_HEADINGS, *map(_as_text, tracks)])
    for row in table:
        name, fault = _as_text(row.name), _as_text(row.fault or "")
        summary = [row.place, name, row.points, row.finished, f"{row.total_time:.2f}", fault]
        rows.writerow([*summary, *map(_outcome, row.races)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    start = cell.lstrip()[:1]
    return f"'{cell}" if start in FORMULA_SIGNS or start.isdigit() else cell
