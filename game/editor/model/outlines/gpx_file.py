"""Reads a recorded track or a planned route from GPX."""

import re
from collections.abc import Sequence

import gpxpy
import numpy as np
from gpxpy.geo import Location
from gpxpy.gpx import GPXException

from game.editor.model.outlines.outline import Outline, is_on_earth, main_line, projected
from game.level.level import LevelError
from game.level.polyline import Points
from game.translation import _

MAX_REASON_LENGTH = 100  # characters
GPX_ELEMENT = re.compile(r"<gpx[\s>]")
# No GPX file has entities or an endless namespace, and either can take a parser minutes.
SLOW_TO_PARSE = re.compile(r"<!ENTITY|\sxmlns[^=]{100}")


def read_gpx(text: str) -> Outline:
    if not GPX_ELEMENT.search(text) or SLOW_TO_PARSE.search(text):
        raise LevelError(_("this is XML, but not GPX; save the circuit as GPX, GeoJSON or CSV"))
    try:
        gpx = gpxpy.parse(text)
    except (GPXException, ValueError, RecursionError) as error:
        line, _column = getattr(error.__cause__, "position", (0, 0))
        reason = " ".join(str(error).split())[:MAX_REASON_LENGTH]
        raise LevelError(
            _("this is not valid GPX: {reason}").format(reason=reason), line
        ) from error
    # A track has a new segment after each pause in the recording.
    tracks = [
        Outline(
            _degrees([point for part in each.segments for point in part.points]), each.name or ""
        )
        for each in gpx.tracks
    ]
    routes = [Outline(_degrees(each.points), each.name or "") for each in gpx.routes]
    found = main_line(tracks + routes)
    return Outline(projected(found.points), found.name or gpx.name or "")


def _degrees(places: Sequence[Location]) -> Points:
    degrees = np.array([complex(place.longitude, place.latitude) for place in places], complex)
    if not is_on_earth(degrees):
        raise LevelError(_("a latitude or longitude is out of range, or is not a number"))
    return degrees
