"""Scripts that measure the game and make its pictures. Run one as `python -m tools.NAME`."""

import os

os.environ["DUNESLING_BIND"] = "127.0.0.1"  # whatever a tool hosts or joins stays on this computer
