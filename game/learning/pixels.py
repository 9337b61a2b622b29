"""A small picture of the race from above, with the car's nose up. It needs no pygame."""

import numpy as np
from numpy.typing import NDArray

from game.classroom.ground_map import Ground, GroundMap
from game.entities.hover_car import HoverCar
from game.geometry.shapes import Box
from game.geometry.vector import Vector
from game.level.polyline import to_complex
from game.race.race import Race
from game.tuning import BOOST, CAR, HEALTH, MAX_TOP_SPEED

SIZE = 96  # pixels each way, of one unit each
CAR_ROW, CAR_COLUMN = 72, 48  # low in the picture, to see further ahead
GAUGE_ROWS = 2  # for each gauge, along the bottom
COLOURS = {
    Ground.DESERT: (196, 160, 100),
    Ground.ROAD: (90, 90, 96),
    Ground.HELP: (60, 200, 90),
    Ground.HAZARD: (230, 120, 30),
    Ground.PIT: (0, 0, 0),
    Ground.SOLID: (240, 240, 240),
}
OWN_CAR, OTHER_CAR, MOVER = (255, 40, 40), (50, 130, 255), (255, 60, 220)
NEXT_GATE, ANCHOR = (255, 240, 0), (0, 255, 255)
ANCHOR_SIZE = 1.5  # units from its middle

Picture = NDArray[np.uint8]


class Painter:
    """Reads the ground from a map, one square for each pixel, and adds whatever moves."""

    def __init__(self, ground: GroundMap) -> None:
        self._ground = ground
        self._palette = np.array([COLOURS[each] for each in Ground], np.uint8)
        rows, columns = np.mgrid[:SIZE, :SIZE]
        self._offsets = (columns - CAR_COLUMN + 1j * (CAR_ROW - rows)).astype(np.complex64)

    def picture(self, race: Race, car: HoverCar) -> Picture:
        ground = self._ground
        turn = complex(np.exp(-1j * car.heading))  # from the picture's axes to the world's
        squares = ground.index_steps(self._offsets * turn) + ground.index_of(car.position)
        picture: Picture = self._palette.take(ground.cells.take(squares, mode="clip"), axis=0)

        boxes = [(car.progress.next_gate(race.course).trigger, NEXT_GATE)]
        boxes += [(mover.box_at(race.time), MOVER) for mover in race.movers]
        anchor = car.tether.anchor if car.tether.is_out else car.tether.target
        if anchor is not None:
            boxes.append((Box(anchor.point, ANCHOR_SIZE, ANCHOR_SIZE), ANCHOR))
        for each in race.cars:
            body = Box(each.position, CAR.radius, CAR.length / 2, each.heading)
            boxes.append((body, OWN_CAR if each is car else OTHER_CAR))
        for box, colour in boxes:
            self._draw_box(picture, box, colour, car)
        _draw_gauges(picture, car)
        return picture

    def _draw_box(self, picture: Picture, box: Box, colour: tuple[int, ...], car: HoverCar) -> None:
        centre = (box.centre - car.position).rotated(-car.heading)
        row, column = round(CAR_ROW - centre.z), round(CAR_COLUMN + centre.x)
        reach = int(box.radius) + 1
        rows = slice(max(0, row - reach), max(0, row + reach + 1))
        columns = slice(max(0, column - reach), max(0, column + reach + 1))
        offsets = self._offsets[rows, columns]
        if offsets.size:
            along = Vector.from_heading(box.heading - car.heading)
            local = (offsets - to_complex(centre)) / to_complex(along)
            is_inside = (abs(local.real) <= box.half_length) & (abs(local.imag) <= box.half_width)
            picture[rows, columns][is_inside] = colour


def _draw_gauges(picture: Picture, car: HoverCar) -> None:
    """White bars for what one picture cannot show: speed, the boost's heat, and health."""
    heat = 1.0 if car.boost.locked_for else car.boost.heat / BOOST.overheat_after
    shares = (car.speed / MAX_TOP_SPEED, heat, car.health.points / HEALTH.full)
    top = SIZE - GAUGE_ROWS * len(shares)
    picture[top:] = 0
    for share in shares:
        picture[top : top + GAUGE_ROWS, : round(share * SIZE)] = 255
        top += GAUGE_ROWS
