"""Memoises slow work whose result is always the same, so that the tests do it only once.

The game keeps one course and its pictures at a time, to save memory. The tests start hundreds of
races on the same few tracks, so they keep more. The game's own code still makes every result.
"""

from functools import lru_cache

from game.level import course
from game.ui.racing.words import SHIPPED_TRACK_NAMES
from game.view import renderer
from game.view.caches import PictureCache
from game.view.ground.painter import paint
from game.view.perspective.mode7 import clipmap
from game.view.scenery import layout
from game.view.scenery.scenery import Scenery

MAX_COURSES = 64
MAX_SCENERIES = 6  # each holds the painted ground of one course

_plan_course = course._plan_course
_pictures = PictureCache()
_scenery_of = lru_cache(MAX_SCENERIES)(Scenery.of)


def share_courses(monkeypatch):
    """Shipped tracks only, so that a level written for a test is really planned by that test."""

    def plan_course(level):
        if level.name not in SHIPPED_TRACK_NAMES:
            return _plan_course(level)
        return _planned(level, level.notes, tuple(placed.line for placed in level.objects))

    monkeypatch.setattr(course, "_plan_course", plan_course)


@lru_cache(MAX_COURSES)
def _planned(level, _notes, _lines):
    """Levels are equal whatever their notes and line numbers, so those are part of the key."""
    return _plan_course(level)


def share_pictures(monkeypatch):
    """All races share their sprites, and races on one course its ground, as a restart does."""

    monkeypatch.setattr(layout, "PictureCache", lambda: _pictures)
    monkeypatch.setattr(Scenery, "of", _scenery_of)
    monkeypatch.setattr(renderer, "paint_in_stages", _in_one_stage)
    monkeypatch.setattr(clipmap, "paint", _paint_once)


def _in_one_stage(*square, hidden):
    yield _paint_once(*square, hidden)


def _paint_once(scenery, column, row, units, pixels, hidden):
    squares = vars(scenery).setdefault("painted_squares", {})  # they go when the scenery does
    key = (column, row, units, pixels, repr(hidden))  # two like attrgetters are never equal
    if key not in squares:
        squares[key] = paint(scenery, column, row, units, pixels, hidden)
    return squares[key].copy()
