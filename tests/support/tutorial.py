"""Plays a step of the tutorial through its own main loop, with real key events and no waiting."""

import runpy
from pathlib import Path
from unittest.mock import patch

import pygame

from game.geometry.vector import Vector

FOLDER = Path(__file__).parents[2] / "docs" / "tutorial"
STEPS = dict(enumerate(sorted(FOLDER.glob("step*.py")), start=1))
# A modelled driver's way round `classic`, a little wider than the rival's.
LAP = [(-2, 10), (-2, 85), (-6, 112), (12, 120), (27, 108), (26, 58), (26, -3), (10, -18), (0, -8)]


def play(number, pilot, frames_a_second=60):
    """Runs the step until `pilot` ends. Gives its last picture.

    `pilot(subject, names)` is a generator that yields the keys to hold in each frame, as a string
    such as "W A". `subject` is the car or the race that is drawn, and `names` the file's globals.
    """
    names = runpy.run_path(str(STEPS[number]))["main"].__globals__
    real_draw = names["draw"]
    held, frames, picture = set(), None, None

    def draw(screen, *rest):
        nonlocal held, frames, picture
        real_draw(screen, *rest)
        names["drawn"] = rest[-1]  # a restart makes a new race
        frames = frames or pilot(rest[-1], names)
        keys = next(frames, None)
        if keys is None:
            picture = screen.copy()
            pygame.event.post(pygame.Event(pygame.QUIT))
            return
        wanted = {getattr(pygame, f"KSCAN_{key}") for key in keys.split()}
        for scancode in wanted ^ held:
            kind = pygame.KEYDOWN if scancode in wanted else pygame.KEYUP
            pygame.event.post(pygame.Event(kind, scancode=scancode))
        held = wanted

    names["draw"] = draw
    pygame.display.init()
    pygame.event.clear()
    with patch("pygame.time.Clock") as clock:
        clock().tick = lambda _limit: 1000 / frames_a_second
        names["main"]()
    return picture


def lap_keys(car):
    """Yields the keys that take a car round and round `classic`."""
    while True:
        for point in LAP:
            while (offset := Vector(*point) - car.position).length() > 6:
                aim = offset.unit() * 45 - car.momentum
                turn = Vector.from_heading(car.heading).angle_to(aim)
                steering = "D" if turn > 0.06 else "A" if turn < -0.06 else ""
                yield steering + (" W" if abs(turn) < 0.7 else "")
