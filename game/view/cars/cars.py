"""Draws a car: its hull, shadow, hover glow, exhaust and headlamps."""

from functools import partial
from math import atan, sin

import pygame
from pygame import Surface

from game.geometry.vector import clamp
from game.view.cars import hulls
from game.view.cars.car_visual import ENGINE_BACK, CarVisual
from game.view.ground.lighting import SHADOW
from game.view.world_canvas import STEEP, Mark, Spot, WorldCanvas

GHOST_OPACITY = 0.45
SHADOW_FADE = 0.085  # for each unit that a car rises
BOOST_FLAME, ENGINE_FLAME = "#ff7a1e", "#38a8ff"
OWN_BEAM, RIVAL_BEAM = (22.0, 3), (12.0, 10)  # units long, and degrees between its pictures
SIZE = 1.08  # seen from above, so that the outline does not eat into the collision circle
ROLL = 11.0  # degrees at full lean, seen from behind
LARGEST_SCALE = 90.0  # pixels a unit


def draw_car(canvas: WorldCanvas, visual: CarVisual, is_ghost: bool) -> None:
    car, pose, projection = visual.car, visual.pose, canvas.projection
    spot = canvas.find(visual.position, pose.altitude, 6.0)
    if spot is None:
        return
    opacity = canvas.clarity(spot.depth, 4.0) * (GHOST_OPACITY if is_ghost else 1.0)
    if projection.sine <= STEEP:  # a car between the eye and the followed car is seen through
        aside, before = (
            abs(spot.x - projection.centre[0]) / spot.scale,
            projection.distance - spot.depth,
        )
        opacity *= clamp(max(aside - 3, 2.5 - before), 0.3, 1.0)
    if opacity <= 0:
        return
    if projection.sine > STEEP:
        turn = visual.heading - projection.yaw
        image = hulls.from_above(
            canvas.pictures, visual.livery, projection.zoom * SIZE, pose.width, pose.length, turn
        )
        if not projection.is_flat:
            zoom = spot.scale / projection.zoom
            size = (image.width * zoom, image.height * zoom * projection.sine)
            image = pygame.transform.smoothscale(image, size)
    else:
        image = _in_the_round(canvas, spot, visual)
    canvas.put(image, spot.x, spot.y, spot.depth, opacity)
    if is_ghost or opacity < 0.9 or spot.scale < 0.7 * projection.zoom:
        return
    if not car.is_wrecked:
        glow = 1 / (1 + visual.height)
        if spot.scale > 2.5 * projection.zoom or projection.sine > STEEP:  # or it would be a sliver
            image_of_glow = partial(hulls.hover_glow, canvas.pictures, car.entrant.colour)
            canvas.marks.append(Mark(visual.position, 4.0, image_of_glow, glow))
        _exhaust(canvas, visual, spot)
    floor = 0.0 if car.is_airborne else visual.height
    if floor and not projection.is_flat:  # a platform hides the ground that shadows are drawn on
        canvas.lay(
            "effects/glow", visual.position, floor, projection.yaw, paint="#1e0e2c", size=(6, 6)
        )
    fall = SHADOW * ((pose.altitude - floor) * (0.6 + 1.4 * projection.sine))
    angle = hulls.angle_of(visual.heading, 10)
    shadow = partial(hulls.shadow, canvas.pictures, visual.livery.name, angle)
    canvas.marks.append(Mark(visual.position + fall, 3.0, shadow, 1 - SHADOW_FADE * visual.height))


def draw_headlamps(canvas: WorldCanvas, visual: CarVisual, is_followed: bool) -> None:
    length, step = OWN_BEAM if is_followed else RIVAL_BEAM
    middle = visual.position + visual.nose * (length / 2 + 1)
    is_worth_it = (
        is_followed or canvas.projection.is_flat
    )  # from low down a rival's beam is a sliver
    if is_worth_it and not visual.car.is_wrecked and canvas.find(middle, 0.0, length / 2):
        beam = partial(
            hulls.headlamps, canvas.pictures, length, hulls.angle_of(visual.heading, step)
        )
        canvas.marks.append(Mark(middle, length / 2, beam))


def _exhaust(canvas: WorldCanvas, visual: CarVisual, spot: Spot) -> None:
    flicker = 1 + 0.12 * sin(canvas.clock * 57 + visual.car.index)
    length = round((0.8 + 2.3 * visual.flame) * flicker * 2) / 2
    paint = BOOST_FLAME if visual.is_boosting else ENGINE_FLAME
    if canvas.projection.is_flat:
        back = visual.nose * (
            spot.scale * (ENGINE_BACK * SIZE * visual.pose.length + length * 0.42)
        )
        image = hulls.flames(
            canvas.pictures, paint, spot.scale, length, hulls.angle_of(visual.heading, 4)
        )
        canvas.put(image, spot.x - back.x, spot.y + back.z, spot.depth + 1e-4)
        return
    back, width = visual.nose * (-0.5 * length), 0.3 + 0.04 * visual.flame
    core = 0xFFD878 if visual.is_boosting else 0x9CE4FF
    for x, z, height in visual.engines():
        canvas.glow((x, z, height), width * 2.2, int(paint[1:], 16), 0.8)
        canvas.streak(
            (x, z, height), (x + back.x, z + back.z, height), (width * 1.1, 0.14), core, 0.5
        )


def _in_the_round(canvas: WorldCanvas, spot: Spot, visual: CarVisual) -> Surface:
    projection, pose = canvas.projection, visual.pose
    turn = (
        visual.heading
        - projection.yaw
        - 0.75 * atan((spot.x - projection.centre[0]) / projection.focal)
    )
    facing = visual.nose.dot(projection.forward)
    is_near = spot.scale > 1.6 * hulls.FAR_SCALE
    is_central = is_near and abs(spot.x - projection.centre[0]) < 1.5 * spot.scale
    scale, step = hulls.NEAR_SCALE if is_near else hulls.FAR_SCALE, 5 if is_central else 15
    squash = canvas.squash(spot, pose.altitude) + 0.05 * (1 + visual.surge * facing)
    zoom = min(spot.scale, LARGEST_SCALE) / scale
    image = hulls.stack(canvas.pictures, visual.livery, scale, hulls.angle_of(turn, step))
    if is_central and (roll := round(-pose.lean * ROLL * facing)):
        image = hulls.rolled(canvas.pictures, image, roll)
    tall = zoom * (0.25 + 0.75 * squash / hulls.STACK_SQUASH)
    return hulls.resized(canvas.pictures, image, int(image.width * zoom), int(image.height * tall))
