"""Where the race is seen from. One camera gives the overhead, cockpit and chase views."""

from enum import Enum
from math import atan2, exp, radians

from game.entities.hover_car import HoverCar
from game.geometry.vector import ZERO, Vector, clamp, turn_between
from game.level.course import Course
from game.view.projection import NEAR, STRAIGHT_DOWN, UNITS_HIGH, Projection, Rig

LEAD_SECONDS = 0.38  # of smoothed velocity by which the overhead view leads the car
MAX_LEAD = 22.0  # units
LEAD_RATE = 3.0  # 1/s
CHASE_RATE = 6.5  # 1/s at which the chase view turns after the car
CHASE_STRETCH = 0.03  # units that it drops back for each u/s
MAX_DIP = 1.0  # units that it follows a car down a pit: it must stay above the ground
MAX_COCKPIT_DIP = 2.1  # the same, from inside. Below that, the pit's wall is drawn rising past it
NOSE_DIVE = radians(1.6)  # by which the cockpit tips forward, for each unit that it has fallen
CHASE_RISE = 0.6  # of a jump's height that it follows
INSIDE_DISTANCE, INSIDE_PAN = 3.0, 2.0  # units: an eye that is nearer than both is in the cockpit
DEFAULT_SIZE = (1280, 720)  # pixels, until the first update
CHANGE_SECONDS = 0.7
PAN_SPEED = 50.0  # u/s
MAX_PAN = 80.0  # units
SAFE_ACROSS = (0.2, 0.8)  # shares of the width between which panning keeps the car
SAFE_DOWN = (0.16, 0.8)  # the same for the height: clear of the HUD
MIN_CAR_DEPTH = 7.0  # units in front of the eye: a nearer car starts to fade
PAN_HALVINGS = 12  # in the search for the furthest pan that keeps the car in view
TURN_PER_PIXEL = radians(0.2)
RETURN_AFTER = 1.0  # seconds with the mouse still, before a view from the car faces forward again
RETURN_RATE = 3.0  # 1/s
PUNCH_LAG = 4.5  # units by which a full punch leaves the overhead view behind
PUNCH_WIDENING = 0.17  # of the focal length, which it takes from the other views
FIRST_BEND = 0.6  # radians that the route must turn to count as a bend
BEND_DISTANCES = range(40, 130, 10)  # units ahead of the grid at which to look for one
MAX_OPENING_ACROSS = 0.3  # of the picture's width, from its middle to the car
MAX_OPENING_NORTH, MAX_OPENING_SOUTH = 22.0, 16.5  # units: the car stays clear of the HUD
OPENING_SPEED = 42.0  # u/s by which the view has gone over to its usual lead
FRAMING_RATE = 5.0  # 1/s at which the view makes room for an anchor
MAX_ANCHOR_OFFSET = 25.0  # units north or south of the middle of the overhead view
MAX_ANCHOR_ACROSS = 0.36  # of its width, east or west
MAX_SWING_ASIDE = 38.0  # units: the chase view makes no more room for an anchor further aside
SWING_SHIFT = 0.31  # units that it moves toward an anchor, for each unit that the anchor is aside
SWING_PULL_BACK = 0.28  # units that it drops back, likewise
SWING_TURN = radians(0.95)  # that it turns, likewise
SWING_WIDENING = 0.005  # of its focal length that it gives up, likewise


class View(Enum):
    """The values are what the settings and the command line call them."""

    OVERHEAD = "overhead"
    COCKPIT = "cockpit"
    CHASE = "chase"


RIGS = {
    View.OVERHEAD: Rig(pitch=STRAIGHT_DOWN, distance=2 * UNITS_HIGH, focal=2.0),
    View.COCKPIT: Rig(pitch=radians(4), distance=0.0, focal=0.9, up=2.5),
    View.CHASE: Rig(pitch=radians(12.5), distance=12.0, focal=0.95, up=2.7),
}
PITCH_LIMITS = {
    View.OVERHEAD: (radians(25), STRAIGHT_DOWN),
    View.COCKPIT: (radians(-20), radians(25)),
    View.CHASE: (radians(2), radians(70)),
}


def blended(car: HoverCar, blend: float) -> tuple[Vector, float, float]:
    """A car's position, heading and height, part of the way through the last step."""
    return (
        car.previous_position.lerp(car.position, blend),
        car.previous_heading + turn_between(car.previous_heading, car.heading) * blend,
        car.previous_height + (car.height - car.previous_height) * blend,
    )


def first_bend(car: HoverCar, course: Course) -> Vector:
    """Where the route ahead first bends, or a place well down it if it does not."""
    route, start = course.route, car.progress.distance
    for ahead in BEND_DISTANCES:
        if abs(car.nose.angle_to(route.direction_at(start + ahead))) > FIRST_BEND:
            break
    return route.point_at(start + ahead)


def overhead_scale(size: tuple[int, int], zoom: float) -> float:
    """Pixels a unit in an overhead view of this size."""
    return Projection(ZERO, RIGS[View.OVERHEAD]._replace(zoom=zoom), size).zoom


def anchor_in_play(car: HoverCar) -> Vector | None:
    """What the car is swinging round, or else the post that is lit."""
    tether = car.tether
    if tether.is_out and tether.rope:
        return tether.rope.hinge() if tether.swung or not tether.anchor else tether.anchor.point
    return tether.target.point if tether.target and tether.target.is_post else None


class Camera:
    """Follows one car. A change of view glides from the old rig to the new one."""

    def __init__(
        self, car: HoverCar, view: View = View.OVERHEAD, course: Course | None = None
    ) -> None:
        """Given the `course`, the overhead view opens half way from the grid to the first bend."""
        self._opening = (first_bend(car, course) - car.position) / 2 if course else ZERO
        self._opening_share = 1.0 if course else 0.0
        self.car = car
        self.view = view
        self.zoom = 1.0  # of the overhead view
        self._pan = ZERO  # units, from the keys
        self._turn = self._tilt = 0.0  # radians, from the mouse
        self._still_for = 0.0  # seconds since the mouse last turned it
        self._velocity = car.velocity  # smoothed, like the next
        self._chase_yaw = car.heading
        self._anchor_pull = ZERO  # units added to the overhead lead, to keep an anchor in view
        self._anchor_aside = 0.0  # units by which that anchor is to the right of the chase view
        self._rig = self._old_rig = RIGS[view]
        self._changed = 1.0  # share of the way from the view that was left
        self.update(0.0, 1.0, DEFAULT_SIZE)

    @property
    def is_inside_car(self) -> bool:
        return self._rig.distance < INSIDE_DISTANCE and self._pan.length() < INSIDE_PAN

    @property
    def is_changing(self) -> bool:
        return self._changed < 1

    def set_view(self, view: View) -> None:
        self.view = view
        self._old_rig = self._rig
        self._changed = 0.0
        self._pan = ZERO  # units, from the keys
        self._turn = self._tilt = 0.0  # radians, from the mouse

    def pan(self, right: float, forward: float, seconds: float) -> None:
        pan = self._pan + Vector(right, forward).rotated(self._turn) * (PAN_SPEED * seconds)
        self._pan = pan.unit() * min(pan.length(), MAX_PAN)

    def rotate(self, dx_pixels: float, dy_pixels: float) -> None:
        lowest, highest = PITCH_LIMITS[self.view]
        usual = RIGS[self.view].pitch
        self._turn = turn_between(0.0, self._turn + dx_pixels * TURN_PER_PIXEL)
        self._tilt = clamp(self._tilt + dy_pixels * TURN_PER_PIXEL, lowest - usual, highest - usual)
        self._still_for = 0.0

    def update(self, seconds: float, blend: float, size: tuple[int, int]) -> None:
        """The offset from the car is smoothed, never the car's position, so the car cannot lag."""
        self._position, heading, height = blended(self.car, blend)
        self._fallen = max(0.0, -height)  # units
        height = max(height, -MAX_COCKPIT_DIP if self.view is View.COCKPIT else -MAX_DIP)
        self._velocity = self._velocity.lerp(self.car.velocity, 1 - exp(-LEAD_RATE * seconds))
        self._chase_yaw += turn_between(self._chase_yaw, heading) * (1 - exp(-CHASE_RATE * seconds))
        self._opening_share = clamp(
            1 - self._velocity.length() / OPENING_SPEED, 0.0, self._opening_share
        )
        self._size = size
        self._blend = blend
        self._frame_anchor(seconds)
        self._changed = min(1.0, self._changed + seconds / CHANGE_SECONDS)
        if self.view is not View.OVERHEAD:
            self._ease_back(seconds)
        if self.view is not View.COCKPIT and self._pan != ZERO:
            self._limit_pan(heading, height, size)
        self._rig = self._wanted_rig(self._pan, heading, height)
        if self.is_changing:
            self._rig = _between(self._old_rig, self._rig, self._changed)
        self._projection = self.projection(size)

    def projection(self, size: tuple[int, int], punch: float = 0.0) -> Projection:
        """A `punch`, from 0 to 1, makes the car seem to leap away from the camera."""
        rig = self._rig
        if self.view is View.OVERHEAD:
            lag = self.car.velocity.unit() * (PUNCH_LAG * punch)
            return Projection(self._position - lag, rig, size)
        wider = rig._replace(focal=rig.focal * (1 - PUNCH_WIDENING * punch))
        return Projection(self._position, wider, size)

    def to_screen(self, point: Vector, height: float = 0.0) -> tuple[float, float] | None:
        right, below, depth = self._projection.relative(point.x, point.z, height)
        return self._projection.pixel(right, below, depth) if depth > NEAR else None

    def car_on_screen(self, car: HoverCar, above: float = 0.0) -> tuple[float, float] | None:
        """The pixel that is some units `above` a car, where this frame draws it."""
        position, _, height = blended(car, self._blend)
        return self.to_screen(position, height + above)

    def bearing_to(self, point: Vector) -> float:
        """Radians clockwise from screen-up, as seen from the car."""
        return turn_between(self._rig.yaw, (point - self._position).heading())

    def aim(self, pointer_xy: tuple[float, float]) -> Vector:
        car = self.to_screen(self._position)
        if self.view is not View.OVERHEAD or car is None:
            return self._projection.forward
        right, up = pointer_xy[0] - car[0], car[1] - pointer_xy[1]
        return Vector.from_heading(self._rig.yaw + atan2(right * self._projection.sine, up))

    def _frame_anchor(self, seconds: float) -> None:
        """Eases toward a view that holds both the car and its anchor, or back if there is none."""
        pull = ZERO
        aside = 0.0
        if (anchor := anchor_in_play(self.car)) is not None:
            offset = anchor - self._position
            pull = self._lead_showing(offset) - self._lead()
            right = Vector.from_heading(self._chase_yaw).right()
            aside = clamp(offset.dot(right), -MAX_SWING_ASIDE, MAX_SWING_ASIDE)
        share = 1 - exp(-FRAMING_RATE * seconds)
        self._anchor_pull = self._anchor_pull.lerp(pull, share)
        self._anchor_aside += (aside - self._anchor_aside) * share

    def _lead(self) -> Vector:
        return self._velocity.unit() * min(self._velocity.length() * LEAD_SECONDS, MAX_LEAD)

    def _lead_showing(self, offset: Vector) -> Vector:
        """The lead nearest to the usual one that shows a place at this offset from the car."""
        width, height = self._size
        across = MAX_ANCHOR_ACROSS * UNITS_HIGH * width / max(height, 1)
        usual = self._lead()
        east = clamp(usual.x, offset.x - across, offset.x + across)
        north = clamp(usual.z, offset.z - MAX_ANCHOR_OFFSET, offset.z + MAX_ANCHOR_OFFSET)
        return Vector(clamp(east, -MAX_LEAD, MAX_LEAD), clamp(north, -MAX_LEAD, MAX_LEAD))

    def _ease_back(self, seconds: float) -> None:
        """Undoes the mouse's turn by exponential decay, once the mouse has been left alone."""
        self._still_for += seconds
        easing_for = clamp(self._still_for - RETURN_AFTER, 0.0, seconds)
        kept = exp(-RETURN_RATE * easing_for)
        self._turn *= kept
        self._tilt *= kept

    def _limit_pan(self, heading: float, height: float, size: tuple[int, int]) -> None:
        """Shortens a pan that would lose the car. Bisection works for any window and any angle."""

        def shows_car(share: float) -> bool:
            projection = Projection(
                self._position, self._wanted_rig(self._pan * share, heading, height), size
            )
            return _is_well_in_view(projection, self._position, height)

        if shows_car(1.0):
            return
        safe, unsafe = 0.0, 1.0
        for _ in range(PAN_HALVINGS):
            middle = (safe + unsafe) / 2
            if shows_car(middle):
                safe = middle
            else:
                unsafe = middle
        self._pan *= safe

    def _opening_lead(self) -> Vector:
        """As far toward the first bend as keeps the car well inside the picture."""
        width, height = self._size
        across = MAX_OPENING_ACROSS * UNITS_HIGH * width / max(height, 1)
        east = clamp(self._opening.x, -across, across)
        return Vector(east, clamp(self._opening.z, -MAX_OPENING_SOUTH, MAX_OPENING_NORTH))

    def _wanted_rig(self, pan: Vector, heading: float, height: float) -> Rig:
        rig = RIGS[self.view]
        speed = self._velocity.length()
        if self.view is View.OVERHEAD:
            lead = self._lead() + self._anchor_pull
            offset = pan + lead.lerp(self._opening_lead(), self._opening_share)
            rig = rig._replace(zoom=self.zoom)
        elif self.view is View.COCKPIT:
            offset = pan.rotated(heading)
            rig = rig._replace(
                yaw=heading, up=rig.up + height, pitch=rig.pitch + NOSE_DIVE * self._fallen
            )
        else:
            aside = self._anchor_aside
            offset = (pan + Vector(aside * SWING_SHIFT, 0.0)).rotated(self._chase_yaw)
            distance = speed * CHASE_STRETCH + abs(aside) * SWING_PULL_BACK
            rig = rig._replace(
                yaw=self._chase_yaw + aside * SWING_TURN,
                focal=rig.focal * (1 - abs(aside) * SWING_WIDENING),
                up=rig.up + height * CHASE_RISE,
                distance=rig.distance + distance,
            )
        return rig._replace(
            east=offset.x, north=offset.z, yaw=rig.yaw + self._turn, pitch=rig.pitch + self._tilt
        )


def _is_well_in_view(projection: Projection, point: Vector, height: float) -> bool:
    right, below, depth = projection.relative(point.x, point.z, height)
    if depth < MIN_CAR_DEPTH:
        return False
    x, y = projection.pixel(right, below, depth)
    across, down = float(x / projection.size[0]), float(y / projection.size[1])
    return SAFE_ACROSS[0] < across < SAFE_ACROSS[1] and SAFE_DOWN[0] < down < SAFE_DOWN[1]


def _between(start: Rig, end: Rig, share: float) -> Rig:
    eased = share * share * (3 - 2 * share)  # smoothstep: it starts and ends gently
    start = start._replace(yaw=end.yaw + turn_between(end.yaw, start.yaw))
    # Pictures are kept for each zoom, so that must not glide. The focal length does it instead.
    start = start._replace(focal=start.focal * start.zoom / end.zoom, zoom=end.zoom)
    return Rig(*(old + (new - old) * eased for old, new in zip(start, end, strict=True)))
