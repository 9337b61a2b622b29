"""Names, colours, totals, streaks, and records made with help."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest

from game.entities.rival_car import RIVALS
from game.level.format.reader import parse_level
from game.race.livery import MAX_NAME_LENGTH, look_alike, tidy_name
from game.race.setup import field_of, players
from game.storage.record_book import RecordBook
from game.storage.records import Best, Day, Records, Trophy
from game.storage.settings import Settings
from game.storage.settings_file import SettingsFile
from game.storage.totals import Totals
from game.tuning import DEFAULT_HULL
from game.ui.racing.words import driver_name

TODAY = date(2027, 3, 1)
LEVEL = replace(
    parse_level("Checkpoint 0 0 0\nCheckpoint 0 80 0\nCheckpoint 60 40 0\n"), author_time=10.0
)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Zoe\u0308 \n K ", "Zoë K"),
        ("\x00\u202eЮля", "Юля"),
        ("می\u200cشی", "می\u200cشی"),
        ("風" * 99, "風" * MAX_NAME_LENGTH),
        ("\u200d \ud800", ""),
    ],
)
def test_a_name_is_one_short_line_in_any_script(typed, kept):
    assert tidy_name(typed) == kept == tidy_name(kept)


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.name)
@pytest.mark.parametrize("people", [1, 4])
def test_a_player_named_and_coloured_like_a_rival_can_be_told_from_every_car(rival, people):
    field = field_of(players([DEFAULT_HULL] * people), 12)
    settings = Settings(name=rival.name, colour=rival.colour)
    dressed = settings.dressed(field)
    assert [each.name for each in dressed] == [each.name for each in field]
    assert dressed[0].colour == rival.colour
    assert len({driver_name(each) for each in dressed}) == len(field)
    assert not any(look_alike(a.colour, b.colour) for a, b in combinations(dressed, 2))
    assert settings.dressed(dressed) == dressed


def test_bad_personal_settings_cost_only_themselves(home):
    home.mkdir()
    bad = {"name": "a\nb", "colour": '"/><x', "zoom": 0, "assists": [{"speed": 0}] * 4}
    (home / "settings.json").write_text(json.dumps({"version": 1, "hud_size": 85, **bad}))
    found, usual = SettingsFile().settings, Settings()
    assert found.hud_size == 85
    assert all(getattr(found, name) == getattr(usual, name) for name in bad)


def test_two_windows_add_up_and_a_copied_file_counts_once(home):
    first, second = RecordBook(), RecordBook()
    for book, chain in ((first, 3), (second, 5), (first, 2)):
        book.count(Totals(races=1, metres=100, best_chain=chain))
        book.save(book.encoded())
    shutil.copy(next((home / "records").iterdir()), home / "records" / "copy.json")
    assert RecordBook().records.totals() == Totals(races=3, metres=300, best_chain=5)


def test_a_record_made_with_help_never_displaces_one_made_without():
    records, track = Records(), LEVEL.fingerprint()
    records.add(Best(track, "moth", 3, 19.0, medal="bronze"))
    records.add(Best(track, "moth", 3, 11.0, medal="gold", assists=("speed",)))
    records.add(Trophy("Dune Cup", "easy", 3))
    records.add(Trophy("Dune Cup", "easy", 1, is_assisted=True))
    assert [records.best_time(LEVEL, "moth", each) for each in (False, True)] == [19.0, 11.0]
    assert [records.medal(LEVEL, with_help=each) for each in (False, True)] == ["bronze", "gold"]
    assert [records.places(each)["Dune Cup", "easy"] for each in (False, True)] == [3, 1]


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [([], 0, 0), ([0, 1, 2], 3, 3), ([1, 2], 2, 2), ([2, 3], 0, 2), ([0, 2, 3, 4, -5], 1, 3)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak, longest):
    book = RecordBook()
    for days in days_ago:
        book.earn(Day(TODAY - timedelta(days=days), is_assisted=days == 1))
    book.save(book.encoded())
    records = RecordBook().records
    assert (records.streak(TODAY), records.longest_streak()) == (streak, longest)
