"""The table of every sound effect. Nothing is synthesised until `Effect.samples` is called."""

from functools import partial

from game.audio.instruments import BELL, BRASS, GUITAR, PLUCK, REED, STRINGS, crash, snare
from game.audio.recipes import Effect, blast, clang, jingle, puff, repeated, sweep, thud, whoosh
from game.audio.sling_effects import SLING_LOOPS, SLING_ONE_SHOTS
from game.audio.synth import Wave, after, glide, layered, noise, shaped, tone, wobble

ENGINE_PITCHES = range(56, 184, 4)  # Hz: all even, so that half a second holds whole cycles
WARNING_PITCHES = (2093, 2349)  # Hz: above the engine and the tunes, where the ear is keen
ENGINE_LOOP_SECONDS = 0.5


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


def win() -> Wave:
    """A drum roll and a fanfare that climbs to a long, high chord, with a cymbal and bells."""
    call = jingle(BRASS, "A4 D5 F#5 A5 F#5 A5", step=0.11, last=0.2)
    climb = jingle(BRASS, "Bb4+F5+Bb5 C5+G5+C6 D4+D5+F#5+A5+D6", step=0.33, last=1.4)
    roll = repeated(snare(0, 0), count=12, step=0.055)
    bells = jingle(BELL, "D6 F#6 A6 D7 A6 D7", step=0.09, last=0.5)
    ending = layered(0.5 * bells, 2 * crash(0, 0), 2 * thud(0.4, pitch=73))
    return layered(1.8 * call, 0.6 * roll, after(0.88, climb), after(1.54, ending))


def own_wreck() -> Wave:
    """A blast, pieces that clatter down, and a tune that sinks to a minor chord."""
    pieces = layered(after(0.35, clang(0.3, pitch=640)), after(0.55, clang(0.3, pitch=430)))
    lament = jingle(STRINGS, "D4+A4 C#4+G#4 C3+C4+Eb4+G4", step=0.4, last=0.9)
    return layered(blast(1.4), clang(0.8, pitch=190), 0.5 * pieces, after(0.6, 0.2 * lament))


def overheat() -> Wave:
    """The engine bangs, runs down and coughs, in a cloud of steam."""
    running_down = sweep(0.8, start=800, end=70, brightness=0.9)
    coughs = after(0.4, repeated(thud(0.1, pitch=95), count=3, step=0.19))
    steam = puff(1.4, low=2500, high=7000)
    return layered(0.7 * thud(0.15, pitch=70), running_down, 0.5 * coughs, steam)


def fall() -> Wave:
    """A whistle that sinks and fades, and then a thud from far below."""
    whistle = tone(0.9, glide(0.9, start=1500, end=200, lag=0.7), brightness=0.2)
    return layered(
        shaped(whistle, attack=0.03, release=0.7), after(0.85, 0.5 * thud(0.4, pitch=50))
    )


def shield_hit() -> Wave:
    """A soft blow, and a glassy ring that trembles."""
    ring = sweep(0.5, start=1500, end=880, brightness=0.3) * wobble(0.5, rate=30, depth=0.6)
    return layered(0.5 * thud(0.1, pitch=150), 0.6 * ring, clang(0.4, pitch=1175))


def horn() -> Wave:
    """Two blasts of two notes that clash, like a lorry's horn."""
    chord = tone(0.24, 311, brightness=0.92) + tone(0.24, 370, brightness=0.92)
    return repeated(shaped(chord, attack=0.015, release=0.04), count=2, step=0.32)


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
    "star": Effect(
        peak=0.3, recipe=lambda: jingle(BELL, "A5 D6 F#6+A6", step=0.05, last=0.4), room=0.3
    ),
    "firework": Effect(
        peak=0.22,
        recipe=lambda: layered(thud(0.3, pitch=90), after(0.08, puff(0.6, low=2500, high=7000))),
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
    "win": Effect(peak=0.48, recipe=win, room=0.4, duck_seconds=3.0),
    "podium": Effect(
        peak=0.42,
        recipe=lambda: jingle(BRASS, "A4 D5 F#5 A5 F#5 D5+F#5+A5+D6", step=0.13, last=1),
        room=0.4,
        duck_seconds=1.6,
    ),
    "finish": Effect(
        peak=0.3,
        recipe=lambda: jingle(GUITAR, "A4 G4 E4 D3+A3+D4", step=0.18, last=0.8),
        room=0.3,
        duck_seconds=1.2,
    ),
    "retired": Effect(
        peak=0.28,
        recipe=lambda: jingle(REED, "F4 E4 Eb4 D4", step=0.3, last=0.8),
        room=0.3,
        duck_seconds=1.7,
    ),
    "out": Effect(
        peak=0.34,
        recipe=lambda: layered(
            clang(1.4, pitch=147), 0.4 * jingle(BRASS, "D3+G#3 D3+G#3", step=0.25, last=0.6)
        ),
        duck_seconds=1.2,
    ),
    "own wreck": Effect(peak=0.5, recipe=own_wreck, duck_seconds=2.2),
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
    "overheat": Effect(peak=0.4, recipe=overheat, duck_seconds=0.7),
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
    "fall": Effect(peak=0.36, recipe=fall, room=0.5, duck_seconds=0.8),
    "pick-up": Effect(
        peak=0.24, recipe=lambda: jingle(PLUCK, "D5 A5 D6 E6 A6", step=0.04, last=0.15), room=0.3
    ),
    "shield hit": Effect(peak=0.32, recipe=shield_hit, room=0.3),
    "mover warning": Effect(peak=0.28, recipe=horn, room=0.25, is_urgent=True),
    "fling": Effect(
        peak=0.36,
        recipe=lambda: layered(
            clang(0.3, pitch=240), 0.6 * sweep(0.9, start=110, end=900), whoosh(1)
        ),
        room=0.3,
    ),
    **SLING_ONE_SHOTS,
}

# Sounds that repeat. Each holds whole cycles of everything in it, so it repeats without a click.
LOOPS = {
    "wind": Effect(peak=0.05, recipe=lambda: noise(2, low=350, high=1300)),
    "flame": Effect(
        peak=0.13, recipe=lambda: noise(1.5, low=120, high=1100) * wobble(1.5, rate=26, depth=0.3)
    ),
    "warning": Effect(peak=0.15, recipe=warning),
    **SLING_LOOPS,
    "scrape": Effect(
        peak=0.17, recipe=lambda: noise(1, low=700, high=4200) * (1 + noise(1, low=20, high=70))
    ),
    **{
        engine_name(pitch): Effect(peak=0.1, recipe=partial(engine, pitch))
        for pitch in ENGINE_PITCHES
    },
}
