from dataclasses import replace

import numpy as np
import pytest

from game.audio.arrangement import Layer, arrange
from game.audio.effects import LOOPS, ONE_SHOTS
from game.audio.instruments import REED
from game.audio.sequencer import Part, Tune, note_number, perform, read_part
from game.audio.sling_effects import chain_note, chime_name
from game.audio.songs import SONGS
from game.audio.synth import FULL_SCALE, RATE, to_samples, tone
from game.view.themes import THEMES
from tests.support.sound_measures import band_level, seam


def test_a_bright_high_tone_has_nothing_between_its_overtones():
    spectrum = np.abs(np.fft.rfft(tone(1, 1760, brightness=1)))
    assert np.delete(spectrum, np.s_[::1760]).max() < spectrum[1760] / 10_000


def test_one_shots_start_and_end_in_silence(rendered):
    for name, effect in ONE_SHOTS.items():
        assert np.abs(effect.samples()[[0, -1]]).max() < FULL_SCALE / 1000, name


def test_no_effect_clicks_where_it_loops(rendered):
    assert [name for name, effect in LOOPS.items() if seam(effect.samples()) > 1] == []


def test_a_loop_cut_in_mid_cycle_is_measured_as_a_click():
    assert seam(to_samples(tone(0.5, 100.5, 0.8)[:, None], 0.1)) > 5


def test_a_pattern_follows_the_chords_with_holds_and_rests():
    part = Part(REED, 1, range(2), "F#5 - . 3 | x", lowest="G3")
    assert list(read_part(part, ["Am", "C"])) == [
        ((note_number("F#5"),), 0, 0.5),
        ((60,), 0.75, 0.25),
        ((60, 64, 55), 1, 1),
    ]


def test_a_variation_moves_whole_sections_and_transposes_them():
    part = Part(REED, 1, range(16, 17), "C5")
    song = replace(SONGS["noon"], order=(2, 0, 2), transposition=-2)
    assert list(perform(part, song)) == [((70,), 0, 1), ((70,), 16, 1)]


def test_each_track_has_its_own_variation_and_always_the_same_one():
    tracks = [f"track {number}" for number in range(12)]
    assert len({arrange("noon", track)[Layer.BASE] for track in tracks}) == len(tracks)
    assert arrange("noon", tracks[0]) == arrange("noon", tracks[0])


@pytest.mark.parametrize("name", SONGS)
def test_a_chain_rises_from_the_keynote_through_notes_that_the_song_plays(name):
    for transposition in range(-6, 6):
        song = replace(SONGS[name], transposition=transposition)
        tunes = [part for part in song.parts if isinstance(part, Tune)]
        played = {stroke.notes[0] % 12 for part in tunes for stroke in perform(part, song)}
        notes = [chain_note(chain, song) for chain in range(1, 9)]
        assert notes == sorted(set(notes))
        assert {note % 12 for note in notes} <= played
        assert chime_name(chain_note(99, song), is_perfect=True) in ONE_SHOTS


def test_every_theme_has_a_song():
    assert set(SONGS) == {"menu", *THEMES}


@pytest.mark.parametrize("name", SONGS)
def test_a_song_is_well_written_seamless_and_audible_on_small_speakers(name, rendered):
    for part in SONGS[name].parts:
        bars = part.pattern.split("|")
        assert len(part.bars) % len(bars) == 0
        assert {len(bar.split()) for bar in bars} <= {1, 4, 8, 16}
    loop = rendered(SONGS[name])
    assert seam(loop) <= 1
    passage = loop[: 4 * RATE]
    whole = band_level(passage, 0, RATE / 2)
    assert band_level(passage, 40, 200) > whole - 10
    assert band_level(passage, 300, 5000) > whole - 10
