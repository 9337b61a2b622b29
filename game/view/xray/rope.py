"""The rope: the straight stretches and pivots that the rules use, and the links that are drawn."""

from collections.abc import Sequence

from game.entities.hover_car import HoverCar
from game.entities.tether import Hook
from game.geometry.shapes import Circle
from game.geometry.vector import Vector
from game.translation import _
from game.tuning import METRES_PER_UNIT
from game.ui import style
from game.view.xray.labels import LARGE, SMALL
from game.view.xray.pen import THICK, Pen

LINK_RADIUS, PIVOT_RADIUS, ANCHOR_RADIUS = 4.5, 10, 15  # design units


def draw_rope(pen: Pen, car: HoverCar, position: Vector, links: Sequence[Vector]) -> None:
    """`position` is where this frame draws the car. Only a loose rope has `links`."""
    tether, rope = car.tether, car.tether.rope
    if rope is None:
        return
    pen.line([*tether.path()[:-1], position], style.CYAN, THICK, is_dashed=not tether.is_taut)
    for link in links:
        pen.dot(link, style.WHITE, LINK_RADIUS)
    if tether.state is not Hook.HELD:
        return
    # The car can go anywhere inside this circle, and is swung along its edge.
    free_length = tether.length - rope.wrapped_length()
    pen.outline(Circle(rope.hinge(), free_length), style.CYAN, is_dashed=True)
    words = _("Taut, radius {figure} m") if tether.is_taut else _("Slack, radius {figure} m")
    figure = round(free_length * METRES_PER_UNIT)
    pen.label(words.format(figure=figure), rope.hinge().lerp(position, 0.5), style.CYAN)
    for number, pivot in enumerate(rope.pivots, start=1):
        pen.dot(pivot.point, style.CYAN, PIVOT_RADIUS)
        words = _("Pivot {number}").format(number=number)
        pen.label(words, pivot.point, style.CYAN, LARGE if pivot is rope.pivots[-1] else SMALL)
    pen.dot(rope.start, style.CYAN, ANCHOR_RADIUS, is_hollow=True)
    pen.label(_("Anchor"), rope.start, style.CYAN)
