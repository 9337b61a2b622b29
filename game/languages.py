"""Which language the window is in: the one that was asked for, or else the computer's."""

from gettext import NullTranslations

import pygame

from game.locales.catalogues import load_catalogue, translated_languages
from game.translation import ENGLISH, language_in_use, pgettext, use_catalogue
from game.ui.system_fonts import has_font_for

AUTOMATIC = ""  # the setting that follows the computer
TRADITIONAL_CHINESE = ("TW", "HK", "MO", "Hant")  # regions that use it, and its own code


def offered_languages() -> list[str]:
    return [code for code in (ENGLISH, *translated_languages()) if is_offered(code)]


def is_offered(code: str) -> bool:
    return code == ENGLISH or (code in translated_languages() and has_font_for(code))


def language_for(setting: str) -> str:
    """A saved language that this computer cannot show counts as no choice."""
    return setting if is_offered(setting) else system_language()


def system_language() -> str:
    """The first of the user's preferred languages that the game has."""
    for locale in pygame.system.get_pref_locales():
        for code in _codes_to_try(locale["language"], locale["country"] or ""):
            if is_offered(code):
                return code
    return ENGLISH


def _codes_to_try(language: str, region: str) -> list[str]:
    """The exact one, then any region's: Portugal reads Brazil's more easily than English."""
    exact = f"{language}_{region}"
    # macOS puts the script before the region, as in "Hant_TW".
    if language == "zh" and region.startswith(TRADITIONAL_CHINESE):
        return [exact]  # Simplified Chinese is another script
    others = [code for code in translated_languages() if code.startswith(f"{language}_")]
    return [exact, language, *others]


def use_language(code: str) -> None:
    if code != language_in_use():
        use_catalogue(NullTranslations() if code == ENGLISH else load_catalogue(code), code)


def language_name() -> str:
    """What the language in use calls itself."""
    # Translators: not the word for English, but your own language's name, such as "Deutsch".
    return pgettext("name of this language", "English")
