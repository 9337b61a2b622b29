"""What a new player must be able to find and to read."""

import pygame
import pytest

from game.scenes.school import lesson_hud
from game.scenes.tour import event_scene
from game.storage.settings import HUD_SIZES
from game.storage.tour_progress import TourProgress
from game.tour.tour import Star, load_tour
from game.view.hud.hud import MARGIN, hud_canvas
from game.view.hud.modes.sling_attack import BOARD
from tests.support.player import Player


def start_event(is_wanted):
    """The map opens on the first event that has no star."""
    progress = TourProgress()
    for event in load_tour().events:
        if is_wanted(event):
            break
        for measure in event.stars:
            progress.earn(Star(event.id, measure))
    progress.save(progress.earned)
    player = Player()
    player.choose("The tour", "Race!")
    assert is_wanted(player.scene.event)
    return player


@pytest.mark.parametrize("wants_school", [True, False])
def test_the_title_lists_no_page_twice(wants_school):
    player = Player()
    player.game.settings.wants_school = wants_school
    player.choose("Race")
    labels = [item.label for item in player.scene.items]
    assert labels.count("Sling school") == labels.count("The tour") == 1


def test_your_page_counts_saved_stars_before_the_map_is_opened():
    progress, event = TourProgress(), load_tour().events[0]
    progress.earn(Star(event.id, event.goals[0].measure))
    progress.save(progress.earned)
    player = Player()
    player.choose("Your page")
    assert ("Tour stars", f"1 / {load_tour().max_stars}") in player.scene._totals


def test_the_school_follows_the_hud_size_and_its_banner_stays_off_the_exits(monkeypatch):
    player = Player(size=(1280, 720))
    player.tap("RETURN")
    corners = []
    for instrument in (lesson_hud.EXITS_CARD, lesson_hud.BANNER):
        monkeypatch.setattr(instrument, "draw", lambda *given: corners.append(given[:2]))
    for size in HUD_SIZES:
        player.game.settings.hud_size = size
        player.frame()
        (canvas, (exits_left, _top)), (_canvas, (banner_left, _top)) = corners[-2:]
        assert canvas.scale == pytest.approx(size / 100, abs=0.01)
        assert 0 < banner_left < exits_left - lesson_hud.BAND.width


def test_the_goals_leave_sling_attacks_board_uncovered():
    player = start_event(lambda event: event.mode == "sling")
    surface = pygame.Surface((1280, 720), pygame.SRCALPHA)
    player.scene._draw_goals(surface)
    board = hud_canvas(surface, is_split=False).rectangle(BOARD.moved(down=MARGIN))
    assert surface.get_bounding_rect().top >= board.bottom


def test_the_briefing_of_an_armed_event_names_the_weapons_keys(monkeypatch):
    player = start_event(lambda event: event.weapons)
    player.game.settings.knows_tether = True
    shown = {}
    monkeypatch.setattr(event_scene, "draw_briefing", lambda *given: shown.update(given[-1]))
    player.frame()
    assert {"Boost", "Torpedo", "Scatter gun"} <= set(shown)
