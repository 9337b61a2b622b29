"""The wall of a pit, as it rises past the cockpit of a falling car.

The ground can only be drawn from above, so the eye stops just over it. This picture takes over.
"""

from math import sin

import pygame

from game.view.camera import MAX_COCKPIT_DIP, blended
from game.view.ground.pits import ABYSS, GLOOM, PALE_ROCK, ROCK
from game.view.pictures import OUTLINE, mixed
from game.view.world_canvas import WorldCanvas

DISTANCE = 9.0  # units from the eye to the wall
LAYERS = (0.0, 0.5, 1.3, 1.7, 2.8, 3.4, 4.6, 5.2, 6.6, 7.4, 9.0, 10.0)  # units down to each top
DARK_DEPTH = 11.0  # units down at which the rock has faded into the gloom
TOP_GLOOM = 0.3  # of the gloom in the top layer, which is in the shade
PALE_SHARE = 0.45  # of the pale rock in every other layer
CORNERS = 16  # along the top of each layer
ROUGHNESS = 0.16  # units by which each corner may be out of line
EDGE_PIXELS = 2
ENTRY_DROP = 5.0  # units lower that the rim is as the fall begins, so that it slides into view


def draw_pit_wall(canvas: WorldCanvas) -> None:
    _, _, height = blended(canvas.frame.camera.car, canvas.frame.blend)
    if height >= 0:
        return
    projection, surface = canvas.projection, canvas.surface
    width, bottom = surface.size
    scale = projection.scale_at(DISTANCE)
    fallen = -height
    rim = fallen - MAX_COCKPIT_DIP - ENTRY_DROP * max(0.0, 1 - fallen / MAX_COCKPIT_DIP)
    for number, depth in enumerate(LAYERS):
        row = projection.horizon + (depth - rim) * scale
        # A sine that strides many radians at a time makes a jagged line, the same in each frame.
        top = [
            (width * corner / CORNERS, row + ROUGHNESS * scale * sin(corner**2 + 2 * number))
            for corner in range(CORNERS + 1)
        ]
        gloom = TOP_GLOOM + (1 - TOP_GLOOM) * depth / DARK_DEPTH
        rock = mixed(ROCK, PALE_ROCK, PALE_SHARE * (number % 2))
        colour = ABYSS if depth == LAYERS[-1] else mixed(rock, GLOOM, gloom)
        # Each layer need only reach down behind the next.
        foot = bottom if depth == LAYERS[-1] else row + (LAYERS[number + 1] - depth + 1) * scale
        pygame.draw.polygon(surface, colour, [*top, (width, max(foot, row)), (0, max(foot, row))])
        pygame.draw.lines(surface, OUTLINE, False, top, EDGE_PIXELS)
