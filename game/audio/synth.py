"""The building blocks of every sound. A wave is an array of samples, mono unless it says so."""

from functools import cache

import numpy as np
from numpy.fft import irfft, rfft, rfftfreq
from numpy.typing import NDArray

from game.noise import white_noise

RATE = 32_000  # samples a second
FULL_SCALE = 32_767  # the largest 16-bit sample
HIGHEST_PARTIAL = 12_000  # Hz: well under half the rate, so that nothing aliases
FAINTEST_PARTIAL = 0.002  # of the fundamental
EDGE_SECONDS = 0.002  # a sound that starts or stops faster than this clicks
ROOM_SECONDS = 0.7  # how long an echo takes to die away
OVERDRIVE = 2.5  # more is harsher
TRANSFORM_BLOCK = 8192  # samples: Fourier transforms are quick on multiples of this

Wave = NDArray[np.floating]
Samples = NDArray[np.int16]  # a row for each moment: left, right


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def hertz(note: float) -> float:
    """Notes count semitones, as in MIDI: 60 is middle C and 69 the A above it."""
    return float(440 * 2 ** ((note - 69) / 12))


def glide(seconds: float, start: float, end: float, lag: float) -> Wave:
    """A value that covers about two thirds of its way from start to end in every `lag` seconds."""
    return np.asarray(end + (start - end) * np.exp(-times(seconds) / lag))


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """A factor that swings round 1, `rate` times a second."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * rate * times(seconds)))


def tone(
    seconds: float, pitch: Wave | float, brightness: Wave | float = 0.0, hollow: bool = False
) -> Wave:
    """A sum of sine waves. Brightness 0 is pure, and 1 a sawtooth or, if hollow, a square wave."""
    pitches = np.broadcast_to(pitch, round(seconds * RATE))
    turns = np.cumsum(pitches, dtype=np.float64) / RATE
    angle = (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)  # quicker than float64
    wave, stride = np.sin(angle), 2 if hollow else 1
    strength = falloff = np.asarray(brightness, np.float32) ** stride
    for partial in range(1 + stride, int(HIGHEST_PARTIAL / pitches.max()) + 1, stride):
        if strength.max() / partial < FAINTEST_PARTIAL:
            break
        wave += np.sin(angle * partial) * (strength / partial)
        strength = strength * falloff
    return np.asarray(wave)


def noise(seconds: float, low: float, high: float) -> Wave:
    """Hiss between two frequencies. It is built from whole cycles, so it loops without a seam."""
    count = round(seconds * RATE)
    pitches = rfftfreq(count, 1 / RATE) + 1
    band = 1 / np.sqrt((1 + (low / pitches) ** 6) * (1 + (pitches / high) ** 6))
    phases = 2 * np.pi * white_noise(count + round(low), len(band))
    wave = irfft(band * np.exp(1j * phases), count)
    return np.asarray(0.4 * wave / wave.std(), np.float32)  # peaks about as high as a tone's


def shaped(wave: Wave, attack: float = EDGE_SECONDS, release: float = EDGE_SECONDS) -> Wave:
    """Fades in at the start and out at the end, each over so many seconds."""
    elapsed = times(len(wave) / RATE)
    rise, fall = np.minimum(1, elapsed / attack), np.minimum(1, elapsed[::-1] / release)
    return np.asarray(wave * rise * fall**2)


def struck(wave: Wave, attack: float = EDGE_SECONDS) -> Wave:
    """Dies away over its whole length, like something hit."""
    seconds = len(wave) / RATE
    return shaped(wave * glide(seconds, 1, 0, seconds / 3), attack, seconds / 2)


def after(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def layered(*waves: Wave) -> Wave:
    total = np.zeros(max(len(wave) for wave in waves), np.float32)
    for wave in waves:
        total[: len(wave)] += wave
    return total


def crunched(wave: Wave) -> Wave:
    """Overdriven, which gives a deep sound the overtones that small speakers can play."""
    return np.asarray(np.tanh(OVERDRIVE * wave))


def in_room(wave: Wave, wetness: float) -> Wave:
    """Stereo, with reverberation: every sample sets off a dying hiss, different for each ear."""
    if not wetness:
        return np.column_stack((wave, wave))
    length = len(wave) + round(ROOM_SECONDS * RATE)
    size = length + -length % TRANSFORM_BLOCK
    spectrum, ears = rfft(wave, size, norm="ortho"), []
    for ear in range(2):
        echoes = wetness * _echoes(ear)
        echoes[0] = 1  # the sound itself, heard first
        heard = irfft(spectrum * rfft(echoes, size, norm="ortho"), norm="ortho")[:length]
        # Echoes strengthen some pitches and weaken others, which would make a tune uneven.
        ears.append(heard * np.sqrt(np.sum(wave**2) / np.sum(heard**2)))
    return np.column_stack(ears)


@cache
def _echoes(ear: int) -> Wave:
    hiss = white_noise(ear, round(ROOM_SECONDS * RATE)) - 0.5
    echoes = struck(hiss, attack=0.03)
    return np.asarray(echoes / np.sqrt(np.sum(echoes**2)))


def to_samples(stereo: Wave, peak: float) -> Samples:
    """Scaled so that the loudest moment reaches `peak`, as a share of full scale."""
    return np.asarray(np.rint(stereo * (peak * FULL_SCALE / np.abs(stereo).max())), np.int16)
