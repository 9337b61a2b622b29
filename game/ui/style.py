"""The colours and wording that the HUD and the menus share."""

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
MEDAL_COLOURS = {"author": "#28c8f0", "gold": GOLD, "silver": "#d4dcec", "bronze": "#d9884a"}
PLACE_COLOURS = {1: GOLD, 2: MEDAL_COLOURS["silver"], 3: MEDAL_COLOURS["bronze"]}

GAP = 8  # design units between neighbours


def clock_text(seconds: float | None) -> str:
    if seconds is None:
        return "-:--.--"
    minutes, hundredths = divmod(round(max(seconds, 0.0) * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def ordinal_suffix(place: int) -> str:
    """There are never more than twelve places."""
    return {1: "st", 2: "nd", 3: "rd"}.get(place, "th")
