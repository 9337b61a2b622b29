"""Draws the crawler, the bar and the crane's jib, with their shadows and their warnings."""

from math import pi, sin

from game.entities.hazards.crane import Crane
from game.entities.hazards.movers import Crawler, Mover
from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.jib import JIB_LENGTH
from game.level.kinds import CRANE
from game.view.camera import View
from game.view.effects.glows import WHITE_LIGHT
from game.view.ground.lighting import SHADOW
from game.view.pictures import Size
from game.view.projection import at
from game.view.scenery.props import Prop, decoration, prop_of
from game.view.world_canvas import WorldCanvas

BOX_SHADOW = "effects/box_shadow"
SHADOW_SKIN = 0.6  # units by which a shadow is wider and longer than what casts it
LANE_WIDTH = 7.0  # units
WARNING_PAINT = "#ffc62e"
ARROW_GAP = 2.0  # units from a crawler to the arrow that shows which way it goes next
ARROW_SIZE = (4.5, 2.5)  # units
LAMP_RATE = 9.0  # radians a second: under two flashes a second, which is safe to look at
LAMP_LIFT, LAMP_RADIUS = 0.5, 1.9  # units
LAMP_INSET = 0.8  # units from the end
LAMP_OPACITY, LAMP_PULSE = 0.6, 0.4  # on average, and to each side of that
LAMP_COLOUR = 0xFF7020
BULB_RADIUS = 0.5  # units

JIB_SIZE = (1.4, JIB_LENGTH + 1.0)  # units
JIB_HEIGHT = CRANE.height - 0.6  # units
JIB_SHADOW_HEIGHT = 4.0  # units: from its true height, the shadow would stray from the crane
JIB_SHADOW_OPACITY = 0.6
ORBIT_OPACITY = 0.7
CABLE_COLOUR = (27, 21, 46)
CABLE_WIDTH = 0.2  # units
GIRDER_COLOUR = (255, 198, 46)
GIRDER_WIDTH = 0.7  # units
GIRDER_DEPTH = 1.2  # units below the jib, at the mast


def draw_mover(canvas: WorldCanvas, mover: Mover, time: float) -> None:
    if not canvas.find(mover.placed.position, radius=mover.reach + LANE_WIDTH):
        return
    box = mover.box_at(time)
    to_end = box.along * (box.half_length - LAMP_INSET)
    _mark(canvas, _swept_ground(mover))
    if isinstance(mover, Crawler):
        # The lamp and the arrow change ends as it stops, so they warn before it sets off.
        heading = box.heading if mover.is_going_forward(time) else box.heading + pi
        _mark(canvas, _arrow(box, heading))
        lamps = [box.centre + Vector.from_heading(heading, to_end.length())]
    else:
        lamps = [box.centre + to_end, box.centre - to_end]
    body = prop_of(mover.placed_at(time))
    _mark(canvas, _shadow(body, mover.top / 2))
    canvas.prop(body)
    opacity = LAMP_OPACITY + LAMP_PULSE * sin(canvas.clock * LAMP_RATE)
    for lamp in lamps:
        canvas.glow(at(lamp, mover.top + LAMP_LIFT), LAMP_RADIUS, LAMP_COLOUR, opacity)
        canvas.glow(at(lamp, mover.top + LAMP_LIFT), BULB_RADIUS, WHITE_LIGHT, opacity)


def draw_jib(canvas: WorldCanvas, crane: Crane, time: float) -> None:
    """The mast never moves, so it is part of the scenery."""
    if not canvas.find(crane.jib.pivot, radius=JIB_LENGTH + CRANE.height):
        return
    jib = _jib(crane, time)
    hook = _hook(crane, time)
    _mark(canvas, _orbit(crane), ORBIT_OPACITY)
    _mark(canvas, _shadow(jib, JIB_SHADOW_HEIGHT), JIB_SHADOW_OPACITY)
    canvas.prop(hook)
    if canvas.frame.camera.view is View.OVERHEAD:
        canvas.prop(jib)
        return
    # A flat picture would vanish when seen edge on, so from the side the jib is drawn as lines.
    tip = at(hook.position, JIB_HEIGHT)
    top = at(crane.jib.pivot, JIB_HEIGHT)
    brace = at(crane.jib.pivot, JIB_HEIGHT - GIRDER_DEPTH)
    canvas.cord([top, tip, brace], GIRDER_COLOUR, CABLE_COLOUR, GIRDER_WIDTH)
    canvas.cord([tip, at(hook.position, hook.height)], CABLE_COLOUR, CABLE_COLOUR, CABLE_WIDTH)


def mover_props(mover: Mover) -> list[Prop]:
    """Every picture that it needs besides its own, so that they can be made before the race."""
    body = prop_of(mover.placed)
    return [_swept_ground(mover), _arrow(mover.box_at(0.0), 0.0), _shadow(body, 0.0)]


def crane_props(crane: Crane) -> list[Prop]:
    """The same, for a crane."""
    jib = _jib(crane, 0.0)
    return [jib, _hook(crane, 0.0), _orbit(crane), _shadow(jib, 0.0)]


def _mark(canvas: WorldCanvas, prop: Prop, opacity: float = 1.0) -> None:
    canvas.mark(
        prop.sprite, prop.position, opacity, heading=prop.heading, paint=prop.paint, size=prop.size
    )


def _swept_ground(mover: Mover) -> Prop:
    """Hazard stripes round all the ground that it ever covers."""
    placed = mover.placed
    if not isinstance(mover, Crawler):
        return decoration("effects/bar_sweep", placed.position)
    length = mover.back_end.distance_to(mover.front_end) + 2 * mover.box_at(0.0).half_length
    middle = mover.back_end.lerp(mover.front_end, 0.5)
    return Prop("effects/crawler_lane", middle, (LANE_WIDTH, length), placed.heading)


def _arrow(box: Box, heading: float) -> Prop:
    position = box.centre + Vector.from_heading(heading, box.half_length + ARROW_GAP)
    return Prop("effects/chevron", position, ARROW_SIZE, heading, paint=WARNING_PAINT)


def _shadow(prop: Prop, height: float) -> Prop:
    width, length = prop.size
    size: Size = (width + SHADOW_SKIN, length + SHADOW_SKIN)
    return Prop(BOX_SHADOW, prop.position + SHADOW * height, size, prop.heading)


def _jib(crane: Crane, time: float) -> Prop:
    middle = crane.jib.pivot.lerp(crane.jib.tip_at(time), 0.5)
    return Prop("objects/crane_jib", middle, JIB_SIZE, crane.jib.heading_at(time), JIB_HEIGHT)


def _hook(crane: Crane, time: float) -> Prop:
    return decoration("objects/crane_hook", crane.jib.tip_at(time))


def _orbit(crane: Crane) -> Prop:
    return decoration("effects/crane_orbit", crane.jib.pivot)
