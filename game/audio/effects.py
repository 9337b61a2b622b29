"""A recipe for every sound effect. Nothing is synthesised until `Effect.samples` is called.

The first number given to a building block is its length in seconds, and pitches are in hertz. A
number that multiplies a wave is its level in the mix.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.audio.instruments import BELL, BRASS, PLUCK, REED, Instrument
from game.audio.sequencer import note_number
from game.audio.synth import (
    Samples,
    Wave,
    after,
    crunched,
    glide,
    hertz,
    in_room,
    layered,
    noise,
    shaped,
    struck,
    to_samples,
    tone,
    wobble,
)

ENGINE_PITCHES = range(56, 184, 4)  # Hz: all even, so that half a second holds whole cycles
WARNING_PITCHES = (2093, 2349)  # Hz: above the engine and the tunes, where the ear is keen
JINGLE_NOTE_SHARE = 0.8  # of the time until the next note, which leaves a gap between them
METAL_OVERTONES = (1.0, 1.59, 2.32, 3.17, 4.43)  # multiples of the pitch
ENGINE_LOOP_SECONDS = 0.5


@dataclass(frozen=True)
class Effect:
    """One sound effect: the function that makes its wave, and how loud it is."""

    peak: float  # of full scale
    recipe: Callable[[], Wave]
    room: float = 0.0  # how much reverberation

    def samples(self) -> Samples:
        return to_samples(in_room(self.recipe(), self.room), self.peak)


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


def engine(pitch: int) -> Wave:
    """A throbbing motor under the whine of a turbine."""
    seconds = ENGINE_LOOP_SECONDS
    low = tone(seconds, pitch, brightness=0.9)
    high = tone(seconds, 2 * pitch + 2, brightness=0.8)  # 2 Hz off the octave, so the two beat
    motor = (low + 0.7 * high) * wobble(seconds, rate=14, depth=0.12)
    whine = tone(seconds, 7 * pitch)
    air = noise(seconds, low=150, high=900)
    return layered(motor, 0.15 * whine, 0.2 * air)


def engine_name(pitch: int) -> str:
    return f"engine {pitch}"


def warning() -> Wave:
    """Two beeps, high and then low."""
    low, high = (
        shaped(tone(0.09, pitch, brightness=0.3), attack=0.005, release=0.02)
        for pitch in WARNING_PITCHES
    )
    return layered(after(0.035, high), after(0.16, low))


def strain() -> Wave:
    """A rope creaks as its fibres slip many times a second, and hums like a string."""
    slips = tone(1, 31 * wobble(1, rate=2, depth=0.2), brightness=0.9) ** 2
    creak = noise(1, low=500, high=1400) * slips
    hum = tone(1, 330 * wobble(1, rate=7, depth=0.012), brightness=0.6)
    return creak + 0.6 * hum


# Sounds that play once. An event plays the one named after the value of its EventType, if there is
# one, and is otherwise silent.
ONE_SHOTS = {
    "menu_move": Effect(peak=0.17, recipe=lambda: jingle(PLUCK, "A5", last=0.02)),
    "menu_select": Effect(
        peak=0.17, recipe=lambda: jingle(REED, "D5 A5 D6", step=0.05, last=0.08), room=0.2
    ),
    "menu_back": Effect(
        peak=0.18, recipe=lambda: jingle(REED, "A4 D4", step=0.06, last=0.06), room=0.2
    ),
    "trophy": Effect(
        peak=0.36,
        recipe=lambda: jingle(BELL, "D5 F#5 A5 D6 A5 D6+F#6+A6", step=0.09, last=0.8),
        room=0.4,
    ),
    "count": Effect(peak=0.26, recipe=lambda: jingle(REED, "A4", last=0.2), room=0.2),
    "go": Effect(peak=0.36, recipe=lambda: jingle(REED, "A4+E5+A5", last=0.6), room=0.3),
    "stage": Effect(peak=0.22, recipe=lambda: jingle(BELL, "A5 D6", step=0.07, last=0.1)),
    "lap": Effect(
        peak=0.3, recipe=lambda: jingle(BELL, "A4 D5 A5 D6", step=0.07, last=0.3), room=0.3
    ),
    "final lap": Effect(
        peak=0.36,
        recipe=lambda: jingle(BRASS, "A4 A4 A4 D5 A4 D5+A5", step=0.11, last=0.5),
        room=0.3,
    ),
    "finish": Effect(
        peak=0.42,
        recipe=lambda: jingle(BRASS, "A4 D5 F#5 A5 F#5 D5+F#5+A5+D6", step=0.13, last=1),
        room=0.4,
    ),
    "bounce": Effect(
        peak=0.36, recipe=lambda: layered(thud(0.22, pitch=80), clang(0.3, pitch=310))
    ),
    "bump": Effect(
        peak=0.32, recipe=lambda: layered(thud(0.14, pitch=115), clang(0.18, pitch=520))
    ),
    "wrecked": Effect(
        peak=0.45,
        recipe=lambda: layered(
            blast(1), clang(0.8, pitch=190), sweep(1.4, start=500, end=40, brightness=0.9)
        ),
    ),
    "rescue": Effect(
        peak=0.22,
        recipe=lambda: sweep(0.6, start=200, end=1300) * wobble(0.6, rate=22, depth=0.7),
        room=0.3,
    ),
    "overheat": Effect(
        peak=0.36,
        recipe=lambda: layered(
            sweep(0.8, start=800, end=70, brightness=0.9), puff(1.4, low=2500, high=7000)
        ),
    ),
    "boost": Effect(
        peak=0.2,
        recipe=lambda: layered(
            puff(0.4, low=300, high=1500, attack=0.03), 0.5 * sweep(0.3, start=90, end=260)
        ),
    ),
    "boost pad": Effect(
        peak=0.28,
        recipe=lambda: layered(
            sweep(0.5, start=220, end=1100), puff(0.5, low=500, high=3000, attack=0.08)
        ),
    ),
    "jump": Effect(
        peak=0.24,
        recipe=lambda: layered(
            sweep(0.4, start=150, end=520), puff(0.45, low=400, high=1600, attack=0.1)
        ),
    ),
    "landing": Effect(
        peak=0.36,
        recipe=lambda: layered(
            thud(0.28, pitch=60), 0.4 * puff(0.4, low=600, high=3500, attack=0.02)
        ),
    ),
    "hook fired": Effect(
        peak=0.22,
        recipe=lambda: layered(sweep(0.14, start=500, end=1700), puff(0.15, low=1500, high=6000)),
    ),
    "hook caught": Effect(
        peak=0.3, recipe=lambda: layered(clang(0.3, pitch=880), 0.6 * thud(0.08, pitch=170))
    ),
    "rope wrap": Effect(
        peak=0.22,
        recipe=lambda: layered(
            sweep(0.12, start=330, end=480, brightness=0.85), puff(0.02, low=900, high=5000)
        ),
    ),
    "release": Effect(
        peak=0.2,
        recipe=lambda: layered(
            sweep(0.2, start=620, end=200, brightness=0.8),
            puff(0.25, low=700, high=3000, attack=0.03),
        ),
    ),
    "clean release": Effect(
        peak=0.3,
        recipe=lambda: layered(
            jingle(BELL, "D5 D6 A6", step=0.05, last=0.2),
            puff(0.5, low=600, high=3500, attack=0.06),
        ),
        room=0.3,
    ),
    "torpedo": Effect(
        peak=0.24,
        recipe=lambda: (
            sweep(0.45, start=1700, end=160, brightness=0.8) * wobble(0.45, rate=38, depth=0.5)
        ),
        room=0.25,
    ),
    "scatter": Effect(
        peak=0.4,
        recipe=lambda: layered(thud(0.2, pitch=85), 1.5 * puff(0.3, low=500, high=5000)),
        room=0.2,
    ),
    "shot hit": Effect(
        peak=0.34,
        recipe=lambda: layered(
            thud(0.2, pitch=130), clang(0.2, pitch=700), puff(0.2, low=900, high=6000)
        ),
    ),
    "explosion": Effect(peak=0.5, recipe=lambda: blast(1.6)),
}

# Sounds that repeat. Each holds whole cycles of everything in it, so it repeats without a click.
LOOPS = {
    "wind": Effect(peak=0.05, recipe=lambda: noise(2, low=350, high=1300)),
    "flame": Effect(
        peak=0.13, recipe=lambda: noise(1.5, low=120, high=1100) * wobble(1.5, rate=26, depth=0.3)
    ),
    "warning": Effect(peak=0.15, recipe=warning),
    "strain": Effect(peak=0.16, recipe=strain),
    "scrape": Effect(
        peak=0.17, recipe=lambda: noise(1, low=700, high=4200) * (1 + noise(1, low=20, high=70))
    ),
    **{
        engine_name(pitch): Effect(peak=0.1, recipe=partial(engine, pitch))
        for pitch in ENGINE_PITCHES
    },
}
