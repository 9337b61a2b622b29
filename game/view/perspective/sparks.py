"""Keeps sparks off the followed car, which sheds them straight toward the chase camera."""

import numpy as np

from game.view.camera import blended
from game.view.effects.glows import HEAD, TO_TAIL
from game.view.projection import NEAR
from game.view.scenery.ribbons import Field
from game.view.world_canvas import Frame

# The box round the car that is kept clear, in units at the car's own distance
HALF_WIDTH, HALF_HEIGHT = 2.1, 1.2
MIDDLE_HEIGHT = 0.9
HALF_LENGTH = 2.0  # a spark that is further off than the nose is hidden by the car anyway


def clear_of_car(particles: Field, frame: Frame) -> Field:
    """The particles, less the sparks that would cross the car. Only a spark has a tail."""
    (sparks,) = particles[:, TO_TAIL.start].nonzero()
    if not len(sparks) or frame.camera.is_inside_car:
        return particles
    projection = frame.projection
    position, _, height = blended(frame.camera.car, frame.blend)
    *car, car_depth = projection.relative(position.x, position.z, height + MIDDLE_HEIGHT)

    heads = particles[sparks, HEAD]
    ends = projection.relative_all(np.array((heads, heads + particles[sparks, TO_TAIL])))
    depths = np.maximum(ends[..., 2:], NEAR)
    # By similar triangles: where the line of sight through each end passes the car
    offsets = ends[..., :2] * (car_depth / depths) - car
    # A spark's bounding box overlaps the car's if it does so both across and down.
    half_size = np.array((HALF_WIDTH, HALF_HEIGHT))
    overlaps = (offsets.min(axis=0) < half_size) & (offsets.max(axis=0) > -half_size)
    is_in_front = depths.min(axis=0)[:, 0] < car_depth + HALF_LENGTH
    return np.delete(particles, sparks[overlaps.all(axis=1) & is_in_front], axis=0)
