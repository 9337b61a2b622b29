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
from contextlib import closing
from pathlib import Path

import numpy as np

from game.audio.arrangement import arrange
from game.audio.effects import LOOPS, ONE_SHOTS
from game.audio.mixer import Mixer
from game.audio.race_sound import RaceSound
from game.audio.sequencer import render, silence
from game.audio.songs import SONGS
from game.audio.synth import FULL_SCALE, RATE, Wave
from game.tuning import STEP_SECONDS
from tests.support.listening import new_contest, race_frames, record_race, taping, wait_until_ready
from tests.support.sound_measures import cue_margins, decibels, seam, towed_margins, warning_margins

FRAME_REST = 0.014  # s that the game sleeps in each frame
RACE_SECONDS = 60
TRACK = "any track"  # stands for a fingerprint, which chooses the variation


def levels(mix: Wave) -> str:
    peak = decibels(np.abs(mix).max())
    clipped = np.sum(np.abs(mix) >= 1)
    return f"peak {peak:.1f} dBFS, RMS {decibels(mix.std()):.1f} dBFS, {clipped} clipped samples"


def report_margins(name: str, margins: list[float]) -> None:
    if margins:
        median, worst = np.median(margins), min(margins)
        print(f"  {name}: {median:+.1f} dB, at worst {worst:+.1f}, of {len(margins)}")


def report_races(wav: Path | None) -> None:
    races = [("night", 4, 12), ("salt", 1, 8), ("canyon", 1, 8), ("night", 1, 8), ("noon", 1, 8)]
    for song, people, cars in races:
        with taping() as tape:
            tape.mixer.play_music(song, TRACK)
            wait_until_ready(tape.mixer)
            mix, warning, cue, towed = record_race(tape, new_contest(people, cars), RACE_SECONDS)
        print(f"{song}, {people} of {cars} cars followed: {levels(mix)}")
        report_margins("overheat warning", warning_margins(mix, warning))
        report_margins("release cue", cue_margins(mix, cue))
        report_margins("towed siren", towed_margins(mix, towed))
    if wav:
        with wave.open(str(wav), "wb") as file:
            file.setnchannels(2)
            file.setsampwidth(2)  # bytes
            file.setframerate(RATE)
            file.writeframes((mix * FULL_SCALE).astype("<i2").tobytes())


def report_seams() -> None:
    seams = {name: seam(effect.samples()) for name, effect in LOOPS.items()}
    for name in SONGS:
        for layer, song in arrange(name, TRACK).items():
            seams[f"{name} {layer.name}"] = seam(render(song, silence(song)))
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
            mixer.play_music(song, TRACK)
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
    slowest = min(SONGS.keys() - {"menu"}, key=lambda name: SONGS[name].tempo)
    layers = [render(song, silence(song)) for song in arrange(slowest, TRACK).values()]
    song = sum(layer.nbytes for layer in layers)
    making = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    held = (effects + song) / 1e6
    peak = (effects + making) / 1e6
    print(f"samples in memory: {held:.1f} MB, and {peak:.1f} MB while a song is made")


def report_cost(is_live: bool) -> None:
    contest = new_contest(people=1, cars=8)
    costs = []
    with closing(Mixer()) as mixer:
        mixer.play_music("noon", TRACK)
        wait_until_ready(mixer)
        sound = RaceSound(mixer, contest.race)
        started = time.perf_counter()
        for count, frame in enumerate(race_frames(contest, RACE_SECONDS)):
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
