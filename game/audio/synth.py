"""The building blocks of every sound: oscillators, noise, envelopes and reverberation.

A wave is an array of samples, each the position of the loudspeaker at one moment. Waves are mono
unless they say otherwise. Adding two waves mixes them, and multiplying a wave by a slow curve (an
*envelope*) shapes its loudness.
"""

from functools import cache
from math import ceil

import numpy as np
from numpy.fft import irfft, rfft, rfftfreq
from numpy.typing import NDArray

from game.noise import white_noise

RATE = 24_000  # samples a second. Every sound is kept in memory, so it is no higher than needed
FULL_SCALE = 32_767  # the largest 16-bit sample
TUNING_NOTE = 69  # the MIDI number of the A above middle C
TUNING_PITCH = 440  # Hz
SEMITONES_PER_OCTAVE = 12
MAX_HARMONIC_PITCH = 11_500  # Hz: a pitch above half the rate would come out wrong (aliasing)
MIN_HARMONIC_STRENGTH = 0.002  # of the fundamental: a fainter one cannot be heard
FILTER_STEEPNESS = 6  # how sharply noise is cut off outside its band
NOISE_LEVEL = 0.4  # standard deviation at which noise peaks about as high as a tone
EDGE_SECONDS = 0.002  # a sound that starts or stops faster than this clicks
ROOM_SECONDS = 0.7  # how long an echo takes to die away
ECHO_ATTACK_SECONDS = 0.03  # how long echoes take to build up
OVERDRIVE = 2.5  # more is harsher
TRANSFORM_BLOCK = 4096  # samples: Fourier transforms are quick on multiples of this

Wave = NDArray[np.floating]
Samples = NDArray[np.int16]  # a row for each moment: left, right


def times(seconds: float) -> Wave:
    """The time of each sample in a wave of this length."""
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def hertz(note: float) -> float:
    """Notes count semitones, as in MIDI: 60 is middle C and 69 the A above it."""
    return float(TUNING_PITCH * 2 ** ((note - TUNING_NOTE) / SEMITONES_PER_OCTAVE))


def glide(seconds: float, start: float, end: float, lag: float) -> Wave:
    """An exponential curve, which covers about two thirds of its way to `end` in each `lag`."""
    return np.asarray(end + (start - end) * np.exp(-times(seconds) / lag))


def wobble(seconds: float, rate: float, depth: float) -> Wave:
    """A factor that swings round 1, `rate` times a second: a low-frequency oscillator (LFO)."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * rate * times(seconds)))


def tone(
    seconds: float, pitch: Wave | float, brightness: Wave | float = 0.0, hollow: bool = False
) -> Wave:
    """Additive synthesis: sine waves at whole multiples of the pitch (its harmonics) are added up.

    Brightness 0 is a pure sine wave, and 1 is a sawtooth. A hollow tone has only the odd harmonics,
    so at brightness 1 it is a square wave. Pitch and brightness may change from sample to sample.
    """
    pitches = np.broadcast_to(pitch, round(seconds * RATE))
    # Adding up the pitch gives the cycles so far (phase accumulation), even if the pitch slides.
    cycles = np.cumsum(pitches, dtype=np.float64) / RATE
    angle = (2 * np.pi * (cycles - np.floor(cycles))).astype(np.float32)  # quicker than float64
    wave = np.sin(angle)
    stride = 2 if hollow else 1
    falloff = np.asarray(brightness, np.float32) ** stride  # from each harmonic to the next
    strength = falloff
    last_harmonic = int(MAX_HARMONIC_PITCH / pitches.max())
    for harmonic in range(1 + stride, last_harmonic + 1, stride):
        if strength.max() / harmonic < MIN_HARMONIC_STRENGTH:
            break
        wave += np.sin(angle * harmonic) * (strength / harmonic)
        strength = strength * falloff
    return np.asarray(wave)


def noise(seconds: float, low: float, high: float) -> Wave:
    """Hiss between two frequencies in hertz (band-pass noise).

    Every frequency gets a strength and a random phase, and an inverse Fourier transform adds them
    up. Each fits a whole number of times into the wave, so the hiss loops without a click.
    """
    count = round(seconds * RATE)
    pitches = rfftfreq(count, 1 / RATE) + 1  # the 1 avoids dividing by 0 Hz
    too_low = 1 + (low / pitches) ** FILTER_STEEPNESS
    too_high = 1 + (pitches / high) ** FILTER_STEEPNESS
    strengths = 1 / np.sqrt(too_low * too_high)  # a Butterworth filter
    seed = count + round(low)  # so that different hisses are unrelated
    phases = 2 * np.pi * white_noise(seed, len(strengths))
    wave = irfft(strengths * np.exp(1j * phases), count)
    return np.asarray(NOISE_LEVEL * wave / wave.std(), np.float32)


def shaped(wave: Wave, attack: float = EDGE_SECONDS, release: float = EDGE_SECONDS) -> Wave:
    """An attack-release envelope: the wave fades in and out, each over so many seconds."""
    elapsed = times(len(wave) / RATE)
    remaining = elapsed[::-1]
    rise = np.minimum(1, elapsed / attack)
    fall = np.minimum(1, remaining / release)
    return np.asarray(wave * rise * fall**2)


def struck(wave: Wave, attack: float = EDGE_SECONDS) -> Wave:
    """Dies away over its whole length, like something hit."""
    seconds = len(wave) / RATE
    decay = glide(seconds, start=1, end=0, lag=seconds / 3)
    return shaped(wave * decay, attack, release=seconds / 2)


def after(seconds: float, wave: Wave) -> Wave:
    """The wave, delayed by so many seconds of silence."""
    return np.pad(wave, (round(seconds * RATE), 0))


def layered(*waves: Wave) -> Wave:
    """The waves mixed together. They all start at once, and may differ in length."""
    total = np.zeros(max(len(wave) for wave in waves), np.float32)
    for wave in waves:
        total[: len(wave)] += wave
    return total


def crunched(wave: Wave) -> Wave:
    """Overdrive (soft clipping). It gives a deep sound overtones that small speakers can play."""
    return np.asarray(np.tanh(OVERDRIVE * wave))


def in_room(wave: Wave, wetness: float) -> Wave:
    """The wave in stereo, with convolution reverb: every sample sets off a train of echoes.

    Convolution is slow sample by sample, but after a Fourier transform it is one multiplication.
    """
    if not wetness:
        return np.column_stack((wave, wave))
    length = len(wave) + round(ROOM_SECONDS * RATE)
    size = ceil(length / TRANSFORM_BLOCK) * TRANSFORM_BLOCK
    spectrum = rfft(wave, size, norm="ortho")
    ears = []
    for ear in range(2):
        echoes = wetness * _echoes(ear)
        echoes[0] = 1  # the sound itself, heard first
        heard = irfft(spectrum * rfft(echoes, size, norm="ortho"), norm="ortho")[:length]
        # Echoes strengthen some pitches and weaken others, which would make a tune uneven.
        # So each note is scaled back to the energy that it had before.
        ears.append(heard * np.sqrt(_energy(wave) / _energy(heard)))
    return np.column_stack(ears)


@cache
def _echoes(ear: int) -> Wave:
    """What one ear hears after a click (the room's impulse response): a hiss that dies away."""
    hiss = white_noise(ear, round(ROOM_SECONDS * RATE)) - 0.5
    echoes = struck(hiss, attack=ECHO_ATTACK_SECONDS)
    return np.asarray(echoes / np.sqrt(_energy(echoes)))


def _energy(wave: Wave) -> np.floating:
    return np.sum(wave**2)


def stereo_gains(pan: float) -> tuple[float, float]:
    """The left and right volumes for a pan, which runs from -1 (left) to 1 (right)."""
    return min(1, 1 - pan), min(1, 1 + pan)


def to_samples(stereo: Wave, peak: float) -> Samples:
    """16-bit samples, normalised so that the loudest reaches `peak`, a share of full scale."""
    return np.asarray(np.rint(stereo * (peak * FULL_SCALE / np.abs(stereo).max())), np.int16)
