"""The tour's stars survive other windows, damaged files and changes to the data."""

import pytest

from game.storage.tour_progress import TourProgress
from game.tour.tour import Star

FIRST, SECOND = Star("a", "place"), Star("an event that has gone", "time")


def loaded():
    progress = TourProgress()
    progress.load()
    return progress


def win(progress, star):
    progress.earn(star)
    progress.save(progress.earned)


def test_two_windows_keep_each_others_stars():
    one, other = loaded(), loaded()
    win(one, FIRST)
    win(other, SECOND)
    one.load()
    assert one.stars == loaded().stars == {FIRST, SECOND}


def test_nothing_is_written_until_a_new_star_is_won(home):
    win(loaded(), FIRST)
    win(loaded(), FIRST)
    assert len(list((home / "tour").iterdir())) == 1


@pytest.mark.parametrize(
    "text", ["", "[]", '{"version": 2, "stars": []}', '{"version": 1, "stars": 3}']
)
def test_an_unreadable_file_is_reported_once_and_left_alone(home, text):
    win(loaded(), FIRST)
    bad = home / "tour" / "bad.json"
    bad.write_text(text)
    progress = TourProgress()
    assert (progress.load(), progress.load()) == ([bad], [])
    win(progress, SECOND)
    assert loaded().stars == {FIRST, SECOND} and bad.read_text() == text


def test_a_bad_row_costs_only_itself(home):
    (home / "tour").mkdir(parents=True)
    (home / "tour" / "x.json").write_text('{"version": 1, "stars": [[1], null, ["a", "place"]]}')
    assert loaded().stars == {FIRST}
