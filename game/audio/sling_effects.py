"""The sounds of the rope and of passing: swings, grades, chains, the slipstream and the tow."""

from functools import partial

from game.audio.instruments import BELL, PLUCK
from game.audio.recipes import Effect, clang, jingle, puff, repeated, sweep, thud, whoosh
from game.audio.sequencer import Song, note_number
from game.audio.synth import (
    SEMITONES_PER_OCTAVE,
    Wave,
    after,
    glide,
    hertz,
    layered,
    noise,
    shaped,
    struck,
    tone,
    wobble,
)

CUE_PITCH = 3520  # Hz: above the tunes and the other warnings
TOWED_PITCHES = (2500, 3100)  # Hz: the siren climbs through this band, which is above the tunes
TENSION_LOOP_SECONDS = 0.25
# In Hz, each about a semitone above the last. Multiples of 4 fit whole cycles into the loop.
TENSION_PITCHES = tuple(
    4 * round(hertz(note) / 4) for note in range(note_number("E4"), note_number("A5"))
)
FIFTH = 7  # semitones

# A chain climbs a pentatonic scale, whose five notes suit any chord in the key. In semitones:
MAJOR_CLIMB = (0, 2, 4, 7, 9, 12, 14, 16)
MINOR_CLIMB = (0, 3, 5, 7, 10, 12, 15, 17)
LOWEST_CHAIN_NOTE = note_number("G4")
CHAIN_NOTES = range(LOWEST_CHAIN_NOTE, LOWEST_CHAIN_NOTE + SEMITONES_PER_OCTAVE + max(MINOR_CLIMB))


def chain_note(chain: int, song: Song) -> int:
    """The first sling of a chain plays the song's keynote, and each one after it a step higher."""
    climb = MINOR_CLIMB if song.is_minor else MAJOR_CLIMB
    links = min(max(chain, 1), len(climb))
    return song.keynote_above(LOWEST_CHAIN_NOTE) + climb[links - 1]


def chime_name(note: int, is_perfect: bool) -> str:
    return f"perfect chime {note}" if is_perfect else f"chime {note}"


def chime(note: int) -> Wave:
    pitch = hertz(note)
    return layered(BELL(pitch, 0.15), 0.6 * PLUCK(pitch, 0.1))


def perfect_chime(note: int) -> Wave:
    """The note, and then its fifth and its octave."""
    fifth = after(0.06, chime(note + FIFTH))
    octave = after(0.12, chime(note + SEMITONES_PER_OCTAVE))
    return layered(chime(note), 0.7 * fifth, 0.8 * octave)


def good_release() -> Wave:
    """A whip's crack, a thump and a rush of air. It holds no note, since the chime gives that."""
    crack = puff(0.03, low=1800, high=7000)
    return layered(crack, 0.7 * thud(0.16, pitch=90), 0.9 * whoosh(0.5))


def perfect_release() -> Wave:
    """A double crack, a deeper boom and a longer rush, which ends in glitter."""
    cracks = repeated(puff(0.03, low=1800, high=9000), count=2, step=0.035)
    glitter = puff(0.8, low=7000, high=10_500, attack=0.15) * wobble(0.8, rate=24, depth=0.9)
    zing = sweep(0.3, start=700, end=4200, brightness=0.2)
    return layered(cracks, thud(0.4, pitch=52), 1.1 * whoosh(0.9), 0.25 * zing, 0.5 * glitter)


def release_cue() -> Wave:
    """A tick. People react soonest to a sound with a sharp start."""
    return layered(struck(tone(0.07, CUE_PITCH)), 0.4 * puff(0.012, low=2500, high=8000))


def slide(start: float, end: float) -> Wave:
    """A short, hollow bend in pitch: up for a release that was early, and down for a late one."""
    pitches = glide(0.2, start, end, lag=0.12)
    return shaped(tone(0.2, pitches, brightness=0.6, hollow=True), attack=0.005, release=0.08)


def tension(pitch: int) -> Wave:
    """A string that trembles as it tightens."""
    seconds = TENSION_LOOP_SECONDS
    return tone(seconds, pitch, brightness=0.55) * wobble(seconds, rate=20, depth=0.3)


def tension_name(pitch: int) -> str:
    return f"tension {pitch}"


def strain() -> Wave:
    """A rope creaks as its fibres slip many times a second."""
    slips = tone(1, 31 * wobble(1, rate=2, depth=0.2), brightness=0.9) ** 2
    return noise(1, low=500, high=1400) * slips


def winch() -> Wave:
    """A motor, and a ratchet that clicks 24 times a second."""
    ratchet = noise(0.5, low=1200, high=4500) * wobble(0.5, rate=24, depth=1.0) ** 4
    motor = tone(0.5, 260 * wobble(0.5, rate=12, depth=0.03), brightness=0.9)
    return motor + 0.15 * ratchet


def towed_siren() -> Wave:
    """A hook bites, and a siren whoops three times."""
    low, high = TOWED_PITCHES
    pitches = glide(0.15, low, high, lag=0.06)
    body = tone(0.15, pitches / 4, brightness=0.7)  # two octaves down, so that it is not shrill
    whoop = shaped(tone(0.15, pitches) + 0.5 * body, release=0.02)
    return layered(0.4 * thud(0.12, pitch=110), repeated(whoop, count=3, step=0.18))


def fly_by(start: float, end: float) -> Wave:
    """An engine that swells and fades as its pitch bends."""
    motor = tone(0.4, glide(0.4, start, end, lag=0.2), brightness=0.85)
    return shaped(motor + noise(0.4, low=500, high=2500), attack=0.1, release=0.28)


SLING_ONE_SHOTS = {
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
    "release cue": Effect(peak=0.2, recipe=release_cue, is_urgent=True),
    "early release": Effect(peak=0.14, recipe=lambda: slide(start=330, end=700)),
    "late release": Effect(peak=0.14, recipe=lambda: slide(start=470, end=170)),
    "clean release": Effect(peak=0.27, recipe=good_release, room=0.2),
    "perfect release": Effect(peak=0.36, recipe=perfect_release, room=0.3, duck_seconds=0.2),
    **{
        chime_name(note, is_perfect=False): Effect(
            peak=0.26, recipe=partial(chime, note), is_urgent=True
        )
        for note in CHAIN_NOTES
    },
    **{
        chime_name(note, is_perfect=True): Effect(
            peak=0.3, recipe=partial(perfect_chime, note), is_urgent=True
        )
        for note in CHAIN_NOTES
    },
    "tow ready": Effect(
        peak=0.22,
        recipe=lambda: layered(
            0.6 * sweep(0.25, start=200, end=900),
            after(0.16, repeated(clang(0.3, pitch=1320), count=2, step=0.09)),
        ),
    ),
    "tow hooked": Effect(
        peak=0.36,
        recipe=lambda: layered(
            0.6 * sweep(0.1, start=600, end=2200),
            after(0.05, layered(clang(0.4, pitch=440), thud(0.18, pitch=100))),
        ),
    ),
    "towed": Effect(peak=0.26, recipe=towed_siren, is_urgent=True, duck_seconds=0.6),
    "tow release": Effect(
        peak=0.32,
        recipe=lambda: layered(
            0.7 * clang(0.1, pitch=660),
            0.6 * sweep(0.6, start=140, end=760, brightness=0.9),
            whoosh(0.7),
        ),
    ),
    "tow lost": Effect(
        peak=0.26,
        recipe=lambda: layered(
            puff(0.03, low=1500, high=7000),
            sweep(0.5, start=760, end=110, brightness=0.9) * wobble(0.5, rate=17, depth=0.8),
        ),
    ),
    "shook off": Effect(
        peak=0.26,
        recipe=lambda: layered(
            puff(0.03, low=1500, high=7000),
            sweep(0.4, start=260, end=1200, brightness=0.8) * wobble(0.4, rate=17, depth=0.8),
        ),
    ),
    "pass": Effect(
        peak=0.2,
        recipe=lambda: layered(
            0.6 * fly_by(start=240, end=560),
            after(0.1, jingle(PLUCK, "A5 E6", step=0.07, last=0.1)),
        ),
    ),
    "passed": Effect(peak=0.17, recipe=lambda: fly_by(start=420, end=130)),
}

SLING_LOOPS = {
    "strain": Effect(peak=0.12, recipe=strain),
    "slipstream": Effect(
        peak=0.09, recipe=lambda: noise(1, low=4500, high=7500) * wobble(1, rate=6, depth=0.3)
    ),
    "winch": Effect(peak=0.17, recipe=winch),
    "dragged": Effect(
        peak=0.13, recipe=lambda: tone(0.5, 98, brightness=0.95) * wobble(0.5, rate=8, depth=0.8)
    ),
    **{
        tension_name(pitch): Effect(peak=0.1, recipe=partial(tension, pitch))
        for pitch in TENSION_PITCHES
    },
}
