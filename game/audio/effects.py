"""A recipe for every sound effect. Nothing is synthesised until `Effect.samples` is called."""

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


@dataclass(frozen=True)
class Effect:
    peak: float  # of full scale
    recipe: Callable[[], Wave]
    room: float = 0.0  # how much reverberation

    def samples(self) -> Samples:
        return to_samples(in_room(self.recipe(), self.room), self.peak)


def jingle(instrument: Instrument, notes: str, step: float, last: float) -> Wave:
    """Notes `step` seconds apart, the final one held for `last`. A `+` joins notes into a chord."""
    words, waves = notes.split(), []
    for index, word in enumerate(words):
        seconds = last if index == len(words) - 1 else 0.8 * step
        for name in word.split("+"):
            waves.append(after(index * step, instrument(hertz(note_number(name)), seconds)))
    return layered(*waves)


def sweep(seconds: float, start: float, end: float, brightness: float = 0.6) -> Wave:
    return struck(tone(seconds, glide(seconds, start, end, seconds / 3), brightness))


def puff(seconds: float, low: float, high: float, attack: float = 0.002) -> Wave:
    return struck(noise(seconds, low, high), attack)


def clang(seconds: float, pitch: float) -> Wave:
    """Metal rings at pitches that are not multiples of each other, the high ones briefly."""
    ratios = (1.0, 1.59, 2.32, 3.17, 4.43)
    return 0.4 * layered(*(struck(tone(seconds / ratio**0.5, pitch * ratio)) for ratio in ratios))


def thud(seconds: float, pitch: float) -> Wave:
    return crunched(layered(0.6 * sweep(seconds, 2.5 * pitch, pitch), puff(seconds, 300, 1800)))


def blast(seconds: float) -> Wave:
    rumble = puff(seconds, 60, 600) * (1 + noise(seconds, 8, 30))
    return layered(0.6 * thud(0.5, 45), crunched(rumble), 0.5 * puff(seconds / 3, 900, 5000))


def engine(pitch: int) -> Wave:
    """A throbbing motor under the whine of a turbine."""
    motor = tone(0.5, pitch, 0.9) + 0.7 * tone(0.5, 2 * pitch + 2, 0.8)
    whine = 0.15 * tone(0.5, 7 * pitch)
    return layered(motor * wobble(0.5, 14, 0.12), whine, 0.2 * noise(0.5, 150, 900))


def warning() -> Wave:
    low, high = (shaped(tone(0.09, pitch, 0.3), 0.005, 0.02) for pitch in WARNING_PITCHES)
    return layered(after(0.035, high), after(0.16, low))


def strain() -> Wave:
    """A rope creaks as its fibres slip many times a second, and hums like a string."""
    creak = noise(1, 500, 1400) * tone(1, 31 * wobble(1, 2, 0.2), 0.9) ** 2
    return creak + 0.6 * tone(1, 330 * wobble(1, 7, 0.012), 0.6)


# Played once. Those of the race are named after the value of their EventType.
ONE_SHOTS = {
    "menu_move": Effect(0.17, lambda: jingle(PLUCK, "A5", 0, 0.02)),
    "menu_select": Effect(0.17, lambda: jingle(REED, "D5 A5 D6", 0.05, 0.08), 0.2),
    "menu_back": Effect(0.18, lambda: jingle(REED, "A4 D4", 0.06, 0.06), 0.2),
    "trophy": Effect(0.36, lambda: jingle(BELL, "D5 F#5 A5 D6 A5 D6+F#6+A6", 0.09, 0.8), 0.4),
    "count": Effect(0.26, lambda: jingle(REED, "A4", 0, 0.2), 0.2),
    "go": Effect(0.36, lambda: jingle(REED, "A4+E5+A5", 0, 0.6), 0.3),
    "stage": Effect(0.22, lambda: jingle(BELL, "A5 D6", 0.07, 0.1)),
    "lap": Effect(0.3, lambda: jingle(BELL, "A4 D5 A5 D6", 0.07, 0.3), 0.3),
    "final lap": Effect(0.36, lambda: jingle(BRASS, "A4 A4 A4 D5 A4 D5+A5", 0.11, 0.5), 0.3),
    "finish": Effect(0.42, lambda: jingle(BRASS, "A4 D5 F#5 A5 F#5 D5+F#5+A5+D6", 0.13, 1), 0.4),
    "bounce": Effect(0.36, lambda: layered(thud(0.22, 80), clang(0.3, 310))),
    "bump": Effect(0.32, lambda: layered(thud(0.14, 115), clang(0.18, 520))),
    "wrecked": Effect(0.45, lambda: layered(blast(1), clang(0.8, 190), sweep(1.4, 500, 40, 0.9))),
    "rescue": Effect(0.22, lambda: sweep(0.6, 200, 1300) * wobble(0.6, 22, 0.7), 0.3),
    "overheat": Effect(0.36, lambda: layered(sweep(0.8, 800, 70, 0.9), puff(1.4, 2500, 7000))),
    "boost": Effect(0.2, lambda: layered(puff(0.4, 300, 1500, 0.03), 0.5 * sweep(0.3, 90, 260))),
    "boost pad": Effect(0.28, lambda: layered(sweep(0.5, 220, 1100), puff(0.5, 500, 3000, 0.08))),
    "jump": Effect(0.24, lambda: layered(sweep(0.4, 150, 520), puff(0.45, 400, 1600, 0.1))),
    "landing": Effect(0.36, lambda: layered(thud(0.28, 60), 0.4 * puff(0.4, 600, 3500, 0.02))),
    "hook fired": Effect(0.22, lambda: layered(sweep(0.14, 500, 1700), puff(0.15, 1500, 6000))),
    "hook caught": Effect(0.3, lambda: layered(clang(0.3, 880), 0.6 * thud(0.08, 170))),
    "rope wrap": Effect(0.22, lambda: layered(sweep(0.12, 330, 480, 0.85), puff(0.02, 900, 5000))),
    "release": Effect(0.2, lambda: layered(sweep(0.2, 620, 200, 0.8), puff(0.25, 700, 3000, 0.03))),
    "clean release": Effect(
        0.3, lambda: layered(jingle(BELL, "D5 D6 A6", 0.05, 0.2), puff(0.5, 600, 3500, 0.06)), 0.3
    ),
    "torpedo": Effect(0.24, lambda: sweep(0.45, 1700, 160, 0.8) * wobble(0.45, 38, 0.5), 0.25),
    "scatter": Effect(0.4, lambda: layered(thud(0.2, 85), 1.5 * puff(0.3, 500, 5000)), 0.2),
    "shot hit": Effect(
        0.34, lambda: layered(thud(0.2, 130), clang(0.2, 700), puff(0.2, 900, 6000))
    ),
    "explosion": Effect(0.5, lambda: blast(1.6)),
}

# Each holds a whole number of cycles of everything in it, so its end runs into its start.
LOOPS = {
    "wind": Effect(0.05, lambda: noise(2, 350, 1300)),
    "flame": Effect(0.13, lambda: noise(1.5, 120, 1100) * wobble(1.5, 26, 0.3)),
    "warning": Effect(0.15, warning),
    "strain": Effect(0.16, strain),
    "scrape": Effect(0.17, lambda: noise(1, 700, 4200) * (1 + noise(1, 20, 70))),
    **{f"engine {pitch}": Effect(0.1, partial(engine, pitch)) for pitch in ENGINE_PITCHES},
}
