"""What the benchmark times. Each workload gives a list of CPU seconds."""

import os
import subprocess
import sys
from dataclasses import replace
from math import cos, sin, tau
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time, sleep, thread_time

import pygame

from game.controls import Controls
from game.editor.model.document import Document
from game.editor.model.draft import Draft
from game.editor.model.generator import generate_level
from game.geometry.vector import Vector
from game.level import kinds
from game.level.format.writer import level_text
from game.level.level import Placed
from game.level.library import load_course
from game.level.road import Road
from game.modes import MODES
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up, players
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.tuning import DEFAULT_HULL
from game.view.camera import View
from tests.support.author import Author
from tests.support.player import Player
from tests.support.random_levels import maze

SIZE = (1280, 720)
FRAMES = 1400  # the countdown and about a lap
SHORT_FRAMES = 540  # for a workload whose frames are all much alike
FRAMES_IN_A_VIEW = 120
IDLE_SECONDS = 9
FLOOR_BLITS = 600
EDITOR_OBJECTS = 2000
POSTS = [Vector(x, z) for x in (-45, -15, 15, 45) for z in (-16, 16)]
LAUNCH = """
import os, time, pygame
pygame.display.flip = lambda: (print(time.process_time(), flush=True), os._exit(0))
from game.cli import main
main([])
"""
# It gives its own time, since Windows does not count a child's for its parent.
COMMAND = """
import sys, time
from game.cli import main
status = main()
print(time.process_time())
sys.exit(status)
"""


def timed(action):
    """CPU seconds on this thread: sounds and previews are made on others, beside the frames."""
    start = thread_time()
    action()
    return thread_time() - start


def real_loop(player, script):
    """Runs `App.run`, sleeps and all, and gives the CPU seconds of each turn of its loop.

    One item is taken from `script` after each frame, untimed, so a generator can post input
    there. The game closes when the script runs out.
    """
    app = player.app
    play_frame = app.frame
    script = iter(script)
    costs = []
    start = thread_time()

    def frame_then_script(*arguments):
        nonlocal start
        play_frame(*arguments)
        costs.append(thread_time() - start)
        try:
            next(script)
        except StopIteration:
            app.stack.scenes.clear()
        start = thread_time()

    app.frame = frame_then_script
    app.run()
    return costs


def measure_floor():
    pygame.display.init()
    screen = pygame.display.set_mode(SIZE)
    picture = pygame.Surface(SIZE)
    picture.fill("orange")
    return median(timed(lambda: screen.blit(picture)) for _ in range(FLOOR_BLITS))


def ten_times_text():
    """A wavy ring ten times as long as a usual lap, with 600 road points of changing width."""
    lines = []
    for point in range(600):
        angle = point * tau / 600
        radius = 1150 + 110 * sin(17 * angle) + 25 * sin(41 * angle)
        x, z = radius * cos(angle), radius * sin(angle)
        lines.append(f"Road {x:.1f} {z:.1f} {28 + 6 * sin(7 * angle):.1f}")
        lines += [f"Checkpoint {x:.1f} {z:.1f} 0"] * (point % 10 == 4)
        lines += [f"Post {x * 0.978:.1f} {z * 0.978:.1f} 0"] * (point % 12 == 0)
        lines += [f"Tank {x * 1.03:.1f} {z * 1.03:.1f} 0"] * (point % 6 == 0)
    return "\n".join(lines)


def track_file(name):
    texts = {
        "generated": lambda: level_text(generate_level(2027)),
        "ten-times": ten_times_text,
        "maze": lambda: maze(5, 14),
        "posts": lambda: "\n".join(
            ["Checkpoint 0 80 0", "Checkpoint 0 -80 0", *(f"Post {p.x} {p.z} 0" for p in POSTS)]
        ),
    }
    if name not in texts:
        return name
    path = Path(os.environ["DUNESLING_HOME"]) / f"{name}.txt"
    path.write_text(texts[name](), encoding="utf-8")
    return str(path)


def config_for(track, people=1, view=View.OVERHEAD):
    course = load_course(track_file(track))
    entrants = line_up(course, players([DEFAULT_HULL] * people), 8, seed=1)
    setup = RaceSetup(course, entrants, 20, "hard", seed=1)
    return SessionConfig(setup, autopilot=True, views=(view,) * people)


def on_the_grid(track, view="overhead", size=SIZE):
    config = config_for(track, 4) if view == "split" else config_for(track, 1, View(view))
    return started_with(config, size)


def started_with(config, size=SIZE):
    player = Player(lambda game: RaceScene(game, config), size, with_sound=True)
    for _ in range(20):  # a player is in the menus while the sounds are made
        player.game.mixer.update(0.1)
        sleep(0.1)
    return player


def press(player, key):
    player.set_key(key, True)
    player.set_key(key, False)


def race_frames(track, view, size=SIZE):
    return real_loop(on_the_grid(track, view, size), range(FRAMES))


def mode_frames(track, name):
    config, mode = config_for(track), MODES[name]
    entrants = config.setup.entrants[-mode.default_cars :]
    setup = replace(config.setup, mode=mode, entrants=entrants)
    return real_loop(started_with(replace(config, setup=setup)), range(FRAMES))


def view_changes(track):
    """A new view every two seconds. The first changes are to views that have not yet been drawn."""
    player = on_the_grid(track)

    def script():
        for key in "231321213":
            press(player, key)
            yield from range(FRAMES_IN_A_VIEW)

    return real_loop(player, script())


def idling(track, state):
    """The share of a core that all threads use, in each second that a race is paused or hidden."""
    player = on_the_grid(track)
    player.wait(5)
    if state == "paused":
        player.tap("ESCAPE")
    else:
        player.post(pygame.WINDOWMINIMIZED)
    player.wait(1)
    shares = []

    def script():
        for _ in range(IDLE_SECONDS):
            started_at = perf_counter()
            used_before = process_time()
            while perf_counter() - started_at < 1:
                yield
            shares.append((process_time() - used_before) / (perf_counter() - started_at))

    real_loop(player, script())
    return shares


class RopeHolder:
    """A driver that never lets go."""

    def drive(self, car, cars):
        return Controls(thrust=1.0, tether=True)


def on_eight_ropes():
    player = on_the_grid("posts")
    player.wait_for_go()
    contest = player.session.contest
    for car, post in zip(contest.race.cars, POSTS, strict=True):
        car.place(post + Vector(-11, -6), 0.0)
        car.velocity = Vector(0, 30)
        contest.drivers[car.index] = RopeHolder()
    player.wait(1)
    return player


def while_roped(race):
    for _ in range(SHORT_FRAMES):
        assert all(car.tether.is_out for car in race.cars)
        yield


def rope_frames():
    player = on_eight_ropes()
    return real_loop(player, while_roped(player.session.race))


def rope_steps():
    contest = on_eight_ropes().session.contest
    return [timed(contest.step) for _ in while_roped(contest.race)]


def menu_frames(page):
    player = Player(size=SIZE)
    player.wait(1)
    player.choose(*filter(None, page.split("/")))
    sleep(1)  # the cards' maps are made on another thread
    return real_loop(player, range(SHORT_FRAMES))


def editor_drag(word, zooms):
    """One long drag, in a level that has been filled up with objects."""
    chance, level, kind = Random(1), generate_level(9), kinds.KIND_OF_WORD[word]
    objects, road = list(level.objects), Road(level.of_kind(kinds.ROAD))
    choices = [each for each in kinds.KINDS if each.role is not kinds.Role.GUIDE]
    choices.remove(kinds.PIT)  # scattered pits would cut the road
    while len(objects) < EDITOR_OBJECTS:
        spot = Vector(round(chance.uniform(-330, 330)), round(chance.uniform(-220, 220)))
        if road.nearest(spot, spot)[1].distance_to(spot) > 36:
            objects.append(Placed(chance.choice(choices), spot, chance.randrange(360)))
    author = Author(Draft(Document().with_objects(objects)), SIZE)
    author.tap(*["EQUALS"] * zooms)
    x, y = 760, 400  # pixels: where the drag begins
    state = author.editor.state
    positions = [each.position for each in author.document.of_kind(kind).values()]
    state.view = state.view.pinned(min(positions, key=Vector.length), (x, y))
    author.frame()
    author.settle()
    while not author.editor.is_still:
        author.frame()
    author.button(pygame.MOUSEBUTTONDOWN, (x, y))

    def script():
        for step in range(SHORT_FRAMES):
            author.move_to((x + 40 * sin(step / 9), y + 20 - 20 * cos(step / 9)))
            yield
        assert state.held.kind is kind

    return real_loop(author, script())


def steps(track):
    contest = Contest(replace(config_for(track).setup, difficulty="expert"))
    contest.race.start()
    return [timed(contest.step) for _ in range(FRAMES)][180:]


def load(track):
    """From the key press in the menu to the first picture of the grid."""
    player = Player(size=SIZE)
    player.game.settings.track = track_file(track)
    player.game.tracks.tracks = lambda: [player.game.settings.track]
    # The race behind the menu would otherwise have loaded the track already.
    player.game.background_race.animate = lambda *_: None
    player.choose("Quick race")
    cost = timed(lambda: player.tap("RETURN"))
    assert isinstance(player.scene, RaceScene)
    return [cost]


def restarts(track, view="overhead"):
    player, costs = on_the_grid(track, view), []
    for _ in range(3):
        player.wait(9)
        costs.append(timed(lambda: player.tap("BACKSPACE")))
    return costs


def launch():
    return [float(subprocess.check_output([sys.executable, "-c", LAUNCH]))]


def commands(words, track):
    """A whole process, start-up included."""
    words = words.format(track=track_file(track), home=os.environ["DUNESLING_HOME"]).split()
    output = subprocess.check_output([sys.executable, "-c", COMMAND, *words])
    return [float(output.split()[-1])]
