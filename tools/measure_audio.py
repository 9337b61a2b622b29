"""Measures the game's sound: `python -m tools.measure_audio [--wav FILE] [--live]`.

The real Mixer and RaceSound play a race. Only pygame's channels are replaced, by ones that write
to an array, so that a minute takes a moment. With --live nothing is replaced: SDL mixes the race
in real time and its "disk" driver writes what the speakers would have played.
"""

import argparse
import os
import tempfile
import time
import tracemalloc
import wave
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pygame

from game.audio.effects import LOOPS, ONE_SHOTS
from game.audio.mixer import Mixer
from game.audio.race_sound import RaceSound
from game.audio.sequencer import render, silence
from game.audio.songs import SONGS
from game.audio.synth import FULL_SCALE, RATE, Samples, Wave
from game.events import Event
from game.level.course import build_course
from game.level.format.reader import read_level
from game.level.library import DEFAULT_TRACK, find_level
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL, STEP_SECONDS

WARNING_BAND = (1980, 2490)  # Hz: the third of an octave round the warning's two pitches
FRAME_REST = 0.014  # s that the game sleeps in each frame
BOOST_EVERY, BOOST_FOR = 16.0, 3.1  # s: long enough to overheat


class TapeChannel:
    """Stands in for a pygame.Channel, and hands over its samples instead of playing them."""

    def __init__(self) -> None:
        self.samples: Samples | None = None
        self.position, self.repeats, self.sides = 0, 0, np.ones(2)

    def play(self, sound: pygame.Sound, repeats: int) -> None:
        self.samples, self.position, self.repeats = pygame.sndarray.samples(sound), 0, repeats

    def stop(self) -> None:
        self.samples = None

    def get_busy(self) -> bool:
        return self.samples is not None

    def set_volume(self, left: float, right: float) -> None:
        self.sides = np.floor(np.array([left, right]) * 255) / 255  # SDL's steps

    def take(self, count: int) -> Wave:
        assert self.samples is not None
        wanted = np.arange(self.position, self.position + count)
        taken = self.samples[wanted % len(self.samples)] * self.sides / FULL_SCALE
        self.position += count
        if not self.repeats and self.position >= len(self.samples):
            taken[wanted >= len(self.samples)] = 0
            self.stop()
        return taken


class Tape:
    """A mixer, and the sum of its channels. The overheat warning is also kept by itself."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        self.channels: list[TapeChannel] = []
        self._warning = LOOPS["warning"].samples()

    def new_channel(self, _index: int) -> TapeChannel:
        self.channels.append(TapeChannel())
        return self.channels[-1]

    def record_frame(self) -> Wave:
        """Two stereo tracks: the whole mix, and the warning."""
        self.mixer.update(STEP_SECONDS)
        tracks = np.zeros((2, round(STEP_SECONDS * RATE), 2), np.float32)
        for channel in self.channels:
            if channel.samples is not None:
                is_warning = np.array_equal(channel.samples, self._warning)
                tracks[: 2 if is_warning else 1] += channel.take(tracks.shape[1])
        return tracks


@contextmanager
def taping() -> Iterator[Tape]:
    tape = Tape()
    with patch("pygame.Channel", tape.new_channel), closing(tape.mixer):
        wait_until_ready(tape.mixer)
        yield tape


def wait_until_ready(mixer: Mixer) -> None:
    for _ in range(30_000):  # at least a minute
        mixer.update(STEP_SECONDS)
        if mixer.is_ready:
            return
        time.sleep(0.002)
    raise TimeoutError("a sound could not be made")


def new_contest(people: int, cars: int) -> Contest:
    course = build_course(read_level(find_level(DEFAULT_TRACK)))
    entrants = line_up(course, players([DEFAULT_HULL] * people), cars, seed=1)
    return Contest(RaceSetup(course, entrants, laps=2, difficulty="expert"))


def race_frames(contest: Contest, seconds: float) -> Iterator[tuple[list[Event], list, float]]:
    """RaceSound.update's arguments for each frame. The players are modelled, and overheat."""
    race = contest.race
    listeners = [car for car in race.cars if car.entrant.is_player]
    race.start()
    for _ in range(round(seconds / STEP_SECONDS)):
        boost = race.time % BOOST_EVERY < BOOST_FOR
        controls = {
            car.index: contest.drivers[car.index].drive(car, race.cars)._replace(boost=boost)
            for car in listeners
        }
        yield contest.step(controls), listeners, STEP_SECONDS


def record_race(tape: Tape, contest: Contest, seconds: float) -> Wave:
    sound, frames = RaceSound(tape.mixer, contest.race), []
    for frame in race_frames(contest, seconds):
        sound.update(*frame)
        frames.append(tape.record_frame())
    return np.concatenate(frames, axis=1)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(amplitude))


def band_level(stereo: Wave, low: float, high: float) -> float:
    pitches = np.fft.rfftfreq(len(stereo), 1 / RATE)
    spectrum = np.fft.rfft(stereo, axis=0)[(low <= pitches) & (pitches < high)]
    return decibels(np.linalg.norm(spectrum) / len(stereo))


def warning_margins(mix: Wave, warning: Wave) -> list[float]:
    """Decibels above all the rest in its band, for each quarter second that it sounds through."""
    size, margins = RATE // 4, []
    for start in range(0, len(mix) - size, size):
        whole, alone = mix[start : start + size], warning[start : start + size]
        if alone.std() > 0.8 * LOOPS["warning"].samples().std() / FULL_SCALE:
            rest = band_level(whole - alone, *WARNING_BAND)
            margins.append(band_level(alone, *WARNING_BAND) - rest)
    return margins


def seam(loop: Samples) -> float:
    """The kink where a loop repeats, over the sharpest within 10 ms of it. A click is above 1."""
    near = RATE // 100
    joined = np.concatenate((loop[-near:], loop[:near])).astype(float)
    kinks = np.abs(np.diff(joined, 2, axis=0)).max(axis=1)
    at_seam = [near - 2, near - 1]
    return float(kinks[at_seam].max() / max(1.0, np.delete(kinks, at_seam).max()))


def levels(mix: Wave) -> str:
    peak, clipped = decibels(np.abs(mix).max()), np.sum(np.abs(mix) >= 1)
    return f"peak {peak:.1f} dBFS, RMS {decibels(mix.std()):.1f} dBFS, {clipped} clipped samples"


def report_races(wav: Path | None) -> None:
    races = [("night", 4, 12), ("salt", 1, 8), ("canyon", 1, 8), ("night", 1, 8), ("noon", 1, 8)]
    for song, people, cars in races:
        with taping() as tape:
            tape.mixer.play_music(song)
            wait_until_ready(tape.mixer)
            mix, warning = record_race(tape, new_contest(people, cars), 60)
        margins = warning_margins(mix, warning)
        print(f"{song}, {people} of {cars} cars followed: {levels(mix)};", end=" ")
        print(f"warning {np.median(margins):+.1f} dB, at worst {min(margins):+.1f}")
    if wav:
        with wave.open(str(wav), "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes((mix * FULL_SCALE).astype("<i2").tobytes())


def report_seams() -> None:
    seams = {name: seam(effect.samples()) for name, effect in LOOPS.items()}
    seams |= {name: seam(render(song, silence(song))) for name, song in SONGS.items()}
    worst = max(seams, key=seams.__getitem__)
    print(f"worst seam of {len(seams)} loops: {seams[worst]:.2f} ({worst}); a click is above 1")


def report_preparation() -> None:
    """Timed by the wall clock, since a stall uses no CPU: run it on an otherwise idle machine."""

    def frame_milliseconds() -> float:
        began = time.perf_counter() + FRAME_REST  # waking late is a stall too
        time.sleep(FRAME_REST)
        mixer.update(STEP_SECONDS)
        return 1000 * (time.perf_counter() - began)

    with closing(Mixer()) as mixer:
        print(f"opening the device: {frame_milliseconds():.1f} ms")
        busy, idle = [], []
        for song in SONGS:
            mixer.play_music(song)
            began = time.perf_counter()
            while not mixer.is_ready:
                busy.append(frame_milliseconds())
            print(f"{song} starts after {time.perf_counter() - began:.1f} s")
            idle += [frame_milliseconds() for _ in range(40)]
    for name, frames in (("preparing", busy), ("ready", idle)):
        figures = np.percentile(frames, (50, 99, 100)).round(1)
        print(f"a frame's delay while {name} (median, 99th percentile, worst): {figures} ms")


def report_memory() -> None:
    effects = sum(effect.samples().nbytes for effect in (ONE_SHOTS | LOOPS).values())
    tracemalloc.start()
    song = max(render(song, silence(song)).nbytes for song in SONGS.values())
    making = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    held, peak = (effects + song) / 1e6, (effects + making) / 1e6
    print(f"samples in memory: {held:.1f} MB, and {peak:.1f} MB while a song is made")


def report_cost(is_live: bool) -> None:
    contest, costs = new_contest(1, 8), []
    with closing(Mixer()) as mixer:
        mixer.play_music("noon")
        wait_until_ready(mixer)
        sound, started = RaceSound(mixer, contest.race), time.perf_counter()
        for count, frame in enumerate(race_frames(contest, 60)):
            began = time.thread_time()
            sound.update(*frame)
            between = time.thread_time()
            mixer.update(STEP_SECONDS)
            costs.append((between - began, time.thread_time() - between))
            if is_live:
                time.sleep(max(0, started + count * STEP_SECONDS - time.perf_counter()))
    race_sound, mixing = 1000 * np.mean(costs, axis=0)
    print(f"CPU time a frame: RaceSound {race_sound:.3f} ms, Mixer {mixing:.3f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wav", type=Path, help="save the noon race, to listen to")
    parser.add_argument("--live", action="store_true", help="only record SDL's own output")
    options = parser.parse_args()
    if options.live:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=f"{folder}/race.raw")
            report_cost(is_live=True)
            print(levels(np.fromfile(f"{folder}/race.raw", np.int16) / FULL_SCALE))
        return
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    report_preparation()
    report_cost(is_live=False)
    report_memory()
    report_seams()
    report_races(options.wav)


if __name__ == "__main__":
    main()
