"""A new mode or actor needs nothing but its own class."""

from dataclasses import replace

from game.entities import bomb
from game.entities.actor import LevelActor
from game.entities.hover_car import CarStatus
from game.events import EventType
from game.geometry.vector import Vector
from game.level.course import build_course
from game.level.kinds import Kind, Role
from game.level.level import Placed
from game.race.contest import Contest
from game.race.mode import Mode
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup, line_up
from game.replay.playback import Playback
from game.replay.recording import Recording
from tests.support.scenes import OVAL, SQUARE, along_route, carry, course_of, race_on


class LastOneOut(Mode):
    def __init__(self):
        self.put_out = []

    def react(self, race, events):
        if race.steps % 120 == 0:
            last = [car for car in race.standings() if car.is_racing][-1]
            events.append(last.stop_racing(CarStatus.OUT))
            self.put_out.append(last.index)

    def is_over(self, race):
        return sum(car.is_racing for car in race.cars) == 1


def recorded(contest):
    recording = Recording.of(contest.race)
    contest.race.start()
    while contest.race.state is not RaceState.FINISHED:
        recording.add(contest.race, contest.step())
    return recording


def test_a_mode_ends_the_race_and_is_part_of_snapshots_and_replays():
    course = course_of(OVAL)
    contest = Contest(RaceSetup(course, line_up(course, [], 4, 0), 9, mode=LastOneOut))
    playback, race = Playback(recorded(contest), course), contest.race
    assert race.time == 6
    assert [car.status for car in race.standings()] == [CarStatus.RACING, *[CarStatus.OUT] * 3]
    copy = Race(race.setup)
    copy.restore(race.snapshot())
    assert copy.mode.put_out == race.mode.put_out
    playback.seek(130)
    assert [car.index for car in playback.race.cars if not car.is_racing] == race.mode.put_out[:1]


def test_a_retired_leader_cannot_drive_on_and_win():
    race = race_on(course_of(SQUARE), cars=2, laps=1)
    leader = race.cars[0]
    leader.stop_racing(CarStatus.RETIRED)
    events = carry(race, *along_route(race.course, 0, 2 * race.course.route.length))
    assert (leader.progress.finish_time, leader.progress.gates_passed) == (None, 0)
    assert EventType.FINISH not in [event.kind for event in events]


class Drifter(LevelActor):
    """It drifts slowly up the road, and notes how near any car comes."""

    nearest = 99.0

    def placed_at(self, time):
        return replace(self.placed, position=self.placed.position + Vector(0, time))

    def step(self, surroundings):
        here = self.placed_at(surroundings.now).position
        self.nearest = min(
            self.nearest, *(car.position.distance_to(here) for car in surroundings.cars)
        )

    def state(self):
        return (self.nearest,)

    def restore(self, state):
        (self.nearest,) = state


def test_a_replay_keeps_the_state_of_a_new_kind_of_actor(monkeypatch):
    monkeypatch.setattr(bomb, "Drifter", Drifter, raising=False)
    kind = Kind("Drifter", Role.SCENERY, "tank", radius=3, actor="bomb.Drifter")
    plain = course_of(OVAL)
    on_the_line = Placed(kind, plain.route.point_at(0.5 * plain.route.length) - Vector(0, 7))
    course = build_course(replace(plain.level, objects=(*plain.level.objects, on_the_line)))
    contest = Contest(RaceSetup(course, line_up(course, [], 1, 0), 1, "expert"))
    playback = Playback(recorded(contest), course)
    playback.seek(playback.recording.steps)
    nearest = contest.race.actors[1].nearest
    assert playback.race.actors[1].nearest == round(nearest, 2) < 4.6
