"""What to call the things whose names are also stored in files, where they stay in English."""

from game.entities.hover_car import Entrant
from game.entities.rival_car import RIVALS
from game.level.level import Level
from game.level.reverse import REVERSE_SUFFIX
from game.translation import N_, _

CALL_SIGNS = {rival.name.casefold() for rival in RIVALS}
DIFFICULTY_TITLES = {
    "matched": N_("Matched"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}
DIFFICULTY_NOTES = {
    "matched": N_("Matched picks rivals to suit your recent pace. None waits for you."),
    "easy": N_("Easy rivals are gentle, and worth copying."),
    "normal": N_("Normal rivals fight back. You will need the tether."),
    "hard": N_("Hard rivals are quick, and seldom slip up."),
    "expert": N_("Expert rivals give nothing away. Bring perfect releases."),
}
HULL_TITLES = {
    "kestrel": N_("Kestrel"),
    "needle": N_("Needle"),
    "moth": N_("Moth"),
    "mule": N_("Mule"),
    "hornet": N_("Hornet"),
    "manta": N_("Manta"),
}
MEDAL_TITLES = {
    "author": N_("Author"),
    "gold": N_("Gold"),
    "silver": N_("Silver"),
    "bronze": N_("Bronze"),
}
UNIT_TITLES = {"km/h": N_("km/h"), "mph": N_("mph")}
# Languages form these in ways too different for one rule, so each is a message of its own.
ORDINALS = (
    N_("1st"),
    N_("2nd"),
    N_("3rd"),
    N_("4th"),
    N_("5th"),
    N_("6th"),
    N_("7th"),
    N_("8th"),
    N_("9th"),
    N_("10th"),
    N_("11th"),
    N_("12th"),
)
# As in the files in levels/, which the tool that collects messages does not read.
SHIPPED_TRACK_NAMES = {
    N_("Bazaar"),
    N_("Brine Skate"),
    N_("Classic"),
    N_("Clockwork"),
    N_("Crane Quarry"),
    N_("Dune Run"),
    N_("Figure Eight"),
    N_("First Light"),
    N_("Glass Avenue"),
    N_("High Decks"),
    N_("Long Jump"),
    N_("Meltdown"),
    N_("Minefield"),
    N_("Open Flats"),
    N_("Pillar Gorge"),
    N_("Pipe Maze"),
    N_("Playground"),
    N_("Rim Road"),
    N_("Salt Spiral"),
    N_("Sand Leap"),
    N_("Sling Chain"),
    N_("Tank Slalom"),
    N_("The Hook"),
    N_("The Narrows"),
    N_("The Rift"),
    N_("Ziggurat"),
}


def driver_name(entrant: Entrant) -> str:
    """A rival's call-sign is a name, and is the same in every language."""
    if entrant.nickname.casefold() in CALL_SIGNS:
        return _("{name} (player)").format(name=entrant.nickname)
    if entrant.nickname:
        return entrant.nickname
    return _(entrant.name) if entrant.is_player else entrant.name


def difficulty_title(difficulty: str) -> str:
    return _(DIFFICULTY_TITLES[difficulty])


def difficulty_note(difficulty: str) -> str:
    return _(DIFFICULTY_NOTES[difficulty])


def hull_title(hull: str) -> str:
    """A hull that a student has added to tuning.py goes by its own name until it is listed here."""
    return _(HULL_TITLES[hull]) if hull in HULL_TITLES else hull


def medal_title(medal: str) -> str:
    return _(MEDAL_TITLES[medal])


def unit_title(units: str) -> str:
    return _(UNIT_TITLES[units])


def ordinal(place: int) -> str:
    return _(ORDINALS[place - 1])


def track_title(level: Level) -> str:
    """A name that a player gave to a track is shown as it was typed."""
    name = level.name.removesuffix(REVERSE_SUFFIX)
    title = _(name) if name in SHIPPED_TRACK_NAMES else name
    return title if name == level.name else _("{name} Reverse").format(name=title)


def percent_text(percent: int) -> str:
    return _("{percent}%").format(percent=percent)


def on_or_off(is_on: bool) -> str:
    return _("On") if is_on else _("Off")
