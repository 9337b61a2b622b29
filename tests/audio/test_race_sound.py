from enum import Enum

import numpy as np
import pytest

from game.audio.arrangement import Layer
from game.audio.effects import LOOPS, ONE_SHOTS
from game.audio.race_sound import RaceSound
from game.events import Event, EventType
from game.geometry.vector import Vector
from game.tuning import STEP_SECONDS
from tests.support.listening import new_contest, record, record_race, wait_until_ready
from tests.support.scenes import put, scene
from tests.support.sound_measures import cue_margins, towed_margins, warning_margins


@pytest.fixture
def race():
    race, _ = scene(cars=2)
    put(race.cars[1], (0, 300))
    return race


def hear(tape, race, *events, turns_with_car=False):
    """The events alone, with no engine."""
    sound = RaceSound(tape.mixer, race)
    sound.turns_with_car = turns_with_car
    sound.update(events, race.cars[:1], STEP_SECONDS)
    sound.stop()
    return record(tape, 0.35)


def hum(tape, sound, car):
    """The loops, once they have settled."""
    for _ in range(45):
        sound.update([], [car], STEP_SECONDS)
        tape.record_frame()
    return record(tape, 0.5)


def test_a_race_with_music_never_clips_and_its_signals_stand_clear(tape):
    tape.mixer.play_music("noon", "a track")
    wait_until_ready(tape.mixer)
    mix, warning, cue, _towed = record_race(tape, new_contest(people=1, cars=8), seconds=12)
    assert 0.4 < np.abs(mix).max() < 1
    assert min(warning_margins(mix, warning)) > 10
    assert min(cue_margins(mix, cue)) > 10


def test_the_siren_of_a_hooked_car_stands_above_every_layer(tape):
    tape.mixer.play_music("noon", "a track")
    tape.mixer.music.set_layers(set(Layer))
    wait_until_ready(tape.mixer)
    record(tape, 1.5)
    tape.mixer.play("towed")
    mix, _warning, _cue, siren = np.concatenate([tape.record_frame() for _ in range(40)], axis=1)
    assert min(towed_margins(mix, siren)) > 10


@pytest.mark.parametrize("kind", [kind for kind in EventType if kind.value in ONE_SHOTS | LOOPS])
def test_every_event_with_a_sound_is_heard_by_its_car(tape, race, kind):
    sound, car = RaceSound(tape.mixer, race), race.cars[0]
    car.health.points = 0  # so that there is no engine
    sound.update([car.event(kind, 10)], [car], STEP_SECONDS)
    assert np.abs(record(tape, 0.1)).max() > 0.03


def test_every_one_shot_is_named_after_an_event_or_played_by_name():
    """A misspelt name would otherwise leave its event silent, with no error."""
    played_by_name = {"menu_move", "menu_select", "menu_back", "trophy", "boost", "pick-up"}
    played_by_name |= {"win", "podium", "own wreck", "tow ready", "shook off", "pass", "passed"}
    played_by_name |= {"star", "firework"}
    played_by_name |= {name for name in ONE_SHOTS if "chime" in name}
    assert set(ONE_SHOTS) - {kind.value for kind in EventType} == played_by_name


def test_a_new_kind_of_event_needs_no_sound_and_silences_no_other(tape, race):
    shield = Event(Enum("NewEventType", {"SHIELD": "shield"}).SHIELD, car=0)
    assert not hear(tape, race, shield).any()
    assert hear(tape, race, shield, Event(EventType.GO)).any()


def test_a_rivals_gates_and_overheating_are_not_heard(tape, race):
    kinds = (EventType.STAGE, EventType.LAP, EventType.FINISH, EventType.OVERHEAT)
    assert not hear(tape, race, *(Event(kind, 1) for kind in kinds)).any()


def test_a_crash_fades_with_distance_and_comes_from_its_side(tape, race):
    def crash(x, **options):
        return hear(tape, race, Event(EventType.BOUNCE, 1, Vector(x, 0), 30), **options).std(axis=0)

    near, far = crash(15), crash(-40)
    assert near[1] > near[0] > far[0] > far[1] > 0
    assert not crash(100).any()
    put(race.cars[0], (0, 0), heading=180)
    assert crash(15, turns_with_car=True) == pytest.approx(near[::-1], rel=0.05)


def test_the_engine_rises_with_speed_stops_and_starts_again(tape, race):
    sound, car = RaceSound(tape.mixer, race), race.cars[0]
    idling = hum(tape, sound, car)
    sound.stop()
    assert not record(tape, 0.5)[-1000:].any()
    racing = hum(tape, sound, put(car, (0, 0), speed=48))
    low, high = (np.abs(np.fft.rfft(wave[:, 0])).argmax() for wave in (idling, racing))
    assert high > 1.5 * low > 0


def test_the_nearest_rivals_engine_is_heard_on_its_side(tape, race):
    put(race.cars[1], (-12, 0), speed=40)
    left, right = hum(tape, RaceSound(tape.mixer, race), race.cars[0]).std(axis=0)
    assert left > 1.02 * right


def test_the_warning_ends_when_the_boost_is_let_go(tape, race):
    sound, car = RaceSound(tape.mixer, race), race.cars[0]
    for is_on in (True, False):
        car.boost.heat, car.boost.is_on = 2.5, is_on
        hum(tape, sound, car)
        assert any(tape.record_frame()[1].any() for _ in range(10)) == is_on
