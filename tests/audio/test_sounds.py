import numpy as np
import pytest

from game.audio.effects import LOOPS, ONE_SHOTS
from game.audio.instruments import REED
from game.audio.sequencer import Part, note_number, read_part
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
