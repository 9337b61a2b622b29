"""The gates: their beams, the light on the next one, and the cross under the last."""

from math import sin, tau

from game.entities.hover_car import HoverCar
from game.level.gates import Gate
from game.level.kinds import STRUT
from game.race.race import Race
from game.view.world_canvas import STEEP, WorldCanvas, at

CROSS_SECONDS = 3.0
LIT, UNLIT = "#7dffae", "#403e60"
LIT_GLOW = 0x54E08A
BEAM_WIDTH = 1.2  # units


def crossed_gate(race: Race, car: HoverCar) -> list[Gate]:
    """The gates that a car has passed in the last three seconds."""
    gates, times = race.course.gates, car.progress.gate_times
    recent = range(max(0, len(times) - len(gates)), len(times))
    return [gates[each % len(gates)] for each in recent if race.time - times[each] < CROSS_SECONDS]


def draw_gates(canvas: WorldCanvas, race: Race, car: HoverCar) -> None:
    lit = None if car.has_finished else car.progress.next_gate(race.course)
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
