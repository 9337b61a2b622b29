"""The forces on a car and its momentum, as arrows with their figures."""

from pygame import Vector2

from game.entities.hover_car import HoverCar
from game.geometry.vector import Vector, clamp
from game.translation import N_, _
from game.tuning import METRES_PER_UNIT
from game.ui import style
from game.view.xray.labels import LARGE, UP, Label
from game.view.xray.pen import Pen
from game.view.xray.probe import Reading

# In design units.
FORCE_SCALE = 2.6  # for each u/s²
MOMENTUM_SCALE = 3.8  # for each u/s
MAX_LENGTH = 260  # a crash would reach far out of the picture
FORCE_WIDTH, MOMENTUM_WIDTH = 8, 20
MIN_FORCE = 0.5  # u/s²: any less would read as 0
PINK = "#ff8ad8"


def draw_forces(pen: Pen, car: HoverCar, reading: Reading, origin: Vector2) -> None:
    """The arrows are drawn as on a map in every view, so that their lengths can be compared."""

    def arrow(words: str, vector: Vector, scale: float, colour: str, width: float) -> None:
        side = pen.on_screen(vector.unit()) if vector.length() else UP
        tip = origin + side * (min(vector.length() * scale, MAX_LENGTH) * pen.scale)
        pen.arrow(origin, tip, colour, width)
        figure = _(words).format(figure=round(vector.length() * METRES_PER_UNIT))
        # The tip may be out of the picture, but the figure must not be.
        width_pixels, height_pixels = pen.surface.size
        point = Vector2(clamp(tip.x, 0, width_pixels), clamp(tip.y, 0, height_pixels))
        pen.labels.wanted.append(Label(figure, point, colour, LARGE, side))

    words = N_("Momentum {figure} m/s")
    arrow(words, reading.momentum, MOMENTUM_SCALE, style.WHITE, MOMENTUM_WIDTH)
    forces = [
        (N_("Thrust {figure} m/s²"), reading.thrust, style.GOLD),
        (N_("Drag {figure} m/s²"), reading.drag, style.RED),
        (N_("Grip {figure} m/s²"), reading.grip, style.GREEN),
    ]
    if reading.other.length() >= MIN_FORCE:
        forces.append((_other_words(car, reading), reading.other, PINK))
    for words, force, colour in forces:
        arrow(words, force, FORCE_SCALE, colour, FORCE_WIDTH)


def _other_words(car: HoverCar, reading: Reading) -> str:
    if reading.has_hit:
        return N_("Impact {figure} m/s²")
    return N_("Rope {figure} m/s²") if car.tether.is_taut else N_("Other {figure} m/s²")
