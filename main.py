"""Starts Dune Sling from a checkout. `python main.py --help` lists the commands."""

import os
import sys
from pathlib import Path

from game.cli import main

if __name__ == "__main__":
    # On Windows, a program with no terminal has no streams. The stand-alone build is one.
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        sys.stdout = sys.stdout or nowhere
        sys.stderr = sys.stderr or nowhere
        sys.exit(main())
