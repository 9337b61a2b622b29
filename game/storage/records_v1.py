"""The migration from version 1 of the records, which was one file and held no medals."""

from dataclasses import replace
from typing import Any

from game.modes.time_trial import medal_for
from game.storage.home import own_levels
from game.storage.records import Best
from game.storage.saved_json import Contents

MAX_LAP_DIGITS = 2  # int() raises an error on a very long row of digits

# Version 1.0.0 worked medals out from these author times, over three laps of each shipped track.
SHIPPED_LAPS = 3
ALLOWANCES = {"author": 1.0, "gold": 1.1, "silver": 1.22, "bronze": 1.4}
AUTHOR_TIMES = {
    "9b8d6cb2b020ed1d": 58.82,  # brine-skate
    "fbfddcff4b746ecc": 16.4,  # classic
    "017053496caebf32": 56.1,  # dune-run
    "716e0959acf3782a": 58.53,  # figure-eight
    "ff4603047e2c0fec": 44.34,  # first-light
    "7b9c1051e32fb75f": 63.87,  # high-decks
    "cb9afa0032174a74": 64.46,  # long-jump
    "32898de35d0334b8": 67.39,  # meltdown
    "0dfa2788dfc298f2": 59.11,  # minefield
    "036f0c4d944da2c0": 63.24,  # open-flats
    "61819b60dd7a0d85": 67.2,  # pipe-maze
    "8eb7e8298639fa12": 43.59,  # playground
    "d6c2152e538f7c60": 66.86,  # salt-spiral
    "96b4c161510031d8": 65.48,  # sand-leap
    "756a164a5ef2c786": 65.1,  # sling-chain
    "37b9debf2e3ee99b": 64.96,  # tank-slalom
    "0ff863c23a6225d8": 50.31,  # the-hook
    "40b17add09a62dbd": 63.55,  # the-narrows
}


def upgraded(contents: Contents) -> Contents:
    """The same data laid out as in version 2. Its values are checked afterward."""
    bests = []
    trophies = []
    for key, best in _table(contents.get("bests")).items():
        track, _, hull = key.partition("-")
        for laps, time in _table(_table(best).get("times")).items():
            row = {"track": track, "hull": hull, "time": time}
            is_number = laps.isdecimal() and len(laps) <= MAX_LAP_DIGITS
            row["laps"] = int(laps) if is_number else None
            # The second row only adds the quickest lap, so that a bad lap cannot cost the time.
            bests += [row, row | {"lap": best.get("lap")}]
    for cup, places in _table(contents.get("trophies")).items():
        for difficulty, place in _table(places).items():
            trophies.append({"cup": cup, "difficulty": difficulty, "place": place})
    cups = list(_table(contents.get("cups")).values())
    return {"bests": bests, "trophies": trophies, "cups": cups}


def with_medals(bests: list[Best]) -> list[Best]:
    """With the medals that version 1.0.0 showed for these times."""
    author_times = {(track, SHIPPED_LAPS): time for track, time in AUTHOR_TIMES.items()}
    if any((best.track, best.laps) not in author_times for best in bests):
        for level in own_levels():
            if level.author_time is not None:
                author_times.setdefault((level.fingerprint(), level.laps), level.author_time)
    return [
        replace(
            best, medal=medal_for(best.time, author_times.get((best.track, best.laps)), ALLOWANCES)
        )
        for best in bests
    ]


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
