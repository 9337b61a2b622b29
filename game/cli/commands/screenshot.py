"""`dunesling screenshot TRACK --out PNG`: draws one real frame of an autopilot race."""

import io
import os
from argparse import Namespace
from contextlib import closing

import pygame

from game.classroom.file_contest import DriverPool
from game.cli.commands.play import race_scene, setup_to_show
from game.cli.language import players_language
from game.cli.output import output_file
from game.race.setup import RaceSetup
from game.scenes.game import Game
from game.tuning import STEP_SECONDS
from game.window import DEFAULT_SIZE, Window

SETTLING_SECONDS = 4.0  # of camera movement and effects before the picture: none lasts longer
SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff")  # how a PNG and a JPEG file start


def run(options: Namespace) -> None:
    setup = setup_to_show(options)
    with closing(DriverPool(options.patience)) as pool, players_language(options.language):
        _photograph(setup, options, pool)


def _photograph(setup: RaceSetup, options: Namespace, pool: DriverPool) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window(options.size or DEFAULT_SIZE, full_screen=False)
    game = Game()
    game.size = window.surface.size
    scene = race_scene(game, setup, options, pool)
    session = scene.session
    session.view.world.renderer.is_warm = True  # paints only what this one frame shows
    while session.race.time < options.at - STEP_SECONDS / 2:
        session.step()
        if session.race.time > options.at - SETTLING_SECONDS:
            session.view.animate(STEP_SECONDS, 1.0)
    scene.draw(window.surface)
    window.show()
    picture = io.BytesIO()
    is_jpeg = options.out.suffix.lower() in (".jpg", ".jpeg")
    pygame.image.save(window.screen, picture, "picture.jpg" if is_jpeg else "picture.png")
    with output_file(options.out, "a picture", lambda start: start.startswith(SIGNATURES)) as file:
        file.write(picture.getvalue())
