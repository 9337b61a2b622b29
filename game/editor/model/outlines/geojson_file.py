"""Reads a circuit from GeoJSON (RFC 7946), in which a position is longitude, then latitude."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np

from game.editor.model.outlines.outline import Outline, is_on_earth, main_line, projected
from game.level.level import LevelError
from game.level.polyline import Points
from game.translation import _

NAME_KEYS = ("name", "title", "location")  # the best first, in either case
MAX_COORDINATE = 1e8  # metres, for a file on a map grid
# A pit lane may leave the track straight on, so its shape alone does not always give it away.
PIT_LANE = re.compile(r"pit[ _-]?(lane|road|entry|entrance|exit)", re.IGNORECASE)


class Node(msgspec.Struct):
    """Any GeoJSON object: a collection, a feature or a geometry. Each fills a few of the fields."""

    type: str
    features: list["Node"] = []
    geometries: list["Node"] = []
    geometry: "Node | None" = None
    coordinates: Any = None
    properties: dict[str, Any] | None = None
    name: Any = None
    crs: Any = None  # in older files, the map grid that is used in place of degrees


def read_geojson(text: str) -> Outline:
    try:
        root = msgspec.convert(json.loads(text), Node)
        shapes = list(_shapes(root, name=""))
        # An area may be the circuit's grounds, so it is used only where there is no line.
        line = main_line(_lines(shapes) or _areas(shapes) or [_dots(shapes)])
    except json.JSONDecodeError as error:
        cause = _("this is not valid JSON: {reason}").format(reason=error.msg)
        raise LevelError(cause, error.lineno) from error
    except (msgspec.ValidationError, ValueError, RecursionError) as error:
        raise LevelError(_("this is not GeoJSON: {reason}").format(reason=error)) from error
    is_on_grid = root.crs is not None and not is_on_earth(line.points)
    return Outline(line.points if is_on_grid else projected(line.points), line.name)


def _shapes(node: Node, name: str) -> Iterator[tuple[str, Any, str]]:
    """The type, coordinates and name of each simple shape. A MultiPoint gives many a Point."""
    if any(PIT_LANE.fullmatch(str(value)) for value in (node.properties or {}).values()):
        return
    name = _name(node) or name
    for child in (*node.features, *node.geometries, node.geometry):
        if child is not None:
            yield from _shapes(child, name)
    if node.type.startswith("Multi"):
        for part in msgspec.convert(node.coordinates, list[Any]):
            yield node.type.removeprefix("Multi"), part, name
    else:
        yield node.type, node.coordinates, name


def _name(node: Node) -> str:
    properties = {key.lower(): value for key, value in (node.properties or {}).items()}
    names = [*(properties.get(key) for key in NAME_KEYS), node.name]
    return next((str(name) for name in names if name and isinstance(name, str | int)), "")


def _lines(shapes: list[tuple[str, Any, str]]) -> list[Outline]:
    return [Outline(_points(line), name) for kind, line, name in shapes if kind == "LineString"]


def _areas(shapes: list[tuple[str, Any, str]]) -> list[Outline]:
    """The outer edge of each, which is the first of its rings."""
    return [
        Outline(_points(ring), name)
        for kind, rings, name in shapes
        if kind == "Polygon"
        for ring in msgspec.convert(rings, list[Any])[:1]
    ]


def _dots(shapes: list[tuple[str, Any, str]]) -> Outline:
    """Some loggers save each position as a point of its own."""
    return Outline(_points([position for kind, position, _name in shapes if kind == "Point"]))


def _points(coordinates: Any) -> Points:
    """Whatever follows the first two numbers of a position, such as a height, is left out."""
    pairs = [position[:2] for position in msgspec.convert(coordinates, list[list[Any]])]
    numbers = msgspec.convert(pairs, list[tuple[float, float]], strict=False)
    if not (abs(np.array(numbers)) <= MAX_COORDINATE).all():
        raise LevelError(_("a coordinate is out of range, or is not a number"))
    return np.array([complex(east, north) for east, north in numbers], complex)
