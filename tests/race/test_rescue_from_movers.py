"""A rescue keeps clear of the ground that a crawler or a bar sweeps."""

import pytest

from game.controls import Controls
from game.entities.wayfinding import locate
from game.geometry.collision import circle_touches
from game.tuning import CAR
from tests.support.scenes import OVAL, course_of, put, race_on, step


@pytest.mark.parametrize("line", ["Crawler 0 15 90", "Bar 0 15 0"])
def test_a_rescued_car_is_not_put_where_a_mover_will_come(line):
    for z in range(10, 36, 5):
        race = race_on(course_of(OVAL + line))
        car, mover = put(race.cars[0], (0, z)), race.actors[1]
        locate(car, race.course, race.time)
        step(race, Controls(rescue=True))
        assert car.progress.rescues == 1
        boxes = (mover.box_at(tenths / 10) for tenths in range(60))
        assert not any(circle_touches(car.position, CAR.radius, box) for box in boxes)
