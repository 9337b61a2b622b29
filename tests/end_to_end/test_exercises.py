"""Carries out docs/exercises.md word for word, so that the page stays true."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pygame

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "exercises.md").read_text(encoding="utf-8")
ROW, SPRITE, LEVEL, DRIVER = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)
CRATE_BROWN = (0xB5, 0x65, 0x1D)
HIT_THE_CRATE = """
from game.geometry.vector import Vector
from game.level.library import load_course

terrain = load_course("crates.txt").terrain
for height in (0, 2):
    _, obstacle = terrain.first_hit(Vector(0, 10), Vector(0, 20), 1.6, height)
    print(obstacle and obstacle.pieces[0].kind.word)
"""


def run(folder, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_one_row_and_one_sprite_make_a_new_obstacle(tmp_path):
    for folder in ("game", "sprites"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    kinds = tmp_path / "game" / "level" / "kinds.py"
    source = kinds.read_text(encoding="utf-8")
    kinds.write_text(source.replace("\nKINDS = (\n", f"\nKINDS = (\n{ROW}"), encoding="utf-8")
    (tmp_path / "sprites" / "objects" / "crate.svg").write_text(SPRITE)
    (tmp_path / "crates.txt").write_text(LEVEL)

    assert run(tmp_path, "-c", HIT_THE_CRATE).split() == ["Crate", "None"]
    run(tmp_path, "-m", "game", "screenshot", "crates.txt", "--cars=1", "--at=1.3", "--out=a.png")
    picture = pygame.image.load(tmp_path / "a.png")
    assert pygame.mask.from_threshold(picture, CRATE_BROWN, (3, 3, 3)).count() > 200


def test_the_twenty_line_driver_beats_the_easy_rivals():
    place, name, time = run(ROOT, "-c", DRIVER).splitlines()[0].split()
    assert (place, name) == ("1", "Me")
    assert float(time) < 70
