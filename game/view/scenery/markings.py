"""Props that are worked out from the course: paint on the ground, and lamps and flags."""

from collections.abc import Sequence
from functools import partial
from math import dist, pi

import numpy as np

from game.geometry.collision import circle_touches
from game.geometry.shapes import Circle, Shape
from game.level.gates import Gate
from game.level.kinds import START, Role
from game.level.level import Placed
from game.level.planning.guides import road_direction
from game.level.polyline import to_points, to_vector, to_vectors
from game.view.pictures import OUTLINE, as_paint
from game.view.scenery.layout import BARRIER_WIDTH, Layout
from game.view.scenery.props import LAMP, Prop, decoration, indices_near, positions_of
from game.view.scenery.ribbons import Ribbon

FLAG = "objects/flag"
FENCE_PAINT = "#de4838"

# Units from one to the next.
DASH_SPACING = 10.0
ARROW_SPACING = 24.0
FENCE_SPACING = 16.0
VERGE_SPACING = 21.0
CHEVRON_SPACING = 5.0

DASH_CLEARANCE = 5.0  # units from a chevron or a place on the grid
MAX_OBJECT_REACH = 25.0  # units from an arrow to the centre of an object that may touch it
FINISH_LINE_WIDTH = 4.2  # units
FINISH_LINE_INSET = 1.25  # units short of each strut's centre

VERGE_SETBACK = 1.6  # units behind the barrier
MIN_VERGE_SETBACK = 0.6  # units behind the barrier of any other part of the road
VERGE_CLEARANCE = 6.0  # units from a level's own objects
VERGE_END_GAP = 10  # units left empty, so that the last of a lap does not crowd the first
FLAG_ZOOM = 1.25
MAX_FLAG_TURN = 0.4  # radians that the road turns between a flag's two neighbours

BEND_LOOK_AHEAD = 9  # chevron spacings
MIN_BEND_TURN = 0.75  # radians, within the look-ahead, that earn warning chevrons
CHEVRONS_PER_BEND = 3
CHEVRON_SWING = 0.08  # radians that each points further into the bend than the one before


def markings(layout: Layout) -> list[Prop]:
    line_paint = _line_paint(layout)
    edge_marker = LAMP if layout.theme.dark else FLAG
    props = []
    if layout.road:
        props += _road_paint(layout, layout.road, line_paint)
        # With no barrier in front of them, flags would look like things to steer round.
        if layout.has_barriers or edge_marker == LAMP:
            props += _verge(layout, layout.road, edge_marker)
    for trail in layout.trails:
        arrows = _spaced_along(trail, "objects/arrow", ARROW_SPACING, line_paint)
        props += _on_clear_ground(layout, arrows)
    if layout.fence:
        props += _spaced_along(layout.fence.line, edge_marker, FENCE_SPACING, FENCE_PAINT)
    if layout.gates:
        props.append(_finish_line(layout.gates[-1]))
    props = [
        prop
        for prop in props
        if not (prop.height and layout.is_over_pit(prop.position, min(prop.size) / 2))
    ]
    return props + _grid_boxes(layout)


def _line_paint(layout: Layout) -> str:
    """Pale, except on a steel deck that is pale itself."""
    theme = layout.theme
    if layout.road and layout.surface == "steel":
        return as_paint(max(theme.road_line, OUTLINE, key=partial(dist, theme.steel)))
    return as_paint(theme.road_line)


def _road_paint(layout: Layout, road: Ribbon, paint: str) -> list[Prop]:
    """Chevrons before the bends, and a dashed centre line wherever nothing else is painted."""
    chevrons = _chevrons(road, layout.gates, paint) if layout.gates else []
    chevrons = _on_clear_ground(layout, chevrons)
    if layout.surface != "tarmac":  # the others have ruts or joints to follow
        return chevrons
    taken = positions_of([*chevrons, *layout.slots])
    dashes = _spaced_along(road, "effects/dash", DASH_SPACING, paint)
    clear = [dash for dash in dashes if not indices_near(taken, dash.position, DASH_CLEARANCE)]
    return chevrons + clear


def _on_clear_ground(layout: Layout, arrows: list[Prop]) -> list[Prop]:
    """An arrow says "drive here", so none may lie on a hazard or on any other object."""
    clear = []
    for arrow in arrows:
        spot = to_points([arrow.position])
        radius = max(arrow.size) / 2
        patches = (layout.sand, layout.brine, layout.pits)
        is_on_patch = any(blobs.clearance(spot)[0] < radius for blobs in patches)
        nearby = indices_near(layout.object_positions, arrow.position, MAX_OBJECT_REACH)
        shapes = (_ground_taken_by(layout.objects[index]) for index in nearby)
        if not is_on_patch and not any(circle_touches(arrow.position, radius, s) for s in shapes):
            clear.append(arrow)
    return clear


def _ground_taken_by(placed: Placed) -> Shape:
    """A thing that moves is given a circle, as if it might turn any way."""
    shape = placed.shape()
    return Circle(placed.position, shape.radius) if placed.kind.role is Role.MOVING else shape


def _finish_line(gate: Gate) -> Prop:
    size = (FINISH_LINE_WIDTH, 2 * (gate.half_span - FINISH_LINE_INSET))
    return Prop("effects/chequers", gate.centre, size, heading=gate.axis.heading() + pi / 2)


def _grid_boxes(layout: Layout) -> list[Prop]:
    """A box for each place on the starting grid, unless the level has put one there itself."""
    marked = {placed.position for placed in layout.objects if placed.kind is START}
    return [
        decoration("objects/start", slot.position, slot.heading)
        for slot in layout.slots
        if slot.position not in marked
    ]


def _verge(layout: Layout, road: Ribbon, name: str) -> list[Prop]:
    """Lamps or flags behind the barriers, on each side in turn."""
    distances = np.arange(0, road.length - VERGE_END_GAP, VERGE_SPACING)
    centres, directions, half_widths = road.at(distances)
    # Multiplying a direction by -1j turns it to the right, and by 1j to the left.
    sides = np.resize([-1j, 1j], len(centres))
    spots = centres + directions * sides * (half_widths + BARRIER_WIDTH + VERGE_SETBACK)
    if name == FLAG:  # a flag on a bend would be taken for a post
        # The angle of one complex number divided by another is the angle between them.
        turns = np.angle(np.roll(directions, -1) / np.roll(directions, 1))
        spots = spots[abs(turns) < MAX_FLAG_TURN]
    paint = as_paint(layout.theme.kerb_a)
    zoom = FLAG_ZOOM if name == FLAG else 1.0
    props = []
    for spot in spots:
        position = to_vector(spot)
        is_off_road = road.measure(np.array([spot]), BARRIER_WIDTH + MIN_VERGE_SETBACK) is None
        if is_off_road and not indices_near(layout.object_positions, position, VERGE_CLEARANCE):
            props.append(decoration(name, position, paint=paint, zoom=zoom))
    return props


def _spaced_along(ribbon: Ribbon, name: str, spacing: float, paint: str) -> list[Prop]:
    """Copies of a sprite along the centre line, evenly spread and about `spacing` apart."""
    count = max(1, round(ribbon.length / spacing))
    centres, directions, _ = ribbon.at((np.arange(count) + 0.5) * ribbon.length / count)
    return [
        decoration(name, centre, direction.heading(), paint)
        for centre, direction in zip(to_vectors(centres), to_vectors(directions), strict=True)
    ]


def _chevrons(road: Ribbon, gates: Sequence[Gate], paint: str) -> list[Prop]:
    """A few chevrons before each bend, swinging round to point into it."""
    way = road_direction(gates, road.length)  # -1 if the race runs against the road's points
    distances = np.arange(0, road.length, CHEVRON_SPACING)[::way]
    centres, directions, _ = road.at(distances)
    turns = np.angle(directions / np.roll(directions, -BEND_LOOK_AHEAD))
    is_bend = abs(turns) > MIN_BEND_TURN
    was_bend = np.roll(is_bend, 1)
    chevrons = []
    for start in np.flatnonzero(is_bend & ~was_bend):
        for number in range(CHEVRONS_PER_BEND):
            index = (start - 1 + number) % len(distances)
            swing = np.sign(turns[start]) * CHEVRON_SWING * number
            heading = to_vector(directions[index] * way).heading() + swing
            position = to_vector(centres[index])
            chevrons.append(decoration("effects/chevron", position, heading, paint))
    return chevrons
