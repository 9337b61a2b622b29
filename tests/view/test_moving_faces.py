"""A moving box's model, put in its place, is the box that would have been built there."""

from random import Random

import numpy as np

from game.geometry.vector import Vector
from game.level.kinds import BAR, CRAWLER
from game.level.level import Placed
from game.level.library import load_course
from game.view.perspective import blocks
from game.view.perspective.faces import Faces
from game.view.renderer import Renderer
from game.view.scenery.props import prop_of


def test_a_placed_model_matches_faces_built_on_the_spot():
    renderer, chance = Renderer(load_course("classic")), Random(1)
    for kind in (BAR, CRAWLER) * 20:
        spot = Vector(chance.uniform(-300, 300), chance.uniform(-300, 300))
        prop = prop_of(Placed(kind, spot, chance.uniform(-720, 720)))
        built = Faces.of(blocks.faces_of(prop, prop.solid, renderer.scenery.theme))
        placed = renderer.props.moving_faces(prop, prop.solid)
        assert np.allclose(placed.corners, built.corners)
        assert np.allclose(placed.planes, built.planes)
        assert np.allclose(placed.anchors, built.anchors)
        assert abs(placed.colours - built.colours).max() <= 2  # shading goes in small steps
