"""`dunesling records`: lists best times, trophies and cups under way. It changes nothing."""

import json
import sys
from argparse import Namespace
from typing import Any

from game.cli.common import show
from game.level.format.reader import read_level
from game.level.library import shipped_levels
from game.level.reverse import reversed_level
from game.modes.time_trial import best_medal, medal_for
from game.storage.days import today
from game.storage.home import own_levels
from game.storage.record_book import RecordBook
from game.storage.records import Records

Rows = list[dict[str, Any]]


def run(options: Namespace) -> None:
    book = RecordBook()
    for path in book.damaged:
        print(f"{path}: note: damaged or from a newer game, so it is left out", file=sys.stderr)
    records = book.records
    trophies = _trophies(records)
    cups = [
        {"cup": cup, "races_done": len(run.results), "difficulty": run.difficulty}
        for cup, run in sorted(records.cups_under_way().items())
    ]
    bests = _bests(records)
    if options.json:
        daily = {"streak": records.streak(today()), "longest_streak": records.longest_streak()}
        lists = {"bests": bests, "trophies": trophies, "cups": cups}
        show(json.dumps(lists | {"totals": records.totals().figures(), "daily": daily}))
    else:
        lines = _lines(bests, trophies, cups)
        show(*(lines or ["No records yet. Finish a time trial or a cup race."]))


def _trophies(records: Records) -> Rows:
    """The best place won without help, and also the best with help if that is better."""
    unaided = records.places(with_help=False)
    places = {(*key, place, place != unaided.get(key)) for key, place in records.places().items()}
    places |= {(*key, place, False) for key, place in unaided.items()}
    return [
        {"cup": cup, "difficulty": difficulty, "place": place, "assisted": is_assisted}
        for cup, difficulty, place, is_assisted in sorted(places)
    ]


def _bests(records: Records) -> Rows:
    shipped = {name: read_level(path) for name, path in shipped_levels().items()}
    named = [(level.name, level) for level in own_levels()] + list(shipped.items())
    named = [(f"{name} reverse", reversed_level(level)) for name, level in named] + named
    tracks = {level.fingerprint(): (name, level) for name, level in named}
    rows = []
    for best in records.bests.values():
        name, level = tracks.get(best.track, (best.name or best.track, None))
        medals = [best.medal]
        if level is not None and level.laps == best.laps:
            medals.append(medal_for(best.time, level.author_time))
        row = {"track": name, "hull": best.hull, "laps": best.laps, "time": best.time}
        row |= {"medal": best_medal(medals), "best_lap": best.lap}
        rows.append(row | {"assisted": bool(best.assists), "assists": best.assists})
    return sorted(rows, key=lambda row: (row["track"], row["hull"], row["laps"], row["assisted"]))


def _help_note(row: dict[str, Any]) -> str:
    return "  (with help)" if row["assisted"] else ""


def _lines(bests: Rows, trophies: Rows, cups: Rows) -> list[str]:
    lines = []
    if bests:
        lines.append(f"{'track':<20} {'hull':<8} {'laps':>4} {'time':>8}  medal")
    for row in bests:
        figures = "{track:<20} {hull:<8} {laps:>4} {time:>8.2f}".format(**row)
        lines.append(f"{figures}  {row['medal'] or '-'}{_help_note(row)}")
    lines += ["{cup}, {difficulty}: place {place}".format(**r) + _help_note(r) for r in trophies]
    lines += ["{cup}, {difficulty}: under way, races done {races_done}".format(**r) for r in cups]
    return lines
