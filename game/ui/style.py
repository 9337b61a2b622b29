"""The colours, text sizes and areas that the HUD and the menus share."""

from game.ui.box import Box

INK = "#120f20"
PLATE = "#120f20eb"
RAISED = "#30285a"
EDGE = "#5a5088"
TRACK = "#3a3358"  # the empty part of a gauge
WHITE = "#fffaf0"
MUTED = "#b4acd0"
CREAM = "#fce6b8"
GOLD = "#ffd23c"
CYAN = "#28c8f0"
GREEN = "#54e08a"
ORANGE = "#ff9430"
RED = "#ff5c4c"
MEDAL_COLOURS = {"author": CYAN, "gold": GOLD, "silver": "#d4dcec", "bronze": "#d9884a"}
PLACE_COLOURS = {1: GOLD, 2: MEDAL_COLOURS["silver"], 3: MEDAL_COLOURS["bronze"]}

# Sizes and places are in design units: the pixels of a window of 1280 by 720.
TITLE_SIZE = 42
HEADING_SIZE = 28
BODY_SIZE = 20
HINT_SIZE = 19
SMALL_SIZE = 18
NOTE_SIZE = 17
TINY_SIZE = 15

GAP = 8  # between neighbours
PADDING = 24  # between the edge of a plate and what is on it
PAGE = Box(left=50, top=104, width=1180, height=584)  # what a menu fills, under its title
BACK_BUTTON = Box(left=1090, top=28, width=140, height=44)


def clock_text(seconds: float | None) -> str:
    """Minutes, seconds and hundredths, as in "1:07.25"."""
    if seconds is None:
        return "-:--.--"
    minutes, hundredths = divmod(round(max(seconds, 0.0) * 100), 60 * 100)
    return f"{minutes}:{hundredths / 100:05.2f}"
