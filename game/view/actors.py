"""Draws the actors. Any actor is drawn as its level object; a few have a picture of their own."""

from math import sin, tau
from typing import NamedTuple

from game.entities.bomb import Bomb
from game.entities.weapons import Shots
from game.geometry.vector import Vector
from game.level.kinds import BOMB
from game.level.level import Placed
from game.race.race import Race
from game.tuning import STEP_SECONDS, TORPEDO
from game.view.effects.glows import WHITE_LIGHT, HexColour, Style
from game.view.pictures import rounded_heading
from game.view.projection import at
from game.view.scenery.props import Prop, prop_of
from game.view.sprites import sprite_size
from game.view.world_canvas import WorldCanvas

BOMB_HEIGHT = 0.5  # units: seen from above, a car passes over it
BOMB_PULSE_RATE = 5.0  # radians a second
TRIGGER_OPACITY, TRIGGER_PULSE = 0.7, 0.3  # at its faintest, and what the pulse adds
LAMP_OPACITY, LAMP_PULSE = 0.3, 0.6
LAMP_HEIGHT, LAMP_RADIUS = 1.5, 1.3  # units
LAMP_COLOUR = 0xFF4030
CHARGE_DOTS = 20  # in the ring round a bomb that is fully charged
CHARGE_DOT_HEIGHT, CHARGE_DOT_RADIUS = 0.1, 0.24  # units
CHARGE_COLOUR = 0xFFC62E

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
    for actor in race.actors:
        if isinstance(actor, Bomb):
            _draw_bomb(canvas, actor, race.time)
        elif isinstance(actor, Shots):
            _draw_shots(canvas, actor, behind)
        elif placed := actor.placed_at(race.time - behind):
            _draw_object(canvas, placed)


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
    """A ring of dots fills up as it re-arms."""
    canvas.mark("objects/bomb_spent", position)
    radii = (CHARGE_DOT_RADIUS, CHARGE_DOT_RADIUS)
    for index in range(int(charge * CHARGE_DOTS) + 1):
        offset = Vector.from_heading(index * tau / CHARGE_DOTS, BOMB.radius)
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
