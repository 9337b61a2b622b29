"""Records what the real Mixer plays into an array, with no sound device and no waiting."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from unittest.mock import patch

import numpy as np
import pygame

from game.audio.effects import LOOPS, ONE_SHOTS
from game.audio.mixer import Mixer
from game.audio.race_sound import RaceSound
from game.audio.synth import FULL_SCALE, RATE, Samples, Wave
from game.events import Event
from game.level.course import build_course
from game.level.format.reader import read_level
from game.level.library import DEFAULT_TRACK, find_level
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up, players
from game.tuning import DEFAULT_HULL, STEP_SECONDS

SIGNALS = ("warning", "release cue", "towed")  # each is also recorded by itself
BOOST_EVERY = 16.0  # s
BOOST_FOR = 3.1  # s: long enough to overheat


class TapeChannel:
    """Stands in for a pygame.Channel, and hands over its samples instead of playing them."""

    def __init__(self) -> None:
        self.samples: Samples | None = None
        self.position = 0
        self.repeats = 0
        self.sides = np.ones(2)  # the left and right volumes

    def play(self, sound: pygame.Sound, repeats: int) -> None:
        self.samples = pygame.sndarray.samples(sound)
        self.position = 0
        self.repeats = repeats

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
    """A mixer, and the sum of its channels. The signals are also kept by themselves."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        self.channels: list[TapeChannel] = []
        self._signals = [(ONE_SHOTS | LOOPS)[name].samples() for name in SIGNALS]

    def new_channel(self, _index: int) -> TapeChannel:
        self.channels.append(TapeChannel())
        return self.channels[-1]

    def record_frame(self) -> Wave:
        """Stereo tracks: the whole mix, and then each of the signals."""
        self.mixer.update(STEP_SECONDS)
        tracks = np.zeros((1 + len(SIGNALS), round(STEP_SECONDS * RATE), 2), np.float32)
        mix, *solos = tracks
        for channel in self.channels:
            sound = channel.samples
            if sound is not None:
                samples = channel.take(len(mix))
                mix += samples
                for solo, signal in zip(solos, self._signals, strict=True):
                    if np.array_equal(sound, signal):
                        solo += samples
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
    sound = RaceSound(tape.mixer, contest.race)
    frames = []
    for frame in race_frames(contest, seconds):
        sound.update(*frame)
        frames.append(tape.record_frame())
    return np.concatenate(frames, axis=1)


def record(tape, seconds):
    """The whole mix, for so many seconds."""
    return np.concatenate([tape.record_frame()[0] for _ in range(round(seconds / STEP_SECONDS))])
