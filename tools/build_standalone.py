"""Builds dist/dunesling, a folder that plays without Python: `python -m tools.build_standalone`."""

import os
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    os.chdir(ROOT)
    commands = [path.stem for path in (ROOT / "game" / "cli").glob("[a-z]*.py")]
    PyInstaller.__main__.run(
        [
            "main.py",
            "--name=dunesling",
            "--noconfirm",
            "--specpath=build",
            "--collect-data=fontpkg_chakra_petch",
            # Commands and the font are found by name at run time, which PyInstaller cannot see.
            "--hidden-import=fontpkg_chakra_petch",
            *(f"--hidden-import=game.cli.{command}" for command in commands),
            *(f"--add-data={ROOT / folder}:{folder}" for folder in ("levels", "sprites")),
            f"--add-data={ROOT / 'LICENSE'}:.",
        ]
    )
