"""The ground that a moving thing covers in the course of a race."""

from game.entities.hazards.movers import Crawler
from game.geometry.shapes import Box, Circle, Shape
from game.level.jib import JIB_LENGTH
from game.level.kinds import BAR, CRANE, CRAWLER
from game.level.level import Placed
from game.level.terrain import Terrain


def swept_ground(placed: Placed, terrain: Terrain) -> Shape | None:
    """None for a thing that keeps still. A crawler's run stops short of the terrain's solids."""
    if placed.kind is CRANE:
        return Circle(placed.position, JIB_LENGTH)
    if placed.kind is BAR:
        return Circle(placed.position, placed.shape().radius)
    if placed.kind is CRAWLER:
        crawler = Crawler(placed)
        crawler.settle_in(terrain)
        body = crawler.box_at(0.0)
        travel = crawler.back_end.distance_to(crawler.front_end)
        middle = crawler.back_end.lerp(crawler.front_end, 0.5)
        return Box(middle, body.half_width, body.half_length + travel / 2, placed.heading)
    return None
