"""The parts of a car that every view draws alike: its shadow, glow, headlamps and flames."""

from functools import partial
from math import sin
from typing import NamedTuple

from game.view.cars import hulls
from game.view.cars.car_visual import CarVisual
from game.view.ground.lighting import SHADOW
from game.view.pictures import angle_of
from game.view.world_canvas import Mark, WorldCanvas

CAR_REACH = 6.0  # units from a car's centre that its flames and shadow may cover
GHOST_OPACITY = 0.45

SHADOW_RADIUS = 3.0  # units
SHADOW_FADE = 0.085  # of its opacity, for each unit that the car rises
SHADOW_ANGLE_STEP = 10  # degrees between its pictures
# From above, only its shadow shows that a car hovers, so there it falls further than it should.
SHADOW_THROW, SHADOW_THROW_FROM_ABOVE = 0.6, 1.4

BOOST_PAINT, ENGINE_PAINT = "#ff7a1e", "#38a8ff"
IDLE_FLAME, THRUST_FLAME = 0.8, 2.3  # units long, and what full thrust adds
FLAME_LENGTH_STEP = 0.5  # units between its pictures
FLICKER_SHARE = 0.12  # of its length, each way
FLICKER_RATE = 57.0  # radians a second


class Beam(NamedTuple):
    """The patch of ground that a car's headlamps light."""

    length: float  # units
    angle_step: int  # degrees between its pictures


OWN_BEAM = Beam(length=22.0, angle_step=3)
RIVAL_BEAM = Beam(length=12.0, angle_step=10)
BEAM_START = 1.0  # units ahead of the car's centre


def draw_shadow(canvas: WorldCanvas, visual: CarVisual) -> None:
    if visual.height < 0:  # it is down a pit
        return
    floor = 0.0 if visual.car.is_airborne else visual.height
    throw = SHADOW_THROW + SHADOW_THROW_FROM_ABOVE * canvas.projection.sine
    position = visual.position + SHADOW * ((visual.pose.altitude - floor) * throw)
    angle = angle_of(visual.heading, SHADOW_ANGLE_STEP)
    image = partial(hulls.shadow, canvas.pictures, visual.livery.name, angle)
    canvas.marks.append(Mark(position, SHADOW_RADIUS, image, 1 - SHADOW_FADE * visual.height))


def draw_hover_glow(canvas: WorldCanvas, visual: CarVisual) -> None:
    """By day only the followed car has one, which helps it to stand out."""
    is_lit = canvas.theme.dark or visual.car is canvas.frame.camera.car
    if visual.height < 0 or not is_lit:
        return
    image = partial(hulls.hover_glow, canvas.pictures, visual.car.entrant.colour)
    opacity = 1 / (1 + visual.height)
    canvas.marks.append(Mark(visual.position, hulls.GLOW_WIDTH / 2, image, opacity))


def draw_headlamps(canvas: WorldCanvas, visual: CarVisual) -> None:
    beam = OWN_BEAM if visual.car is canvas.frame.camera.car else RIVAL_BEAM
    radius = beam.length / 2
    middle = visual.position + visual.nose * (radius + BEAM_START)
    if not visual.car.is_wrecked and canvas.find(middle, radius=radius):
        angle = angle_of(visual.heading, beam.angle_step)
        image = partial(hulls.headlamps, canvas.pictures, beam.length, angle)
        canvas.marks.append(Mark(middle, radius, image))


def flame_length(visual: CarVisual, clock: float) -> float:
    """In units."""
    flicker = 1 + FLICKER_SHARE * sin(clock * FLICKER_RATE + visual.car.index)
    length = (IDLE_FLAME + THRUST_FLAME * visual.flame) * flicker
    return round(length / FLAME_LENGTH_STEP) * FLAME_LENGTH_STEP


def flame_paint(visual: CarVisual) -> str:
    return BOOST_PAINT if visual.is_boosting else ENGINE_PAINT
