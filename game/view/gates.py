"""The gates: their beams, the light on the next one, and the cross under the last."""

from math import pi, sin

from game.entities.hover_car import HoverCar
from game.level.gates import Gate
from game.level.kinds import STRUT
from game.race.race import Race
from game.view.effects.glows import WHITE_LIGHT
from game.view.pictures import Size
from game.view.projection import at
from game.view.world_canvas import WorldCanvas

BEAM, ARROW = "effects/beam", "effects/exit_go"
CROSS = "objects/cross"
CROSS_SECONDS = 3.0
CROSS_ZOOM = 1.5
GLOW_REACH = 4.0  # units beyond a gate's struts that its light may show
LIT_PAINT, UNLIT_PAINT = "#7dffae", "#403e60"
GREEN_LIGHT = 0x54E08A
PULSE_RATE = 5.0  # radians a second
PULSE_DEPTH = 0.15  # how far the brightness swings each way
BEAM_WIDTH = 1.2  # units
BEAM_INSET = 1.0  # units from each strut's centre
LAMP_HEIGHT, LAMP_RADIUS = STRUT.height + 0.2, 2.4  # units
BULB_HEIGHT, BULB_RADIUS = STRUT.height + 0.3, 0.9  # units

# From above, the next gate lights the ground under it.
POOL_HEIGHT, POOL_RADIUS = 0.1, 2.8  # units
POOL_OPACITY = 0.45

# From the side, it has a tube of light, with an arrow bobbing over it.
TUBE_HEIGHT, TUBE_WIDTH = STRUT.height - 0.7, 0.7  # units
TUBE_COLOUR, TUBE_CORE = (40, 200, 110), (200, 255, 220)
HALO_RADIUS = 1.2  # units
HALO_OPACITY = 0.3
ARROW_HEIGHT, ARROW_BOB = STRUT.height + 1.5, 2.0  # units
ARROW_ZOOM = 0.9


def crossed_gates(race: Race, car: HoverCar) -> list[Gate]:
    """The gates that a car has passed in the last three seconds."""
    gates = race.course.gates
    times = car.progress.gate_times
    last_lap = range(max(0, len(times) - len(gates)), len(times))
    return [
        gates[each % len(gates)] for each in last_lap if race.time - times[each] < CROSS_SECONDS
    ]


def draw_gates(canvas: WorldCanvas, race: Race, car: HoverCar) -> None:
    next_gate = None if car.has_finished else car.progress.next_gate(race.course)
    for gate in crossed_gates(race, car):
        canvas.mark(CROSS, gate.centre, zoom=CROSS_ZOOM)
    for gate in race.course.gates:
        if canvas.find(gate.centre, STRUT.height, gate.half_span + GLOW_REACH):
            canvas.gate(gate, is_lit=gate is next_gate)


def draw_gate_from_above(canvas: WorldCanvas, gate: Gate, is_lit: bool) -> None:
    heading, size = beam_of(gate)
    paint = LIT_PAINT if is_lit else UNLIT_PAINT
    canvas.lay(BEAM, gate.centre, STRUT.height, heading, paint, size)
    if is_lit:
        pulse = _pulse(canvas.clock)
        left, right = (at(strut.position, POOL_HEIGHT) for strut in gate.struts)
        canvas.streak(left, right, (POOL_RADIUS, POOL_RADIUS), GREEN_LIGHT, POOL_OPACITY * pulse)
        _light_lamps(canvas, gate, pulse)


def light_gate_from_the_side(canvas: WorldCanvas, gate: Gate) -> None:
    pulse = _pulse(canvas.clock)
    left, right = (at(strut.position, TUBE_HEIGHT) for strut in gate.struts)
    canvas.streak(left, right, (HALO_RADIUS, HALO_RADIUS), GREEN_LIGHT, HALO_OPACITY)
    canvas.cord([left, right], TUBE_COLOUR, TUBE_CORE, TUBE_WIDTH)
    arrow_height = ARROW_HEIGHT + ARROW_BOB * pulse
    canvas.badge(ARROW, gate.centre, arrow_height, ARROW_ZOOM, heading=pi)
    heading, size = beam_of(gate)
    canvas.mark(BEAM, gate.centre, pulse, heading=heading, paint=LIT_PAINT, size=size)
    _light_lamps(canvas, gate, pulse)


def _light_lamps(canvas: WorldCanvas, gate: Gate, pulse: float) -> None:
    for strut in gate.struts:
        canvas.glow(at(strut.position, LAMP_HEIGHT), LAMP_RADIUS, GREEN_LIGHT, pulse)
        canvas.glow(at(strut.position, BULB_HEIGHT), BULB_RADIUS, WHITE_LIGHT)


def beam_of(gate: Gate) -> tuple[float, Size]:
    """The heading and size of the beam that joins a gate's struts."""
    return gate.axis.heading() + pi / 2, (BEAM_WIDTH, 2 * (gate.half_span - BEAM_INSET))


def _pulse(clock: float) -> float:
    """A brightness that rises to 1 and falls back a little."""
    return 1 - PULSE_DEPTH + PULSE_DEPTH * sin(clock * PULSE_RATE)
