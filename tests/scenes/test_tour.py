"""The tour's screens and the ceremonies, through real events."""

import pygame
import pytest

from game.entities.rival_car import RIVALS
from game.level.library import load_course
from game.modes.cup import CUP_CARS, POINTS, CupRun
from game.race.race import Race, RaceState
from game.race.setup import field_of, players
from game.scenes.ceremony import Ceremony
from game.scenes.menus.cups import CupMenu
from game.scenes.race.race_scene import RaceScene
from game.scenes.tour.event_results import EventResults
from game.scenes.tour.event_scene import EventScene
from game.scenes.tour.goal_hud import draw_goal_list
from game.scenes.tour.landscape import stops
from game.scenes.tour.map_parts import draw_event_card, tabs
from game.scenes.tour.tour_map import TourMap
from game.storage.tour_progress import TourProgress
from game.tour.goals import GoalTracker
from game.tour.tour import Star, load_tour
from game.translation import _
from game.tuning import DEFAULT_HULL
from game.ui.canvas import Canvas
from tests.support.player import Player
from tests.support.pseudo_language import Proofreader
from tests.support.touring import novice_tour

TOUR = load_tour()
EVENTS = TOUR.events


def save_stars(events):
    progress = TourProgress()
    for event in events:
        for measure in event.stars:
            progress.earn(Star(event.id, measure))
    progress.save(progress.earned)


def saved_stars():
    progress = TourProgress()
    progress.load()
    return progress.stars


def pass_time(player, seconds):
    """With one picture at the end, since drawing is what takes a test's time."""
    for _tenth in range(round(seconds * 10)):
        player.app.stack.advance(0.1)
        player.app.stack.animate(0.1)
    player.frame()


def win_at_once(player):
    player.tap("SPACE")
    player.wait_for_go()
    race = player.session.race
    player.session.players[0].finish(race.time)
    while isinstance(player.scene, RaceScene):
        player.app.stack.advance(0.1)
    pass_time(player, 0.9)


def test_the_novice_wins_a_star_and_next_leads_to_the_next_grid():
    """A sample. `python -m tools.measure_tour novice` drives eight events."""
    player = Player()
    ((event, won),) = novice_tour(player, events=1)
    assert won and saved_stars() == {Star(event.id, goal.measure) for goal in won}
    assert player.scene.event == EVENTS[1] and player.session.race.state is RaceState.WAITING


def test_three_presses_start_the_next_event_and_a_star_is_safe_in_mid_race():
    save_stars(EVENTS[:1])
    player = Player()
    player.game.settings.wants_school = False
    player.scene.enter()
    player.tap("RETURN", "RETURN", "RETURN")
    assert player.scene.event == EVENTS[1]
    player.wait_for_go()
    player.session.players[0].slings.good = EVENTS[1].stars["slings"]
    player.frame(0.1)
    assert Star(EVENTS[1].id, "slings") in saved_stars()


def test_the_map_works_by_mouse_and_pad_and_a_closed_event_does_not_start():
    player = Player(TourMap)
    player.click(tabs(TOUR)[1].centre)
    player.tap("RETURN")
    assert isinstance(player.scene, TourMap) and player.game.notice
    player.tap_pad(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    assert player.scene.event == TOUR.regions[0].events[-1]
    for _click in range(2):
        player.click(stops(TOUR.regions[0])[2])
    assert isinstance(player.scene, EventScene) and player.scene.event == EVENTS[2]


def test_only_rewards_that_are_won_can_be_put_on():
    save_stars(EVENTS[:3])
    paint, trail, too_dear = TOUR.rewards[:3]
    player = Player(TourMap)
    player.choose("Paint shop", paint.name, trail.name, too_dear.name)
    (entrant,) = player.game.settings.local_players()
    assert ((entrant.colour,), entrant.trail) == (paint.colours, trail.colours)


def test_the_final_leads_to_a_ceremony_and_every_word_on_the_way_is_translated(monkeypatch):
    proofreader = Proofreader(monkeypatch)
    save_stars(EVENTS[:-1])
    player = Player(TourMap, size=(1280, 720))
    preview = player.preview_of(EVENTS[-1].track)
    proofreader.drawn.clear()  # until its file is read, a track goes by the file's name
    canvas = Canvas(player.app.window.surface)
    race = Race(EVENTS[0].setup(load_course("classic"), *players([DEFAULT_HULL]), seed=0))
    for event in EVENTS:
        draw_event_card(canvas, event, preview, set())
        draw_goal_list(canvas, GoalTracker(event.goals, race, race.cars[0]), {})
    player.choose(_("Paint shop"), _("Back"), _("Race!"))
    win_at_once(player)
    assert isinstance(player.scene, EventResults) and TOUR.is_finished(saved_stars())
    player.tap("RETURN", "RETURN")
    assert isinstance(player.scene, Ceremony)
    pass_time(player, 2.5)
    player.tap("RETURN")
    assert isinstance(player.scene, TourMap)
    assert proofreader.untranslated([rival.name for rival in RIVALS]) == set()
    assert proofreader.cut_short == set()


def test_a_won_cup_has_a_ceremony_that_leads_to_the_next_cup():
    names = [entrant.name for entrant in field_of(players([DEFAULT_HULL]), CUP_CARS)]
    results = (dict(zip(names, POINTS, strict=True)),) * 4
    player = Player()
    player.game.record_book.earn(CupRun("Dune Cup", "easy", ("kestrel",), True, 1, results[:3]))
    player.choose("Cups", "Carry on")
    player.game.record_book.earn(CupRun("Dune Cup", "easy", ("kestrel",), True, 1, results))
    player.scene.enter()  # as on coming back from the last race
    player.wait_for(Ceremony)
    pass_time(player, 1.1)
    player.tap("RETURN")
    assert isinstance(player.scene, CupMenu) and player.scene.cup == "Canyon Cup"
    assert len(player.app.stack.scenes) == 2


@pytest.mark.parametrize("page", ["Quick race", "Time trial"])
def test_next_leads_to_the_same_kind_of_race_on_the_next_track(page):
    player = Player()
    player.game.settings.track, player.game.settings.rivals = "first-light", 1
    player.choose(page)
    player.tap("RETURN")
    before = player.scene
    win_at_once(player)
    player.tap("RETURN")
    setup = player.session.config.setup
    assert type(player.scene) is type(before) and setup.mode is before.session.config.setup.mode
    assert (setup.course.level.name, player.game.settings.track) == ("The Hook", "the-hook")
    assert len(setup.entrants) == len(before.session.race.cars)


@pytest.mark.parametrize(
    ("track", "name"), [("first-light", "The Hook Reverse"), ("open-flats", "High Decks")]
)
def test_next_keeps_the_direction_where_the_track_has_it(track, name):
    player = Player()
    settings = player.game.settings
    settings.track, settings.rivals, settings.reverse = track, 1, True
    player.choose("Quick race")
    player.tap("RETURN")
    win_at_once(player)
    player.tap("RETURN")
    assert player.session.race.course.level.name == name
