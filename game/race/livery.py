"""A player's own name and colour. They change what is shown, and never who races or how."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist

from game.entities.hover_car import Entrant
from game.entities.rival_car import RIVALS
from game.race.setup import PLAYER_COLOURS, PLAYER_NAMES, SOLO_NAME

MAX_NAME_LENGTH = 16  # characters
# Persian and the scripts of India spell with these two, although nothing is drawn for them.
JOINERS = "\u200c\u200d"
MIN_COLOUR_DISTANCE = 60  # between two (red, green, blue) points that are easy to tell apart
RESERVE_COLOURS = ("#9aa0b4", "#b0245c", "#1f8a4c")  # for a full grid, where no rival's is free
SPARE_COLOURS = (*PLAYER_COLOURS, *(rival.colour for rival in RIVALS), *RESERVE_COLOURS)


def tidy_name(typed: str) -> str:
    """One short line in any script, with no control characters. It may be empty."""
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    kept = "".join(each for each in line if each.isprintable() or each in JOINERS)
    return " ".join(kept[:MAX_NAME_LENGTH].split()).strip(JOINERS + " ")


def is_colour(text: str) -> bool:
    return re.fullmatch("#[0-9a-f]{6}", text) is not None


def look_alike(colour: str, other: str) -> bool:
    return dist(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:])) < MIN_COLOUR_DISTANCE


def spare_colour(taken: Iterable[str]) -> str:
    """The first that is like the fewest of those, which nearly always means none."""
    taken = list(taken)
    return min(SPARE_COLOURS, key=lambda spare: sum(look_alike(spare, each) for each in taken))


def in_livery(
    entrants: Sequence[Entrant], nickname: str, colour: str, trail: tuple[str, ...] = ()
) -> tuple[Entrant, ...]:
    """The first player takes this name, colour and trail. Any car that looks alike is repainted.

    Each entrant's `name` stays, since cup points and rivals' characters are looked up by it.
    """
    owner = next((each for each in entrants if _is_first_player(each)), None)
    if owner is None:
        return tuple(entrants)
    taken = [colour, *(each.colour for each in entrants if each is not owner)]
    dressed = []
    for entrant in entrants:
        if entrant is owner:
            dressed.append(replace(entrant, nickname=nickname, colour=colour, trail=trail))
        elif look_alike(entrant.colour, colour):
            taken.append(spare_colour(taken))
            dressed.append(replace(entrant, colour=taken[-1]))
        else:
            dressed.append(entrant)
    return tuple(dressed)


def _is_first_player(entrant: Entrant) -> bool:
    return entrant.is_player and entrant.name in (SOLO_NAME, PLAYER_NAMES[0])
