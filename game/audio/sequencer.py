"""Turns a score into a loop of samples.

A pattern is bars with `|` between them, repeated for as long as its part plays. The words of a bar
share its time equally: `F#5` is that note, `1 3 5 8` are steps of the bar's chord, `x` is the whole
chord, `o` is a drum beat, `-` holds the word before, and `.` is a rest.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.audio.instruments import Instrument
from game.audio.synth import (
    FULL_SCALE,
    RATE,
    SEMITONES_PER_OCTAVE,
    Samples,
    hertz,
    in_room,
    layered,
    stereo_gains,
)

BEATS_PER_BAR = 4
SECTION_BARS = 8
MUSIC_PEAK = 0.28  # of full scale: the rest is left for layers and effects
MIXING_SCALE = 5000  # the sample value of a note at level 1, leaving room for many at once
DRIVE = 1.3  # how firmly the loudest moments are rounded off, to let the rest be louder
OFF_BEAT_LEVEL = 0.8  # notes between the beats are softer, as a drummer would play them
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"#": 1, "b": -1}  # sharp and flat, in semitones
# The notes of each kind of chord, in semitones above its root.
CHORD_SHAPES = {"": (0, 4, 7), "m": (0, 3, 7), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11)}


@dataclass(frozen=True)
class Part:
    """What one instrument plays in a song."""

    instrument: Instrument
    level: float  # how loud it is beside the other parts
    bars: range  # the bars in which it plays
    pattern: str
    lowest: str = "G3"  # chords and their roots lie in the octave above this note
    pan: float = 0.0  # -1 is left and 1 right
    room: float = 0.0  # how much reverberation


class Tune(Part):
    """A part that carries the melody. A variation gives it to another instrument."""


@dataclass(frozen=True)
class Song:
    """A score: a row of chords, and the parts that play over them."""

    tempo: int  # beats a minute
    key: str  # written like a chord: "A" or "Em"
    chords: str  # one for each bar
    parts: tuple[Part, ...]
    order: tuple[int, ...] = (0, 1, 2)  # the score's sections, as they are played
    transposition: int = 0  # semitones above what is written
    peak: float = MUSIC_PEAK  # of full scale

    @property
    def bar_seconds(self) -> float:
        """A whole number of samples, so that loops of different lengths never drift apart."""
        return round(RATE * BEATS_PER_BAR * 60 / self.tempo) / RATE

    @property
    def is_minor(self) -> bool:
        return self.key.endswith("m")

    def keynote_above(self, lowest: int) -> int:
        """The first note of the song's scale (its tonic), in the octave that starts at `lowest`."""
        written, _kind = split_name(self.key)
        return _in_octave_above(lowest, written + self.transposition)


class Stroke(NamedTuple):
    """One note, chord or drum beat of a part."""

    notes: tuple[int, ...]  # MIDI numbers
    start: float  # bars
    length: float  # bars


def split_name(name: str) -> tuple[int, str]:
    """The semitones above C of a note or chord, and the rest: "F#m" gives (6, "m")."""
    letter, rest = name[0], name[1:]
    if rest and rest[0] in ACCIDENTALS:
        return SEMITONES[letter] + ACCIDENTALS[rest[0]], rest[1:]
    return SEMITONES[letter], rest


def note_number(name: str) -> int:
    """The MIDI number of a note: "C4", which is middle C, gives 60."""
    semitone, octave = split_name(name)
    return semitone + SEMITONES_PER_OCTAVE * (int(octave) + 1)


def notes_of(word: str, chord: str, lowest: int) -> tuple[int, ...]:
    """The notes that one word of a pattern stands for, in a bar with this chord."""
    if word == "o":
        return (lowest,)
    if word[0] in SEMITONES:
        return (note_number(word),)
    root, kind = split_name(chord)
    shape = CHORD_SHAPES[kind]
    if word == "x":  # kept within one octave, so that each voice moves little between chords
        return tuple(_in_octave_above(lowest, root + step) for step in shape)
    _, third, fifth, *_ = shape
    steps = {"1": 0, "3": third, "5": fifth, "8": SEMITONES_PER_OCTAVE}
    return (_in_octave_above(lowest, root) + steps[word],)


def _in_octave_above(lowest: int, note: int) -> int:
    """The note, moved by whole octaves into the octave that starts at `lowest`."""
    return lowest + (note - lowest) % SEMITONES_PER_OCTAVE


def read_part(part: Part, chords: list[str]) -> Iterator[Stroke]:
    """Everything that the part plays, in order."""
    pattern = [bar.split() for bar in part.pattern.split("|")]
    for count, bar in enumerate(part.bars):
        words = pattern[count % len(pattern)]
        for index, word in enumerate(words):
            if word in ("-", "."):
                continue
            end = index + 1
            while end < len(words) and words[end] == "-":
                end += 1
            notes = notes_of(word, chords[bar], note_number(part.lowest))
            yield Stroke(notes, start=bar + index / len(words), length=(end - index) / len(words))


def perform(part: Part, song: Song) -> Iterator[Stroke]:
    """The part as it is heard: transposed, and with its sections in the song's order."""
    for notes, start, length in read_part(part, song.chords.split()):
        transposed = tuple(note + song.transposition for note in notes)
        its_section, bars_in = divmod(start, SECTION_BARS)
        for place, section in enumerate(song.order):
            if section == its_section:
                yield Stroke(transposed, place * SECTION_BARS + bars_in, length)


def silence(song: Song) -> Samples:
    """Empty stereo samples, as long as the song."""
    seconds = len(song.order) * SECTION_BARS * song.bar_seconds
    return np.zeros((round(seconds * RATE), 2), np.int16)


def render(song: Song, loop: Samples) -> Samples:
    """Writes the song into `loop`, which starts as its `silence`. A copy would take 5 MB."""
    for part in song.parts:
        _add_part(loop, part, song)
    # Soft clipping: tanh leaves quiet samples almost as they are, and flattens the loudest.
    scale = DRIVE / max(int(loop.max()), -int(loop.min()))
    for start in range(0, len(loop), RATE):  # a second at a time, to spare memory
        second = loop[start : start + RATE]
        second[:] = np.tanh(second * np.float32(scale)) * (song.peak * FULL_SCALE / np.tanh(DRIVE))
    return loop


def _add_part(loop: Samples, part: Part, song: Song) -> None:
    bar_seconds = song.bar_seconds
    starts = defaultdict(list)  # so that a note is synthesised once, however often it is played
    for notes, start, length in perform(part, song):
        starts[notes, length].append(start)
    sides = np.array(stereo_gains(part.pan), np.float32)
    for (notes, length), its_starts in starts.items():
        wave = layered(*(part.instrument(hertz(note), length * bar_seconds) for note in notes))
        stereo = in_room(wave * (part.level * MIXING_SCALE), part.room) * sides
        on_beat = stereo.astype(np.int16)
        off_beat = (stereo * OFF_BEAT_LEVEL).astype(np.int16)
        for start in its_starts:
            is_on_beat = (start * BEATS_PER_BAR).is_integer()
            _mix_in(loop, on_beat if is_on_beat else off_beat, round(start * bar_seconds * RATE))


def _mix_in(loop: Samples, samples: Samples, first: int) -> None:
    """What rings on past the end of the loop is heard at its start, so that it has no seam."""
    fits = min(len(samples), len(loop) - first)
    loop[first : first + fits] += samples[:fits]
    loop[: len(samples) - fits] += samples[fits:]
