"""Which sounds and layers a race asks for. A mock stands in for the mixer."""

from unittest.mock import Mock

import pytest

from game.audio.arrangement import Layer
from game.audio.race_sound import RaceSound, fanfare
from game.audio.songs import SONGS
from game.events import EventType
from game.tuning import STEP_SECONDS
from tests.support.listening import new_contest, race_frames


class Ear:
    """Follows the first car of a race, with its rivals far behind."""

    def __init__(self):
        self.race = new_contest(people=1, cars=4).race
        self.race.time = 30.0
        self.car, self.rival, *_ = self.race.cars
        self.car.progress.distance = 100.0
        self.mixer = Mock()
        self.mixer.music.song = SONGS["canyon"]
        self.sound = RaceSound(self.mixer, self.race)

    def hear(self, *events, seconds=STEP_SECONDS):
        self.mixer.reset_mock()
        self.sound.update(events, [self.car], seconds)
        return [call.args[0] for call in self.mixer.play.call_args_list]

    def loops(self):
        return {name for _owner, name in self.mixer.set_loops.call_args.args[0]}

    def layers(self, seconds=STEP_SECONDS):
        self.hear(seconds=seconds)
        return self.mixer.music.set_layers.call_args.args[0]


@pytest.fixture
def ear():
    return Ear()


def test_a_sling_rings_higher_as_the_chain_grows(ear):
    ear.car.slings.chain = 1
    assert ear.hear(ear.car.event(EventType.GOOD_RELEASE)) == ["clean release", "chime 76"]
    ear.car.slings.chain = 2
    perfect = ear.car.event(EventType.PERFECT_RELEASE)
    assert ear.hear(perfect) == ["perfect release", "perfect chime 79"]


def test_a_rivals_cue_warning_and_grades_are_not_heard_as_such(ear):
    kinds = (EventType.RELEASE_CUE, EventType.TOWED, EventType.PERFECT_RELEASE)
    assert ear.hear(*(ear.rival.event(kind) for kind in kinds)) == ["release"]


def test_the_tension_rises_until_the_cue():
    contest = new_contest(people=1, cars=1)
    ear = Ear()
    sound = RaceSound(ear.mixer, contest.race)
    pitches = []
    for events, listeners, seconds in race_frames(contest, 20):
        sound.update(events, listeners, seconds)
        pitches += [int(name.split()[1]) for name in ear.loops() if name.startswith("tension")]
        if any(event.kind is EventType.RELEASE_CUE for event in events):
            break
    assert pitches[-1] == max(pitches) > pitches[0]


def test_both_ends_of_a_tow_have_their_own_sounds(ear):
    ear.car.tow.charge = 1.0
    assert [ear.hear(), ear.hear()] == [["tow ready"], []]
    ear.car.tow.hooked = ear.car.drafting = ear.rival.index
    assert ear.hear(ear.car.event(EventType.TOW_LOST, ear.rival.index)) == ["tow lost"]
    assert ear.loops() & {"winch", "slipstream", "dragged"} == {"winch", "slipstream"}
    ear.rival.tow.hooked = ear.car.index
    assert ear.hear(ear.rival.event(EventType.TOW_LOST, ear.car.index)) == ["shook off"]
    assert "dragged" in ear.loops()


def test_a_pass_is_heard_once_and_running_side_by_side_is_not(ear):
    heard = []
    for gap in (8, 1, -1, 1, -1, -3, -9, -1, 1, 3, 9):
        ear.rival.progress.distance = ear.car.progress.distance + gap
        heard += [(gap, name) for name in ear.hear()]
    assert heard == [(-3, "pass"), (3, "passed")]


@pytest.mark.parametrize(
    ("place", "cars", "name"),
    [(1, 8, "win"), (3, 8, "podium"), (4, 8, "finish"), (2, 2, "finish"), (1, 1, "podium")],
)
def test_the_fanfare_fits_the_place(place, cars, name):
    assert fanfare(place, cars) == name


def test_the_first_to_finish_hears_a_win_and_the_next_does_not(ear):
    assert ear.hear(ear.car.finish(30.0)) == ["win"]
    ear.rival.finish(29.0)
    assert ear.hear(ear.car.finish(30.0)) == ["podium"]


def test_the_layers_follow_the_race(ear):
    assert ear.layers() == set()
    ear.car.slings.chain = 2
    ear.rival.progress.distance = ear.car.progress.distance - 15
    assert ear.layers() == {Layer.CHAIN, Layer.FIGHT}
    ear.car.crash()
    ear.rival.progress.distance -= 30
    ear.car.progress.lap_times = [25.0]
    assert ear.layers() == {Layer.FIGHT, Layer.FINAL_LAP}
    assert ear.layers(seconds=4) == {Layer.FINAL_LAP}
    ear.car.finish(50.0)
    assert ear.layers() == set()
