"""Makes a whole track from a seed.

The seed first picks a theme, a style of lap and one or two ideas. Layouts are then tried until one
has room for those ideas and can be raced (rejection sampling).
"""

from dataclasses import replace
from enum import Enum, auto
from random import Random

import numpy as np

from game.drivers.planning.racing_line import racing_line
from game.editor.model import layout, machinery, proposals
from game.editor.model.layout import Style
from game.editor.model.pit_bend import pit_bends
from game.editor.model.proposals import Survey
from game.editor.model.sketch import road_points
from game.geometry.shapes import Circle
from game.level.course import Course, build_course
from game.level.kinds import BAR, CRAWLER, POST
from game.level.level import THEME_NAMES, Level, LevelError, Placed


class Idea(Enum):
    """Something that a player would remember a track by."""

    PIT = auto()
    CRANE = auto()
    CRAWLERS = auto()
    BARS = auto()
    JUMP = auto()
    NO_BARRIERS = auto()


# The ideas that a track may have. Each pair gets along, and fits on one lap without a long search.
PLANS = (
    (Idea.PIT,),
    (Idea.PIT,),  # twice, since a dare is what the rope is for
    (Idea.PIT, Idea.CRAWLERS),
    (Idea.PIT, Idea.BARS),
    (Idea.CRANE,),
    (Idea.CRANE, Idea.JUMP),
    (Idea.CRANE, Idea.BARS),
    (Idea.CRAWLERS,),
    (Idea.BARS,),
    (Idea.JUMP,),
    (Idea.NO_BARRIERS, Idea.JUMP),
    (Idea.NO_BARRIERS, Idea.CRAWLERS),
)
MOVERS = {Idea.CRAWLERS: CRAWLER, Idea.BARS: BAR}
MOVER_ROAD_WIDTH = 34.0  # units, which leaves a safe way past
MOVER_CLEARING = 36.0  # units round a mover that are kept free of hazards
DARE_CLEARING = 70.0  # units round a pit's post that are kept free of gates and hazards
DARE_TO_POST = 50.0  # units: a nearer post could take the highlight
MIN_POSTS = 2

# Changing these tables, or the plans, changes the track that each seed gives.
FIRST_WORDS = {
    "noon": "Amber Mirage Sirocco Scarab Jackal Saffron Nomad Oasis Sundial Caravan",
    "canyon": "Rust Condor Ember Coyote Copper Rattler Mesa Cinder Vulture Ochre",
    "salt": "Brine Crystal Chalk Flamingo Glass Ivory Quartz Halite Frost Pearl",
    "night": "Neon Midnight Flare Diesel Comet Sulphur Lantern Owl Piston Eclipse",
    "rift": "Basalt Fault Tremor Echo Abyss Obsidian Fissure Raven Magma Brink",
    "city": "Relic Obelisk Mosaic Bazaar Cistern Marble Temple Archway Citadel Forum",
}
SECOND_WORDS = "Run Loop Ring Circuit Pass Gulch Sprint Reach Basin Trail Hook Coil Dash Drift"
SURFACES = {  # those that stand out from each theme's ground
    "noon": ("tarmac", "sand", "glass"),
    "canyon": ("tarmac", "glass", "steel"),
    "salt": ("tarmac", "glass", "steel"),
    "night": ("tarmac", "glass", "steel"),
    "rift": ("tarmac", "sand", "steel"),
    "city": ("tarmac", "sand", "glass"),
}


def generate_level(seed: int) -> Level:
    """The same seed gives the same track, and it can always be raced."""
    random = Random(f"track {seed}")
    theme = THEME_NAMES[seed % len(THEME_NAMES)]
    name = f"{random.choice(FIRST_WORDS[theme].split())} {random.choice(SECOND_WORDS.split())}"
    style = random.choice(layout.STYLES)
    ideas = random.choice(PLANS)
    surface = random.choice(SURFACES[theme])
    settings = Level(
        name=name, theme=theme, surface=surface, barriers=Idea.NO_BARRIERS not in ideas
    )
    while True:
        if level := _attempt(settings, style, ideas, random):
            return level


def _attempt(
    settings: Level, style: Style, ideas: tuple[Idea, ...], random: Random
) -> Level | None:
    """A track on one new layout, or None if the layout does not suit the ideas."""
    road = _road(style, ideas, random)
    if road is None:
        return None
    controls, dare = road
    clearings = [Circle(each.position, DARE_CLEARING) for each in dare if each.kind is POST]
    survey = Survey(controls, clearings)
    objects = _furnished(survey, dare, ideas, random)
    if objects is None:
        return None
    try:
        course = build_course(replace(settings, objects=(*controls, *objects)))
    except LevelError:
        return None
    if dare and not _is_dared(course):
        return None
    pickups = machinery.propose_pickups(survey, course)
    return replace(course.level, objects=(*course.level.objects, *pickups))


def _road(
    style: Style, ideas: tuple[Idea, ...], random: Random
) -> tuple[list[Placed], list[Placed]] | None:
    """The road's points, and then the post and pits of its dare, if it is to have one."""
    loop = layout.random_loop(style, random)
    if any(idea in MOVERS for idea in ideas):
        widths = np.full(len(loop), MOVER_ROAD_WIDTH)
    else:
        widths = layout.random_widths(loop, random)
    if Idea.PIT not in ideas:
        return road_points(loop, widths), []
    for bend in pit_bends(loop):
        flared = bend.flared(loop, widths)
        if layout.keeps_apart(*flared):
            return road_points(*flared), [bend.post(), *bend.pits()]
    return None


def _furnished(
    survey: Survey, dare: list[Placed], ideas: tuple[Idea, ...], random: Random
) -> list[Placed] | None:
    """Everything but the road and the pick-ups. The ideas get first choice of the straights."""
    posts = proposals.propose_posts(survey)
    posts = [post for post in posts if proposals.has_room(post, dare, DARE_TO_POST)]
    objects = [*proposals.propose_gates(survey), *dare, *posts]
    for idea in ideas:
        if idea in MOVERS:
            found = machinery.propose_movers(survey, MOVERS[idea], objects, random)
            for mover in found:
                survey.take(mover.position, MOVER_CLEARING)
        elif idea is Idea.JUMP:
            found = proposals.propose_jump(survey, random)
        else:
            continue
        if not found:
            return None
        objects += found
    objects += proposals.propose_hazards(survey, random)
    if Idea.NO_BARRIERS not in ideas:  # without barriers, a car that ran wide would hit them
        objects += proposals.propose_landmarks(survey, random)
    if len(posts) < MIN_POSTS:
        return None
    return machinery.with_crane(survey, objects, random) if Idea.CRANE in ideas else objects


def _is_dared(course: Course) -> bool:
    """Whether the rivals' planner finds that a swing over the pit is quicker than the ledge."""
    return any(planned and planned.swing.is_dare for planned in racing_line(course, True).swings)
