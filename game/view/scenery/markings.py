"""What follows from the course: paint on the ground, and lamps and flags beside it."""

from collections.abc import Sequence
from math import pi

import numpy as np

from game.level.gates import Gate
from game.level.kinds import START
from game.level.planning.guides import road_direction
from game.level.polyline import to_vector, to_vectors
from game.view.pictures import as_paint
from game.view.scenery.layout import BARRIER_WIDTH, Layout
from game.view.scenery.props import LAMP, Prop, decoration, positions_of, within
from game.view.scenery.ribbons import Ribbon

BEND = 0.75  # radians turned in the next 45 units that earn warning chevrons


def markings(layout: Layout) -> list[Prop]:
    line, things = as_paint(layout.theme.road_line), []
    if layout.road:
        chevrons = _chevrons(layout.road, layout.gates, line) if layout.gates else []
        taken = positions_of([*chevrons, *layout.slots])
        dashes = _along(layout.road, "effects/dash", 10.0, line)
        things += chevrons + [dash for dash in dashes if not within(taken, dash.position, 5.0)]
        things += _verge(layout, layout.road, LAMP if layout.theme.dark else "objects/flag")
    for trail in layout.trails:
        things += _along(trail, "objects/arrow", 24.0, line)
    if layout.fence:
        things += _along(layout.fence.line, LAMP if layout.theme.dark else "objects/flag", 16.0)
    for gate in layout.gates[-1:]:
        size, across = (4.2, 2 * (gate.half_span - 1.25)), gate.axis.heading() + pi / 2
        things.append(Prop("effects/chequers", gate.centre, size, across))
    starts = {each.position for each in layout.objects if each.kind is START}
    for slot in layout.slots:
        if slot.position not in starts:
            things.append(decoration("objects/start", slot.position, slot.heading))
    return things


def _verge(layout: Layout, road: Ribbon, name: str) -> list[Prop]:
    centres, directions, widths = road.at(np.arange(0, road.length - 10, 21.0))
    sides = np.where(np.arange(len(centres)) % 2, 1j, -1j)
    spots = centres + directions * sides * (widths + BARRIER_WIDTH + 1.6)
    if name != LAMP:  # a flag on a bend would be taken for a post
        spots = spots[abs(np.angle(np.roll(directions, -1) / np.roll(directions, 1))) < 0.4]
    paint = as_paint(layout.theme.kerb_a)
    return [
        decoration(name, to_vector(spot), 0.0, paint, 1.0 if name == LAMP else 1.25)
        for spot in spots
        if road.measure(np.array([spot]), BARRIER_WIDTH + 0.6) is None
        and not within(layout.spots, to_vector(spot), 6.0)
    ]


def _along(ribbon: Ribbon, name: str, spacing: float, paint: str = "#de4838") -> list[Prop]:
    count = max(1, round(ribbon.length / spacing))
    centres, directions, _ = ribbon.at((np.arange(count) + 0.5) * ribbon.length / count)
    return [
        decoration(name, centre, direction.heading(), paint)
        for centre, direction in zip(to_vectors(centres), to_vectors(directions), strict=True)
    ]


def _chevrons(road: Ribbon, gates: Sequence[Gate], paint: str) -> list[Prop]:
    """Three before each bend, swinging round to point into it."""
    way = road_direction(gates, road.length)
    along = np.arange(0, road.length, 5.0)[::way]
    centres, directions, _ = road.at(along)
    turn = np.angle(directions / np.roll(directions, -9))
    is_bend = abs(turn) > BEND
    return [
        decoration(
            "effects/chevron",
            to_vector(centres[(start + step) % len(along)]),
            to_vector(directions[(start + step) % len(along)] * way).heading()
            + np.sign(turn[start]) * 0.08 * (step + 1),
            paint,
        )
        for start in np.flatnonzero(is_bend & ~np.roll(is_bend, 1))
        for step in (-1, 0, 1)
    ]
