"""Prints the editor's frame costs among 2,000 objects: `python -m tests.editor.drag_benchmark`."""

import os
import tempfile
from math import cos, sin
from random import Random
from statistics import median
from time import perf_counter, sleep

from tools.benchmark import SIZE, measure_floor, timed  # first, since it sets SDL's drivers

import pygame  # isort: skip

from game.editing.document import Document
from game.editing.draft import Draft
from game.editing.generator import generate_level
from game.geometry.vector import Vector
from game.level import kinds
from game.level.level import Placed
from game.level.road import Road
from tests.editor.author import Author

OBJECTS = 2000


def crowded_document():
    chance, level = Random(1), generate_level(9)
    objects, road = list(level.objects), Road(level.of_kind(kinds.ROAD))
    choices = [kind for kind in kinds.KINDS if kind.role is not kinds.Role.GUIDE]
    while len(objects) < OBJECTS:
        spot = Vector(round(chance.uniform(-330, 330)), round(chance.uniform(-220, 220)))
        if road.nearest(spot, spot)[1].distance_to(spot) > 36:
            objects.append(Placed(chance.choice(choices), spot, chance.randrange(360)))
    return Document().with_objects(objects)


def rest(author):
    author.settle()
    while not author.editor.is_still:
        author.frame()


def drags(author, kind):
    """Three drags of three seconds, each with its press."""
    costs = []
    for _ in range(3):
        bench, (x, y) = author.editor.bench, (760, 400)
        positions = [each.position for each in author.document.of_kind(kind).values()]
        bench.view = bench.view.pinned(min(positions, key=Vector.length), (x, y))
        author.frame()
        rest(author)
        author.button(pygame.MOUSEBUTTONDOWN, (x, y))
        for step in range(180):
            author.move_to((x + 40 * sin(step / 9), y + 20 - 20 * cos(step / 9)))
            costs.append(timed(author.frame))
        assert author.editor.bench.held.kind is kind
        author.button(pygame.MOUSEBUTTONUP, (x, y))
        author.frame()
    return costs


def waits_while_checking(author):
    """By the wall clock, from an edit until its check and its repainting are done."""
    waits = []
    author.tap("E")
    while not author.editor.is_still:
        start = perf_counter()
        author.frame()
        waits.append(perf_counter() - start)
        sleep(0.008)
    return waits


def main():
    floor = measure_floor()
    author = Author(Draft(crowded_document()), SIZE)
    print(f"One floor is {floor * 1000:.3f} ms. In floors: median, 99th percentile, worst")
    for zoom in ("whole map", "close up"):
        for kind in (kinds.KIND_OF_WORD["wall"], kinds.ROAD):
            costs = sorted(cost / floor for cost in drags(author, kind))
            figures = (median(costs), costs[len(costs) * 99 // 100], costs[-1])
            print(f"{zoom}, {kind.word}:", *(f"{figure:.0f}" for figure in figures))
        rest(author)
        waits = waits_while_checking(author)
        print(
            f"{zoom}, after an edit: {median(waits) * 1000:.0f} ms, worst {max(waits) * 1000:.0f}"
        )
        author.tap("EQUALS", "EQUALS", "EQUALS")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DUNESLING_HOME"] = home
        main()
