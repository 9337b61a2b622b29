"""Musical instruments. Each turns a pitch in hertz and a length in seconds into a wave."""

from collections.abc import Callable
from dataclasses import dataclass

from game.audio.synth import Wave, after, glide, layered, noise, shaped, struck, tone, wobble

Instrument = Callable[[float, float], Wave]
VIBRATO_RATE = 5.5  # Hz
VIBRATO_DELAY = 0.3  # s: only long notes waver
SECOND_TONE_LEVEL = 0.45  # of the first tone
RELEASE_OVERLAP = 1.5  # the fade lasts this many releases, so it starts before the note's end


@dataclass(frozen=True)
class Voice:
    """A pitched instrument. Each note starts bright and loud, then settles."""

    first_brightness: float  # from 0 (a pure sine wave) to 1 (a buzz)
    last_brightness: float
    settling: float  # s that it takes to settle (an envelope's decay)
    sustain: float  # the share of its loudness that a long note keeps
    attack: float = 0.004  # s that it takes to fade in
    release: float = 0.05  # s that it rings on after the note's end
    hollow: bool = False  # odd harmonics only, like a clarinet
    vibrato: float = 0.0  # share of the pitch
    second_tone: float = 0.0  # a multiple of the pitch, or 0 for none: near 1 it shimmers

    def __call__(self, pitch: float, seconds: float) -> Wave:
        seconds += self.release
        waver = wobble(seconds, VIBRATO_RATE, self.vibrato) - 1
        pitches = pitch * (1 + waver * glide(seconds, 0, 1, VIBRATO_DELAY))
        brightness = glide(seconds, self.first_brightness, self.last_brightness, self.settling)
        wave = tone(seconds, pitches, brightness, self.hollow)
        if self.second_tone:
            wave += SECOND_TONE_LEVEL * tone(
                seconds, pitches * self.second_tone, brightness, self.hollow
            )
        loudness = glide(seconds, 1, self.sustain, self.settling)
        return shaped(wave * loudness, self.attack, RELEASE_OVERLAP * self.release)


BRASS = Voice(
    first_brightness=0.88,
    last_brightness=0.76,
    settling=0.2,
    sustain=0.75,
    attack=0.02,
    vibrato=0.007,
    second_tone=1.004,
)
REED = Voice(
    first_brightness=0.85,
    last_brightness=0.7,
    settling=0.12,
    sustain=0.7,
    hollow=True,
    vibrato=0.007,
)
WHISTLE = Voice(
    first_brightness=0.35,
    last_brightness=0.2,
    settling=0.1,
    sustain=0.9,
    attack=0.03,
    vibrato=0.012,
)
GUITAR = Voice(
    first_brightness=0.95,
    last_brightness=0.72,
    settling=0.25,
    sustain=0.25,
    release=0.08,
    vibrato=0.005,
    second_tone=2.002,
)
BELL = Voice(
    first_brightness=0.45,
    last_brightness=0.2,
    settling=0.35,
    sustain=0.15,
    release=0.25,
    second_tone=4.0,
)
PLUCK = Voice(first_brightness=0.9, last_brightness=0.45, settling=0.08, sustain=0.1, release=0.08)
ORGAN = Voice(
    first_brightness=0.7,
    last_brightness=0.55,
    settling=0.1,
    sustain=0.6,
    hollow=True,
    second_tone=2.0,
)
STRINGS = Voice(
    first_brightness=0.7,
    last_brightness=0.8,
    settling=0.5,
    sustain=1.0,
    attack=0.15,
    release=0.25,
    second_tone=1.006,
)
# Small speakers cannot play a bass's fundamental. The ear infers it from the overtones.
BASS = Voice(
    first_brightness=0.95,
    last_brightness=0.8,
    settling=0.1,
    sustain=0.6,
    release=0.02,
    second_tone=2.0,
)


def kick(_pitch: float, _seconds: float) -> Wave:
    """A bass drum is a tone whose pitch drops very quickly, with the click of the beater."""
    seconds = 0.24
    pitch = glide(seconds, start=210, end=52, lag=0.025)
    body = struck(tone(seconds, pitch, brightness=0.35))
    click = struck(noise(0.02, low=900, high=4000))
    return layered(body, 0.3 * click)


def snare(_pitch: float, _seconds: float) -> Wave:
    rattle = struck(noise(0.22, low=900, high=6500))
    skin = struck(tone(0.12, pitch=195, brightness=0.4))
    return layered(rattle, 0.7 * skin)


def clap(_pitch: float, _seconds: float) -> Wave:
    """Three bursts of noise, like hands that do not quite clap together."""
    hand = struck(noise(0.03, low=800, high=3000))
    last_hand = struck(noise(0.2, low=850, high=3500))
    return layered(hand, after(0.01, hand), after(0.02, last_hand))


def tom(pitch: float, _seconds: float) -> Wave:
    seconds = 0.25
    falling_pitch = glide(seconds, start=1.5 * pitch, end=pitch, lag=0.03)
    skin = struck(tone(seconds, falling_pitch, brightness=0.4))
    stick = struck(noise(0.04, low=400, high=3000))
    return layered(skin, 0.25 * stick)


def hat(_pitch: float, seconds: float) -> Wave:
    """A held note is an open hi-hat."""
    return struck(noise(0.6 * seconds, low=6000, high=10_500))


def crash(_pitch: float, _seconds: float) -> Wave:
    """A crash cymbal."""
    return struck(noise(1.6, low=3500, high=9000))


def wind(_pitch: float, seconds: float) -> Wave:
    """A gust that swells for the length of its note, and takes as long to die away."""
    return shaped(noise(2 * seconds, low=450, high=1100), attack=seconds, release=seconds)
