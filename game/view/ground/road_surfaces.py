"""The cross-sections of roads: tarmac, packed sand, glass and steel deck, and the barrier.

The numbers given to each mask are in units. Rows deeper than the table repeat its last one, so no
line runs along the road at that depth.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.view.ground.cross_sections import ENDLESS, INSIDE, OUTSIDE, SECTIONS_KEPT, CrossSection
from game.view.pictures import OUTLINE, WHITE, mixed
from game.view.scenery.layout import BARRIER_WIDTH
from game.view.scenery.ribbons import Field
from game.view.themes import Theme

KERB_WIDTH = 1.2  # units
KERB_START = -0.5  # the kerb starts under the barrier, so that no gap shows between them
BARRIER_OUTLINE = 0.16  # units

CLAY = (140, 100, 74)
CLAY_DUST = (196, 146, 98)
RUTS = (4.4, 7.6)  # units from the edge
GLASS = (10, 84, 92)
GLASS_EDGE = (110, 244, 226)
PANE_JOINTS = (5.2, 10.2)  # units from the edge
STEEL = (150, 158, 170)
STEEL_LIGHT = (186, 192, 200)
PLATE_JOINTS = (3.2, 7.2, 11.2)  # units from the edge


class RoadSections(NamedTuple):
    """The layers of a road, from the bottom up."""

    paving: Field
    barrier_shadow: Field
    barrier: Field


class Paving(NamedTuple):
    """What a road is made of."""

    draw: Callable[[CrossSection, Field, Theme], None]  # given the mask of the whole road
    drifts: float = 1.0  # how much sand blows over it, where tarmac has 1
    roughness: float = 0.0  # units by which a typical streak of sand shifts its ruts
    gloss: float = 0.0  # the opacity of the sky's reflections in it


@lru_cache(maxsize=SECTIONS_KEPT)
def road_sections(theme: Theme, surface: str, has_barriers: bool, scale: float) -> RoadSections:
    road = CrossSection(scale)
    road.coat(theme.dust, road.fade(full=-BARRIER_WIDTH, gone=-OUTSIDE), opacity=0.55)
    PAVINGS[surface].draw(road, road.band(-BARRIER_WIDTH / 2, ENDLESS), theme)
    if has_barriers:
        barrier_foot = road.band(KERB_START, ENDLESS) * road.fade(full=0, gone=KERB_WIDTH)
        road.coat(theme.shadow, barrier_foot, opacity=0.3)
    else:
        _open_edge(road, theme)
    return RoadSections(road.pixels(), _shadow(theme, scale), _barrier(theme, scale))


def _tarmac(road: CrossSection, surface: Field, theme: Theme) -> None:
    worn_middle = road.fade(full=INSIDE - 1, gone=1)
    road.coat(mixed(theme.road, WHITE, 0.05), surface)
    road.coat(mixed(theme.road, OUTLINE, 0.5), worn_middle, opacity=0.6)
    road.coat(OUTLINE, surface * _slab_joint(road), opacity=0.22)
    road.coat(theme.road_line, road.band(2.0, 2.25), opacity=0.7)
    _kerb(road, theme)


def _packed_sand(road: CrossSection, surface: Field, theme: Theme) -> None:
    """Brown and rutted, between rows of whitewashed stones. Loose sand is far paler."""
    clay = mixed(CLAY, theme.trail, 0.12)
    road.coat(clay, surface)
    road.coat(CLAY_DUST, surface * road.fade(full=0, gone=4), opacity=0.5)
    for depth in RUTS:
        road.coat(OUTLINE, road.ridge(middle=depth, half_width=1.1), opacity=0.16)
        road.coat(CLAY_DUST, road.ridge(middle=depth + 1.1, half_width=0.5), opacity=0.3)
    tread = sum(road.crossbar(start, start + 0.4) for start in (-2.1, -0.85, 0.4, 1.65))
    for depth in RUTS:  # left by the crawlers that packed it down
        road.coat(OUTLINE, road.band(depth - 0.6, depth + 0.6) * tread, opacity=0.16)
    road.coat(OUTLINE, road.band(KERB_START, 1.15) * road.crossbar(-1.4, 1.4), opacity=0.6)
    road.coat(theme.road_line, road.band(KERB_START, 0.95) * road.crossbar(-1.2, 1.2))


def _glass(road: CrossSection, surface: Field, theme: Theme) -> None:
    """Panes of green glass, with the ground dimly seen through them and light in their joints."""
    road.coat(GLASS, surface, opacity=0.97 if theme.dark else 0.88)
    road.coat(GLASS_EDGE, surface * road.fade(full=0, gone=5), opacity=0.45)
    joints = road.crossbar(-0.08, 0.08) * surface
    for depth in PANE_JOINTS:
        road.coat(GLASS_EDGE, road.ridge(middle=depth, half_width=0.9) ** 2, opacity=0.14)
        road.coat(GLASS_EDGE, road.band(depth - 0.08, depth + 0.08), opacity=0.4)
    road.coat(GLASS_EDGE, joints, opacity=0.3)
    road.coat(GLASS_EDGE, road.band(KERB_START, 0.8))
    road.coat(WHITE, road.band(0.3, 0.6))


def _steel(road: CrossSection, surface: Field, theme: Theme) -> None:
    """Painted and riveted plates in two shades, with a drain of bare metal along each side."""
    first, second, third = PLATE_JOINTS
    road.coat(STEEL, surface)
    road.coat(theme.steel, road.band(first, ENDLESS))
    stripe = road.every_other_stripe()
    odd_rows = road.band(first, second) + road.band(third, ENDLESS)
    road.coat(OUTLINE, odd_rows * stripe + road.band(second, third) * (1 - stripe), opacity=0.14)
    road.coat(OUTLINE, surface * road.crossbar(-0.1, 0.1), opacity=0.6)
    rivet_columns = road.crossbar(-0.75, -0.45) + road.crossbar(0.45, 0.75)
    for depth in PLATE_JOINTS:
        road.coat(OUTLINE, road.band(depth - 0.1, depth + 0.1), opacity=0.6)
        road.coat(STEEL_LIGHT, road.band(depth + 0.1, depth + 0.24), opacity=0.4)
    for depth in (3.9, 5.2, 6.5, 7.9, 9.2, 10.5):
        road.coat(STEEL_LIGHT, road.band(depth - 0.15, depth + 0.15) * rivet_columns, opacity=0.8)
    for depth in (1.6, 2.1, 2.6):
        road.coat(OUTLINE, road.band(depth, depth + 0.28) * road.crossbar(-1.9, 1.9), opacity=0.7)
    _kerb(road, theme)


PAVINGS = {
    "tarmac": Paving(_tarmac),
    "sand": Paving(_packed_sand, drifts=1.2, roughness=0.3),
    "glass": Paving(_glass, drifts=0.0, gloss=0.16),
    "steel": Paving(_steel, drifts=0.6),
}


def _kerb(road: CrossSection, theme: Theme) -> None:
    kerb = road.band(KERB_START, KERB_WIDTH)
    road.coat(OUTLINE, road.band(KERB_START, KERB_WIDTH + 0.14), opacity=0.6)
    road.coat(theme.kerb_b, kerb)
    road.coat(theme.kerb_a, kerb * road.every_other_stripe())


def _open_edge(road: CrossSection, theme: Theme) -> None:
    """A white line between two dark ones shows on any ground, and looks flat enough to cross."""
    road.coat(OUTLINE, road.band(-0.85, 0.15), opacity=0.9)
    road.coat(WHITE, road.band(-0.58, -0.05))


def _slab_joint(section: CrossSection) -> Field:
    return section.crossbar(-0.06, 0.06)


def _shadow(theme: Theme, scale: float) -> Field:
    shadow = CrossSection(scale)
    # Cutting the top off a ridge leaves an even shadow with soft edges.
    ridge = shadow.ridge(middle=-BARRIER_WIDTH / 2, half_width=BARRIER_WIDTH)
    shadow.coat(theme.shadow, (ridge * BARRIER_WIDTH).clip(0, 0.7), opacity=0.42)
    return shadow.pixels()


def _barrier(theme: Theme, scale: float) -> Field:
    wall = CrossSection(scale)
    back = BARRIER_OUTLINE - BARRIER_WIDTH
    front = -BARRIER_OUTLINE
    top = wall.band(back, front)
    shaded_side = wall.band(back, -1.05)
    highlight = wall.band(-0.4, front)
    stripe = wall.band(-0.95, -0.55)
    joint = top * wall.crossbar(-0.09, 0.09)
    wall.coat(OUTLINE, wall.band(-BARRIER_WIDTH, 0))
    wall.coat(theme.barrier, top)
    wall.coat(theme.shadow, shaded_side, opacity=0.25)
    wall.coat(WHITE, highlight, opacity=0.4)
    wall.coat(theme.barrier_stripe, stripe)
    wall.coat(OUTLINE, joint, opacity=0.8)
    if theme.dark:  # the stripe is a neon tube
        glow = wall.ridge(middle=-BARRIER_WIDTH / 2, half_width=3.2) ** 2
        tube = wall.band(-0.82, -0.68) * (1 - _slab_joint(wall))
        wall.coat(theme.barrier_stripe, glow, opacity=0.4)
        wall.coat(WHITE, tube, opacity=0.7)
    return wall.pixels()
