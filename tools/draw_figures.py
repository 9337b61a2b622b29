"""Draws the figures of docs/physics.md by running the game's own code.

python -m tools.draw_figures
"""

from collections.abc import Sequence
from math import tau
from pathlib import Path

from game.controls import Controls
from game.entities.hover_car import Entrant, HoverCar
from game.geometry.chain import Chain
from game.geometry.collision import Region, bounced, normal_at, region_of
from game.geometry.outline import Outline
from game.geometry.rope import Rope
from game.geometry.shapes import Box, Circle, Shape
from game.geometry.sweep import sweep
from game.geometry.vector import ZERO, Vector
from game.tuning import CAR, CONTACT, STEP_SECONDS, Hull

FOLDER = Path(__file__).parent.parent / "docs" / "figures"
WIDTH, HEIGHT = 640, 320  # pixels
PAPER, INK, STONE, FAINT = "#fbf4e6", "#33291f", "#b9a88d", "#d6c8ae"
RED, BLUE = "#d8402a", "#1778b8"


class Figure:
    """An SVG page that is drawn on in the game's units, north up."""

    def __init__(self, middle: Vector, pixels_per_unit: float) -> None:
        self.middle, self.scale = middle, pixels_per_unit
        self.parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="{PAPER}"/>']

    def pixel(self, point: Vector) -> tuple[float, float]:
        offset = (point - self.middle) * self.scale
        return round(WIDTH / 2 + offset.x, 1), round(HEIGHT / 2 - offset.z, 1)

    def line(
        self, points: Sequence[Vector], colour: str, fill: str = "none", dashed: bool = False
    ) -> None:
        listed = " ".join("{},{}".format(*self.pixel(point)) for point in points)
        dashes = ' stroke-dasharray="5 4"' if dashed else ""
        self.parts.append(f'<polyline points="{listed}" stroke="{colour}" fill="{fill}"{dashes}/>')

    def circle(self, centre: Vector, radius: float, colour: str, fill: str = "none") -> None:
        (x, y), size = self.pixel(centre), round(radius * self.scale, 1)
        self.parts.append(f'<circle cx="{x}" cy="{y}" r="{size}" stroke="{colour}" fill="{fill}"/>')

    def solid(self, shape: Shape) -> None:
        if isinstance(shape, Box):
            self.line([*shape.corners(), shape.corners()[0]], INK, STONE)
        else:
            self.circle(shape.centre, shape.radius, INK, STONE)

    def arrow(self, start: Vector, end: Vector, colour: str) -> None:
        barb = (start - end).unit() * (8 / self.scale)
        self.line([start, end, end + barb.rotated(0.4), end, end + barb.rotated(-0.4)], colour)

    def car(self, position: Vector, heading: float, colour: str) -> None:
        corners = [Vector(0, 2.4), Vector(1.3, -1.6), Vector(-1.3, -1.6)]
        self.line([position + corner.rotated(heading) for corner in corners], "none", colour)

    def label(self, point: Vector, words: str, colour: str = INK) -> None:
        x, y = self.pixel(point)
        self.parts.append(f'<text x="{x}" y="{y + 4:.1f}" fill="{colour}">{words}</text>')

    def save(self, name: str) -> None:
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
            'font-family="sans-serif" font-size="13" text-anchor="middle" stroke-width="1.6" '
            'stroke-linejoin="round">'
        )
        (FOLDER / f"{name}.svg").write_text("\n".join([opening, *self.parts, "</svg>\n"]))


def sliding() -> Figure:
    """The same keys, with grip and without."""
    figure = Figure(Vector(50, 33), 4.0)
    for hull, colour, words in ((Hull(), BLUE, "with grip"), (Hull(grip=0), RED, "without grip")):
        car = HoverCar(0, Entrant(words, colour, hull), ZERO, 0.0)
        car.velocity, trail = car.nose * hull.top_speed, [car.position]
        for step in range(150):
            car.controls = Controls(thrust=1, steer=0.6 if car.heading < tau / 4 else 0)
            car.steer(STEP_SECONDS)
            car.accelerate(STEP_SECONDS)
            car.position += car.velocity * STEP_SECONDS
            trail.append(car.position)
            if step % 15 == 14:
                figure.car(car.position, car.heading, colour)
        figure.line(trail, colour)
        figure.label(car.position + Vector(16, 0), words, colour)
    figure.label(Vector(65, 8), "A right turn from top speed, drawn every quarter of a second")
    return figure


def regions() -> Figure:
    figure, box = Figure(ZERO, 17), Box(ZERO, 6, 2.5)
    for side in (-1, 1):
        figure.line([Vector(6 * side, -9), Vector(6 * side, 9)], STONE, dashed=True)
        figure.line([Vector(-18, 2.5 * side), Vector(18, 2.5 * side)], STONE, dashed=True)
    figure.solid(box)
    for region in Region:
        side, end = region.value
        point = Vector(side * 8.4, end * 4.5)
        figure.circle(point, CAR.radius, BLUE)
        figure.arrow(point, point + normal_at(point, box) * 3, RED)
        name = region_of(point, box).name.lower().replace("_", " ")
        figure.label(Vector(side * 14, end * (7 if side else 8.4)), name)
    return figure


def sweeping() -> Figure:
    figure, wall = Figure(ZERO, 17), Box(ZERO, 0.95, 4.85)
    start, move = Vector(-13, -4), Vector(22, 7)
    round_the_edge = [
        corner + Vector.from_heading((index - 1 + part / 8) * tau / 4, CAR.radius)
        for index, corner in enumerate(wall.corners())
        for part in range(9)
    ]
    figure.line([*round_the_edge, round_the_edge[0]], INK, dashed=True)
    figure.solid(wall)
    free = sweep(start, move, CAR.radius, wall)
    assert free is not None
    touch = start + move * free
    end = touch + bounced(move * (1 - free), normal_at(touch, wall), CONTACT.restitution)
    figure.line([touch, start + move], RED, dashed=True)
    figure.arrow(start, touch, BLUE)
    figure.arrow(touch, end, BLUE)
    for point, colour, words, shift in (
        (start, BLUE, "start", Vector(0, -2.5)),
        (touch, BLUE, f"touch at t = {free:.2f}", Vector(-3.6, -3.4)),
        (end, BLUE, "end, after the bounce", Vector(-2, 2.5)),
        (start + move, RED, "end without sweeping", Vector(1, 2.5)),
    ):
        figure.circle(point, CAR.radius, colour)
        figure.label(point + shift, words, colour)
    figure.label(Vector(0, -7.6), "the wall, grown by the car's radius")
    return figure


def ropes() -> Figure:
    """A taut rope that wraps an isle, and a loose one that drapes over a tank."""
    figure, isle = Figure(Vector(21, 9), 6.4), Box(Vector(0, 10), 2.7, 3.4)
    rope, outlines = Rope(ZERO, Vector(-25, 0)), [Outline(isle)]
    trail = [rope.end]
    for step in range(96):
        hinge = rope.hinge()
        rope.move_end(hinge + (rope.end - hinge).rotated(0.035), outlines)
        trail.append(rope.end)
        if step % 19 == 0:
            figure.line(rope.points(), RED if step == 95 else FAINT)
            figure.car(rope.end, (rope.end - hinge).right().heading(), BLUE)
    figure.line(trail, BLUE, dashed=True)
    for pivot in rope.pivots:
        figure.circle(pivot.point, 0.4, RED, RED)
    figure.label(Vector(-3, -11), "taut: each pivot shortens the swing")

    path, clutter = [Vector(26, 0), Vector(64, 18)], [Circle(Vector(44, 4), 3)]
    chain = Chain(path)
    for _ in range(120):
        chain.step(path, 3.0, [Outline(shape) for shape in clutter])
    for shape in (isle, Circle(ZERO, 1), Circle(path[0], 1), *clutter):
        figure.solid(shape)
    figure.line(path, STONE, dashed=True)
    figure.line(chain.points(), RED)
    for joint in chain.points():
        figure.circle(joint, 0.2, RED, RED)
    figure.car(path[1], -1.0, BLUE)
    figure.label(Vector(46, -11), "loose: links hang beside the taut path")
    return figure


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for draw in (sliding, regions, sweeping, ropes):
        draw().save(draw.__name__)


if __name__ == "__main__":
    main()
