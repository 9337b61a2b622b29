"""Measures network play through a relay that delays and drops: `python -m tools.measure_network`.

The host and each client are real processes on this computer, and race in real time, so it needs a
quiet machine. With --simulated, the first three trials run in one process, still on real sockets
but with a clock of their own. That is quicker, and a busy machine cannot spoil it.
"""

import json
import signal
import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from multiprocessing import get_context
from threading import Event, Thread
from time import perf_counter, sleep
from typing import NamedTuple

import numpy as np

from game.level.library import load_course
from game.network.addresses import connect, parse_address
from game.network.joining.client import Client, hello_from
from game.network.messages import Plan
from game.network.setups import track_of
from game.race.contest import Contest
from game.race.race import RaceState
from game.race.setup import RaceSetup, players
from game.tuning import DEFAULT_HULL, STEP_SECONDS
from tests.support.misbehaving import bad_streams, send_datagrams, send_stream
from tests.support.party import CODE, Guest, Party
from tests.support.people import ABILITIES, Person
from tests.support.relay import DOWN, UP, Quality, Relay

POOR = Quality(round_trip=0.15, jitter=0.02, loss=0.05)
AWFUL = Quality(round_trip=0.3, jitter=0.02, loss=0.15)
TRACKS = ("dune-run", "sling-chain", "crane-quarry")
MAX_SECONDS = 900  # for any one game
RELAY_SECONDS = 0.001
GAME = (sys.executable, "-m", "game")


class Served:
    """A `dunesling serve` process, and the relays and `join` processes that lead to it."""

    def __init__(self, *words):
        self._cleanup = ExitStack()
        self.host = self._start("serve", *words, "--port", 0, "--code", CODE, "--json")
        self.address = parse_address(self.host.stderr.readline().split()[2])
        self.relays = []
        self.started_at = perf_counter()
        self._stop = Event()
        self._thread = Thread(target=self._run_relays)
        self._thread.start()

    def _start(self, *words):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = subprocess.Popen([*GAME, *map(str, words)], **pipes)
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)
        return process

    def _run_relays(self):
        while not self._stop.wait(RELAY_SECONDS):
            for relay in self.relays:
                relay.poll()

    def relay(self, quality):
        self.relays.append(Relay(self.address.port, quality, seed=len(self.relays)))
        return self.relays[-1].address

    def join(self, name, quality=POOR):
        where = self.relay(quality)
        return self._start("join", where, "--code", CODE, "--name", name, "--autopilot", "--json")

    def close(self):
        self._stop.set()
        self._thread.join()
        for relay in self.relays:
            relay.close()
        self._cleanup.close()


def lines_of(process):
    output, errors = process.communicate(timeout=MAX_SECONDS)
    assert process.returncode == 0 and "Traceback" not in errors, errors
    return [json.loads(line) for line in output.splitlines()]


class Report(NamedTuple):
    """What one modelled driver's client saw."""

    time: float | None
    perfect: int
    corrections: list[float]
    keys: int  # steps that it drove
    late_keys: int  # of which the car did not have the controls at once
    results: list  # each race's


def report_of(guest):
    assert guest.ended, guest.error
    car = guest.ended[-1].cars[guest.car.index]
    results = [
        [(each.entrant.name, each.status, each.progress.finish_time) for each in race.standings()]
        for race in guest.ended
    ]
    time = car.progress.finish_time
    return Report(time, car.slings.perfect, guest.corrections, *guest.key_counts, results)


def good_driver(seed, course):
    return Person(course, seed, ABILITIES["good"])


def drive_in_real_time(address, seed):
    client = Client(connect(address), hello_from(f"Driver {seed}", None, CODE))
    guest = Guest(client, partial(good_driver, seed))
    deadline = perf_counter() + MAX_SECONDS
    while guest.error is None and perf_counter() < deadline:
        guest.poll()
        sleep(STEP_SECONDS - perf_counter() % STEP_SECONDS)
    return report_of(guest)


def race(options, track, cars, seeds, quality):
    """A report for each seed's driver."""
    if options.simulated:
        plan = Plan((track_of(track),), laps=options.laps, cars=cars)
        with closing(Party(plan, quorum=len(seeds), seed=options.seed)) as party:
            guests = [party.join(f"Driver {n}", quality, partial(good_driver, n)) for n in seeds]
            party.until(lambda: all(each.ended or each.error for each in guests), MAX_SECONDS)
            return [report_of(guest) for guest in guests]
    words = (track, "--laps", options.laps, "--cars", cars, "--players", len(seeds))
    served = Served(*words, "--seed", options.seed)
    with closing(served), ProcessPoolExecutor(12, get_context("spawn")) as pool:
        addresses = [served.relay(quality) for _ in seeds]
        reports = list(pool.map(drive_in_real_time, addresses, seeds, timeout=MAX_SECONDS))
        lines_of(served.host)
        return reports


def local_car(track, laps, seed):
    course = load_course(track)
    contest = Contest(RaceSetup(course, tuple(players([DEFAULT_HULL])), laps))
    (car,), driver = contest.race.cars, good_driver(seed, course)
    contest.race.start()
    while contest.race.state is not RaceState.FINISHED:
        is_racing = contest.race.state is RaceState.RACING
        contest.step({0: driver.drive(car, [car])} if is_racing else {})
    return car


def laps(options):
    """One modelled driver alone, locally and over a poor link."""
    totals = np.zeros(6)
    for track in options.tracks:
        for seed in range(options.seed, options.seed + options.seeds):
            local = local_car(track, options.laps, seed)
            (remote,) = race(options, track, 1, [seed], POOR)
            row = (local.progress.finish_time, remote.time, local.slings.perfect, remote.perfect)
            print(f"  {track}: {row[0]:.2f} s and {row[1]:.2f} s; perfect {row[2]} and {row[3]}")
            totals += (*row, remote.keys, remote.late_keys)
    local_time, remote_time, local_perfect, remote_perfect, keys, late_keys = totals
    print(f"  time over the link: {remote_time / local_time - 1:+.2%} (limit 2%)")
    print(f"  perfect releases: {remote_perfect:.0f} against {local_perfect:.0f} (within a tenth)")
    print(f"  steps in which the car did not have the keys at once: {late_keys:.0f} of {keys:.0f}")


def corrections(options, quality=POOR):
    """Modelled drivers and rivals, twelve in all, over a poor link."""
    sizes = []
    for track in options.tracks:
        seeds = range(options.seed, options.seed + options.people)
        reports = race(options, track, 12, seeds, quality)
        assert all(report.results == reports[0].results for report in reports)
        latest = [size for report in reports for size in report.corrections]
        sizes += latest
        share = np.mean(np.array(latest) < 0.5)
        times = [report.time for report in reports]
        print(f"  {track}: {share:.2%} under 0.5 (limit 99%); same results; times {times}")
    half, most, worst = np.percentile(sizes, [50, 99, 100])
    print(f"  {len(sizes)} corrections: median {half:.3f}, 99% {most:.3f}, worst {worst:.2f} units")


def awful(options):
    """The same at 300 ms and 15% loss, where the race need only end properly."""
    corrections(options, AWFUL)


def traffic(options):
    """The most that any client sends and receives, in one lap among twelve cars. Simulated."""
    plan = Plan((track_of(options.tracks[0]),), laps=1, cars=12)
    with closing(Party(plan, quorum=options.people)) as party:
        for seed in range(options.people):
            party.join(f"Driver {seed}", POOR, partial(good_driver, seed))
        party.until(lambda: party.host.race and party.host.race.referee.live.time > 0)
        for relay in party.relays:  # the countdown's snapshots are small, and would flatter it
            relay.bytes = dict.fromkeys(relay.bytes, 0)
        started_at = party.now
        party.until(lambda: party.host.race.referee.people_are_done)
        for way in (DOWN, UP):
            rate = max(relay.bytes[way] for relay in party.relays) / (party.now - started_at)
            print(f"  {way}: {rate / 1000:.1f} kB a second (limit 40)")
        largest = max(relay.largest_datagram for relay in party.relays)
        print(f"  largest datagram: {largest} bytes (limit 1,200)")


def cup(options):
    """Twelve `join --autopilot` processes race a cup over poor links."""
    with closing(Served("dune-cup", "--laps", 1, "--cars", 12, "--players", 12)) as served:
        clients = [served.join(f"Driver {number}") for number in range(12)]
        lines = lines_of(served.host)
        agreeing = sum(lines_of(client) == lines for client in clients)
        finishers = [sum(row["finished"] for row in line["results"]) for line in lines]
        print(f"  finishers in each race: {finishers}; clients with the host's results: {agreeing}")


def faults(options):
    """Clients are killed and stalled at each stage, and another misbehaves, as a witness races."""
    stages = ("lobby", "loading", "countdown", "race", "results")
    words = ("first-light", "--laps", 1, "--cars", 12, "--players", 12, "--races", 2)
    with closing(Served(*words)) as served:
        victims = {stage: [served.join(f"{stage} {n}") for n in (1, 2)] for stage in stages}
        witness = Guest(Client(connect(served.relay(POOR)), hello_from("Witness", None, CODE)))
        pest = Thread(target=pester, args=(served.address, witness), daemon=True)
        spares = []
        longest_gap, last = 0.0, None
        while witness.error is None and perf_counter() < served.started_at + MAX_SECONDS:
            witness.poll()
            stage = stage_of(witness)
            if stage in victims and (stage != "lobby" or len(witness.client.roster.players) == 11):
                killed, stalled = victims.pop(stage)
                killed.kill()
                stalled.send_signal(signal.SIGSTOP)
                if stage == "lobby":
                    spares = [served.join(f"spare {n}") for n in (1, 2)]
                if stage == "race":
                    pest.start()
            if stage != "race":
                last = None
            elif last is None or witness.client.race.prediction.confirmed_tick != last[0]:
                now = perf_counter()
                longest_gap = max(longest_gap, now - last[1]) if last else longest_gap
                last = witness.client.race.prediction.confirmed_tick, now
            sleep(STEP_SECONDS / 2)
        lines = lines_of(served.host)
        assert not victims and all(lines_of(spare) == lines for spare in spares)
        report = report_of(witness)
        print(f"  the host ran {len(lines)} races; the witness saw {len(report.results)}")
        print(f"  its longest wait for a snapshot: {longest_gap:.2f} s")
        print(f"  99% of its corrections: under {np.percentile(report.corrections, 99):.3f} units")


def stage_of(guest):
    joined = guest.client.race
    if joined is None:
        return "lobby"
    if joined.results is not None:
        return "results"
    stages = {RaceState.WAITING: "loading", RaceState.COUNTDOWN: "countdown"}
    is_driving = joined.car is not None and joined.car.is_racing
    return stages.get(joined.race.state, "race" if is_driving else "done")


def pester(address, witness):
    """Once as the game is full, and again when the killed have left places free."""
    pause = partial(sleep, 0.1)
    for races_ended in (0, 1):
        while len(witness.ended) < races_ended:
            pause()
        for data in bad_streams(CODE, "Witness"):
            send_stream(address, data, pause)
            assert not send_datagrams(address, token=1, race=races_ended, then=pause)


TRIALS = {each.__name__: each for each in (laps, corrections, awful, traffic, cup, faults)}

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", metavar="TRIAL", help=", ".join(TRIALS))
    parser.add_argument("--simulated", action="store_true")
    parser.add_argument("--tracks", type=lambda text: text.split(","), default=TRACKS)
    parser.add_argument("--laps", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0, help="the race's, and the first driver's")
    parser.add_argument("--seeds", type=int, default=2, help="drivers on each track, for `laps`")
    parser.add_argument("--people", type=int, default=2, help="in the race, for `corrections`")
    chosen = parser.parse_args()
    if unknown := set(chosen.trials) - set(TRIALS):
        parser.error(f"no such trial: {', '.join(unknown)}")
    for name in chosen.trials or TRIALS:
        print(f"{name}: {TRIALS[name].__doc__}", flush=True)
        TRIALS[name](chosen)
