"""Makes the posts stand out, and puts a reticle on whatever the tether key would hook."""

from collections.abc import Iterable
from math import radians

from game.geometry.vector import Vector
from game.view.cars.ropes import HOOK_HEIGHT, ROPE_LIGHT, ROPE_PAINT
from game.view.projection import at
from game.view.world_canvas import WorldCanvas

TARGET, RETICLE = "effects/anchor", "effects/reticle"
TARGET_RADIUS = 4.0  # units

# From the side, a target on the ground is a sliver, so a post has a beam of light and a sign too.
BEAM_FOOT, BEAM_TOP = 5.0, 17.0  # units above the ground
BEAM_RADII = (1.5, 0.7)  # units
BEAM_OPACITY = 0.55
SIGN_HEIGHT = 5.1  # units
SIGN_ZOOM = 0.55
SIGN_SIGHT = 120.0  # units

RETICLE_ZOOM = 1.6
QUIET_RETICLE_ZOOM = 0.6
RETICLE_STEP_RATE = 24  # steps a second
RETICLE_STEP = 6  # degrees
RETICLE_SYMMETRY = 90  # degrees after which it looks the same again


def draw_posts(canvas: WorldCanvas, posts: Iterable[Vector]) -> None:
    """They are drawn afresh, not painted into the ground, so night does not dim them."""
    for post in posts:
        spot = canvas.find(post, radius=TARGET_RADIUS)
        if spot is None:
            continue
        canvas.mark(TARGET, post)
        if not canvas.is_steep and spot.depth < SIGN_SIGHT:
            foot, top = at(post, BEAM_FOOT), at(post, BEAM_TOP)
            canvas.streak(foot, top, BEAM_RADII, ROPE_LIGHT, BEAM_OPACITY)
            canvas.badge(TARGET, post, SIGN_HEIGHT, SIGN_ZOOM)


def draw_quiet_reticle(canvas: WorldCanvas, point: Vector) -> None:
    """Small and still, for something that the key would hook but that is not worth a swing."""
    canvas.badge(RETICLE, point, HOOK_HEIGHT, QUIET_RETICLE_ZOOM, paint=ROPE_PAINT)


def draw_reticle(canvas: WorldCanvas, point: Vector, height: float = HOOK_HEIGHT) -> None:
    spin = radians(int(canvas.clock * RETICLE_STEP_RATE) * RETICLE_STEP % RETICLE_SYMMETRY)
    canvas.badge(RETICLE, point, height, RETICLE_ZOOM, spin, ROPE_PAINT)
