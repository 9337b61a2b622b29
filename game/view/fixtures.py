"""The parts of the course that change: gates, bombs and shots."""

from math import sin, tau

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector
from game.level.gates import Gate
from game.level.kinds import BOMB, STRUT
from game.race.race import Race
from game.tuning import TORPEDO
from game.view.effects.glows import Style
from game.view.sprites import sprite_size
from game.view.world_canvas import STEEP, WorldCanvas, at

CROSS_SECONDS = 3.0
LIT, UNLIT = "#7dffae", "#403e60"
LIT_GLOW = 0x54E08A
BEAM_WIDTH = 1.2  # units
RING_DOTS = 20


def crossed_gate(race: Race, car: HoverCar) -> list[Gate]:
    """The gates that a car has passed in the last three seconds."""
    gates, times = race.course.gates, car.progress.gate_times
    recent = range(max(0, len(times) - len(gates)), len(times))
    return [gates[each % len(gates)] for each in recent if race.time - times[each] < CROSS_SECONDS]


def draw_gates(canvas: WorldCanvas, race: Race, car: HoverCar) -> None:
    is_done = car.progress.finish_time is not None
    lit = None if is_done else car.progress.next_gate(race.course)
    for gate in crossed_gate(race, car):
        canvas.mark("objects/cross", gate.centre, zoom=1.5)
    for gate in race.course.gates:
        if not canvas.find(gate.centre, STRUT.height, gate.half_span + 4):
            continue
        if canvas.projection.sine > STEEP:
            size, across = (BEAM_WIDTH, 2 * gate.half_span - 2), gate.axis.heading() + tau / 4
            paint = LIT if gate is lit else UNLIT
            canvas.lay("effects/beam", gate.centre, STRUT.height, across, paint=paint, size=size)
        if gate is lit:
            _light_up(canvas, gate)


def _light_up(canvas: WorldCanvas, gate: Gate) -> None:
    left, right = (strut.position for strut in gate.struts)
    pulse = 0.85 + 0.15 * sin(canvas.clock * 5)
    if canvas.projection.sine > STEEP:
        canvas.streak(at(left, 0.1), at(right, 0.1), (2.8, 2.8), LIT_GLOW, 0.45 * pulse)
    else:
        under = STRUT.height - 0.7
        canvas.streak(at(left, under), at(right, under), (1.2, 1.2), LIT_GLOW, 0.3)
        canvas.cord([at(left, under), at(right, under)], (40, 200, 110), (200, 255, 220), 0.7)
        canvas.badge(
            "effects/exit_go", gate.centre, STRUT.height + 1.5 + pulse * 2, 0.9, heading=tau / 2
        )
        size, across = (BEAM_WIDTH, 2 * gate.half_span - 2), gate.axis.heading() + tau / 4
        canvas.mark("effects/beam", gate.centre, pulse, heading=across, paint=LIT, size=size)
    for end in (left, right):
        canvas.glow(at(end, STRUT.height + 0.2), 2.4, LIT_GLOW, pulse)
        canvas.glow(at(end, STRUT.height + 0.3), 0.9, 0xFFFFFF)


def draw_bombs(canvas: WorldCanvas, race: Race) -> None:
    for bomb in race.bombs.values():
        position = bomb.position
        if not (seen := canvas.find(position, 0.0, BOMB.radius)):
            continue
        charge = bomb.charge(max(race.time, 0.0))
        if charge < 1:
            canvas.mark("objects/bomb_spent", position)
            for dot in range(int(charge * RING_DOTS) + 1):
                spot = at(position + Vector.from_heading(dot * tau / RING_DOTS, BOMB.radius), 0.1)
                canvas.streak(spot, spot, (0.24, 0.24), 0xFFC62E, style=Style.CHIP)
            continue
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


def draw_shots(canvas: WorldCanvas, race: Race, blend: float) -> None:
    for shot in race.shots:
        position, height = shot.previous_position.lerp(shot.position, blend), shot.height + 1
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
