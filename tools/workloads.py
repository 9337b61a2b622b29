"""What the benchmark times. Each workload gives a list of CPU seconds."""

import os
import subprocess
import sys
from dataclasses import replace
from math import cos, sin, tau
from pathlib import Path
from random import Random
from statistics import median
from time import sleep, thread_time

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


def measure_floor():
    pygame.display.init()
    screen, picture = pygame.display.set_mode(SIZE), pygame.Surface(SIZE)
    picture.fill("orange")
    return median(timed(lambda: (screen.blit(picture), pygame.display.flip())) for _ in range(600))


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


def plan_for(track, people=1, view=View.OVERHEAD):
    course = load_course(track_file(track))
    entrants = line_up(course, players([DEFAULT_HULL] * people), 8, seed=1)
    setup = RaceSetup(course, entrants, 20, "hard", seed=1)
    return SessionConfig(setup, autopilot=True, views=(view,) * people)


def on_the_grid(track, mode="overhead", size=SIZE):
    plan = plan_for(track, 4) if mode == "split" else plan_for(track, 1, View(mode))
    player = Player(lambda game: RaceScene(game, plan), size, with_sound=True)
    for _ in range(20):  # a player is in the menus while the sounds are made
        player.game.mixer.update(0.1)
        sleep(0.1)
    return player


def race_frames(track, mode, size=SIZE):
    player = on_the_grid(track, mode, size)
    return [timed(player.frame) for _ in range(FRAMES)]


def view_changes(track):
    """A new view every two seconds, each for the first time at first."""
    player, costs = on_the_grid(track), []
    for key in "231321213":
        costs += [timed(player.frame) for _ in range(120)]
        costs.append(timed(lambda key=key: player.tap(key)))
    return costs


class RopeHolder:
    def drive(self, car, cars):
        return Controls(thrust=1.0, tether=True)


def eight_ropes(is_drawn):
    player = on_the_grid("posts")
    player.wait_for_go()
    contest, costs = player.session.contest, []
    for car, post in zip(contest.race.cars, POSTS, strict=True):
        car.place(post + Vector(-11, -6), 0.0)
        car.velocity = Vector(0, 30)
        contest.drivers[car.index] = RopeHolder()
    player.wait(1)
    for _ in range(600):
        costs.append(timed(player.frame if is_drawn else contest.step))
        assert all(car.tether.is_out for car in contest.race.cars)
    return costs


def menu_frames(page):
    player = Player(size=SIZE)
    player.wait(1)
    player.choose(*filter(None, page.split("/")))
    sleep(1)  # the cards' maps are made on another thread
    return [timed(player.frame) for _ in range(400)]


def editor_drags(word, zooms):
    """Three drags of three seconds each, in a level that has been filled up with objects."""
    chance, level, kind = Random(1), generate_level(9), kinds.KIND_OF_WORD[word]
    objects, road = list(level.objects), Road(level.of_kind(kinds.ROAD))
    choices = [each for each in kinds.KINDS if each.role is not kinds.Role.GUIDE]
    while len(objects) < EDITOR_OBJECTS:
        spot = Vector(round(chance.uniform(-330, 330)), round(chance.uniform(-220, 220)))
        if road.nearest(spot, spot)[1].distance_to(spot) > 36:
            objects.append(Placed(chance.choice(choices), spot, chance.randrange(360)))
    author, costs, (x, y) = Author(Draft(Document().with_objects(objects)), SIZE), [], (760, 400)
    author.tap(*["EQUALS"] * zooms)
    for _ in range(3):
        state = author.editor.state
        positions = [each.position for each in author.document.of_kind(kind).values()]
        state.view = state.view.pinned(min(positions, key=Vector.length), (x, y))
        author.frame()
        author.settle()
        while not author.editor.is_still:
            author.frame()
        author.button(pygame.MOUSEBUTTONDOWN, (x, y))
        for step in range(180):
            author.move_to((x + 40 * sin(step / 9), y + 20 - 20 * cos(step / 9)))
            costs.append(timed(author.frame))
        assert author.editor.state.held.kind is kind
        author.button(pygame.MOUSEBUTTONUP, (x, y))
        author.frame()
    return costs


def steps(track):
    contest = Contest(replace(plan_for(track).setup, difficulty="expert"))
    contest.race.start()
    return [timed(contest.step) for _ in range(FRAMES)][180:]


def load(track):
    """From the key press in the menu to the first picture of the grid."""
    player = Player(size=SIZE)
    player.game.settings.track = track_file(track)
    player.game.tracks.tracks = lambda: [player.game.settings.track]
    player.game.background_race.animate = lambda *_: (
        None
    )  # or it would have loaded the track already
    player.choose("Quick race")
    cost = timed(lambda: player.tap("RETURN"))
    assert isinstance(player.scene, RaceScene)
    return [cost]


def restarts(track, mode="overhead"):
    player, costs = on_the_grid(track, mode), []
    for _ in range(3):
        player.wait(9)
        costs.append(timed(lambda: player.tap("BACKSPACE")))
    return costs


def launches():
    command = [sys.executable, "-c", LAUNCH]
    return [float(subprocess.check_output(command)) for _ in range(5)]


def commands(words, track):
    """A whole process, start-up included."""
    words = words.format(track=track_file(track), home=os.environ["DUNESLING_HOME"]).split()
    output = subprocess.check_output([sys.executable, "-c", COMMAND, *words])
    return [float(output.split()[-1])]
