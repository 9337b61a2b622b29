"""Collects the game's messages from its source, and reads and writes the .po files."""

import tomllib
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, extract, pofile

from game.locales.catalogues import source_path
from game.tour.tour import TOUR_FILE, extract_messages
from tests.support.pseudo_language import Said

ROOT = Path(__file__).parents[2]
HELP = tomllib.loads(Path(__file__).with_name("glossary.toml").read_text("utf-8"))
GLOSSARY = "glossary"  # the context of the entries that fix a term, and are never shown
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
SAMPLE_NUMBER = 12
SAMPLE_NAME = "Sirocco"
NUMBERS = {"count", "lap", "laps", "number", "seconds", "points", "line", "stars", "days", "round"}
# It has no dates, so that an update with nothing new changes nothing.
HEADER = """\
# Dune Sling in {name}. Model-made, and not reviewed by a native speaker.
# docs/languages.md says how to mend it.
msgid ""
msgstr ""
"Language: {code}\\n"
"Plural-Forms: {plural_forms}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def forms(text):
    """Babel gives a plain message as a string, and one with plurals as a tuple."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def key_of(entry):
    return entry.context or "", forms(entry.id)[0]


def entries(catalogue):
    """By context and English, without the header."""
    return {key_of(entry): entry for entry in catalogue if entry.id}


@cache
def template():
    """The glossary, and then every message, file by file."""
    catalogue = Catalog()
    for term, meaning in HELP["terms"].items():
        catalogue.add(term, context=GLOSSARY, auto_comments=[meaning])
    sources = [(path, "python") for path in sorted((ROOT / "game").rglob("*.py"))]
    for path, method in [*sources, (TOUR_FILE, extract_messages)]:
        source = path.read_bytes()
        if method == "python" and b"from game.translation import" not in source:
            continue
        found = extract.extract(method, BytesIO(source), KEYWORDS, ["Translators:"], None, True)
        for line, message, comments, context in found:
            if context is None and message in HELP["notes"]:
                comments = [*comments, HELP["notes"][message]]
            location = (path.relative_to(ROOT).as_posix(), line)
            catalogue.add(message, locations=[location], auto_comments=comments, context=context)
    return catalogue


def read(code):
    """Raises babel's PoFileError if the file is malformed."""
    with source_path(code).open("rb") as file:
        return pofile.read_po(file, locale=code, abort_invalid=True)


def updated(code):
    """A message whose English has changed a little keeps its translation, marked as fuzzy."""
    catalogue = read(code) if source_path(code).exists() else Catalog(locale=code)
    catalogue.update(template())
    return catalogue


def write(code, catalogue):
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel takes any % for a placeholder
    body = BytesIO()
    pofile.write_po(
        body, catalogue, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
    )
    name = catalogue.locale.english_name
    header = HEADER.format(name=name, code=code, plural_forms=catalogue.plural_forms)
    source_path(code).write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def placeholders(text):
    """Each one's name, and its format if it has one. Raises ValueError for a stray brace."""
    return {name: spec for _text, name, spec, _flag in Formatter().parse(text) if name is not None}


def sample_of(entry):
    singular, *plural = forms(entry.id)
    values = tuple(
        (name, SAMPLE_NUMBER if spec or name in NUMBERS else (SAMPLE_NAME,))
        for name, spec in placeholders("".join(forms(entry.id))).items()
    )
    return Said(entry.context or "", singular, "".join(plural), SAMPLE_NUMBER, values)


def worded(parts, catalogue):
    """What would be drawn in the language of a gettext catalogue."""
    return "".join(part if isinstance(part, str) else _worded(part, catalogue) for part in parts)


def _worded(said, catalogue):
    if said.plural:
        text = catalogue.ngettext(said.message, said.plural, said.count)
    elif said.context:
        text = catalogue.pgettext(said.context, said.message)
    else:
        text = catalogue.gettext(said.message)
    values = {
        name: worded(value, catalogue) if isinstance(value, tuple) else value
        for name, value in said.values
    }
    return text.format(**values) if values else text
