"""Keeps the .po files in game/locales in step with the game. See docs/languages.md."""

import os
import sys
from argparse import ArgumentParser

import pygame
import pytest
from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError

from game.languages import is_offered, use_language
from game.locales.catalogues import translated_languages
from game.ui.system_fonts import has_font_for
from tests.support.screens import WALKS
from tools.translations import messages, rooms
from tools.translations.faults import faults_of, fonts_of, overflows

SMALL_SHARE = 0.75  # of its usual size: text that must shrink further still fits, but looks small
TILE = (640, 360)  # pixels of one screen on a sheet
TILES_ACROSS = 3  # and as many down


def update(code):
    catalogue = messages.updated(code)
    messages.write(code, catalogue)
    entries = messages.entries(catalogue).values()
    to_do = sum(entry.fuzzy or not all(messages.forms(entry.string)) for entry in entries)
    print(f"{code}: {len(entries)} entries, {to_do} to translate")
    return True


def check(code):
    places = rooms.remembered_places()
    borrowed = rooms.borrowed_places(places)
    catalogue = messages.read(code)
    faults = faults_of(code, catalogue, places + borrowed)
    for fault in faults:
        print(f"{code}: {fault}")
    if not has_font_for(code):
        print(f"{code}: this computer has no font for it, so glyphs and room are not checked")
    elif not faults:
        with fonts_of(code):
            for fault in overflows(catalogue, places, SMALL_SHARE):
                print(f"{code}: {fault._replace(kind='small (no fault)')}")
    print(f"{code}: {len(faults)} faults. {len(borrowed)} messages were tried in a borrowed place")
    return not faults


def sheet(code):
    if not is_offered(code):
        sys.exit(f"{code}: this computer has no font for it")
    use_language(code)
    with pytest.MonkeyPatch.context() as monkeypatch:
        pictures = [
            pygame.transform.smoothscale(player.app.window.surface, TILE)
            for player in rooms.screens(WALKS, monkeypatch)
        ]
    (messages.ROOT / "build").mkdir(exist_ok=True)
    width, height = TILE
    for number, first in enumerate(range(0, len(pictures), TILES_ACROSS**2), start=1):
        page = pygame.Surface((width * TILES_ACROSS, height * TILES_ACROSS))
        for index, picture in enumerate(pictures[first : first + TILES_ACROSS**2]):
            row, column = divmod(index, TILES_ACROSS)
            page.blit(picture, (column * width, row * height))
        path = messages.ROOT / "build" / f"sheet-{code}-{number}.png"
        pygame.image.save(page, path)
        print(path)
    return True


def main():
    jobs = {job.__name__: job for job in (update, check, sheet)}
    parser = ArgumentParser(prog="python -m tools.translations", description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    options = parser.parse_args()
    for code in options.codes:
        try:
            Locale.parse(code)
        except (ValueError, UnknownLocaleError):
            parser.error(f"{code} is not a language's code, such as de or pt_BR")
        if options.job != "update" and code not in translated_languages():
            parser.error(f"there is no {code}.po: `update {code}` starts one")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.stdout.reconfigure(errors="backslashreplace")
    pygame.font.init()
    try:
        passed = [jobs[options.job](code) for code in options.codes or translated_languages()]
    except PoFileError as error:
        sys.exit(f"a .po file is malformed: {error}")
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
