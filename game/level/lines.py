"""Splits a level's text into lines, and each line into fields, as people really write them."""

import re
import unicodedata
from dataclasses import dataclass

NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
COMMENT = re.compile(r"#|//")
SETTING = re.compile(
    r"[\s\"]*#\s*(dunesling|name|laps|theme|author-time)\s*:(.*)", re.IGNORECASE | re.DOTALL
)
# Word processors turn a minus into a dash, and spreadsheets put quotes round their cells.
TYPOGRAPHY = str.maketrans("\u2212\u2013", "--", "\"'\u201c\u201d\u200b\ufeff")


@dataclass(frozen=True)
class Line:
    number: int  # from 1
    text: str
    fields: tuple[str, ...]  # the type word, then the numbers; an empty cell is ""
    comment: str  # with its # or //

    @property
    def word(self) -> str:
        """The type word as it is looked up."""
        return self.fields[0].lower().removesuffix(".x") if self.fields else ""

    @property
    def setting(self) -> tuple[str, str] | None:
        match = SETTING.fullmatch(self.text)
        if match is None:
            return None
        value = match[2].rstrip(",; \t")  # a spreadsheet pads the row with empty cells
        if self.text.lstrip().startswith('"'):
            value = value.removesuffix('"').replace('""', '"')
        return match[1].lower(), value.strip()


def split_lines(text: str) -> list[Line]:
    """Every line that is not blank."""
    rows = enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1)
    return [split_line(number, row) for number, row in rows if row.strip()]


def split_line(number: int, text: str) -> Line:
    content = COMMENT.split(text, maxsplit=1)[0]
    plain = unicodedata.normalize("NFKC", content).translate(TYPOGRAPHY).strip().strip(",; \t")
    if not plain:
        return Line(number, text, (), text[len(content) :])
    # Whatever follows the type word separates the fields; any other comma is a decimal comma.
    if ";" in plain:
        fields = plain.replace(";", " ; ").split() if _is_spaced(plain) else plain.split(";")
        fields = [field for field in fields if field != ";"]
    elif re.match(r"[^\s,]+\s*,", plain):
        fields = _comma_separated(content, plain)
    else:
        fields = [field.rstrip(",") for field in plain.split() if field != ","]
        if len(fields) == 2 and "," in fields[1]:  # "Wall 10,20,90"
            fields[1:] = fields[1].split(",")
    return Line(number, text, tuple(field.strip() for field in fields), text[len(content) :])


def _is_spaced(plain: str) -> bool:
    """Whether spaces also separate fields, as in "Wall 10; 20; 90"."""
    return len(plain.split(";")[0].split()) > 1


def _comma_separated(content: str, plain: str) -> list[str]:
    if re.search(r'"[^",]*\d,\d+"', content):  # a decimal comma in a quoted cell
        content = re.sub(r'"([^",]*\d),(\d+)"', r"\1.\2", content)
        return list(split_line(0, content).fields)
    # In "Wall, 10,5, 20, 0" it is the commas with a space after them that separate.
    spaced = re.split(r"\s*,\s+", plain)
    if len(spaced) >= 3 and all(NUMBER.fullmatch(field) for field in spaced[1:]):
        return spaced
    return plain.split(",")


def number_in(field: str) -> float | None:
    return float(field.replace(",", ".")) if NUMBER.fullmatch(field) else None
