"""The waypoints that a car's computer driver follows, and its speed table."""

from game.drivers.driver import Driver
from game.drivers.planning.racing_line import racing_line
from game.drivers.planning.speed_table import FASTEST, speed_table
from game.drivers.rival.rival import Rival
from game.entities.hover_car import HoverCar
from game.race.race import Race
from game.translation import _
from game.tuning import METRES_PER_UNIT
from game.view.xray.labels import SMALL
from game.view.xray.pen import Pen
from game.view.xray.probe import SIGHT

COLOUR = "#9fc4ff"
DOT_RADIUS, NAMED_RADIUS = 4, 9  # design units
NAME_EVERY = 6  # waypoints
NAME_UNLIMITED_EVERY = 18  # where the table sets no limit, there is less to tell


def draw_waypoints(pen: Pen, race: Race, car: HoverCar, driver: Driver | None) -> None:
    """Any driver but a rival has no table, so it is shown the one for the car at its limit."""
    if isinstance(driver, Rival):
        line, speeds = driver.line, driver.speeds
    else:
        line = racing_line(race.course, race.setup.tether, dares=False)
        speeds = speed_table(line, car.hull, 1.0)
    for index, (point, speed) in enumerate(zip(line.loop.points, speeds, strict=True)):
        if point.distance_to(car.position) > SIGHT:
            continue
        pen.dot(point, COLOUR, DOT_RADIUS)
        if index % (NAME_EVERY if speed < FASTEST else NAME_UNLIMITED_EVERY) == 0:
            pen.dot(point, COLOUR, NAMED_RADIUS, is_hollow=True)
            limit = _("{figure} m/s").format(figure=round(speed * METRES_PER_UNIT))
            pen.label(limit if speed < FASTEST else _("No limit"), point, COLOUR, SMALL)
