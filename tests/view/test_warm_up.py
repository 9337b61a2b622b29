"""Nothing slow is first made in mid-race, and a seeded picture is always the same."""

import os
import subprocess
import sys

import pygame
import pytest

from game.level.library import load_course
from game.modes.elimination import Elimination
from game.race.mode import Mode
from game.race.setup import RaceSetup, line_up, players
from game.scenes.background_race import BackgroundRace
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.tuning import DEFAULT_HULL, STEP_SECONDS
from game.view import renderer
from game.view.camera import View
from tests.support.player import Player

SIZE = (400, 225)


def count_pictures_loaded(monkeypatch):
    """Both `sprites.render` and `canvas.drawn` go through `pygame.image.load`."""
    loaded, load = [], pygame.image.load

    def counting_load(*arguments):
        loaded.append(sys._getframe(1).f_locals.get("name") or arguments[-1])
        return load(*arguments)

    monkeypatch.setattr(pygame.image, "load", counting_load)
    return loaded


@pytest.mark.own_pictures
@pytest.mark.parametrize(("track", "mode"), [("meltdown", Elimination), ("crane-quarry", Mode)])
def test_no_sprite_is_first_made_between_the_start_and_the_finish(track, mode, monkeypatch):
    course = load_course(track)
    entrants = line_up(course, players([DEFAULT_HULL]), 3, seed=1)
    setup = RaceSetup(course, entrants, 1, "hard", seed=1, weapons=True, mode=mode)
    player = Player(lambda game: RaceScene(game, SessionConfig(setup, autopilot=True)), SIZE)
    player.wait_for_go()
    session = player.session
    (car,) = session.players
    session.view.animate(3.0, 1.0)
    loaded = count_pictures_loaded(monkeypatch)

    car.health.points = 60
    next(each for each in session.race.cars if each is not car).health.points = 0
    looks = 0
    while car.is_racing:
        for _ in range(80):
            session.step()
        looks += 1
        if looks % 2 == 0:  # so each view is seen half way to the next, too
            session.view.cameras[0].set_view(list(View)[looks // 2 % len(View)])
        session.view.animate(0.45, 1.0)
        session.view.draw(player.app.window.surface)
    assert session.race.time > 10
    assert loaded == []


@pytest.mark.background_race
@pytest.mark.own_pictures
def test_the_race_behind_the_menus_never_paints_all_its_ground_in_one_frame(monkeypatch):
    begun, paint = [], renderer.paint_in_stages
    monkeypatch.setattr(
        renderer, "paint_in_stages", lambda *a, **k: begun.append(a) or paint(*a, **k)
    )
    background = BackgroundRace()
    for size in (SIZE, (480, 270)):  # the window may have been resized during a race
        surface, counts = pygame.Surface(size), []
        for _ in range(20):
            begun.clear()
            background.animate(STEP_SECONDS, 1.0, size)
            background.draw(surface, is_dimmed=False)
            counts.append(len(begun))
        assert max(counts) <= 3 < sum(counts)
        assert surface.get_at((0, 0)) != surface.get_at((200, 100))


def test_a_seeded_screenshot_is_the_same_in_every_process(tmp_path):
    script = (
        "import sys; from game.cli import main\n"
        "for view in ('overhead', 'chase'):\n"
        "    main(f'screenshot meltdown --seed 1 --at 2 --cars 3 --size 320x180 --view {view}'"
        ".split() + ['--out', f'{sys.argv[1]}{view}.png'])"
    )
    for seed in "12":
        command = [sys.executable, "-c", script, str(tmp_path / seed)]
        subprocess.run(command, env={**os.environ, "PYTHONHASHSEED": seed}, check=True)
    for view in ("overhead", "chase"):
        first, second = ((tmp_path / f"{seed}{view}.png").read_bytes() for seed in "12")
        assert first == second
