"""Every word on every screen goes through gettext, and still fits when it is half as long again."""

from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from game.editor.screen.drive import EditorDrive
from game.input.bindings import default_bindings
from game.input.labels import label
from game.input.pads import AXES, BUTTONS
from game.level.format.reader import read_level
from game.level.level import Level
from game.level.library import load_course, shipped_levels
from game.modes.cup import CUP_CARS, POINTS, CupRace, CupRun
from game.modes.school import LESSONS
from game.race.setup import RaceSetup, field_of, line_up, players
from game.scenes.menus.cups import CupStandings
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.results import Results
from game.scenes.race.session import SessionConfig
from game.scenes.school.graduation import Graduation
from game.storage.home import levels_folder
from game.storage.records import Trophy
from game.translation import _
from game.tuning import DEFAULT_HULL, HULLS, RACE
from game.ui import words
from game.ui.canvas import Canvas
from game.view.surfaces import opaque_surface
from tests.support.author import Author
from tests.support.player import Player
from tests.support.pseudo_language import Proofreader, pseudo

SIZE = (640, 360)
FULL_SIZE = (1280, 720)  # for screens whose smallest text has no pixels to spare at half size
TRACK_NAMES = ["Mine", "Untitled"]  # a new track's name is saved in its file, like a typed one
RIVALS = [entrant.name for entrant in field_of([], RACE.max_cars)]


def choose(player, *labels):
    player.choose(*map(_, labels))


def finish(player):
    """The autopilot drives, and nothing is drawn until the results."""
    scene = player.scene
    scene.start()
    scene.session.is_autopilot = True
    while player.scene is scene:
        player.app.stack.advance(0.1)
    assert isinstance(player.scene, Results)
    player.wait(0.8)


def on_the_grid(people, cars, size=SIZE):
    course = load_course("classic")
    entrants = line_up(course, players([DEFAULT_HULL] * people), cars, seed=1)
    config = SessionConfig(RaceSetup(course, entrants, laps=1))
    return Player(lambda game: RaceScene(game, config), size)


def menus():
    levels_folder().mkdir(parents=True)
    (levels_folder() / "1.x").write_text("# name: Mine\nCheckpoint 0 0 0\nCheckpoint 80 0 0\n")
    player = Player(size=SIZE)
    player.game.record_book.earn(Trophy("Dune Cup", "normal", 2))
    for track in player.game.tracks.tracks():
        player.preview_of(track)
    yield player
    for page in ("Cups", "Time trial", "Replays", "How to play", "Your page", "Assists"):
        choose(player, page)
        yield player
        player.tap("ESCAPE")
    choose(player, "Split screen", "Players")
    yield player
    player.tap("ESCAPE")
    for page in ("Quick race", "Track…", "Remove tracks…"):
        choose(player, page)
        yield player
    player.tap("RETURN", "ESCAPE", "ESCAPE", "ESCAPE")
    choose(player, "Options")
    for _item in player.scene.items:
        player.tap("DOWN")
    yield player
    choose(player, "Controls…")
    for _scheme in default_bindings():
        yield player
        choose(player, "Device")
    choose(player, "Thrust")


def race():
    player = on_the_grid(people=1, cars=3)
    yield player
    player.tap("SPACE")
    player.wait_for_go()
    player.frame()
    yield player
    player.set_key("SPACE", True)
    player.wait(3.2)  # until the boost overheats
    player.set_key("SPACE", False)
    player.tap("UP")
    yield player
    player.tap("RETURN", "ESCAPE")
    yield player
    player.tap("ESCAPE")
    finish(player)
    choose(player, "Save the replay")
    yield player
    player.wait(0.1)
    player.game.notice_seconds = 0
    choose(player, "Watch the replay")
    yield player
    player.tap_pad(pygame.CONTROLLER_BUTTON_A)


def split_screen():
    player = on_the_grid(people=3, cars=RACE.max_cars, size=FULL_SIZE)
    yield player
    player.tap("SPACE")
    player.tap_pad(pygame.CONTROLLER_BUTTON_X)
    yield player
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    player.frame()
    yield player


def time_trial():
    player = Player(size=SIZE)
    player.game.settings.track = "classic"
    choose(player, "Time trial", "Race the clock!")
    finish(player)
    yield player


def cup():
    player = Player(size=SIZE)
    choose(player, "Cups", "Start the cup!")
    yield player
    full_length = CupRace.setup
    with patch.object(CupRace, "setup", lambda *given: replace(full_length(*given), laps=1)):
        choose(player, "Race!")
    finish(player)
    yield player
    player.tap("RETURN", "ESCAPE")
    yield player
    names = [entrant.name for entrant in field_of(players([DEFAULT_HULL]), CUP_CARS)]
    results = (dict(zip(names, POINTS, strict=True)),) * 4
    run = CupRun("Salt Cup", "easy", (DEFAULT_HULL.name,), True, 1, results)
    yield Player(lambda game: CupStandings(game, run), SIZE)


def school():
    player = Player(size=SIZE)
    player.game.settings.lessons_done = len(LESSONS) - 1
    player.tap("RETURN")
    yield player
    player.tap_pad(pygame.CONTROLLER_BUTTON_A)
    yield player
    player.scene.lesson.points = player.scene.lesson.goal
    yield player
    player.wait_for(Graduation)
    yield player


def editor():
    author = Author(size=FULL_SIZE)
    yield author
    author.sketch()
    author.editor.state.draft.edit(author.document.named("Mine"))
    author.settle()
    yield author
    for item in list(author.scene.items):  # each shows its caption when it is pointed at
        author.move_to(author.pixel_of(item.centre))
        author.frame()
    for press, key in [(author.tap, "N"), (author.tap, "H"), (author.control, "N")]:
        press(key)
        yield author
        author.tap("ESCAPE")
    author.tap("T")
    author.wait_for(EditorDrive)
    yield author


TOURS = [menus, race, split_screen, time_trial, cup, school, editor]


@pytest.mark.parametrize("tour", TOURS)
def test_every_word_is_translated_and_none_is_cut_short(tour, home, monkeypatch):
    proofreader = Proofreader(monkeypatch)
    for player in tour():
        player.frame()
    files = [str(path) for path in [home / "levels", home / "replays", *home.rglob("*")]]
    removed = str(levels_folder() / "removed")
    assert len(proofreader.drawn) > 20
    assert proofreader.untranslated([*RIVALS, *files, removed, *TRACK_NAMES]) == set()
    assert proofreader.cut_short == set()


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
