"""Every kind of object that a level can hold.

The reader, the collisions, the drawing, the editor and the report all work from this one table.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.translation import N_


class Role(Enum):
    """What an object does in a race."""

    TALL = auto()  # stops cars, jumping or not, and the rope
    LOW = auto()  # stops cars on the ground; they can jump it and land on it
    PATCH = auto()  # acts on a car that passes over it
    MOVING = auto()  # has no fixed place: its actor is a `Mover`, which rivals dodge
    SCENERY = auto()  # only looked at
    GUIDE = auto()  # shapes the course: gates, the road, the grid and the rivals' route


class Quantity(Enum):
    """What the fourth field of an object's line means."""

    ROTATION = auto()  # degrees clockwise
    WIDTH = auto()  # units
    SPEED = auto()  # u/s
    RADIUS = auto()  # units


@dataclass(frozen=True, eq=False)
class Kind:
    """One type of object, as the first word of a level's line names it."""

    word: str
    role: Role
    sprite: str = ""  # in sprites/objects
    radius: float = 0.0  # units, for a circle
    box: tuple[float, float] | None = None  # width and length in units, for a box
    height: float = 0.0  # units
    holds_hook: bool = False
    joins: bool = False  # a straight run of them acts as one box
    fourth_field: Quantity = Quantity.ROTATION
    aliases: str = ""  # other words for it, with spaces between
    actor: str = ""  # if it changes in a race: the module and class in game/entities with its rules
    title: str = ""  # its name in the editor, marked for translation; without one, `word` is shown


STRUT_OFFSET = 8.6  # units from a gate's centre to each strut, where there is no road
STRUT = Kind("Strut", Role.TALL, "strut", radius=1.25, height=7, holds_hook=True)

# A level says Checkpoint. The code and the screen call the same thing a gate.
GATE = Kind("Checkpoint", Role.GUIDE, box=(2 * STRUT_OFFSET, 2 * STRUT.radius), title=N_("Gate"))
ROAD = Kind("Road", Role.GUIDE, radius=2, fourth_field=Quantity.WIDTH, title=N_("Road dot"))
START = Kind(
    "Start",
    Role.GUIDE,
    "start",
    box=(4, 5),
    aliases="Player NPC Racecar race2",
    title=N_("Grid slot"),
)
WAYPOINT = Kind("Waypoint", Role.GUIDE, radius=1.5, aliases="Dummy", title=N_("Waypoint"))
PACE = Kind("Pace", Role.GUIDE, radius=1.5, fourth_field=Quantity.SPEED, title=N_("Pace"))
POST = Kind("Post", Role.TALL, "post", radius=1, height=6, holds_hook=True, title=N_("Post"))
BARREL = Kind("Barrel", Role.LOW, "barrel", radius=1.2, height=1.5, title=N_("Barrel"))
PLATFORM = Kind(
    "Platform", Role.LOW, "platform", box=(16, 32), height=1.2, joins=True, title=N_("Platform")
)
BOMB = Kind(
    "Bomb",
    Role.PATCH,
    "bomb",
    radius=4,
    height=1,
    aliases="Flare",
    actor="bomb.Bomb",
    title=N_("Bomb"),
)
RAMP = Kind("Ramp", Role.PATCH, "ramp", box=(8, 8), height=1.2, title=N_("Ramp"))
REPAIR = Kind("Repair", Role.PATCH, "repair", box=(6, 24), title=N_("Repair"))
BOOST_PAD = Kind("BoostPad", Role.PATCH, "boost_pad", box=(6, 8), title=N_("Boost pad"))
SAND = Kind("Sand", Role.PATCH, "sand", radius=7, aliases="LooseSand", title=N_("Sand"))
SLICK = Kind("Slick", Role.PATCH, "slick", radius=5, title=N_("Slick"))
PIT = Kind("Pit", Role.PATCH, "pit", radius=8, fourth_field=Quantity.RADIUS, title=N_("Pit"))
CRAWLER = Kind(
    "Crawler",
    Role.MOVING,
    "crawler",
    box=(5.25, 9),
    height=2.4,
    actor="hazards.movers.Crawler",
    title=N_("Crawler"),
)
BAR = Kind(
    "Bar",
    Role.MOVING,
    "bar",
    box=(1.6, 20),
    height=1.4,
    actor="hazards.movers.Bar",
    title=N_("Turning bar"),
)
CELL = Kind(
    "Cell", Role.PATCH, "cell", radius=2.6, height=1, actor="hazards.pickups.Cell", title=N_("Cell")
)
SHIELD = Kind(
    "Shield",
    Role.PATCH,
    "shield",
    radius=2.6,
    height=1,
    actor="hazards.pickups.Shield",
    title=N_("Shield"),
)
CRANE = Kind(
    "Crane", Role.TALL, "crane", radius=2, height=10, actor="hazards.crane.Crane", title=N_("Crane")
)

KINDS = (
    ROAD,
    GATE,
    START,
    POST,
    Kind(
        "Wall",
        Role.TALL,
        "wall",
        box=(1.9, 9.7),
        height=3,
        joins=True,
        aliases="HiddenWall",
        title=N_("Wall"),
    ),
    Kind(
        "Isle",
        Role.TALL,
        "isle",
        box=(5.4, 6.8),
        height=3.6,
        holds_hook=True,
        joins=True,
        aliases="IsleStraight Isle2",
        title=N_("Isle"),
    ),
    Kind(
        "IsleCorner",
        Role.TALL,
        "isle_corner",
        box=(10, 10),
        height=3.6,
        holds_hook=True,
        title=N_("Big isle"),
    ),
    Kind(
        "Tank",
        Role.TALL,
        "tank",
        radius=3,
        height=7,
        holds_hook=True,
        aliases="Tank1 Tank2 TankSmall1 TankSmall2 TankLarge1 TankLarge2 WaterTank",
        title=N_("Tank"),
    ),
    Kind("SunkenTank", Role.LOW, "sunken_tank", radius=3, height=1.6, title=N_("Low tank")),
    Kind(
        "Tribune",
        Role.TALL,
        "tower",
        radius=4,
        height=14,
        aliases="Tribune1 Tower",
        title=N_("Tower"),
    ),
    Kind("Interstellar", Role.TALL, "spaceship", box=(8, 16), height=4.5, title=N_("Spaceship")),
    BARREL,
    BOMB,
    RAMP,
    PLATFORM,
    BOOST_PAD,
    REPAIR,
    SAND,
    SLICK,
    PIT,
    CRANE,
    CRAWLER,
    BAR,
    CELL,
    SHIELD,
    WAYPOINT,
    PACE,
    Kind("Arrow", Role.SCENERY, "arrow", box=(4, 4), title=N_("Arrow")),
    Kind("Cactus", Role.SCENERY, "cactus", radius=1.5, height=4, title=N_("Cactus")),
    Kind("Boulder", Role.SCENERY, "boulder", radius=2, height=2.5, title=N_("Boulder")),
    Kind("Bones", Role.SCENERY, "bones", radius=2.5, title=N_("Bones")),
    Kind("Tent", Role.SCENERY, "tent", radius=3, height=3, title=N_("Tent")),
)

KIND_OF_WORD = {word.lower(): kind for kind in KINDS for word in (kind.word, *kind.aliases.split())}
NOTHING_TO_PLACE = ("skybox", "ground", "cross")  # words that are skipped without a note
