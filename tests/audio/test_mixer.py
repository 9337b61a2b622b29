from contextlib import closing

import numpy as np
import pygame
import pytest

from game.audio.arrangement import Layer
from game.audio.effects import ONE_SHOTS
from game.audio.mixer import HEADROOM, URGENT_HEADROOM, Level, Mixer
from game.audio.songs import SONGS
from tests.support.listening import record, wait_until_ready
from tests.support.sound_measures import seam


def test_the_device_opens_at_the_first_update_and_plays_what_was_asked_before(rendered):
    pygame.mixer.quit()
    with closing(Mixer()) as mixer:
        mixer.play("menu_move")
        mixer.set_loops({(0, "wind"): Level(1.0)})
        assert pygame.mixer.get_init() is None
        wait_until_ready(mixer)
        mixer.update(0.02)
        assert pygame.mixer.get_busy()
    mixer.update(0.02)
    mixer.play("menu_move")
    assert pygame.mixer.get_init() is None


def test_with_no_sound_device_every_call_is_harmless(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with closing(Mixer()) as mixer:
        for _ in range(2):
            mixer.update(0.02)
            mixer.play_music("menu")
            mixer.play("trophy")
            mixer.set_loops({(0, "wind"): Level(1.0)})
            mixer.pause()
            mixer.resume()
        assert pygame.mixer.get_init() is None


def test_asking_for_the_same_music_changes_nothing_and_none_fades_it_down(tape):
    tape.mixer.play_music("salt")
    wait_until_ready(tape.mixer)
    record(tape, 1)
    tape.mixer.play_music("salt")
    assert record(tape, 1)[-4000:].std() > 0.02
    tape.mixer.play_music(None)
    assert record(tape, 0.2).std() > 0.02
    assert not record(tape, 0.6)[-4000:].any()
    tape.mixer.play_music("salt")
    assert tape.mixer.is_ready
    assert record(tape, 0.5).std() > 0.02


def test_the_last_music_asked_for_is_the_one_that_plays(tape, rendered):
    for name in ("menu", "salt", None, "noon"):
        tape.mixer.play_music(name)
        record(tape, 0.05)
    wait_until_ready(tape.mixer)
    assert np.array_equal(tape.channels[0].samples, rendered(SONGS["noon"]))


@pytest.mark.parametrize(("effects", "music"), [(0, 1), (1, 0)])
def test_each_volume_silences_only_its_own_sounds(tape, effects, music):
    tape.mixer.set_volumes(effects, music)
    tape.mixer.play("menu_move")
    tape.mixer.set_loops({(0, "wind"): Level(1.0)})
    assert record(tape, 0.2).any() == bool(effects)
    tape.mixer.set_loops({})
    record(tape, 0.5)
    tape.mixer.play_music("salt")
    wait_until_ready(tape.mixer)
    assert record(tape, 0.2).any() == bool(music)


def test_nothing_starts_while_paused(tape):
    tape.mixer.pause()
    tape.mixer.play("trophy")
    tape.mixer.resume()
    assert not record(tape, 0.1).any()


def test_every_one_shot_at_once_stays_within_the_headroom(tape):
    for name in ONE_SHOTS:
        tape.mixer.play(name)
    assert 0.1 < np.abs(record(tape, 0.5)).max() <= HEADROOM


def test_the_cue_is_heard_in_a_pile_up(tape):
    for name in ("explosion", "wrecked", "bounce", "release cue"):
        tape.mixer.play(name)
    mix, _warning, cue, _towed = tape.record_frame()
    assert np.abs(cue).max() > 0.09
    assert np.abs(mix).max() <= URGENT_HEADROOM


def test_layers_fade_in_and_out_and_stay_in_step(tape):
    tape.mixer.play_music("noon", "a track")
    wait_until_ready(tape.mixer)
    channels = tape.mixer.music.channels
    for layers in ({Layer.FIGHT}, {Layer.CHAIN, Layer.FINAL_LAP}, set()):
        tape.mixer.music.set_layers(layers)
        record(tape, 0.3)
        assert all(0 < channels[layer].sides[0] < 0.4 for layer in layers)
        record(tape, 1)
        assert {layer for layer in Layer if channels[layer].sides.any()} == {Layer.BASE, *layers}
    assert len({channel.position for channel in channels.values()}) == 1
    whole = len(channels[Layer.BASE].samples)
    assert all(whole % len(channel.samples) == 0 for channel in channels.values())
    assert all(seam(channel.samples) <= 1 for channel in channels.values())


def test_the_music_ducks_under_a_fanfare_and_comes_back(tape):
    tape.mixer.play_music("salt")
    wait_until_ready(tape.mixer)
    base = tape.mixer.music.channels[Layer.BASE]
    tape.mixer.play("podium")
    record(tape, 1)
    assert base.sides[0] < 0.4
    record(tape, 1.5)
    assert base.sides[0] == 1
