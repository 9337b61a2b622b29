"""The cards that show a track, a car or a set of medal times in the menus."""

from functools import lru_cache

import pygame

from game.assets import asset_folder
from game.level.level import Level
from game.modes.time_trial import medal_times
from game.storage.records import Records
from game.tuning import HULLS, Hull
from game.ui import style
from game.ui.canvas import Area, Canvas
from game.ui.track_map import TrackOutline, track_map
from game.view.surfaces import opaque_copy
from game.view.themes import THEMES

GROUND_PIXELS = 384  # of a theme's tile, as it is shown behind a map


def draw_map(canvas: Canvas, area: Area, outline: TrackOutline | None, theme: str) -> None:
    box = canvas.rectangle(area)
    if outline is None:
        canvas.surface.fill(style.TRACK, box)
        return
    ground = _ground(theme)
    for left in range(0, box.width, ground.width):
        for top in range(0, box.height, ground.height):
            piece = (0, 0, box.width - left, box.height - top)
            canvas.surface.blit(ground, (box.left + left, box.top + top), piece)
    canvas.surface.blit(track_map(outline, box.size).image, box)


@lru_cache(maxsize=len(THEMES))
def _ground(theme: str) -> pygame.Surface:
    tile = pygame.image.load(asset_folder("sprites") / THEMES[theme].ground_tile)
    return opaque_copy(pygame.transform.scale(tile, (GROUND_PIXELS, GROUND_PIXELS)))


def draw_car_card(canvas: Canvas, area: Area, hull: Hull, colour: str) -> None:
    left, top, width, height = area
    canvas.plate(area)
    canvas.picture(f"hulls/{hull.name}", (left + 90, top + height / 2), height - 30, colour)
    x = left + 180
    canvas.heading(hull.name.capitalize(), (x, top + 32), 30)
    canvas.text(hull.summary, (left + width - 24, top + 35), 18, style.MUTED, "midright")
    qualities = {
        "Top speed": "top_speed",
        "Pick-up": "thrust",
        "Grip": "grip",
        "Toughness": "toughness",
    }
    for row, (label, field) in enumerate(qualities.items()):
        values = [getattr(each, field) for each in HULLS.values()]
        share = (getattr(hull, field) - min(values)) / (max(values) - min(values))
        y = top + 72 + 26 * row
        canvas.text(label, (x, y), 18, style.WHITE, face="Medium")
        canvas.gauge((x + 110, y - 5, width - 314, 10), 0.25 + 0.75 * share, style.CYAN)


def draw_medal_times(
    canvas: Canvas, first_row: Area, level: Level, records: Records, hull: str
) -> None:
    left, y, width, pitch = first_row
    best, held = records.best_time(level, hull), records.medal(level, hull)
    is_won = False
    for medal, time in medal_times(level.author_time).items():
        canvas.picture("ui/medal", (left + 12, y), pitch - 6, style.MEDAL_COLOURS[medal])
        is_won = is_won or medal == held  # the best comes first, and brings those below it
        colour = style.GREEN if is_won else style.WHITE
        canvas.text(medal.capitalize() + ": won" * is_won, (left + 36, y), 20, colour)
        canvas.digits(style.clock_text(time), (left + width, y), 20, colour, "SemiBold")
        y += pitch
    canvas.text("Your best", (left + 36, y), 20, style.GOLD)
    canvas.digits(style.clock_text(best), (left + width, y), 20, style.GOLD, "SemiBold")
