"""What a client supposes of the other cars, and how often it checks."""

import pytest

from game.controls import IDLE, Controls
from game.events import EventType
from game.geometry.vector import Vector
from game.network.hosting.referee import Referee
from game.network.joining.guessing import guess_controls
from game.network.joining.prediction import RELAXED_TICKS, RELEASES, Prediction
from game.network.messages import Inputs, keys_of
from game.network.packing import Packer
from game.race.contest import Contest
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL
from tests.support.scenes import shipped


def setup_of(people, cars):
    course = shipped("dune-run")
    entrants = line_up(course, players([DEFAULT_HULL] * people), cars, seed=0)
    return RaceSetup(course, entrants, laps=1, difficulty="expert")


def test_controls_that_reach_the_host_early_are_passed_on_and_not_guessed():
    setup = setup_of(people=2, cars=2)
    referee = Referee(setup)
    while referee.live.state is not RaceState.RACING:
        referee.step()
    pressed = [Controls(steer=1.0), Controls(thrust=-1.0, boost=True)]
    referee.hear(1, Inputs(0, 0, 0.0, referee.tick, [keys_of(each) for each in pressed]))
    race = Race(setup)
    prediction = Prediction(race, race.cars[0])
    data = Packer(referee.live).pack(coming=[referee.coming_controls(car) for car in (0, 1)])
    rerun = prediction.rewind(referee.tick, Packer(race).unpack(data))
    prediction.skip_to(referee.tick, rerun)
    for controls in pressed:
        prediction.step(IDLE)
        assert race.cars[1].controls == controls


def test_another_driver_is_supposed_to_let_go_on_time_but_is_not_praised_for_it():
    contest = Contest(setup_of(people=0, cars=1))
    race = contest.race
    (car,) = race.cars
    race.start()
    while not car.slings.is_cued:
        contest.step()
    cued = race.snapshot()
    events = []
    for _step in range(20):
        events += race.step([guess_controls(car, race.course)])
    assert EventType.PERFECT_RELEASE in [event.kind for event in events]
    race.restore(cued)
    watching = Prediction(race, None)
    assert not [event for _ in range(20) for event in watching.step(None) if event.kind in RELEASES]


@pytest.mark.parametrize(
    ("people", "gap", "is_near"), [(2, 10, True), (2, 50, False), (1, 4, True), (1, 10, False)]
)
def test_rewinds_are_frequent_only_where_cars_may_touch(people, gap, is_near):
    race = Race(setup_of(people, cars=2))
    other, own = sorted(race.cars, key=lambda car: car.entrant.is_player)
    other.position = own.position + Vector(gap, 0)
    prediction = Prediction(race, own)
    assert prediction.is_worth_rewinding(RELAXED_TICKS)
    assert prediction.is_worth_rewinding(RELAXED_TICKS - 1) == is_near
