"""What the collision tests see: shapes, the eight regions round a box, bounces and gates."""

from functools import partial

from game.entities.hover_car import HoverCar
from game.geometry.collision import Region, region_of
from game.geometry.shapes import Box, Circle
from game.geometry.vector import Vector, clamp
from game.race.race import Race
from game.translation import N_, _
from game.tuning import CAR, METRES_PER_UNIT
from game.ui import style
from game.view.camera import blended
from game.view.xray.labels import LARGE, SMALL, Label
from game.view.xray.pen import THICK, THIN, Pen
from game.view.xray.probe import SIGHT, Probe, distance_to_shape

REGION_DEPTH = 16.0  # units: the regions have no end, but are drawn only this far out
MAX_BOX_DISTANCE = 40.0  # units
MAX_BARRIER_DISTANCE = 4.0  # units
BESIDE_ROUND_THING = 8.0  # units
NORMAL_LENGTH, NORMAL_WIDTH = 110, 14  # design units: wide enough to show under the impact's arrow
CONTACT_RADIUS = 8  # design units
MAX_NAMED_BOUNCES = 2
REGION_COLOUR = "#b99bff"
REGION_NAMES = {
    Region.FRONT: N_("Front face"),
    Region.BACK: N_("Back face"),
    Region.LEFT: N_("Left face"),
    Region.RIGHT: N_("Right face"),
    Region.FRONT_LEFT: N_("Front left corner"),
    Region.FRONT_RIGHT: N_("Front right corner"),
    Region.BACK_LEFT: N_("Back left corner"),
    Region.BACK_RIGHT: N_("Back right corner"),
}


def draw_shapes(pen: Pen, probe: Probe, followed: HoverCar, blend: float) -> None:
    """A solid line stops a car. A dashed one is a patch or a pit, which acts on a car over it."""
    course, here = probe.race.course, followed.position
    for shape in (*(patch.shape for patch in course.terrain.patches), *course.pits):
        if here.distance_to(shape.centre) < SIGHT + shape.radius:
            pen.outline(shape, style.MUTED, is_dashed=True)
    for shape in probe.solids_near(here):
        pen.outline(shape, style.CREAM)
    for car in probe.race.cars:
        position, _heading, _height = blended(car, blend)
        pen.outline(Circle(position, CAR.radius), style.WHITE)


def nearest_box(probe: Probe, point: Vector) -> Box | None:
    """A road's barrier is a row of boxes with no width. It counts only when nearly touched.

    Beside a round thing there is none, or a bounce off it would seem to come from a box's region.
    """
    distance = partial(distance_to_shape, point)
    solids = probe.solids_near(point)
    nearest = min(solids, key=distance, default=None)
    if isinstance(nearest, Circle) and distance(nearest) < BESIDE_ROUND_THING:
        return None
    boxes = [
        shape
        for shape in solids
        if isinstance(shape, Box)
        and distance(shape) < (MAX_BOX_DISTANCE if shape.half_width else MAX_BARRIER_DISTANCE)
    ]
    return min(boxes, key=distance, default=None)


def draw_regions(pen: Pen, probe: Probe, car: HoverCar) -> None:
    if (box := nearest_box(probe, car.position)) is None:
        return
    depth = max(REGION_DEPTH, distance_to_shape(car.position, box) + CAR.length)
    lit = region_of(car.position, box)
    pen.shade(_region_corners(box, lit, depth), REGION_COLOUR)
    # The lines between the regions are the box's four sides, made longer.
    x, z = box.half_width, box.half_length
    for sign in (-1, 1):
        lengthways = [Vector(sign * x, -z - depth), Vector(sign * x, z + depth)]
        crossways = [Vector(-x - depth, sign * z), Vector(x + depth, sign * z)]
        for ends in (lengthways, crossways):
            pen.line([box.to_world(end) for end in ends], REGION_COLOUR, is_dashed=True)
    pen.outline(box, REGION_COLOUR, THICK)
    # The name goes on the part of the box that is nearest: the face or the corner itself.
    local = box.to_local(car.position)
    nearest = Vector(clamp(local.x, -x, x), clamp(local.z, -z, z))
    pen.label(_(REGION_NAMES[lit]), box.to_world(nearest), REGION_COLOUR)


def _region_corners(box: Box, region: Region, depth: float) -> list[Vector]:
    side, end = region.value
    left, right = _span(side, box.half_width, depth)
    back, front = _span(end, box.half_length, depth)
    corners = ((left, back), (left, front), (right, front), (right, back))
    return [box.to_world(Vector(*corner)) for corner in corners]


def _span(sign: int, half_size: float, depth: float) -> tuple[float, float]:
    """Along one of a box's axes: before the box (-1), level with it (0) or beyond it (1)."""
    return (sign * half_size, sign * (half_size + depth)) if sign else (-half_size, half_size)


def draw_bounces(pen: Pen, probe: Probe, car: HoverCar) -> None:
    for age, bounce in enumerate(probe.bounces_of(car)):
        if (start := pen.pixel(bounce.contact)) is None:
            continue
        # A nearby point along the normal gives its direction in this view.
        ahead = pen.pixel(bounce.contact + bounce.normal * CAR.radius)
        side = pen.on_screen(bounce.normal)
        if ahead is not None and ahead != start:
            side = (ahead - start).normalize()
        tip = start + side * (NORMAL_LENGTH * pen.scale)
        pen.arrow(start, tip, style.ORANGE, NORMAL_WIDTH)
        pen.dot(bounce.contact, style.ORANGE, CONTACT_RADIUS)
        if age < MAX_NAMED_BOUNCES:
            figure = round(bounce.approach * METRES_PER_UNIT)
            words = _("Normal: hit at {figure} m/s").format(figure=figure)
            pen.labels.wanted.append(Label(words, tip, style.ORANGE, SMALL if age else LARGE, side))


def draw_triggers(pen: Pen, race: Race, car: HoverCar) -> None:
    """Only the next gate's trigger is tested, so only that one is filled."""
    next_gate = car.progress.next_gate(race.course)
    for number, gate in enumerate(race.course.gates, start=1):
        if car.position.distance_to(gate.centre) > SIGHT + gate.half_span:
            continue
        is_next = gate is next_gate
        if is_next:
            pen.shade(gate.trigger.corners(), style.GREEN)
        pen.outline(gate.trigger, style.GREEN, THIN, is_dashed=not is_next)
        words = _("Gate {number}: next") if is_next else _("Gate {number}")
        end = gate.struts[0].position
        pen.label(words.format(number=number), end, style.GREEN, LARGE if is_next else SMALL)
