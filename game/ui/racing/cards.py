"""The cards that show a track, a car or a set of medal times in the menus."""

from collections.abc import Callable
from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.level.level import Level
from game.modes.time_trial import medal_times
from game.storage.records import Records
from game.translation import N_, _
from game.tuning import HULLS, Hull
from game.ui import style
from game.ui.box import Box, box_round
from game.ui.canvas import Area, Canvas, Point, drawn
from game.ui.racing.track_map import TrackMap, TrackOutline, track_map
from game.ui.racing.words import hull_title, medal_title
from game.view.themes import THEMES

GROUND_PIXELS = 384  # of a theme's tile, as it is shown behind a map

# The car card, in design units from its top left corner.
PICTURE_WIDTH = 180  # the words stand to the right of this
PICTURE_MARGIN = 15
NAME_Y = 26
SUMMARY_Y = 29
TRAIT_Y = 58
TRAIT_ICON_HEIGHT = 22
MAX_NAME_WIDTH = 190
FIRST_QUALITY_Y = 88
QUALITY_SPACING = 24
QUALITY_LABEL_WIDTH = 110
GAUGE_HEIGHT = 10
MIN_GAUGE_SHARE = 0.25  # so that even the worst car shows something
QUALITIES: list[tuple[str, Callable[[Hull], float]]] = [
    (N_("Top speed"), lambda hull: hull.top_speed),
    (N_("Pick-up"), lambda hull: hull.thrust),
    (N_("Grip"), lambda hull: hull.grip),
    (N_("Toughness"), lambda hull: hull.toughness),
]

# A row of medal times.
MEDAL_X = 12
MEDAL_GAP = 6  # between one medal and the next
MEDAL_LABEL_X = 36
TIME_WIDTH = 90
EMPTY_SHARE = 0.66  # of a medal's height, for the ring that marks its place
HELP_MARK_SIZE = 17
HELP_MARK_OFFSET = 0.3  # of a prize's height, to the right of its middle and below it


def draw_map(
    canvas: Canvas,
    area: Area,
    outline: TrackOutline | None,
    theme: str,
    make_map: Callable[[TrackOutline, tuple[int, int]], TrackMap] = track_map,
) -> None:
    """A track's outline over its ground. With no outline yet, the area is left plain."""
    box = canvas.rectangle(area)
    if outline is None:
        canvas.surface.fill(style.TRACK, box)
        return
    ground = _ground(theme)
    for left in range(0, box.width, ground.width):
        for top in range(0, box.height, ground.height):
            piece = (0, 0, box.width - left, box.height - top)
            canvas.surface.blit(ground, (box.left + left, box.top + top), piece)
    canvas.surface.blit(make_map(outline, box.size).image, box)


@lru_cache(maxsize=len(THEMES))
def _ground(theme: str) -> pygame.Surface:
    """It keeps the tile's 256 colours, which take a quarter of the memory."""
    tile = pygame.image.load(asset_folder("sprites") / THEMES[theme].ground_tile)
    return pygame.transform.scale(tile, (GROUND_PIXELS, GROUND_PIXELS))


def draw_hull(canvas: Canvas, hull: Hull, colour: str, centre: Point, height: float) -> None:
    canvas.picture(f"hulls/{hull.name}", centre, height, colour)


def draw_car_card(canvas: Canvas, card: Box, hull: Hull, colour: str) -> None:
    canvas.plate(card)
    middle = (card.left + PICTURE_WIDTH / 2, card.centre_y)
    draw_hull(canvas, hull, colour, middle, height=card.height - 2 * PICTURE_MARGIN)

    left = card.left + PICTURE_WIDTH
    right = card.right - style.PADDING
    name = hull_title(hull.name)
    used = canvas.heading(name, (left, card.top + NAME_Y), size=30, max_width=MAX_NAME_WIDTH)
    at = (right, card.top + SUMMARY_Y)
    room = right - left - used - style.GAP
    canvas.text(_(hull.summary), at, style.SMALL_SIZE, style.MUTED, "midright", max_width=room)

    y = card.top + TRAIT_Y
    canvas.icon("tether", (left + TRAIT_ICON_HEIGHT / 2, y), TRAIT_ICON_HEIGHT, style.GOLD)
    trait_left = left + TRAIT_ICON_HEIGHT + style.GAP
    room = right - trait_left
    canvas.text(_(hull.trait), (trait_left, y), style.SMALL_SIZE, style.GOLD, max_width=room)

    gauge_left = left + QUALITY_LABEL_WIDTH
    room = QUALITY_LABEL_WIDTH - style.GAP
    for row, (label, measure) in enumerate(QUALITIES):
        y = card.top + FIRST_QUALITY_Y + QUALITY_SPACING * row
        canvas.text(_(label), (left, y), style.SMALL_SIZE, face="Medium", max_width=room)
        gauge = Box(gauge_left, y - GAUGE_HEIGHT / 2, right - gauge_left, GAUGE_HEIGHT)
        canvas.gauge(gauge, _gauge_share(hull, measure), style.CYAN)


def _gauge_share(hull: Hull, measure: Callable[[Hull], float]) -> float:
    """The best hull fills the gauge, and the others are spread out below it."""
    values = [measure(each) for each in HULLS.values()]
    standing = (measure(hull) - min(values)) / (max(values) - min(values))
    return MIN_GAUGE_SHARE + (1 - MIN_GAUGE_SHARE) * standing


def draw_medal(
    canvas: Canvas, centre: Point, height: float, medal: str | None, is_assisted: bool = False
) -> None:
    """With no medal, it is the empty place where one would hang."""
    if medal is None:
        canvas.blit(_empty_place(round(height * EMPTY_SHARE * canvas.scale)), centre)
        return
    canvas.picture("ui/medal", centre, height, style.MEDAL_COLOURS[medal])
    if is_assisted:
        draw_help_mark(canvas, centre, height)


@lru_cache(maxsize=4)
def _empty_place(pixels: int) -> pygame.Surface:
    ring = f'<circle r="9" fill="{style.INK}" stroke="{style.EDGE}" stroke-width="1.2"/>'
    return drawn((max(1, pixels), max(1, pixels)), ring, "-10 -10 20 20")


def draw_help_mark(canvas: Canvas, centre: Point, height: float = 0.0) -> None:
    """A green plus sign, at the foot of a prize of this height that was won with help."""
    x, y = (each + height * HELP_MARK_OFFSET for each in centre)
    canvas.plate(box_round((x, y), HELP_MARK_SIZE, HELP_MARK_SIZE), style.GREEN, cut=4)
    canvas.text("+", (x, y), HELP_MARK_SIZE, style.INK, "center", face="Bold")


def draw_medal_times(canvas: Canvas, row: Box, level: Level, records: Records, hull: str) -> None:
    """`row` is where the first medal goes. The others, and the player's bests, follow below it."""
    times = medal_times(level.author_time)
    assisted_time = records.best_time(level, hull, is_assisted=True)
    if assisted_time is not None:  # its row must fit in the same space
        row = row._replace(height=row.height * (len(times) + 1) / (len(times) + 2))
    held = records.medal(level, hull)
    unaided = records.medal(level, hull, with_help=False)
    words = ""
    colour = style.WHITE
    for medal, time in times.items():
        draw_medal(canvas, (row.left + MEDAL_X, row.centre_y), row.height - MEDAL_GAP, medal)
        # Whoever holds a medal has also won those below it.
        if medal == unaided:
            words, colour = N_("{medal}: won"), style.GREEN
        elif medal == held:
            words, colour = N_("{medal}: won with help"), style.CYAN
        title = medal_title(medal)
        _draw_time(canvas, row, _(words).format(medal=title) if words else title, time, colour)
        row = row.moved(down=row.height)
    _draw_time(canvas, row, _("Your best"), records.best_time(level, hull), style.GOLD)
    if assisted_time is not None:
        _draw_time(canvas, row.moved(down=row.height), _("With help"), assisted_time, style.CYAN)


def _draw_time(canvas: Canvas, row: Box, label: str, time: float | None, colour: str) -> None:
    y = row.centre_y
    room = row.width - MEDAL_LABEL_X - TIME_WIDTH
    canvas.text(label, (row.left + MEDAL_LABEL_X, y), style.BODY_SIZE, colour, max_width=room)
    canvas.digits(style.clock_text(time), (row.right, y), style.BODY_SIZE, colour, "SemiBold")
