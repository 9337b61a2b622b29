"""Every word that a player sees in the window goes through gettext, by way of these functions.

Give them whole sentences, and fill in named placeholders afterward, because other languages put
words in another order: `_("Lap {lap}").format(lap=2)`. With no catalogue in use, they give English.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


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
