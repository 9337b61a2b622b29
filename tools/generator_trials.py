"""Races rivals on generated tracks: `python -m tools.generator_trials [SEEDS] [SHEET.png]`.

Prints how many were finished and how alike the two nearest layouts are, and draws the first 24.
"""

import os
import sys

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from collections import Counter
from functools import partial
from statistics import median
from time import process_time

import numpy as np
import pygame

from game.editor.model.generator import generate_level
from game.geometry.vector import Vector
from game.level.course import build_course
from game.level.kinds import BAR, CELL, CRANE, CRAWLER, PIT, POST, RAMP, SHIELD, Role
from game.race.contest import Contest
from game.race.setup import RaceSetup, line_up
from game.ui import style
from game.ui.canvas import Canvas
from game.view.ground.painter import paint_in_stages
from game.view.overhead.chunks import Chunks, fitted
from game.view.scenery.props import OBJECT_PAINT
from game.view.scenery.scenery import Scenery

CARS = 4
BADGE_RADIUS = 12  # pixels
PROGRESS_SEEDS = 10  # between two lines of progress
COUNTED_KINDS = (PIT, CRANE, CRAWLER, BAR, RAMP, CELL, SHIELD)
CARD = (400, 290)  # pixels
SHEET_COLUMNS, SHEET_ROWS = 6, 4


def nearest_pair(outlines):
    """The least distance between two layouts, each being its furthest stray from the other."""

    def stray(one, two):
        gaps = abs(one - two[:, None])
        return max(gaps.min(axis=0).max(), gaps.min(axis=1).max())

    return min(stray(one, two) for index, one in enumerate(outlines) for two in outlines[:index])


def draw_card(sheet, place, course):
    row, column = divmod(place, SHEET_COLUMNS)
    card = sheet.subsurface((column * CARD[0], row * CARD[1]), (CARD[0] - 4, CARD[1] - 4))
    x, z = course.road.points.real, course.road.points.imag
    scale = fitted(min(CARD[0] / (np.ptp(x) + 60), CARD[1] / (np.ptp(z) + 60)))
    middle = Vector(x.min() + x.max(), z.min() + z.max()) * 0.5
    painter = partial(paint_in_stages, Scenery.of(course), hidden=lambda thing: False)
    Chunks(painter, CARD, scale).draw(card, middle + Vector(-CARD[0], CARD[1]) * (0.5 / scale))
    canvas = Canvas(card, card.size)
    level = course.level
    for placed in level.objects:
        if placed.kind.actor and placed.kind in COUNTED_KINDS:  # too small to see at its true size
            offset = (placed.position - middle) * scale
            at = (CARD[0] / 2 + offset.x, CARD[1] / 2 - offset.z)
            pygame.draw.aacircle(card, style.WHITE, at, BADGE_RADIUS)
            canvas.picture(f"objects/{placed.kind.sprite}", at, 1.6 * BADGE_RADIUS, OBJECT_PAINT)
    things = [kind.word for kind in COUNTED_KINDS if level.of_kind(kind)]
    caption = ", ".join([level.surface, *things, *([] if level.barriers else ["no barriers"])])
    canvas.plate((0, card.height - 22, canvas.width_of(caption, 14) + 16, 22))
    canvas.text(caption, (8, card.height - 11), 14, style.CREAM)
    canvas.plate((0, 0, 190, 24))
    canvas.text(f"{place} {level.name}", (8, 12), 16, style.CREAM)


def main(seeds, sheet_path):
    pygame.display.init()
    pygame.font.init()
    sheet = pygame.display.set_mode((CARD[0] * SHEET_COLUMNS, CARD[1] * SHEET_ROWS))
    figures, outlines, failures = {}, [], []
    uses = Counter()
    for seed in range(seeds):
        start = process_time()
        level = generate_level(seed)
        spent, course = process_time() - start, build_course(level)
        setup = RaceSetup(course, line_up(course, [], CARS, seed), 1, seed=seed, weapons=False)
        cars = Contest(setup).run().cars
        times = [car.progress.finish_time for car in cars]
        if None in times:
            failures.append(seed)
        for name, value in {
            "CPU seconds to generate": spent,
            "units a lap": course.lap_length,
            "seconds for the winner's standing lap": min(filter(None, times), default=0),
            "posts": len(level.of_kind(POST)),
            "hazards and pads": sum(e.kind.role in (Role.LOW, Role.PATCH) for e in level.objects),
            "swings": sum(car.tether.swings for car in cars),
            "falls": sum(car.progress.falls for car in cars),
            "rescues": sum(car.progress.rescues for car in cars),
        }.items():
            figures.setdefault(name, []).append(value)
        uses.update([level.theme, level.surface, "barriers" if level.barriers else "no barriers"])
        uses.update(kind.word for kind in COUNTED_KINDS if level.of_kind(kind))
        if (seed + 1) % PROGRESS_SEEDS == 0:
            print(f"{seed + 1} raced, {len(failures)} not finished", file=sys.stderr)
        outline = course.road.centre_at(np.linspace(0, course.road.length, 100))
        outlines.append(outline - outline.mean())
        if sheet_path and seed < SHEET_COLUMNS * SHEET_ROWS:
            draw_card(sheet, seed, course)
    print(f"All {CARS} rivals finished on {seeds - len(failures)} of {seeds} tracks", *failures)
    print(f"The two most alike differ by {nearest_pair(outlines):.0f} units")
    print("Tracks with each:", ", ".join(f"{name} {count}" for name, count in sorted(uses.items())))
    for name, values in figures.items():
        print(
            f"{name}: least {min(values):.4g}, median {median(values):.4g}, most {max(values):.4g}"
        )
    if sheet_path:
        pygame.image.save(sheet, sheet_path)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2] if sys.argv[2:] else None)
