"""Keyboard layouts other than the American one, and keys that a system claims for itself."""

import os

import pygame
import pytest

from game.editor.screen.drive import EditorDrive
from game.input import layout
from game.input.bindings import SHARING, default_bindings, key, with_saved
from game.input.labels import label
from tests.support.author import Author
from tests.support.player import Player

# What is printed at each place that differs from an American keyboard. None is a dead key.
RUSSIAN = {"W": "ц", "G": "п", "Z": "я", "R": "к", "T": "\N{CYRILLIC SMALL LETTER IE}"}
DANISH = {"SEMICOLON": "æ", "APOSTROPHE": "ø", "SLASH": "-", "MINUS": "+", "EQUALS": None}
GERMAN = {"SEMICOLON": "ö", "MINUS": "ß", "Y": "z", "Z": "y", "SLASH": "-"}
PUNCTUATION_FOR_G = {"G": "'"}  # as Greek and Hebrew have for Q


@pytest.fixture
def switch_layout(monkeypatch):
    """The dummy video driver has only the American layout, so this stands in for SDL's table."""
    pygame.display.init()
    real_table = pygame.key.ScancodeWrapper(range(layout.SCANCODES))

    def switch(player, printed):
        places = {getattr(pygame, f"KSCAN_{place}"): each for place, each in printed.items()}
        moved = {ord(each): scancode for scancode, each in places.items() if each}

        class Table:
            def __getitem__(self, code):
                usual = real_table[code]
                return moved.get(code, 0 if usual in places else usual)

        monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: Table())
        player.post(pygame.KEYMAPCHANGED)
        player.frame()

    yield switch
    layout.key_codes.cache_clear()


def press(player, place, printed, mod=0):
    keys = {"scancode": getattr(pygame, f"KSCAN_{place}"), "key": ord(printed[place])}
    player.post(pygame.KEYDOWN, **keys, mod=mod)
    player.post(pygame.KEYUP, **keys, mod=0)
    player.frame()


def test_keys_are_labelled_with_what_the_present_layout_prints_on_them(switch_layout):
    player = Player()
    for printed, labels in (
        ({}, {"W": "W", "SEMICOLON": ";", "COMMA": "Comma", "LSHIFT": "Left Shift"}),
        (RUSSIAN, {"W": "Ц", "SPACE": "Space"}),
        (DANISH, {"SEMICOLON": "Æ", "APOSTROPHE": "Ø", "EQUALS": "Equals"}),
        (GERMAN, {"SEMICOLON": "Ö", "MINUS": "ß", "Z": "Y"}),
    ):
        switch_layout(player, printed)
        assert {place: label(key(place)) for place in labels} == labels


@pytest.mark.parametrize("name", ["key 9999", "key x", "key", "key -1"])
def test_a_saved_input_that_is_no_key_still_has_a_label(name):
    Player()
    assert label(name) == name.capitalize()


@pytest.mark.parametrize("printed", [RUSSIAN, PUNCTUATION_FOR_G])
def test_a_shortcut_that_the_layout_lacks_is_at_its_american_place(switch_layout, printed):
    author = Author()
    switch_layout(author, printed)
    snapped = author.editor.state.snaps
    press(author, "G", printed)
    assert author.editor.state.snaps != snapped


@pytest.mark.parametrize(("printed", "place"), [(RUSSIAN, "Z"), (GERMAN, "Y")])
def test_undo_is_on_the_key_printed_z_or_else_at_its_place(switch_layout, printed, place):
    author = Author()
    switch_layout(author, printed)
    author.editor.state.draft.edit(author.document.named("Changed"))
    press(author, place, printed, pygame.KMOD_LCTRL)
    assert author.document.settings.name != "Changed"


def test_a_test_drive_starts_and_ends_on_russian(switch_layout):
    author = Author()
    author.sketch()
    author.settle()
    switch_layout(author, RUSSIAN)
    press(author, "T", RUSSIAN)
    author.wait_for(EditorDrive)
    press(author, "T", RUSSIAN)
    assert author.scene is author.editor


def test_no_action_has_shift_as_its_first_choice():
    for scheme in default_bindings().values():
        assert not {inputs[0] for inputs in scheme.values()} & {key("LSHIFT"), key("RSHIFT")}


@pytest.mark.parametrize(("side", "name"), [(0, "F"), (0, "LSHIFT"), (1, "L"), (1, "RSHIFT")])
def test_each_side_of_a_shared_keyboard_has_two_tether_keys(side, name):
    player = Player()
    player.set_key(name, True)
    player.frame()
    levels = [each.level("tether") for each in player.game.player_inputs(2)]
    assert levels == [side == 0, side == 1]


def saved_by_version_1():
    saved = default_bindings()
    saved["left"]["tether"], saved["right"]["tether"] = [key("LSHIFT")], [key("RSHIFT")]
    return saved


def test_bindings_saved_with_shift_alone_gain_the_other_tether_keys():
    assert with_saved(saved_by_version_1()) == default_bindings()


@pytest.mark.parametrize("side", SHARING)
def test_saved_bindings_keep_a_chosen_tether_key_and_never_share_a_key(side):
    saved = saved_by_version_1()
    saved[side]["torpedo"] = [key("F")]
    saved["right"]["tether"] = [key("N")]
    assert with_saved(saved) == saved


def test_pad_buttons_go_by_place_and_not_by_letter(monkeypatch):
    monkeypatch.delenv("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", raising=False)
    Player()
    assert os.environ["SDL_GAMECONTROLLER_USE_BUTTON_LABELS"] == "0"
