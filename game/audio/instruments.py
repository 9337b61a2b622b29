"""The band. An instrument turns a pitch in hertz and a length in seconds into a wave."""

from collections.abc import Callable
from dataclasses import dataclass

from game.audio.synth import Wave, after, glide, layered, noise, shaped, struck, tone, wobble

Instrument = Callable[[float, float], Wave]
VIBRATO_RATE = 5.5  # Hz
VIBRATO_DELAY = 0.3  # s: only long notes waver


@dataclass(frozen=True)
class Voice:
    """A pitched instrument. Each note starts bright and loud, then settles."""

    first_brightness: float
    last_brightness: float
    settling: float  # s
    sustain: float  # the share of its loudness that a long note keeps
    attack: float = 0.004  # s
    release: float = 0.05  # s that it rings on after the note's end
    hollow: bool = False
    vibrato: float = 0.0  # share of the pitch
    twin: float = 0.0  # a second tone at this multiple of the pitch: near 1 it shimmers

    def __call__(self, pitch: float, seconds: float) -> Wave:
        seconds += self.release
        waver = wobble(seconds, VIBRATO_RATE, self.vibrato) - 1
        pitches = pitch * (1 + waver * glide(seconds, 0, 1, VIBRATO_DELAY))
        brightness = glide(seconds, self.first_brightness, self.last_brightness, self.settling)
        wave = tone(seconds, pitches, brightness, self.hollow)
        if self.twin:
            wave += 0.45 * tone(seconds, pitches * self.twin, brightness, self.hollow)
        loudness = glide(seconds, 1, self.sustain, self.settling)
        return shaped(wave * loudness, self.attack, 1.5 * self.release)


BRASS = Voice(0.88, 0.76, 0.2, 0.75, attack=0.02, vibrato=0.007, twin=1.004)
REED = Voice(0.85, 0.7, 0.12, 0.7, hollow=True, vibrato=0.007)
WHISTLE = Voice(0.35, 0.2, 0.1, 0.9, attack=0.03, vibrato=0.012)
GUITAR = Voice(0.95, 0.72, 0.25, 0.25, release=0.08, vibrato=0.005, twin=2.002)
BELL = Voice(0.45, 0.2, 0.35, 0.15, release=0.25, twin=4.0)
PLUCK = Voice(0.9, 0.45, 0.08, 0.1, release=0.08)
ORGAN = Voice(0.7, 0.55, 0.1, 0.6, hollow=True, twin=2.0)
STRINGS = Voice(0.7, 0.8, 0.5, 1.0, attack=0.15, release=0.25, twin=1.006)
# Small speakers cannot play a bass's fundamental. The ear infers it from the overtones.
BASS = Voice(0.95, 0.8, 0.1, 0.6, release=0.02, twin=2.0)


def kick(_pitch: float, _seconds: float) -> Wave:
    body = struck(tone(0.24, glide(0.24, 210, 52, 0.025), 0.35))
    return layered(body, 0.3 * struck(noise(0.02, 900, 4000)))


def snare(_pitch: float, _seconds: float) -> Wave:
    return layered(struck(noise(0.22, 900, 6500)), 0.7 * struck(tone(0.12, 195, 0.4)))


def clap(_pitch: float, _seconds: float) -> Wave:
    hand = struck(noise(0.03, 800, 3000))
    return layered(hand, after(0.01, hand), after(0.02, struck(noise(0.2, 850, 3500))))


def tom(pitch: float, _seconds: float) -> Wave:
    skin = struck(tone(0.25, glide(0.25, 1.5 * pitch, pitch, 0.03), 0.4))
    return layered(skin, 0.25 * struck(noise(0.04, 400, 3000)))


def hat(_pitch: float, seconds: float) -> Wave:
    """A held note is an open hi-hat."""
    return struck(noise(0.6 * seconds, 6000, 10_500))


def crash(_pitch: float, _seconds: float) -> Wave:
    return struck(noise(1.6, 3500, 9000))
