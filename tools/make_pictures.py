"""Takes the pictures in docs/pictures from the real game: `python -m tools.make_pictures`.

It needs Pillow, for the WebP files: `pip install -e ".[pictures]"`.
"""

import os
import tempfile

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")

from pathlib import Path
from time import sleep

import pygame
from PIL import Image

from game.level.library import load_course
from game.race.setup import RaceSetup, line_up, players
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.tuning import DEFAULT_HULL
from game.view.camera import View
from tests.support.player import Player

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SIZE, FILM_SIZE = (1280, 720), (720, 400)
FILM_FRAMES, FILM_RATE = 100, 25
BETWEEN_PLATES = pygame.Rect(235, 0, 835, 640)  # the part of the picture without the HUD
STILLS = {  # track, view, people, and the race time in seconds
    "race": ("the-rift", View.OVERHEAD, 1, 7.3),
    "chase": ("sling-chain", View.CHASE, 1, 9.45),
    "cockpit": ("meltdown", View.COCKPIT, 1, 11.0),
    "split": ("salt-spiral", View.OVERHEAD, 4, 14.0),
}
SWING = ("dune-run", View.OVERHEAD, 1, 24.8)


def racing(track, view, people, seconds):
    course = load_course(track)
    entrants = line_up(course, players([DEFAULT_HULL] * people), 8, seed=1)
    setup = RaceSetup(course, entrants, course.level.laps, "hard", seed=1)
    config = SessionConfig(setup, autopilot=True, views=(view,) * people)
    player = Player(lambda game: RaceScene(game, config), SIZE)
    while player.session.race.time < seconds:
        player.frame()
    return player


def xray_of_a_swing():
    player = racing("dune-run", View.OVERHEAD, 1, seconds=0)
    player.tap("Y")
    tether = player.session.players[0].tether
    while not (tether.is_taut and abs(tether.swung) > 1):
        player.frame()
    return player


def picture_of(player):
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(player.app.window.screen, "RGB"))


def film_of(player):
    for _ in range(FILM_FRAMES):
        player.frame(1 / FILM_RATE)
        camera = player.session.view.cameras[0]
        box = pygame.Rect((0, 0), FILM_SIZE)
        box.center = camera.to_screen(camera.car.position)
        box.clamp_ip(BETWEEN_PLATES)
        yield picture_of(player).crop((*box.topleft, *box.bottomright))


def in_the_menus(*labels):
    player = Player(size=SIZE)
    player.wait(5)
    player.choose(*labels)
    player.wait(8)  # the cards' maps are made on another thread
    return player


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, moment in STILLS.items():
        picture_of(racing(*moment)).save(FOLDER / f"{name}.webp", quality=88)
    picture_of(xray_of_a_swing()).save(FOLDER / "xray.webp", quality=88)
    picture_of(in_the_menus("Quick race", "Track")).crop((40, 86, 1061, 626)).save(
        FOLDER / "tracks.webp", quality=88
    )
    player = in_the_menus("Track editor")
    player.post(pygame.DROPFILE, file=str(Path("levels", "dune-run.txt").resolve()))
    player.frame()
    while not player.scene.is_still:
        player.frame()
        sleep(0.01)  # as the main loop does, or the checking thread would starve
    picture_of(player).save(FOLDER / "editor.webp", quality=88)
    first, *rest = film_of(racing(*SWING))
    first.save(
        FOLDER / "swing.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // FILM_RATE,
        quality=45,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUNESLING_HOME"] = home
        main()
