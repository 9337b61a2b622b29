"""Draws the actors. Any actor is drawn as its level object; a few have a picture of their own."""

from math import sin, tau

from game.entities.bomb import Bomb
from game.entities.weapons import Shots
from game.geometry.vector import Vector
from game.level.kinds import BOMB
from game.level.level import Placed
from game.race.race import Race
from game.tuning import STEP_SECONDS, TORPEDO
from game.view.effects.glows import Style
from game.view.scenery.props import prop_of
from game.view.sprites import has_sprite, sprite_size
from game.view.world_canvas import STEEP, WorldCanvas, at

RING_DOTS = 20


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
    prop = prop_of(placed)
    if canvas.projection.sine > STEEP or not has_sprite(f"{prop.sprite}_side"):
        canvas.lay(prop.sprite, prop.position, prop.height, prop.heading, size=prop.size)
    elif seen := canvas.find(prop.position, 0.0, max(prop.size)):
        tall = sprite_size(f"{prop.sprite}_side")[1] * seen.scale
        canvas.stand(
            prop.sprite, None, seen.x, seen.y, tall, seen.depth, canvas.clarity(seen.depth)
        )


def _draw_bomb(canvas: WorldCanvas, bomb: Bomb, time: float) -> None:
    position = bomb.position
    if not (seen := canvas.find(position, 0.0, BOMB.radius)):
        return
    charge = bomb.charge(max(time, 0.0))
    if charge < 1:
        canvas.mark("objects/bomb_spent", position)
        for dot in range(int(charge * RING_DOTS) + 1):
            spot = at(position + Vector.from_heading(dot * tau / RING_DOTS, BOMB.radius), 0.1)
            canvas.streak(spot, spot, (0.24, 0.24), 0xFFC62E, style=Style.CHIP)
        return
    pulse = 0.5 + 0.5 * sin(canvas.clock * 5)
    zoom = 2 * BOMB.radius / sprite_size("effects/trigger")[0]
    canvas.mark("effects/trigger", position, 0.7 + 0.3 * pulse, zoom)
    if canvas.projection.sine > STEEP:
        canvas.lay("objects/bomb", position, 0.5)
    else:
        tall = sprite_size("objects/bomb_side")[1] * seen.scale
        clarity = canvas.clarity(seen.depth)
        canvas.stand("objects/bomb", None, seen.x, seen.y, tall, seen.depth, clarity)
    canvas.glow(at(position, 1.5), 1.3, 0xFF4030, 0.3 + 0.6 * pulse)


def _draw_shots(canvas: WorldCanvas, shots: Shots, behind: float) -> None:
    for shot in shots.flying:
        position, height = shot.position - shot.velocity * behind, shot.height + 1
        head, way = at(position, height), shot.velocity.unit()
        if shot.weapon is TORPEDO:
            canvas.streak(head, at(position - way * 8, height), (1.2, 0.2), 0x50A0FF, 0.6)
            canvas.streak(head, at(position - way * 4, height), (0.5, 0.15), 0xFFFFFF)
            canvas.lay(
                "objects/torpedo", position, height + 0.1, round(way.heading(), 1), paint="#28c8f0"
            )
        else:
            canvas.streak(head, at(position - way * 2.6, height), (0.4, 0.12), 0xFFC040)
            canvas.glow(at(position, height + 0.1), 0.3, 0xFFFFFF)
