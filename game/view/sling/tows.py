"""The tow: a reticle on the car that is lit, the rope to it, and barbs as the hook bites."""

from collections.abc import Sequence

from game.entities.hover_car import HoverCar
from game.view.cars.car_visual import ENGINE_BACK, CarVisual
from game.view.cars.ropes import (
    CLEARANCE,
    HOOK_GLOW_RADIUS,
    OWN_ROPE_WIDTH,
    ROPE_COLOUR,
    ROPE_CORE,
    ROPE_LIGHT,
    draw_rival_rope,
)
from game.view.pictures import rounded_heading
from game.view.projection import at
from game.view.sling.anchors import draw_reticle
from game.view.world_canvas import WorldCanvas

HOOKED_SIGN = "effects/hooked"
WARNING_SECONDS = 0.4  # for which barbs show round a car that has been hooked
THROW_SECONDS = 0.1  # for the hook to reach the car ahead
HALO_RADIUS, HALO_RADIUS_FROM_ABOVE = 0.35, 0.6  # units, and what is added
HALO_OPACITY = 0.55
PULSES = 3  # beads of light that run along the rope, the way that the car is hauled
PULSE_RATE = 3.0  # lengths of the rope a second
PULSE_ZOOM = 1.5  # times the halo


def draw_tows(canvas: WorldCanvas, visuals: Sequence[CarVisual], followed: HoverCar) -> None:
    """`visuals` are in the order of the race's cars."""
    if followed.tow.lit is not None:
        lit = visuals[followed.tow.lit]
        draw_reticle(canvas, lit.position, lit.pose.altitude)
    for visual in visuals:
        if visual.car.tow.hooked is not None:
            _draw_tow(canvas, visual, visuals[visual.car.tow.hooked], followed)


def _draw_tow(
    canvas: WorldCanvas, hauled: CarVisual, hooked: CarVisual, followed: HoverCar
) -> None:
    tail = hooked.position - hooked.nose * ENGINE_BACK
    if not canvas.find(tail, radius=tail.distance_to(hauled.position)):
        return
    hook = hauled.position.lerp(tail, min(1.0, hauled.towing_for / THROW_SECONDS))
    height = hauled.pose.altitude - CLEARANCE
    start, end = at(hauled.position, height), at(hook, hooked.pose.altitude)
    heading = rounded_heading(tail - hauled.position)
    canvas.lay("objects/hook", hook, hooked.pose.altitude + CLEARANCE, heading)
    if followed not in (hauled.car, hooked.car):
        draw_rival_rope(canvas, [start, end])
        return

    canvas.cord([start, end], ROPE_COLOUR, ROPE_CORE, OWN_ROPE_WIDTH)
    canvas.glow(end, HOOK_GLOW_RADIUS, ROPE_LIGHT)
    if hauled.towing_for < WARNING_SECONDS:
        canvas.badge(HOOKED_SIGN, hooked.position, hooked.pose.altitude)
    radius = HALO_RADIUS + HALO_RADIUS_FROM_ABOVE * canvas.projection.sine
    canvas.streak(start, end, (radius, radius), ROPE_LIGHT, HALO_OPACITY)
    for pulse in range(PULSES):
        share = (canvas.clock * PULSE_RATE + pulse / PULSES) % 1
        bead = at(hauled.position.lerp(hook, share), height)
        canvas.glow(bead, radius * PULSE_ZOOM, int.from_bytes(ROPE_CORE))
