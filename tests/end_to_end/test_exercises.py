"""Carries out docs/exercises.md word for word, so that the page stays true."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.geometry.vector import Vector
from game.level.kinds import Kind, Role
from game.level.level import Placed
from game.view import sprites
from game.view.perspective.blocks import faces_of
from game.view.scenery.props import prop_of
from game.view.themes import THEMES

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "exercises.md").read_text(encoding="utf-8")
CRATE_BROWN = (0xB5, 0x65, 0x1D)
ROW, SPRITE, LEVEL, DRIVER, COPIES, MEDKIT, MEDKIT_ROW = re.findall(
    r"```\w+\n(.*?)```", PAGE, re.DOTALL
)


@pytest.fixture
def clone(tmp_path):
    for folder in ("game", "sprites", "levels", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "main.py", tmp_path)
    return tmp_path


def run(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


def verdict(folder, name):
    assert f"`.venv/bin/python -m tools.check {name}`" in PAGE
    assert f"`.venv\\Scripts\\python -m tools.check {name}`" in PAGE
    check = run(folder, "-m", "tools.check", name)
    return check.returncode, re.findall(r"^(done|NOT YET)", check.stdout, re.MULTILINE)


def add_kind(folder, row):
    kinds = folder / "game" / "level" / "kinds.py"
    source = kinds.read_text(encoding="utf-8")
    kinds.write_text(source.replace("\nKINDS = (\n", f"\nKINDS = (\n{row}"), encoding="utf-8")


def test_one_row_and_one_sprite_make_a_new_obstacle(clone):
    assert verdict(clone, "crate") == (1, ["NOT YET"])
    add_kind(clone, ROW)
    (clone / "sprites" / "objects" / "crate.svg").write_text(SPRITE)
    (clone / "crates.txt").write_text(LEVEL)
    assert verdict(clone, "crate") == (0, ["done"])
    run(clone, "main.py", "screenshot", "crates.txt", "--cars=1", "--at=1.3", "--out=a.png")
    picture = pygame.image.load(clone / "a.png")
    assert pygame.mask.from_threshold(picture, CRATE_BROWN, (3, 3, 3)).count() > 200


def test_the_crate_wears_its_sprite_in_the_perspective_views(monkeypatch):
    monkeypatch.setattr(sprites, "_source", lambda _name: SPRITE)
    crate = Placed(Kind("Crate", Role.LOW, "crate", box=(4, 4), height=1.5), Vector(0, 0))
    faces = faces_of(prop_of(crate), crate.shape(), THEMES["noon"])
    assert all(red > green > blue for red, green, blue in (face.colour for face in faces))
    lid = [face for face in faces if all(up == 1.5 for _, _, up in face.corners)]
    assert lid[0].colour == CRATE_BROWN

    def is_dark(x, z):
        tiles = [np.array(face.corners)[:, :2] for face in lid[1:]]
        return any(
            (tile.min(0) <= (x, z)).all() and (tile.max(0) >= (x, z)).all() for tile in tiles
        )

    assert is_dark(0, 0) and is_dark(1.1, 1.1) and is_dark(-1.1, 1.1)  # the cross
    assert not is_dark(0, 1.1) and not is_dark(1.1, 0)


def test_the_twenty_line_driver_beats_the_easy_rivals(clone):
    assert verdict(clone, "driver") == (1, ["NOT YET"])
    (clone / "my_driver.py").write_text(DRIVER)
    assert verdict(clone, "driver") == (0, ["done"])


def test_two_files_and_two_sprites_make_a_pick_up(clone):
    assert verdict(clone, "medkit") == (1, ["NOT YET"])
    for _cp, source, target in map(str.split, COPIES.splitlines()):
        shutil.copy(clone / source, clone / target)
    with (clone / "game" / "entities" / "hazards" / "pickups.py").open("a") as file:
        file.write(f"\n\n{MEDKIT}")
    add_kind(clone, MEDKIT_ROW)
    assert verdict(clone, "medkit") == (0, ["done"])
