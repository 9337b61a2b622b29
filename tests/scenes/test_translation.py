"""Every word on every screen goes through gettext, and fits its place in every language."""

import re

import pygame

from game.entities.rival_car import RIVALS
from game.input.labels import label
from game.input.pads import AXES, BUTTONS
from game.level.format.reader import read_level
from game.level.level import Level
from game.level.library import shipped_levels
from game.level.reverse import reversed_level
from game.locales.catalogues import translated_languages
from game.translation import _
from game.tuning import HULLS, RACE
from game.ui.canvas import Canvas
from game.ui.racing import words
from game.view.surfaces import opaque_surface
from tests.support.party import CODE
from tests.support.pseudo_language import WORD, Proofreader, pseudo
from tests.support.rare_words import rare_words
from tests.support.screens import SIZE, WALKS
from tools.translations import messages, rooms
from tools.translations.faults import faults_of

# A new track's name is saved in its file, like a typed one.
NAMES = ["Mine", "Untitled", "Ada", "Sam", CODE, *(rival.name for rival in RIVALS)]
PATH = re.compile(r"[^\s\]]*[/\\]home[^\s\[]*")
MAX_UNSEEN_SHARE = 0.2  # of the messages


def test_every_word_is_translated_and_fits_in_every_language():
    """It is one test, because the walk through the screens is what takes the time."""
    proofreader = rooms.walk(WALKS)
    paths = [path for text in proofreader.drawn for path in PATH.findall(text)]
    assert proofreader.untranslated([*NAMES, *paths]) == set()
    assert proofreader.cut_short == set()

    places = proofreader.places() + rooms.walk([rare_words]).places()
    shown = {key for place in places for key in rooms.messages_in(place.parts)}
    unmarked = shown - messages.entries(messages.template()).keys()
    assert [english for _context, english in unmarked if WORD.search(english)] == []
    borrowed = rooms.borrowed_places(places)
    assert len(borrowed) < MAX_UNSEEN_SHARE * len(messages.template())
    faults = [
        f"{code}: {fault}"
        for code in translated_languages()
        for fault in faults_of(code, messages.read(code), places + borrowed)
    ]
    assert not faults, "\n".join(["See docs/languages.md.", *faults])


def test_the_proofreader_notices_a_plain_word_and_a_cut_one(monkeypatch):
    pygame.font.init()
    proofreader = Proofreader(monkeypatch)
    canvas = Canvas(opaque_surface(SIZE))
    half_done = _("Hit {key} to Start").format(key="Space")
    for text in ("Plain", half_done, _("Translated")):
        canvas.text(text, (0, 0))
    canvas.text(_("Far too long"), (0, 0), max_width=40)
    assert proofreader.untranslated() == {"Plain", half_done}
    assert len(proofreader.cut_short) == 1


def test_every_pad_input_has_a_translated_label(monkeypatch):
    Proofreader(monkeypatch)
    names = [*BUTTONS.values(), *(name for halves in AXES.values() for name in halves if name)]
    assert [label(name) for name in names] == [pseudo(name.capitalize()) for name in names]


def test_every_shipped_track_hull_and_place_has_a_name_to_translate():
    assert {
        read_level(path).name for path in shipped_levels().values()
    } == words.SHIPPED_TRACK_NAMES
    assert words.HULL_TITLES.keys() == HULLS.keys()
    assert len(words.ORDINALS) == RACE.max_cars


def test_a_players_own_track_name_is_shown_as_typed(monkeypatch):
    Proofreader(monkeypatch)
    assert words.track_title(Level(name="Options")) == "Options"
    assert words.track_title(Level(name="Dune Run")) == pseudo("Dune Run")


def test_a_reversed_track_is_stored_in_english_and_shown_translated(monkeypatch):
    Proofreader(monkeypatch)
    level = reversed_level(Level(name="Dune Run"))
    assert level.name == "Dune Run Reverse"
    assert words.track_title(level) == pseudo("Dune Run") + pseudo(" Reverse")
