"""The tour's data, its goals, and how far stars get a player."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import msgspec
import pytest

from game.controls import Controls
from game.entities.hover_car import CarStatus
from game.events import EventType
from game.level.library import load_course
from game.modes import MODES
from game.modes.cup import CUPS
from game.race.livery import is_colour
from game.race.race import Race
from game.race.setup import players
from game.scenes.tour.goal_words import SENTENCES
from game.tour.events import TourEvent
from game.tour.goals import MEASURES, Goal, GoalTracker, Outcome
from game.tour.tour import TOUR_FILE, Star, extract_messages, load_tour
from game.tuning import DEFAULT_HULL
from tests.support.touring import expert_tries

TOUR = load_tour()
EVENTS = TOUR.events


def stars_of(*events, goals=slice(None)):
    return {Star(event.id, goal.measure) for event in events for goal in event.goals[goals]}


def test_it_mixes_every_cup_track_mode_and_kind_of_goal():
    assert {event.track for event in EVENTS} == {t for cup in CUPS.values() for t in cup.tracks}
    assert {event.mode for event in EVENTS} == set(MODES)
    assert {measure for event in EVENTS for measure in event.stars} == set(MEASURES)
    assert set(SENTENCES) == set(MEASURES)
    assert max(Counter(event.id for event in EVENTS).values()) == 1


def test_it_starts_gently_and_each_region_is_quicker():
    assert all(e.laps <= 2 and e.cars <= 4 and not e.weapons for e in TOUR.regions[0].events)
    quickest = [max(event.pace for event in region.events) for region in TOUR.regions]
    assert all(0 < later - earlier < 0.1 for earlier, later in pairwise(quickest))


def test_rewards_come_in_order_and_the_last_takes_every_star():
    prices = [reward.stars for reward in TOUR.rewards]
    assert prices == sorted(set(prices)) and prices[-1] == TOUR.max_stars
    assert all(is_colour(colour) for reward in TOUR.rewards for colour in reward.colours)
    assert TOUR.rewards_won(stars_of(EVENTS[0])) == [TOUR.rewards[0]]


@pytest.mark.parametrize(
    "change", [{"stars": {"place": 1}}, {"mode": "tag"}, {"rival": "Nobody"}, {"cars": 13}]
)
def test_a_bad_event_is_refused(change):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(msgspec.to_builtins(EVENTS[0]) | change, TourEvent)


def test_two_events_in_a_row_can_be_skipped():
    assert TOUR.open_events(set()) == EVENTS[:3]
    stars = stars_of(EVENTS[2], goals=slice(2, 3))
    assert TOUR.open_events(stars) == EVENTS[:6]
    assert TOUR.suggested(stars) == EVENTS[3]
    assert TOUR.event_after(EVENTS[3], stars) == EVENTS[4]
    assert TOUR.event_after(EVENTS[5], stars) == EVENTS[3]


def test_only_the_finals_main_goal_finishes_the_tour():
    lesser = stars_of(*EVENTS, goals=slice(1, 3))
    assert not TOUR.is_finished(lesser) and TOUR.suggested(lesser) == EVENTS[-1]
    won = lesser | stars_of(EVENTS[0], EVENTS[-1])
    assert TOUR.is_finished(won) and TOUR.suggested(won) == EVENTS[1]


def test_stars_that_the_data_no_longer_has_are_not_counted():
    assert TOUR.count({Star("gone", "place"), Star(EVENTS[0].id, "gone")}) == 0


def test_every_word_is_extracted_with_its_line():
    lines = TOUR_FILE.read_text(encoding="utf-8").splitlines()
    with TOUR_FILE.open("rb") as file:
        found = {message: line for line, _function, message, _notes in extract_messages(file)}
    quoted = [line.split('"')[1] for line in lines if line.startswith(("name =", "words ="))]
    assert set(found) == set(quoted)
    assert all(message in lines[line - 1] for message, line in found.items())


def tracked(**stars):
    event = replace(EVENTS[0], stars=stars)
    race = Race(event.setup(load_course("classic"), *players([DEFAULT_HULL]), seed=0))
    return race, race.cars[-1], GoalTracker(event.goals, race, race.cars[-1])


def test_a_count_is_won_at_once_and_a_limit_is_lost_at_once():
    race, car, tracker = tracked(pads=1, falls=0, collisions=0)
    assert tracker.add_step([race.cars[0].event(EventType.BOOST_PAD)]) == []
    events = [car.event(EventType.BOOST_PAD), car.event(EventType.FALL)]
    assert tracker.add_step(events) == [Goal("pads", 1)]
    assert list(tracker.outcomes.values()) == [Outcome.WON, Outcome.LOST, Outcome.OPEN]
    assert tracker.add_step([car.finish(10.0)]) == [Goal("collisions", 0)]


@pytest.mark.parametrize("status", [CarStatus.WRECKED, CarStatus.RETIRED])
def test_a_place_and_a_limit_need_a_finish(status):
    _race, car, tracker = tracked(place=3, time=100, falls=0)
    tracker.add_step([car.stop_racing(status)])
    assert set(tracker.outcomes.values()) == {Outcome.LOST}


def test_nothing_is_won_on_the_grid():
    race, _car, tracker = tracked(boost=1, slipstream=1, place=3)
    race.start()
    while race.steps < 0:
        tracker.add_step(race.step([Controls(boost=True)] * len(race.cars)))
    assert tracker.won == []


def test_the_expert_wins_every_star():
    """A sample. `python -m tools.measure_tour expert` tries them all."""
    event = EVENTS[8]
    _tries, won = expert_tries(event)
    assert won == set(event.goals)
