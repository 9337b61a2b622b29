"""Draws the actors. Any actor is drawn as its level object; a few have a picture of their own."""

from collections.abc import Iterator, Sequence
from math import sin, tau
from typing import NamedTuple

from pygame import Surface
from pygame.transform import smoothscale

from game.entities.actor import Actor
from game.entities.bomb import Bomb
from game.entities.hazards.crane import Crane
from game.entities.hazards.movers import Mover
from game.entities.hazards.pickups import PickUp
from game.entities.weapons import Shots
from game.geometry.vector import ZERO, Vector
from game.level.kinds import BOMB
from game.level.level import Placed
from game.race.race import Race
from game.tuning import STEP_SECONDS, TORPEDO
from game.view.caches import PictureCache
from game.view.camera import View
from game.view.cars.car_visual import CarVisual
from game.view.effects.glows import WHITE_LIGHT, HexColour, Style
from game.view.machines import crane_props, draw_jib, draw_mover, mover_props
from game.view.pictures import rounded_heading, turned
from game.view.projection import at
from game.view.scenery.props import Prop, decoration, prop_of
from game.view.sprites import sprite_size
from game.view.world_canvas import WorldCanvas

BOMB_HEIGHT = 0.5  # units: seen from above, a car passes over it
BOMB_PULSE_RATE = 5.0  # radians a second
TRIGGER_OPACITY, TRIGGER_PULSE = 0.8, 0.2  # at its faintest, and what the pulse adds
LAMP_OPACITY, LAMP_PULSE = 0.3, 0.6
LAMP_HEIGHT, LAMP_RADIUS = 1.5, 1.3  # units
LAMP_COLOUR = 0xFF4030
# At night a bomb must outshine the lamps and fires, so it has a halo, and its lamp burns white.
HALO_HEIGHT, HALO_RADIUS = 1.0, 3.4  # units
HALO_BEHIND = 0.6  # units further from the eye, so that the bomb shows dark against it
HALO_COLOUR = 0xFF2018
FLARE_HEIGHT, FLARE_RADIUS = 1.4, 0.7  # units
CHARGE_DOTS = 20  # in the ring round a bomb that is fully charged
CHARGE_DOT_HEIGHT, CHARGE_DOT_RADIUS = 0.1, 0.24  # units
CHARGE_COLOUR = 0xFFC62E

PICK_UP_PAD = "effects/pick_up_pad"
BUBBLE = "effects/shield_bubble"
BUBBLE_WIDTH = 7.0  # units: seen from above, cars are drawn larger than they are
SIDE_BUBBLE_WIDTH = 4.8  # units: any larger would hide the road from the chase view
BUBBLE_HEIGHT = 0.9  # units above what the car stands on
BUBBLE_FADE_SECONDS = 2.0  # it fades as it runs out
MIN_BUBBLE_OPACITY = 0.3
BUBBLE_SCALE = 24.0  # pixels a unit
MAX_BUBBLE_PIXELS = 400

SHOT_HEIGHT = 1.0  # units above what the car stood on
SHOT_TIP_LIFT = 0.1  # units: this puts a shot in front of its own tracer
PELLET_RADIUS = 0.3  # units
TORPEDO_PAINT = "#28c8f0"


class Tracer(NamedTuple):
    """The streak of light behind a shot."""

    length: float  # units
    radii: tuple[float, float]  # units, at the shot and at the far end
    colour: HexColour
    opacity: float = 1.0


PELLET_TRACERS = (Tracer(length=2.6, radii=(0.4, 0.12), colour=0xFFC040),)
TORPEDO_TRACERS = (
    Tracer(length=8, radii=(1.2, 0.2), colour=0x50A0FF, opacity=0.6),
    Tracer(length=4, radii=(0.5, 0.15), colour=WHITE_LIGHT),
)


def draw_actors(canvas: WorldCanvas, race: Race, blend: float) -> None:
    behind = (1 - blend) * STEP_SECONDS  # seconds by which this frame is older than the last step
    time = race.time - behind
    for actor in race.actors:
        if isinstance(actor, Bomb):
            _draw_bomb(canvas, actor, race.time)
        elif isinstance(actor, Shots):
            _draw_shots(canvas, actor, behind)
        elif isinstance(actor, Mover):
            draw_mover(canvas, actor, time)
        elif isinstance(actor, Crane):
            draw_jib(canvas, actor, time)
        elif isinstance(actor, PickUp):
            _draw_pick_up(canvas, actor, race.time)
        elif placed := actor.placed_at(time):
            _draw_object(canvas, placed)


def actor_props(actors: Sequence[Actor]) -> Iterator[Prop]:
    """The pictures that these actors need besides their own, to be made before the race."""
    for actor in actors:
        if isinstance(actor, Mover):
            yield from mover_props(actor)
        elif isinstance(actor, Crane):
            yield from crane_props(actor)
        elif isinstance(actor, PickUp):
            yield decoration(PICK_UP_PAD, ZERO)


def draw_bubble(canvas: WorldCanvas, visual: CarVisual, time: float) -> None:
    """A sphere looks the same from every side, so one picture serves all the views."""
    seconds_left = visual.car.shield_left(time)
    if not seconds_left:
        return
    camera = canvas.frame.camera
    is_inside = camera.view is View.COCKPIT and camera.car is visual.car
    width = BUBBLE_WIDTH if camera.view is View.OVERHEAD else SIDE_BUBBLE_WIDTH
    spot = canvas.find(visual.position, visual.height + BUBBLE_HEIGHT, width)
    if spot is None or is_inside:
        return
    pixels = min(round(width * spot.scale), MAX_BUBBLE_PIXELS)
    image = smoothscale(bubble_picture(canvas.pictures), (pixels, pixels))
    opacity = max(MIN_BUBBLE_OPACITY, seconds_left / BUBBLE_FADE_SECONDS)
    canvas.put(image, spot.x, spot.y, spot.depth - width / 2, opacity)


def bubble_picture(pictures: PictureCache) -> Surface:
    """The one picture that every bubble is scaled from."""
    return turned(pictures, BUBBLE, BUBBLE_SCALE)


def _draw_pick_up(canvas: WorldCanvas, pick_up: PickUp, time: float) -> None:
    placed = pick_up.placed
    if not canvas.find(placed.position, radius=2 * placed.kind.radius):
        return
    canvas.mark(PICK_UP_PAD, placed.position)
    if pick_up.placed_at(time):
        canvas.prop(prop_of(placed))
    else:
        _draw_charge(canvas, placed.position, placed.kind.radius, pick_up.readiness(time))


def _draw_object(canvas: WorldCanvas, placed: Placed) -> None:
    if not placed.kind.sprite:
        return
    prop = prop_of(placed)
    if prop.height > 0:
        canvas.prop(prop)
    else:
        canvas.mark(
            prop.sprite, prop.position, heading=prop.heading, paint=prop.paint, size=prop.size
        )


def _draw_bomb(canvas: WorldCanvas, bomb: Bomb, time: float) -> None:
    if not canvas.find(bomb.position, radius=BOMB.radius):
        return
    charge = bomb.charge(max(time, 0.0))
    if charge < 1:
        _draw_spent_bomb(canvas, bomb.position, charge)
    else:
        _draw_armed_bomb(canvas, bomb.position)


def _draw_spent_bomb(canvas: WorldCanvas, position: Vector, charge: float) -> None:
    canvas.mark("objects/bomb_spent", position)
    _draw_charge(canvas, position, BOMB.radius, charge)


def _draw_charge(canvas: WorldCanvas, position: Vector, radius: float, charge: float) -> None:
    """A ring of dots fills up as a bomb re-arms, or as a pick-up comes back."""
    radii = (CHARGE_DOT_RADIUS, CHARGE_DOT_RADIUS)
    for index in range(int(charge * CHARGE_DOTS) + 1):
        offset = Vector.from_heading(index * tau / CHARGE_DOTS, radius)
        dot = at(position + offset, CHARGE_DOT_HEIGHT)
        canvas.streak(dot, dot, radii, CHARGE_COLOUR, style=Style.CHIP)


def _draw_armed_bomb(canvas: WorldCanvas, position: Vector) -> None:
    """A circle on the ground shows how near a car may come."""
    pulse = (1 + sin(canvas.clock * BOMB_PULSE_RATE)) / 2  # from 0 to 1
    trigger_width, _ = sprite_size("effects/trigger")
    zoom = 2 * BOMB.radius / trigger_width
    canvas.mark("effects/trigger", position, TRIGGER_OPACITY + TRIGGER_PULSE * pulse, zoom)
    canvas.prop(Prop("objects/bomb", position, sprite_size("objects/bomb"), height=BOMB_HEIGHT))
    lamp = at(position, LAMP_HEIGHT)
    canvas.glow(lamp, LAMP_RADIUS, LAMP_COLOUR, LAMP_OPACITY + LAMP_PULSE * pulse)
    if canvas.theme.dark:
        _light_bomb(canvas, position)


def _light_bomb(canvas: WorldCanvas, position: Vector) -> None:
    canvas.glow(at(position, FLARE_HEIGHT), FLARE_RADIUS, WHITE_LIGHT)
    if not canvas.is_steep:  # from above, the circle on the ground is halo enough
        behind = position + canvas.projection.forward * HALO_BEHIND
        canvas.glow(at(behind, HALO_HEIGHT), HALO_RADIUS, HALO_COLOUR)


def _draw_shots(canvas: WorldCanvas, shots: Shots, behind: float) -> None:
    for shot in shots.flying:
        position = shot.position - shot.velocity * behind
        height = shot.height + SHOT_HEIGHT
        direction = shot.velocity.unit()
        is_torpedo = shot.weapon is TORPEDO
        for tracer in TORPEDO_TRACERS if is_torpedo else PELLET_TRACERS:
            tail = at(position - direction * tracer.length, height)
            canvas.streak(at(position, height), tail, tracer.radii, tracer.colour, tracer.opacity)
        tip_height = height + SHOT_TIP_LIFT
        if is_torpedo:
            heading = rounded_heading(direction)
            canvas.lay("objects/torpedo", position, tip_height, heading, TORPEDO_PAINT)
        else:
            canvas.glow(at(position, tip_height), PELLET_RADIUS, WHITE_LIGHT)
