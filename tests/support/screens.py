"""Walks through the game's screens in any language. Each walk yields a player at each stop."""

from contextlib import closing
from functools import partial

import pygame

from game.editor.screen.drive import EditorDrive
from game.editor.screen.state import Tool
from game.editor.screen.status import USES
from game.input.bindings import default_bindings
from game.level.format.reader import read_level
from game.level.kinds import KINDS
from game.level.library import find_level, load_course
from game.modes import MODES
from game.modes.cup import CUP_CARS, POINTS, CupRun
from game.modes.school import LESSONS
from game.network.discovery import FoundGame
from game.network.joining.client import Client
from game.network.messages import Plan, Track
from game.race.race import Race, RaceState
from game.race.setup import RaceSetup, field_of, line_up, players
from game.scenes.background_race import BackgroundRace
from game.scenes.menus.cups import CupStandings
from game.scenes.network import join_menu
from game.scenes.network.lobby import Lobby
from game.scenes.network.race import NetworkRace
from game.scenes.network.results import NetworkResults
from game.scenes.race.finish.results import Results
from game.scenes.race.race_scene import RaceScene
from game.scenes.race.session import SessionConfig
from game.scenes.school.graduation import Graduation
from game.scenes.title import GROUPS, Title
from game.scenes.tour.goal_hud import draw_briefing, draw_goal_list
from game.scenes.tour.map_parts import draw_event_card
from game.scenes.track_list import Preview
from game.storage.home import levels_folder
from game.storage.records import Trophy
from game.storage.tour_progress import TourProgress
from game.tour.goals import GoalTracker
from game.tour.tour import Star, load_tour
from game.translation import _
from game.tuning import DEFAULT_HULL, RACE
from game.ui.canvas import Canvas
from game.ui.racing.words import track_title
from game.ui.widgets import Choice
from game.view.world import World
from tests.support.author import Author
from tests.support.party import CODE, SHORT_TRACK, Party
from tests.support.player import Player
from tests.support.scenes import OVAL, course_of
from tests.support.short_modes import shorten_clocks

SIZE = (640, 360)
FULL_SIZE = (1280, 720)  # for screens whose smallest text has no pixels to spare at half size


def choose(player, *labels):
    """By the whole label, since in some languages one is the start of another."""
    for label in labels:
        if isinstance(player.scene, Title) and _(label) not in labels_of(player):
            group = next(each for each in GROUPS if label in [page.label for page in each.pages])
            choose(player, group.label)
        player.click(player.scene.items[labels_of(player).index(_(label))].centre)


def labels_of(player):
    return [item.label for item in player.scene.items]


def visit_every_item(player, values=1):
    """Puts the focus on each, and steps each choice through so many values and back."""
    scene = player.scene
    for index in range(len(scene.items)):
        scene.focus = index
        player.frame()
        if isinstance(scene.focused, Choice) and scene.focused.label != _("Language"):
            for way in [1] * values + [-1] * values:
                scene.focused.nudge(way)
                player.frame()


def hide_the_desert(monkeypatch):
    """It has no words, and drawing it would take most of the time."""
    for method in ("step", "animate", "draw"):
        monkeypatch.setattr(BackgroundRace, method, lambda *_arguments, **_options: None)

    def project_only(_world, surface, camera, *_arguments, **_options):
        return camera.projection(surface.size, 0.0)

    monkeypatch.setattr(World, "draw", project_only)


def finish(player):
    """The autopilot drives, and nothing is drawn until the results."""
    scene = player.scene
    scene.start()
    scene.session.is_autopilot = True
    while player.scene is scene:
        player.app.stack.advance(0.1)
    assert isinstance(player.scene, Results)
    player.wait(0.8)


def win_at_once(player):
    player.tap("SPACE")
    player.wait_for_go()
    race = player.session.race
    for car in (*player.session.players, *race.cars):
        if car.is_racing:
            car.finish(race.time + (car not in player.session.players))
    while isinstance(player.scene, RaceScene):
        player.app.stack.advance(0.1)
    player.wait(0.9)


def on_the_grid(people, cars, size=SIZE):
    course = load_course("classic")
    entrants = line_up(course, players([DEFAULT_HULL] * people), cars, seed=1)
    config = SessionConfig(RaceSetup(course, entrants, laps=1))
    return Player(lambda game: RaceScene(game, config), size)


def menus(monkeypatch):
    levels_folder().mkdir(parents=True)
    (levels_folder() / "1.x").write_text("# name: Mine\nCheckpoint 0 0 0\nCheckpoint 80 0 0\n")
    player = Player(size=SIZE)
    player.game.record_book.earn(Trophy("Dune Cup", "normal", 2))
    for track in player.game.tracks.tracks():
        player.preview_of(track)
    yield player
    pages = ("Cups", "Time trial", "Elimination", "Sling attack", "Knockout", "Replays")
    for page in (*pages, "How to play", "Your page", "Assists"):
        choose(player, page)
        yield player
        visit_every_item(player, values=5 if page in ("Cups", "Assists") else 0)
        player.tap("ESCAPE")
    choose(player, "Split screen", "Players")
    yield player
    player.tap("ESCAPE")
    for page in ("Quick race", "Track…", "Remove tracks…"):
        choose(player, page)
        yield player
    player.tap("RETURN", "ESCAPE", "ESCAPE")
    visit_every_item(player, values=5)
    player.tap("ESCAPE")
    choose(player, "Options")
    visit_every_item(player, values=0)
    yield player
    choose(player, "Controls…")
    for _scheme in default_bindings():
        yield player
        choose(player, "Device")
    choose(player, "Thrust")


def race(monkeypatch):
    player = on_the_grid(people=1, cars=3, size=FULL_SIZE)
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
    player.tap("RETURN", "Y")
    yield player
    player.tap("O", "P", "Y", "ESCAPE")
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
    player.tap("Y")
    yield player


def split_screen(monkeypatch):
    player = on_the_grid(people=3, cars=RACE.max_cars, size=FULL_SIZE)
    yield player
    player.tap("SPACE")
    player.tap_pad(pygame.CONTROLLER_BUTTON_X)
    yield player
    player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    player.frame()
    yield player


def time_trial(monkeypatch):
    player = Player(size=SIZE)
    player.game.settings.track = "classic"
    choose(player, "Time trial", "Race the clock!")
    finish(player)
    yield player


def cup(monkeypatch):
    player = Player(size=SIZE)
    choose(player, "Cups", "Start the cup!")
    yield player
    choose(player, "Race!")
    win_at_once(player)
    yield player
    player.tap("RETURN", "ESCAPE")
    yield player
    names = [entrant.name for entrant in field_of(players([DEFAULT_HULL]), CUP_CARS)]
    results = (dict(zip(names, POINTS, strict=True)),) * 4
    run = CupRun("Salt Cup", "easy", (DEFAULT_HULL.name,), True, 1, results)
    yield Player(lambda game: CupStandings(game, run), SIZE)


def school(monkeypatch):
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


def editor(monkeypatch):
    author = Author(size=FULL_SIZE)
    yield author
    author.sketch()
    author.editor.state.draft.edit(author.document.named("Mine"))
    author.settle()
    yield author
    for item in list(author.scene.items):  # each shows its caption when it is pointed at
        author.move_to(author.pixel_of(item.centre))
        author.frame()
    state = author.editor.state
    one_of_each_use = {USES.get(kind) or kind.role: kind for kind in KINDS}
    for tool in (*one_of_each_use.values(), Tool.MOVE):
        state.choose_tool(tool)
        author.tap("F12")  # any key has the bars laid out again
    one_of_each_kind = {placed.kind: row for row, placed in author.document.objects.items()}
    for state.selected in (*one_of_each_kind.values(), None):
        author.tap("F12")
    for press, key in [
        (author.tap, "N"),
        (author.tap, "H"),
        (author.control, "N"),
        (author.control, "O"),
    ]:
        press(key)
        yield author
        author.tap("ESCAPE")
    author.tap("T")
    author.wait_for(EditorDrive)
    yield author


def modes(monkeypatch):
    shorten_clocks(monkeypatch)
    for mode, people in [("elimination", 1), ("knockout", 2), ("sling", 1)]:
        course = course_of(OVAL)
        entrants = line_up(course, players([DEFAULT_HULL] * people), 3, seed=1)
        config = SessionConfig(RaceSetup(course, entrants, 1, mode=MODES[mode]))
        player = Player(partial(RaceScene, config=config), SIZE)
        player.tap("SPACE")
        player.wait_for_go()
        yield player
        while not isinstance(player.scene, Results):
            for _step in range(4):
                player.app.stack.advance(0.1)
            player.frame()
        player.wait(0.8)
        yield player


def tour(monkeypatch):
    events = load_tour().events
    progress = TourProgress()
    for event in events[:-1]:
        for measure in event.stars:
            progress.earn(Star(event.id, measure))
    progress.save(progress.earned)
    player = Player(size=FULL_SIZE)
    player.preview_of(events[-1].track)
    choose(player, "The tour")
    yield player
    canvas = Canvas(player.app.window.surface)
    race = Race(events[0].setup(load_course("classic"), *players([DEFAULT_HULL]), seed=0))
    for event in events:
        level = read_level(find_level(event.track))
        draw_event_card(canvas, event, Preview(level), set())
        draw_briefing(canvas, (0, 0), event, track_title(level), set(), controls=[])
        draw_goal_list(canvas, GoalTracker(event.goals, race, race.cars[0]), {})
    choose(player, "Paint shop")
    visit_every_item(player, values=0)
    yield player
    choose(player, "Back", "Race!")
    yield player
    win_at_once(player)
    yield player
    player.tap("RETURN", "RETURN")
    player.wait(1.7)
    yield player


def network(monkeypatch):
    plan = Plan((Track(SHORT_TRACK),) * 2, cup="Dune Cup", cars=2, laps=1)
    with closing(Party(plan, quorum=2)) as party:
        party.join("Ada")
        monkeypatch.setattr(join_menu, "Client", partial(Client, clock=party.clock))
        monkeypatch.setattr(join_menu.Search, "games", [FoundGame("Ada", party.address)])
        player = Player(size=SIZE)
        player.game.settings.name = "Sam"
        player.preview_of(player.game.settings.track)

        def until(condition):
            def look():
                player.app.update(player.app.window.events(), 0.05)
                return condition()

            party.until(look, frame_seconds=0.05)

        choose(player, "Host a game")
        visit_every_item(player, values=0)
        yield player
        player.tap("ESCAPE")
        choose(player, "Join a game")
        yield player
        player.click(player.item(_("{name}'s game").format(name="Ada")).centre)
        player.post(pygame.TEXTINPUT, text=CODE)
        yield player
        player.tap("RETURN")
        player.scene._connecting.exception()  # waits for the other thread
        until(lambda: isinstance(player.scene, Lobby))
        yield player
        choose(player, "I'm ready!")
        until(lambda: isinstance(player.scene, NetworkRace))
        player.frame()
        until(lambda: player.session.race.state is RaceState.RACING)
        player.tap("ESCAPE")
        yield player
        until(lambda: isinstance(player.scene, NetworkResults) and player.scene._shown_for > 60)
        yield player
        choose(player, "Continue")
        yield player
        player.game.link.close()


WALKS = [menus, race, split_screen, time_trial, cup, school, modes, tour, network, editor]
