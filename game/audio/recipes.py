"""What an effect is, and the steps that many of their recipes share.

The first number given to a building block is its length in seconds, and pitches are in hertz. A
number that multiplies a wave is its level in the mix.
"""

from collections.abc import Callable
from dataclasses import dataclass

from game.audio.instruments import Instrument
from game.audio.sequencer import note_number
from game.audio.synth import (
    FULL_SCALE,
    Samples,
    Wave,
    after,
    crunched,
    glide,
    hertz,
    in_room,
    layered,
    noise,
    struck,
    to_samples,
    tone,
)

JINGLE_NOTE_SHARE = 0.8  # of the time until the next note, which leaves a gap between them
FAINTEST_ECHO = 0.002  # of a sound's peak
METAL_OVERTONES = (1.0, 1.59, 2.32, 3.17, 4.43)  # multiples of the pitch


@dataclass(frozen=True)
class Effect:
    """One sound effect: the function that makes its wave, and how loud it is."""

    peak: float  # of full scale
    recipe: Callable[[], Wave]
    room: float = 0.0  # how much reverberation
    is_urgent: bool = False  # it has headroom of its own, so a pile-up cannot drown it
    duck_seconds: float = 0.0  # how long the music is turned down for it (ducking)

    def samples(self) -> Samples:
        samples = to_samples(in_room(self.recipe(), self.room), self.peak)
        if not self.room:
            return samples
        # The last of the echo cannot be heard, and would only take up memory and a channel.
        (audible,) = (abs(samples).max(axis=1) > FAINTEST_ECHO * self.peak * FULL_SCALE).nonzero()
        return samples[: audible[-1] + 1]


def jingle(instrument: Instrument, notes: str, *, step: float = 0.0, last: float) -> Wave:
    """Notes `step` seconds apart, the final one held for `last`. A `+` joins notes into a chord."""
    words = notes.split()
    waves = []
    for index, word in enumerate(words):
        seconds = last if index == len(words) - 1 else JINGLE_NOTE_SHARE * step
        for name in word.split("+"):
            note = instrument(hertz(note_number(name)), seconds)
            waves.append(after(index * step, note))
    return layered(*waves)


def sweep(seconds: float, start: float, end: float, brightness: float = 0.6) -> Wave:
    """A tone that slides from one pitch to another as it dies away."""
    return struck(tone(seconds, glide(seconds, start, end, lag=seconds / 3), brightness))


def puff(seconds: float, low: float, high: float, attack: float = 0.002) -> Wave:
    """A burst of noise."""
    return struck(noise(seconds, low, high), attack)


def clang(seconds: float, pitch: float) -> Wave:
    """Metal rings at pitches that are not multiples of each other, the high ones briefly."""
    rings = [struck(tone(seconds / ratio**0.5, pitch * ratio)) for ratio in METAL_OVERTONES]
    return 0.4 * layered(*rings)


def thud(seconds: float, pitch: float) -> Wave:
    boom = sweep(seconds, start=2.5 * pitch, end=pitch)
    return crunched(layered(0.6 * boom, puff(seconds, low=300, high=1800)))


def blast(seconds: float) -> Wave:
    rumble = puff(seconds, low=60, high=600) * (1 + noise(seconds, low=8, high=30))
    crack = puff(seconds / 3, low=900, high=5000)
    return layered(0.6 * thud(0.5, pitch=45), crunched(rumble), 0.5 * crack)


def whoosh(seconds: float) -> Wave:
    """Air that seems to rise in pitch: each band of noise swells later than the one below."""
    low = puff(0.6 * seconds, low=300, high=900, attack=0.02)
    middle = puff(0.8 * seconds, low=900, high=2200, attack=0.15 * seconds)
    high = puff(seconds, low=2200, high=6000, attack=0.4 * seconds)
    return layered(low, middle, high)


def repeated(wave: Wave, count: int, step: float) -> Wave:
    """The wave several times over, `step` seconds apart."""
    return layered(*(after(index * step, wave) for index in range(count)))
