"""Gives each track its own variation of a song, and the layers that a race adds to it.

Music that follows a game by fading parallel loops in and out is called *vertical layering*.
"""

from dataclasses import replace
from enum import Enum, auto
from random import Random

from game.audio import instruments as band
from game.audio.sequencer import Part, Song, Tune
from game.audio.songs import ALL, SONGS, A


class Layer(Enum):
    """The loops that play together. The base is always heard."""

    BASE = auto()
    CHAIN = auto()
    FIGHT = auto()
    FINAL_LAP = auto()


Arrangement = dict[Layer, Song]

# What a variation chooses from. Sections 0 and 1 are tune A, and section 2 is tune B.
ORDERS = ((0, 1, 2), (0, 2, 1), (2, 0, 1), (1, 2, 0), (2, 1, 2), (2, 0, 2))
TRANSPOSITIONS = range(-3, 4)  # semitones
TEMPO_CHANGES = range(-4, 11, 2)  # beats a minute
# Each instrument that can play a tune, with the level at which it is as loud as the others.
LEADS = {
    band.REED: 0.34,
    band.BRASS: 0.25,
    band.GUITAR: 0.36,
    band.WHISTLE: 0.29,
    band.BELL: 0.35,
    band.ORGAN: 0.33,
}
ARPEGGIOS = ("1 3 5 8 " * 4, "8 5 1 5 8 3 5 8 " * 2, "1 8 5 8 3 8 5 8 " * 2, "8 . 5 8 . 3 5 . " * 2)
WAR_DRUMS = (
    "A2 . . A2 . . D3 . A2 . . A2 . D3 G3 D3",
    "A2 . D3 D3 A2 . G3 . A2 . D3 D3 G3 G3 D3 .",
    "G3 . . D3 . . A2 . . . A2 A2 D3 . A2 .",
)
STABS = ("x . . x . . x -", "x - . x . x . .", ". x x . x - . x")

# Peaks, as shares of full scale.
CHAIN_PEAK = 0.1
FIGHT_PEAK = 0.16
FINAL_LAP_PEAK = 0.19


def arrange(name: str, track: str | None = None) -> Arrangement:
    """The same track always gets the same music. With no track, it is the plain song alone."""
    if track is None:
        return {Layer.BASE: SONGS[name]}
    random = Random(track)
    base = _variation(SONGS[name], random)
    return {
        Layer.BASE: base,
        Layer.CHAIN: _chain_layer(base, random.choice(ARPEGGIOS)),
        Layer.FIGHT: _fight_layer(base, random.choice(WAR_DRUMS)),
        Layer.FINAL_LAP: _final_lap_layer(base, random.choice(STABS)),
    }


def _variation(song: Song, random: Random) -> Song:
    leads = random.sample(list(LEADS), len(LEADS))  # shuffled, so that no two tunes share one
    parts: list[Part] = []
    for part in song.parts:
        if isinstance(part, Tune):
            lead = leads.pop()
            parts.append(replace(part, instrument=lead, level=LEADS[lead]))
        else:
            parts.append(part)
    return replace(
        song,
        parts=tuple(parts),
        order=random.choice(ORDERS),
        transposition=random.choice(TRANSPOSITIONS),
        tempo=song.tempo + random.choice(TEMPO_CHANGES),
    )


def _chain_layer(base: Song, arpeggio: str) -> Song:
    """Quick, high notes that sparkle over the chords."""
    parts = (Part(band.PLUCK, 0.5, ALL, arpeggio, lowest="A4", pan=-0.3, room=0.4),)
    return replace(base, parts=parts, peak=CHAIN_PEAK)


def _fight_layer(base: Song, drums: str) -> Song:
    """Drums need no chords, so one section is enough, and takes a third of the memory."""
    parts = (
        Part(band.tom, 1.0, A, drums, room=0.25),
        Part(band.clap, 0.7, A, ". . o . . . o o", pan=0.4, room=0.3),
        Part(band.hat, 0.35, A, "o o o o " * 4, pan=-0.5),
    )
    return replace(base, parts=parts, order=(0,), peak=FIGHT_PEAK)


def _final_lap_layer(base: Song, stabs: str) -> Song:
    """Brass and high strings, with a snare drum on every beat."""
    parts = (
        Part(band.BRASS, 0.3, ALL, stabs, lowest="C4", pan=0.25, room=0.3),
        Part(band.STRINGS, 0.22, ALL, "8", lowest="E4", pan=-0.3, room=0.4),
        Part(band.snare, 0.7, ALL, "o o o o | o . . . o . . . o . o . o o o o"),
        Part(band.crash, 0.5, ALL[::2], "o", pan=0.4),
    )
    return replace(base, parts=parts, peak=FINAL_LAP_PEAK)
