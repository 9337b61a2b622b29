"""Choosing a language, drawing it, and the checks on its .po file."""

from functools import cache

import pygame
import pytest
from babel.messages import Catalog

from game import languages
from game.cli import main
from game.locales import catalogues
from game.scenes.options import Options
from game.storage.settings_file import SettingsFile
from game.translation import _, language_in_use
from game.ui import fonts
from game.ui.canvas import Canvas
from game.ui.system_fonts import has_font_for
from game.view.hud.instrument import Instrument
from game.view.surfaces import opaque_surface
from tests.support.player import Player
from tests.support.screens import choose, on_the_grid
from tools.translations import messages, rooms
from tools.translations.faults import faults_of, fonts_of

BACK = ("", "Back")
LAP = ("", "Lap {lap}")
LAPS = ("", "{count} lap")
OWN_NAME = ("name of this language", "English")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Of languages made for the test, in place of the game's."""
    pygame.font.init()
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    return tmp_path


def add_language(code, **words):
    catalogue = Catalog(locale=code)
    catalogue.add("English", f"Own {code}", context=OWN_NAME[0])
    for english, translated in words.items():
        catalogue.add(english, translated)
    messages.write(code, catalogue)


def prefer(monkeypatch, *codes):
    parts = [code.partition("_") for code in codes]
    locales = [{"language": language, "country": rest or None} for language, _gap, rest in parts]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)


def test_the_computers_preferences_get_the_nearest_language(monkeypatch):
    monkeypatch.setattr(languages, "has_font_for", lambda code: code != "ja")
    for code in ("de", "es", "ja", "pt_BR", "zh_CN"):
        add_language(code)
    answers = {
        "": "en",
        "de_AT": "de",
        "pt_PT": "pt_BR",
        "es_419": "es",
        "zh": "zh_CN",
        "zh_Hans_HK": "zh_CN",
        "zh_TW": "en",
        "zh_Hant_CN de": "de",
        "nl en_GB de": "en",
        "ja_JP es": "es",
    }
    for preferences, answer in answers.items():
        prefer(monkeypatch, *preferences.split())
        assert languages.system_language() == answer, preferences
    assert languages.language_for("de") == "de"
    assert languages.language_for("ja") == languages.language_for("../x") == "es"


def test_a_changed_po_file_is_compiled_again():
    for word in ("Zurück", "Retour"):
        add_language("de", Back=word)
        assert catalogues.load_catalogue("de").gettext("Back") == word
        assert catalogues.compiled_path("de").exists()


def test_the_options_change_the_language_at_once_even_in_a_race():
    add_language("de", Back="Zurück", Resume="Weiter")
    player = on_the_grid(people=1, cars=1)
    player.tap("SPACE", "ESCAPE")
    choose(player, "Options", "Language", "Language")
    assert isinstance(player.scene, Options)
    assert player.scene.focused.shown() == "Own de"
    player.choose("Zurück")
    assert player.scene.items[0].label == "Weiter"
    assert SettingsFile().settings.language == "de"


def test_the_options_show_a_language_that_the_command_line_chose():
    add_language("de")
    languages.use_language("de")
    assert Player(Options).item("Language").shown() == "Own de"


def test_pictures_of_words_are_made_again_in_a_new_language():
    add_language("de", Back="Zurück")
    painted = []
    instrument = Instrument(lambda canvas: painted.append(_("Back")), 10, 10)
    for code in ("en", "en", "de", "de"):
        languages.use_language(code)
        instrument.draw(Canvas(opaque_surface((64, 36))), (0, 0))
    assert painted == ["Back", "Zurück"]


def test_a_screenshot_is_translated_and_the_terminal_is_not(folder, monkeypatch, capsys):
    add_language("pt_BR", LAP="VOLTA", **{"cannot be read: {reason}": "ilegível: {reason}"})

    def picture(*options):
        out = folder / "shot.png"
        quick = ["--at", "0", "--cars", "1", "--size", "320x180"]
        assert main([*options, "screenshot", "classic", *quick, "--out", str(out)]) == 0
        assert language_in_use() == "en"
        return out.read_bytes()

    prefer(monkeypatch, "pt_PT")
    assert picture() == picture("--language", "pt-br") != picture("--language", "en")
    assert main(["replay", str(folder / "none.dsreplay"), "--language", "pt_BR"]) == 2
    assert "cannot be read" in capsys.readouterr().err


def test_a_language_with_no_font_is_refused(folder, monkeypatch, capsys):
    add_language("ja")
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: None)
    assert languages.offered_languages() == ["en"]
    assert main(["--language", "ja"]) == 2
    assert "no font" in capsys.readouterr().err


def test_chinese_and_japanese_each_have_their_own_face():
    if not (has_font_for("ja") and has_font_for("zh_CN")):
        pytest.skip("this computer lacks the fonts")
    shapes = set()
    for code in ("ja", "zh_CN"):
        with fonts_of(code):
            assert not fonts.missing_letters("直角", "Bold")
            shapes.add(pygame.image.tobytes(fonts.render_line("直角", "Bold", 40, "red"), "RGBA"))
    assert len(shapes) == 2


def test_a_russian_sentence_is_all_in_one_face():
    with fonts_of("ru"):
        assert len(fonts._runs("Круг 2 из 3, Sirocco!", "Bold", 20)) == 1  # noqa: RUF001


@pytest.mark.parametrize("width", range(100, 200, 20))
def test_lines_break_without_spaces_but_keep_punctuation_with_its_word(width):
    lines = fonts.wrap("Go 「ロープ」を放す。Shift、ブースト。" * 3, "Medium", 20, width)
    assert lines[0].startswith("Go 「")
    assert not [line for line in lines if line[0] in "。、」ー" or line[-1] == "「"]
    assert sum("Shift" in line for line in lines) == 3
    lines = fonts.wrap("Allez\N{NO-BREAK SPACE}! " * 9, "Medium", 20, width)
    assert all(line.startswith("Allez") for line in lines)


@cache
def places():
    def two_rooms(_monkeypatch):
        player = Player(Options)
        Canvas(player.app.window.surface).paragraph(_("Resume"), (0, 0, 200, 60))
        yield player

    return rooms.walk([two_rooms]).places()


def sound_polish():
    """English stands in for each translation."""
    catalogue = Catalog(locale="pl")
    for entry in messages.entries(messages.template()).values():
        words = (*entry.id, entry.id[1]) if entry.pluralizable else entry.id
        catalogue.add(entry.id, words, context=entry.context)
    return catalogue


def test_each_kind_of_fault_is_found_and_names_its_entry():
    catalogue = sound_polish()
    assert faults_of("pl", catalogue, places()) == []
    mistakes = {
        ("", "Quit"): ("missing", ""),
        LAP: ("placeholder", "Okrążenie {okrążenie}"),
        ("", "Round {round}"): ("placeholder", "Runda {round"),
        ("", "Best {score}"): ("placeholder", "Rekord"),
        LAPS: ("plural", ("{count} okrążenie", "{count} okrążenia")),
        ("", "Leave"): ("glyph", "Wyjdź \N{SNOWMAN}"),
        BACK: ("overflow", "Wróć do poprzedniego ekranu"),
        ("", "Resume"): ("overflow", "Wznów ten wyścig. " * 9),
    }
    given = messages.entries(catalogue)
    for key, (_kind, text) in mistakes.items():
        given[key].string = text
    given["", "Lobby"].flags.add("fuzzy")
    catalogue.add("Gone", "Nie ma")
    del catalogue["Paused"]
    expected = {(kind, key) for key, (kind, _text) in mistakes.items()}
    expected |= {("fuzzy", ("", "Lobby")), ("stale", ("", "Gone")), ("missing", ("", "Paused"))}
    messages.write("pl", catalogue)
    assert {fault[:2] for fault in faults_of("pl", messages.read("pl"), places())} == expected


def test_an_update_drops_what_is_stale_and_then_changes_nothing():
    catalogue = sound_polish()
    catalogue.add("Gone", "Nie ma")
    written = []
    messages.write("pl", catalogue)
    for _time in range(2):
        messages.write("pl", messages.updated("pl"))
        written.append(catalogues.source_path("pl").read_bytes())
    assert written[0] == written[1]
    assert faults_of("pl", messages.read("pl"), []) == []


def test_every_note_for_translators_is_about_a_message():
    known = {english for _context, english in messages.entries(messages.template())}
    assert messages.HELP["notes"].keys() <= known
