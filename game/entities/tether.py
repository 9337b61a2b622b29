"""The tether: a hook on a rope that does not stretch, and the swing that it gives.

An anchor holds the hook, and a post is one kind of anchor. A pivot is a corner that the rope has
wrapped round. The car swings round the hinge, which is the last pivot, or else the anchor. The
spoke runs from the hinge to the car.
"""

from enum import Enum, auto
from math import inf, pi

from game.geometry.outline import Outline, in_sight
from game.geometry.rope import Rope
from game.geometry.vector import ZERO, Vector, clamp, turn_between
from game.level.terrain import LONGEST_ROPE, Anchor, Terrain
from game.tuning import TETHER

MIN_SWING_SPEED = 8.0  # u/s: slower than this, the nose is left to the driver
QUICKEST_NOSE = 3.0  # rad/s on top of the swing's own turning, so that the catch is no jerk
LOOSE = 1.5  # units of slack behind a hook that is flying out or coming back
GIVE = 1.0  # units that the rope pays out to a car that is shoved or blocked beyond its reach


class Hook(Enum):
    """Where the hook is. It goes through these states in order."""

    STOWED = auto()
    FLYING = auto()
    HELD = auto()
    RETURNING = auto()


THROWN = (Hook.HELD, Hook.FLYING)


class Tether:
    """One car's hook and rope. game/race/slinging.py works it from the controls."""

    def __init__(self) -> None:
        self.state = Hook.STOWED
        self.target: Anchor | None = None  # the highlighted anchor
        self.lit_for = 0.0  # seconds since that changed
        self.anchor: Anchor | None = None  # the one that the hook was last fired at
        self.rope: Rope | None = None  # from the anchor to the car, round any corners
        self.outlines: list[Outline] = []  # what the rope can wrap
        self.length = 0.0  # units of rope that are out
        self.is_taut = False
        self.swung = 0.0  # radians since the hook caught
        self.is_clean = False  # nothing has been hit since then
        self.swings = 0
        self.released_at = -inf  # race time
        self.pressed_for = 0.0  # seconds that the key has been down without firing

    @property
    def is_out(self) -> bool:
        return self.state in THROWN

    @property
    def slack(self) -> float:
        """Units of spare rope, which is what makes it hang."""
        if self.rope is None or self.is_taut:
            return 0.0
        return max(0.0, self.length - self.rope.length()) if self.state is Hook.HELD else LOOSE

    def fire(self, anchor: Anchor, position: Vector, terrain: Terrain) -> None:
        self.state = Hook.FLYING
        self.target = self.anchor = anchor
        self.length = 0.0
        self.rope = Rope(anchor.point, position)
        self.outlines = terrain.rope_outlines(anchor)
        self.swung = 0.0
        self.is_clean = True
        self.pressed_for = inf  # this press is used up

    def let_go(self) -> None:
        self.state = Hook.RETURNING
        self.is_taut = False
        self.target = None

    def stow(self) -> None:
        self.let_go()
        self.state = Hook.STOWED
        self.rope = None

    def move_anchor(self, now: float) -> None:
        """Follows a crane's anchor. The hook is knocked off if that passes over something tall."""
        if self.anchor is None or self.anchor.jib is None:
            return
        self.anchor = self.anchor.at(now)
        if self.rope is None:
            return
        if in_sight(self.rope.start, self.anchor.point, self.outlines):
            self.rope.move_start(self.anchor.point, self.outlines)
        else:
            self.stow()

    @property
    def hinge_velocity(self) -> Vector:
        """A corner stands still, and so does any anchor but a crane's."""
        if self.anchor is None or self.rope is None or self.rope.pivots:
            return ZERO
        return self.anchor.velocity

    def steering_share(self, position: Vector, velocity: Vector, steering: float) -> float:
        """How much of the driver's steering takes effect.

        People steer into a bend as they press the key. The rope is about to do that for them, and
        full lock as well would throw the car at the inside barrier.
        """
        if self.rope is None or not self.is_out or velocity.length() < MIN_SWING_SPEED:
            return 1.0
        is_inward = velocity.cross(self.rope.hinge() - position) * steering > 0
        return TETHER.steering_share if self.is_taut or is_inward else 1.0

    def swing(
        self, position: Vector, velocity: Vector, heading: float, seconds: float
    ) -> tuple[Vector, Vector, float]:
        """The move, velocity and heading that the rope allows in this step."""
        assert self.rope is not None
        # The swing is worked out as seen from the hinge, whose own motion is added back at the end.
        drift = self.hinge_velocity
        relative = velocity - drift
        spoke, move = position - self.rope.hinge(), relative * seconds
        radius = self.length - self.rope.wrapped_length()
        # A car on a circle drops away from its tangent by move² / (2 · radius) in a step. Allowing
        # that much keeps a swinging rope from flickering between taut and slack.
        taut_tolerance = move.dot(move) / (2 * spoke.length()) if self.is_taut else 0.0
        self.is_taut = (spoke + move).length() > radius - taut_tolerance
        if not self.is_taut:
            return velocity * seconds, velocity, heading
        # Cancel motion straight away from the hinge, and keep the rest.
        outward = spoke.unit()
        relative -= outward * max(0.0, relative.dot(outward))
        # Turn the velocity with the rope. Cancelling again at the new place would bleed speed.
        new_spoke = spoke + relative * seconds
        velocity = _along_circle(relative, new_spoke) + drift
        turned = spoke.angle_to(new_spoke)
        self.swung += turned
        if velocity.length() > MIN_SWING_SPEED:
            heading = _nose_after(heading + turned, velocity, seconds)
        on_circle = new_spoke.unit() * radius  # the rope does not stretch
        move = on_circle - spoke + drift * seconds
        return move, velocity, heading

    def follow(self, position: Vector, velocity: Vector, seconds: float, reel: float) -> Vector:
        """Drags the rope's end to the car, and pays out or reels in. Gives the car's velocity."""
        assert self.rope is not None
        hinge = self.rope.hinge()
        self.rope.move_end(position, self.outlines)
        needed = self.rope.length()
        if self.state is Hook.RETURNING:
            self.length = min(self.length, needed) - TETHER.stow_speed * seconds
        elif self.state is Hook.FLYING:
            self.length += TETHER.hook_speed * seconds
            if self.length >= needed:
                self.state, self.length = Hook.HELD, max(needed, TETHER.shortest)
        elif not self.is_taut:
            reeled = self.length - TETHER.reel_speed * reel * seconds
            shortest = max(needed, TETHER.shortest)  # the reel takes up slack, but never hauls
            self.length = min(self.length, max(reeled, shortest))
        if self.state is Hook.HELD:
            self.length = max(self.length, needed - GIVE)
        if self.length <= 0 or needed > LONGEST_ROPE:
            self.stow()
        elif self.is_taut and self.rope.hinge() is not hinge:
            return _along_circle(velocity, position - self.rope.hinge())
        return velocity

    def path(self) -> list[Vector]:
        """The rope pulled tight, from the hook to the car. The hook may be on its way."""
        if self.rope is None:
            return []
        points, left = self.rope.points(), self.length
        if self.state is not Hook.HELD:
            for index in range(len(points) - 1, 0, -1):
                span = points[index].distance_to(points[index - 1])
                if span > left:
                    return [points[index].lerp(points[index - 1], left / span), *points[index:]]
                left -= span
        return points


def _nose_after(heading: float, velocity: Vector, seconds: float) -> float:
    """Eases the nose onto the tangent, unless the car is swinging backward."""
    slip = turn_between(heading, velocity.heading())
    if abs(slip) > pi / 2:
        return heading
    return heading + clamp(slip * TETHER.nose_follow, -QUICKEST_NOSE, QUICKEST_NOSE) * seconds


def _along_circle(velocity: Vector, spoke: Vector) -> Vector:
    """The same speed, at right angles to the spoke."""
    speed = velocity.length()
    return spoke.unit().right() * (speed if spoke.cross(velocity) > 0 else -speed)
