"""The player's options, and their latest choices in the menus."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.drivers.assists import Assists
from game.entities.hover_car import Entrant
from game.level.level import MAX_LAPS
from game.level.library import DEFAULT_TRACK
from game.modes.matching import DIFFICULTIES, MATCHED, Form
from game.race.livery import in_livery, is_colour, tidy_name
from game.race.setup import PLAYER_COLOURS, players
from game.tuning import DEFAULT_HULL, HULLS, KMH_PER_UNIT_SPEED, MPH_PER_UNIT_SPEED, RACE

SPEED_UNITS = {"km/h": KMH_PER_UNIT_SPEED, "mph": MPH_PER_UNIT_SPEED}
MAX_PLAYERS = len(PLAYER_COLOURS)
FULL_VOLUME = 10
HUD_SIZES = (70, 85, 100, 117)  # per cent. A larger one would not fit across the window
ZOOMS = (70, 85, 100, 115)  # per cent, of the overhead view. Any closer would hide the posts
VIEW_NAMES = ("overhead", "chase", "cockpit")


@dataclass
class Settings:
    """The fields have the names that they have in settings.json."""

    name: str = ""  # the first player's. Without one they are "You"
    colour: str = PLAYER_COLOURS[0]  # of the first player's car: any "#rrggbb"
    trail: list[str] = field(default_factory=list)  # that car's, as colours from the engines back

    language: str = ""  # a code such as "de". Without one, the computer's language is used
    effects_volume: int = 8
    music_volume: int = 6
    shake: bool = True
    flashes: bool = True
    auto_thrust: bool = False
    assists: list[Assists] = field(default_factory=lambda: [Assists()] * MAX_PLAYERS)
    hud_size: int = 100
    zoom: int = 100
    rumble: bool = True
    units: str = "km/h"
    full_screen: bool = False
    bindings: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # scheme, then action
    knows_tether: bool = False  # the prompts show until enough swings have been good
    good_releases: int = 0  # made while those prompts showed
    knows_tow: bool = False  # its prompt is loud until the first tow
    wants_school: bool = True  # until it has been finished or skipped
    lessons_done: int = 0  # so the school carries on from there

    track: str = DEFAULT_TRACK  # a shipped name or a path
    reverse: bool = False  # for the tracks that have one
    hulls: list[str] = field(default_factory=lambda: [DEFAULT_HULL.name] * MAX_PLAYERS)
    views: list[str] = field(default_factory=lambda: [VIEW_NAMES[0]] * MAX_PLAYERS)
    laps: int = 0  # 0 leaves it to the track
    rivals: int = RACE.default_cars - 1
    difficulty: str = MATCHED
    weapons: bool = True
    recent_form: list[Form] = field(default_factory=list)  # for Matched, the latest race last

    def __post_init__(self) -> None:
        if not (
            0 <= self.effects_volume <= FULL_VOLUME
            and 0 <= self.music_volume <= FULL_VOLUME
            and self.name == tidy_name(self.name)
            and all(map(is_colour, [self.colour, *self.trail]))
            and self.units in SPEED_UNITS
            and len(self.assists) == MAX_PLAYERS
            and self.hud_size in HUD_SIZES
            and self.zoom in ZOOMS
            and len(self.hulls) == MAX_PLAYERS
            and set(self.hulls) <= set(HULLS)
            and len(self.views) == MAX_PLAYERS
            and set(self.views) <= set(VIEW_NAMES)
            and self.lessons_done >= 0
            and 0 <= self.laps <= MAX_LAPS
            and 0 <= self.rivals < RACE.max_cars
            and self.difficulty in DIFFICULTIES
        ):
            raise ValueError("a setting is out of range")

    def local_players(self, people: int = 1) -> list[Entrant]:
        """The players at this computer, each in the car last chosen."""
        return list(self.dressed(players([HULLS[name] for name in self.hulls[:people]])))

    def dressed(self, entrants: Sequence[Entrant]) -> tuple[Entrant, ...]:
        """With the player's name and colour. A RaceSession does this to every grid it is given."""
        return in_livery(entrants, self.name, self.colour, tuple(self.trail))
