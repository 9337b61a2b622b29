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
    is_spark = particles[:, TO_TAIL.start] != 0
    if frame.camera.is_inside_car or not is_spark.any():
        return particles
    projection = frame.projection
    position, _, height = blended(frame.camera.car, frame.blend)
    car_right, car_below, car_depth = projection.relative(*position, height + MIDDLE_HEIGHT)

    def past_car(places: Field) -> tuple[Field, Field, Field]:
        """By similar triangles: where the line of sight through each place passes the car."""
        right, below, depth = projection.relative(*places)
        shrink = car_depth / np.maximum(depth, NEAR)
        return right * shrink - car_right, below * shrink - car_below, depth

    heads = particles.T[HEAD]
    head_across, head_down, head_depth = past_car(heads)
    tail_across, tail_down, tail_depth = past_car(heads + particles.T[TO_TAIL])
    is_across = _overlaps(head_across, tail_across, HALF_WIDTH)
    is_level = _overlaps(head_down, tail_down, HALF_HEIGHT)
    is_in_front = np.minimum(head_depth, tail_depth) < car_depth + HALF_LENGTH
    return particles.compress(~(is_spark & is_across & is_level & is_in_front), axis=0)


def _overlaps(start: Field, end: Field, half_size: float) -> Field:
    """Along one axis: whether the stretch from start to end reaches within `half_size` of 0."""
    return np.asarray((np.minimum(start, end) < half_size) & (np.maximum(start, end) > -half_size))
