"""Builds a game that plays without Python: `python -m tools.build_standalone`.

It is made for the system that builds it: the folder dist/dunesling, and on macOS also
dist/dunesling.app.
"""

import os
from pathlib import Path

import pygame
import PyInstaller.__main__

from game.level.kinds import KINDS
from game.locales.catalogues import FOLDER, compile_all

ROOT = Path(__file__).parents[1]
ICON_PIXELS = 1024  # the largest that macOS shows
FONT_PACKAGES = ("fontpkg_chakra_petch", "fontpkg_play")


def draw_icon():
    """As a PNG, which PyInstaller has Pillow turn into each system's own format."""
    path = ROOT / "build" / "icon.png"
    path.parent.mkdir(exist_ok=True)
    drawing = ROOT / "sprites" / "ui" / "icon.svg"
    pygame.image.save(pygame.image.load_sized_svg(drawing, (ICON_PIXELS, ICON_PIXELS)), path)
    return path


if __name__ == "__main__":
    os.chdir(ROOT)
    commands = [path.stem for path in (ROOT / "game" / "cli" / "commands").glob("[a-z]*.py")]
    actor_kinds = [kind for kind in KINDS if kind.actor]
    PyInstaller.__main__.run(
        [
            "main.py",
            "--name=dunesling",
            "--noconfirm",
            "--clean",
            "--specpath=build",
            "--windowed",  # no terminal on Windows, and an .app on macOS
            f"--icon={draw_icon()}",
            # PyInstaller cannot see what is imported by name at run time, or from C.
            *(f"--hidden-import=game.cli.commands.{command}" for command in commands),
            *(f"--collect-all={package}" for package in FONT_PACKAGES),
            "--collect-submodules=msgspec",
            "--hidden-import=game.classroom.linear_driver",  # only driver files import it
            *(f"--hidden-import=game.entities.{kind.actor.split('.')[0]}" for kind in actor_kinds),
            # From PyInstaller 6, a colon parts source from target on every system.
            *(f"--add-data={ROOT / folder}:{folder}" for folder in ("levels", "sprites")),
            *(f"--add-data={path}:game/locales" for path in FOLDER.glob("*.po")),
            *(f"--add-data={path}:game/locales/compiled" for path in compile_all()),
            "--exclude-module=babel",
            f"--add-data={ROOT / 'LICENSE'}:.",
        ]
    )
