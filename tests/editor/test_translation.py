"""The editor works the same in any language, because no word on the screen is an identifier."""

from gettext import NullTranslations

import pygame
import pytest

from game.editor.screen.buttons import name_of
from game.editor.screen.dialogs import Question
from game.editor.screen.state import Tool
from game.level.format.reader import parse_level
from game.level.kinds import KINDS, Kind, Role
from game.level.level import LevelError
from game.translation import use_catalogue
from tests.support.author import Author


class Bracketed(NullTranslations):
    """A made-up language, in which every message stands in brackets."""

    def gettext(self, message):
        return f"[{message}]"


@pytest.fixture
def bracketed():
    use_catalogue(Bracketed())
    yield
    use_catalogue(NullTranslations())


def test_buttons_are_translated_and_their_shortcuts_still_work(bracketed):
    author = Author()
    _track_name, *buttons = author.editor.items
    assert all(button.label.startswith("[") for button in buttons)
    author.tap("V")
    assert author.editor.state.tool is Tool.MOVE
    author.choose("[Post]")
    author.drag((300, 200))
    author.tap("DELETE")
    assert not author.document.objects
    author.control("Z")
    assert author.document.objects
    author.control("N")
    assert isinstance(author.scene, Question)
    assert [button.label for button in author.scene.items] == [
        "[Save]",
        "[Discard]",
        "[Keep editing]",
    ]


def test_ctrl_shift_z_redoes():
    author = Author()
    author.editor.state.draft.edit(author.document.named("Changed"))
    author.control("Z")
    keys = {"scancode": pygame.KSCAN_Z, "key": pygame.K_z}
    author.post(pygame.KEYDOWN, **keys, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)
    author.frame()
    assert author.document.settings.name == "Changed"


def test_a_kind_with_no_title_is_called_by_its_word(bracketed):
    assert name_of(Kind("Crate", Role.LOW, "crate", box=(4, 4), height=1.5)) == "Crate"
    assert name_of(KINDS[0]) == "[Road dot]"


def test_level_errors_and_notes_are_translated(bracketed):
    with pytest.raises(LevelError) as refusal:
        parse_level("Post 1 2 left")
    assert refusal.value.cause == "[[rotation] is 'left', which is not a number]"
    assert parse_level("Post 1 2\nZzz 3 4").notes == ("[line 2: unknown type 'Zzz' is left out]",)
