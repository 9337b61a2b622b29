"""A quick share of tools/measure_tracks.py: races of one lap and one seed."""

from statistics import median

import numpy as np
import pytest

from game.drivers.planning.racing_line import racing_line
from game.events import EventType
from game.level.clearance import Clearance
from game.level.kinds import REPAIR
from game.level.polyline import to_complex
from game.modes.cup import CUPS
from game.tuning import CAR, HEALTH, HULLS
from tests.support.measures import TRACKS, expert_time, shortest_share, widest_barrier_gap
from tests.support.scenes import shipped
from tests.support.trials import beginner_race, race

each_track = pytest.mark.parametrize("name", TRACKS)
# A track from each cup, and every difficulty
FIELDS = {
    "the-hook": "easy",
    "the-narrows": "expert",
    "open-flats": "normal",
    "minefield": "hard",
    "pillar-gorge": "normal",
    "clockwork": "hard",
}


def test_each_cup_has_four_tracks_of_its_own_theme():
    assert len(set(TRACKS)) == 24
    for cup in CUPS.values():
        assert [shipped(name).level.theme for name in cup.tracks] == [cup.theme] * 4


@each_track
def test_a_track_reads_cleanly_and_starts_on_a_straight(name):
    course = shipped(name)
    assert course.notes == []
    assert all(
        slot.heading == pytest.approx(course.slots[0].heading, abs=0.1) for slot in course.slots
    )


@each_track
def test_no_shortcut_breaks_a_track(name):
    course = shipped(name)
    assert shortest_share(course) > 0.85
    assert course.road is None or widest_barrier_gap(course) < CAR.radius


@each_track
def test_repairs_lie_off_the_racing_line(name):
    course = shipped(name)
    strips = [strip.shape() for strip in course.level.of_kind(REPAIR)]
    line = np.array([to_complex(point) for point in racing_line(course, True).loop.points])
    assert strips
    assert Clearance(strips)(line).min() > 0


@pytest.mark.parametrize(("name", "difficulty"), FIELDS.items())
def test_eight_rivals_get_round_without_getting_stuck(name, difficulty):
    outcome = race(shipped(name), 8, difficulty, laps=1, weapons=True)
    assert outcome.all_finished
    assert outcome.rescues == outcome.events[EventType.FALL] <= 1  # a dare can go wrong


@each_track
def test_the_modelled_beginner_has_health_for_a_whole_race(name):
    course = shipped(name)
    (car,) = beginner_race(course, seed=0, laps=1).cars
    assert car.progress.finish_time is not None
    assert (HEALTH.full - car.health.points) * course.level.laps < HEALTH.full


def test_the_tether_always_pays_and_is_never_needed():
    gains = {}
    for name in TRACKS:
        roped, plain = (expert_time(shipped(name), laps=1, tether=each) for each in (True, False))
        assert roped and plain, name
        gains[name] = 1 - roped / plain
    assert min(gains.values()) > 0, gains
    assert median(gains.values()) > 0.04


def test_the_playground_has_wraps_jumps_and_landings():
    outcome = race(shipped("playground"), laps=1)
    assert outcome.all_finished
    assert outcome.events[EventType.ROPE_WRAP] and outcome.events[EventType.LANDING]


def test_every_hull_beats_every_other_at_something():
    qualities = ("top_speed", "thrust", "grip", "toughness")
    for hull in HULLS.values():
        for other in set(HULLS.values()) - {hull}:
            assert any(getattr(hull, each) > getattr(other, each) for each in qualities)


def test_the_fastest_hull_depends_on_the_track():
    winners = set()
    for name in ("sand-leap", "pipe-maze"):
        times = {hull: expert_time(shipped(name), laps=1, hull=hull) for hull in HULLS.values()}
        assert max(times.values()) < 1.1 * min(times.values())
        winners.add(min(times, key=times.get))
    assert len(winners) == 2
