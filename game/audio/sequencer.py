"""Turns a score into a loop of samples.

A pattern is bars with `|` between them, repeated for as long as its part plays. The words of a bar
share its time equally: `F#5` is that note, `1 3 5 8` are steps of the bar's chord, `x` is the whole
chord, `o` is a drum beat, `-` holds the word before, and `.` is a rest.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.audio.instruments import Instrument
from game.audio.synth import FULL_SCALE, RATE, Samples, hertz, in_room, layered

BEATS_PER_BAR = 4
MUSIC_PEAK = 0.32  # of full scale: the rest is left for effects
MIXING_SCALE = 5000  # the sample value of a note at level 1, leaving room for many at once
DRIVE = 1.3  # how firmly the loudest moments are rounded off, to let the rest be louder
OFF_BEAT_LEVEL = 0.8  # notes between the beats are softer, as a drummer would play them
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
CHORD_SHAPES = {"": (0, 4, 7), "m": (0, 3, 7), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11)}


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    bars: range
    pattern: str
    lowest: str = "G3"  # chords and their roots lie in the octave above this note
    pan: float = 0.0  # -1 is left and 1 right
    room: float = 0.0  # how much reverberation


@dataclass(frozen=True)
class Song:
    tempo: int  # beats a minute
    chords: str  # one for each bar
    parts: tuple[Part, ...]

    @property
    def bar_seconds(self) -> float:
        return BEATS_PER_BAR * 60 / self.tempo


def split_name(name: str) -> tuple[int, str]:
    """The semitones above C of a note or chord, and the rest: "F#m" gives (6, "m")."""
    accidental = {"#": 1, "b": -1}.get(name[1:2], 0)
    return SEMITONES[name[0]] + accidental, name[1 + abs(accidental) :]


def note_number(name: str) -> int:
    semitone, octave = split_name(name)
    return semitone + 12 * (int(octave) + 1)


def notes_of(word: str, chord: str, lowest: int) -> tuple[int, ...]:
    if word == "o":
        return (lowest,)
    if word[0] in SEMITONES:
        return (note_number(word),)
    root, kind = split_name(chord)
    shape = CHORD_SHAPES[kind]
    if word == "x":  # kept within one octave, so that each voice moves little between chords
        return tuple(lowest + (root + step - lowest) % 12 for step in shape)
    steps = {"1": 0, "3": shape[1], "5": shape[2], "8": 12}
    return (lowest + (root - lowest) % 12 + steps[word],)


def read_part(part: Part, chords: list[str]) -> Iterator[tuple[tuple[int, ...], float, float]]:
    """The pitches, start and length of everything that the part plays. Times are in bars."""
    pattern = [bar.split() for bar in part.pattern.split("|")]
    for count, bar in enumerate(part.bars):
        words = pattern[count % len(pattern)]
        for index, word in enumerate(words):
            if word not in ("-", "."):
                end = index + 1
                while end < len(words) and words[end] == "-":
                    end += 1
                notes = notes_of(word, chords[bar], note_number(part.lowest))
                yield notes, bar + index / len(words), (end - index) / len(words)


def silence(song: Song) -> Samples:
    return np.zeros((round(len(song.chords.split()) * song.bar_seconds * RATE), 2), np.int16)


def render(song: Song, loop: Samples) -> Samples:
    """Plays a song into its `silence`, wherever that is kept: a copy would take 6 MB."""
    for part in song.parts:
        _add_part(loop, part, song.chords.split(), song.bar_seconds)
    scale = DRIVE / max(int(loop.max()), -int(loop.min()))
    for start in range(0, len(loop), RATE):  # a second at a time, to spare memory
        second = loop[start : start + RATE]
        second[:] = np.tanh(second * np.float32(scale)) * (MUSIC_PEAK * FULL_SCALE / np.tanh(DRIVE))
    return loop


def _add_part(loop: Samples, part: Part, chords: list[str], bar_seconds: float) -> None:
    starts = defaultdict(list)  # so that a note is synthesised once, however often it is played
    for notes, start, length in read_part(part, chords):
        starts[notes, length].append(start)
    sides = np.array([min(1, 1 - part.pan), min(1, 1 + part.pan)], np.float32)
    for (notes, length), its_starts in starts.items():
        wave = layered(*(part.instrument(hertz(note), length * bar_seconds) for note in notes))
        stereo = in_room(wave * (part.level * MIXING_SCALE), part.room) * sides
        on_beat, off_beat = stereo.astype(np.int16), (stereo * OFF_BEAT_LEVEL).astype(np.int16)
        for start in its_starts:
            samples = off_beat if start * BEATS_PER_BAR % 1 else on_beat
            first = round(start * bar_seconds * RATE)
            fits = min(len(samples), len(loop) - first)
            loop[first : first + fits] += samples[:fits]
            # What rings on past the end is heard at the start, so the loop has no seam.
            loop[: len(samples) - fits] += samples[fits:]
