"""Everything that can be wrong with a language's .po file, short of what it means."""

from contextlib import contextmanager
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import NamedTuple

from babel.messages import Catalog, mofile

from game.translation import use_catalogue
from game.ui import fonts
from game.ui.system_fonts import has_font_for
from tools.translations.messages import entries, forms, placeholders, sample_of, template, worded
from tools.translations.rooms import fits, messages_in

FACES = ("Medium", "Bold")


class Fault(NamedTuple):
    kind: str  # missing, fuzzy, stale, placeholder, plural, glyph or overflow
    key: tuple[str, str]  # the entry's context and English
    detail: str = ""

    def __str__(self):
        context, english = self.key
        return f"{self.kind}: {f'[{context}] ' if context else ''}{english!r} {self.detail}"


def faults_of(code, catalogue, places):
    """Glyphs and room are checked only if this computer has a font for the language."""
    faults = list(_wording_faults(code, catalogue))
    if has_font_for(code):
        broken = {fault.key for fault in faults}
        with fonts_of(code):
            faults += _glyph_faults(catalogue)
            faults += overflows(catalogue, places, leave_out=broken)
    return faults


@contextmanager
def fonts_of(code):
    use_catalogue(NullTranslations(), code)
    try:
        yield
    finally:
        use_catalogue(NullTranslations())


def _wording_faults(code, catalogue):
    wanted, given = entries(template()), entries(catalogue)
    usual = Catalog(locale=code)
    if catalogue.plural_forms != usual.plural_forms:
        yield Fault("plural", ("", "Plural-Forms"), f"should be {usual.plural_forms}")
    for key in given.keys() - wanted.keys():
        yield Fault("stale", key, "is no longer in the game")
    for key, source in wanted.items():
        entry = given.get(key)
        texts = forms(entry.string) if entry else []
        if not any(texts):
            yield Fault("missing", key)
        elif forms(entry.id) != forms(source.id):
            yield Fault("stale", key, "has another plural in the game")
        elif entry.fuzzy:
            yield Fault("fuzzy", key, "has changed: mend it, and delete its `#, fuzzy` line")
        elif source.pluralizable and sum(map(bool, texts)) != usual.num_plurals:
            yield Fault("plural", key, f"needs {usual.num_plurals} forms")
        elif wrong := [text for text in texts if not _has_placeholders_of(source, text)]:
            yield Fault("placeholder", key, f"is {wrong[0]!r}")


def _has_placeholders_of(source, text):
    """A number's format may change, as from {metres:,.0f} to {metres:.0f}."""

    def outline(message):
        return {name: bool(spec) for name, spec in placeholders(message).items()}

    try:
        text.format(**{name: 0.0 for name, _value in sample_of(source).values})
        return outline(text) in [outline(english) for english in forms(source.id)]
    except (ValueError, LookupError, AttributeError, TypeError):
        return False


def _glyph_faults(catalogue):
    for key, entry in entries(catalogue).items():
        text = "".join(forms(entry.string)).replace("\n", "")
        if lacking := set().union(*(fonts.missing_letters(text, face) for face in FACES)):
            named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in sorted(lacking))
            yield Fault("glyph", key, f"has {named}, which the language's font lacks")


def overflows(catalogue, places, share=0.0, leave_out=frozenset()):
    """With a `share`, also whatever must shrink below that share of its size."""
    compiled = BytesIO()
    mofile.write_mo(compiled, catalogue)
    translations = GNUTranslations(BytesIO(compiled.getvalue()))
    faults = {}
    for place in places:
        keys = tuple(messages_in(place.parts))
        if keys in faults or leave_out.intersection(keys):
            continue
        text = worded(place.parts, translations)
        if not fits(text, place, share):
            room = max(end for end in range(len(text)) if not end or fits(text[:end], place, share))
            detail = f"as {text!r} has {len(text)} characters, and about {room} fit"
            faults[keys] = Fault("overflow", keys[0], detail)
    return list(faults.values())
