"""Starts Dune Sling from a checkout. `python main.py --help` lists the commands."""

import os
import sys
from multiprocessing import freeze_support
from pathlib import Path

from game.cli import main

if __name__ == "__main__":
    # The stand-alone build has no Python to run a driver file with, so it starts itself again.
    if sys.argv[1:] == ["--driver-process"]:
        from game.classroom import worker

        worker.main()
    # On Windows, a program with no terminal has no streams. The stand-alone build is one.
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        sys.stdout = sys.stdout or nowhere
        sys.stderr = sys.stderr or nowhere
        freeze_support()  # it also starts itself again to host a network game
        sys.exit(main())
