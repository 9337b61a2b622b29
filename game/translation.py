"""Every word that a player sees in the window goes through gettext, by way of these functions.

Give them whole sentences, and fill in named placeholders afterward, because other languages put
words in another order: `_("Lap {lap}").format(lap=2)`. With no catalogue in use, they give English.
"""

from gettext import NullTranslations
from typing import Protocol, TypeVar
from weakref import WeakSet

ENGLISH = "en"


class Cache(Protocol):
    """A function that functools.lru_cache has wrapped."""

    def cache_clear(self) -> None: ...


AnyCache = TypeVar("AnyCache", bound=Cache)

_catalogue = NullTranslations()
_language = ENGLISH
_caches: WeakSet[Cache] = WeakSet()


def use_catalogue(catalogue: NullTranslations, language: str = ENGLISH) -> None:
    global _catalogue, _language
    _catalogue = catalogue
    _language = language
    for cache in _caches:
        cache.cache_clear()


def language_in_use() -> str:
    return _language


def per_language(cache: AnyCache) -> AnyCache:
    """Marks a cache of words, or of pictures of them, to be emptied when the language changes."""
    _caches.add(cache)
    return cache


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """For a sentence whose wording depends on a number."""
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word with two meanings, such as "Start". The context tells a translator which."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:  # noqa: N802 (gettext's usual name)
    """Marks the text of a constant for translators. Pass it to `_` when it is shown."""
    return message
