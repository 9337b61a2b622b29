"""Help with driving. Each assist is a pure function from a player's Controls to other Controls.

So the rules know nothing of them, and an assisted car can do nothing that a player could not.
"""

from dataclasses import dataclass

from game.controls import Controls
from game.drivers.rival.steering import thrust_and_steer
from game.entities.hover_car import HoverCar
from game.entities.sling.release_timing import swing_lateness
from game.entities.tether import Hook
from game.geometry.vector import clamp
from game.level.course import Course
from game.tuning import SLING

# The share of full lock that the help may add or take away. Below 1, a held key always wins.
STEERING_HELP = {"off": 0.0, "light": 0.35, "strong": 0.7}
TETHER_STYLES = ("hold", "toggle", "auto")
FULL_SPEED = 100
GAME_SPEEDS = (FULL_SPEED, 85, 70, 50)  # per cent

LOOK_DISTANCE = 8.0  # units along the route to the point that it steers for...
LOOK_SECONDS = 0.45  # ...plus this much of the car's speed
# Seconds after the best moment. That is a good release, but a perfect one must be made by hand.
AUTO_LATENESS = SLING.perfect_within + 0.005


@dataclass(frozen=True)
class Assists:
    """The help that one player has chosen."""

    steering: str = "off"
    tether: str = "hold"
    speed: int = FULL_SPEED

    def __post_init__(self) -> None:
        is_known = self.steering in STEERING_HELP and self.tether in TETHER_STYLES
        if not is_known or self.speed not in GAME_SPEEDS:
            raise ValueError("there is no such assist")

    @property
    def advantages(self) -> set[str]:
        """What a record must own up to. A toggle is not among them: it times nothing for you."""
        is_used = {
            "steering": self.steering != "off",
            "release": self.tether == "auto",
            "speed": self.speed < FULL_SPEED,
        }
        return {name for name in is_used if is_used[name]}


def assisted(
    assists: Assists, controls: Controls, before: Controls, car: HoverCar, course: Course
) -> Controls:
    """`before` is what the player themselves pressed in the previous step."""
    if assists.tether != "hold":
        controls = with_toggled_tether(controls, before, car)
    if assists.tether == "auto":
        controls = with_auto_release(controls, car, course)
    if assists.steering != "off":
        controls = with_steering_help(controls, car, course, STEERING_HELP[assists.steering])
    return controls


def with_toggled_tether(controls: Controls, before: Controls, car: HoverCar) -> Controls:
    """One press hooks on and the next lets go, so the key need not be held."""
    is_new_press = controls.tether and not before.tether
    if car.tether.is_out or car.tow.hooked is not None:
        return controls._replace(tether=not is_new_press)
    # A key that is still down after letting go must not hook on again.
    is_still_reaching = controls.tether and car.controls.tether
    return controls._replace(tether=is_new_press or is_still_reaching)


def with_auto_release(controls: Controls, car: HoverCar, course: Course) -> Controls:
    """Lets go once the car is heading down the road, or when the swing has come to a stop."""
    if car.tether.state is not Hook.HELD:
        return controls
    lateness = swing_lateness(car, course)
    is_due = lateness is not None and lateness >= AUTO_LATENESS
    has_stalled = car.speed < SLING.min_speed and not course.terrain.chasms.contain(car.position)
    return controls._replace(tether=False) if is_due or has_stalled else controls


def with_steering_help(
    controls: Controls, car: HoverCar, course: Course, strength: float
) -> Controls:
    """Leans the steering toward a point on the route ahead, which is called pure pursuit."""
    progress = car.progress
    is_off_route = progress.missed_gate or progress.is_on_lead_in
    is_parked = controls.thrust <= 0 and car.speed < SLING.min_speed
    if is_off_route or is_parked or car.tether.is_out or car.tow.hooked is not None:
        return controls
    aim = course.route.point_at(progress.distance + LOOK_DISTANCE + LOOK_SECONDS * car.speed)
    _thrust, ideal = thrust_and_steer(car, (aim - car.position).unit(), car.hull.top_speed)
    correction = clamp(ideal - controls.steer, -strength, strength)
    return controls._replace(steer=controls.steer + correction)
