"""Measures of recorded sound: levels, and clicks."""

import numpy as np

from game.audio.effects import LOOPS
from game.audio.synth import FULL_SCALE, RATE, Samples, Wave

WARNING_BAND = (1980, 2490)  # Hz: the third of an octave round the warning's two pitches
CUE_BAND = (3140, 3950)  # Hz: the third of an octave round the tick
TOWED_BAND = (2500, 3100)  # Hz: the siren's climb


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude))


def band_level(stereo: Wave, low: float, high: float) -> float:
    pitches = np.fft.rfftfreq(len(stereo), 1 / RATE)
    spectrum = np.fft.rfft(stereo, axis=0)[(low <= pitches) & (pitches < high)]
    return decibels(np.linalg.norm(spectrum) / len(stereo))


def warning_margins(mix: Wave, warning: Wave) -> list[float]:
    """Decibels above all the rest in its band, for each quarter second that it sounds through."""
    size = RATE // 4
    margins = []
    for start in range(0, len(mix) - size, size):
        whole, alone = mix[start : start + size], warning[start : start + size]
        if alone.std() > 0.8 * LOOPS["warning"].samples().std() / FULL_SCALE:
            rest = band_level(whole - alone, *WARNING_BAND)
            margins.append(band_level(alone, *WARNING_BAND) - rest)
    return margins


def signal_margins(mix: Wave, signal: Wave, band: tuple[int, int], seconds: float) -> list[float]:
    """Decibels above all the rest in its band, over the first `seconds` of each time it plays."""
    size = round(seconds * RATE)
    sounding = np.flatnonzero(signal.any(axis=1))
    starts = sounding[np.diff(sounding, prepend=-RATE) > size]
    margins = []
    for start in starts:
        whole, alone = mix[start : start + size], signal[start : start + size]
        margins.append(band_level(alone, *band) - band_level(whole - alone, *band))
    return margins


def cue_margins(mix: Wave, cue: Wave) -> list[float]:
    return signal_margins(mix, cue, CUE_BAND, seconds=0.05)


def towed_margins(mix: Wave, siren: Wave) -> list[float]:
    return signal_margins(mix, siren, TOWED_BAND, seconds=0.5)


def seam(loop: Samples) -> float:
    """The kink where a loop repeats, over the sharpest within 10 ms of it. A click is above 1."""
    near = RATE // 100
    joined = np.concatenate((loop[-near:], loop[:near])).astype(float)
    kinks = np.abs(np.diff(joined, 2, axis=0)).max(axis=1)
    at_seam = [near - 2, near - 1]
    return float(kinks[at_seam].max() / max(1.0, np.delete(kinks, at_seam).max()))
