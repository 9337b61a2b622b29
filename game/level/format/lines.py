"""Splits a level's text into lines, and each line into fields, as people really write them."""

import io
import re
import unicodedata
from dataclasses import dataclass

from game.level.format.thousands import shows_decimal_comma, without_thousands_marks

MAX_QUOTE_LENGTH = 30  # characters of the file that a message repeats
NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
# A spreadsheet's failed formula, such as #REF!, is a bad number and not a comment.
COMMENT = re.compile(r"#(?!REF!|VALUE!|DIV/0!|NUM!|N/A|NAME\?)|//")
SETTING = re.compile(
    r"[\s\"]*#\s*(dunesling|name|laps|theme|author-time|surface|barriers)\s*:(.*)",
    re.IGNORECASE | re.DOTALL,
)
# Word processors turn a minus into a dash, and spreadsheets put quotes round their cells.
TYPOGRAPHY = str.maketrans("\u2212\u2013", "--", "\"'\u201c\u201d\u200b\ufeff°")
QUOTED_NUMBER = re.compile(
    r"""(?<![^\s,;]) ["'“] [ ]?  # a quote that starts a cell
    ([-+\u2212\u2013]? \d (?:[\d,. ]|(?<=\d)'){0,30}?) °?  # digits, and the marks between them
    ["'”] (?![^\s,;])  # a quote that ends it""",
    re.VERBOSE,
)
# A quoted cell is one field, so its commas and spaces go in disguise while the line is split.
# The stand-ins are from Unicode's private use area, which no real text has.
DISGUISE = str.maketrans(", ", "\ue000\ue001")
UNDISGUISE = str.maketrans("\ue000\ue001", ", ")
FULL_ROW = 4  # cells: type, x, z and rotation
TYPE_WORD = re.compile(r"([^ ,;]*)( ?[,;]? ?)(.*)")  # the word, its separator, and the rest
SPACED_SEPARATOR = re.compile(r" ?, | ,| ")


@dataclass(frozen=True)
class Line:
    """One line of a level file, as it was written and as it was understood."""

    number: int  # from 1
    text: str
    fields: tuple[str, ...]  # the type word, then the numbers; an empty cell is ""
    comment: str  # with its # or //

    @property
    def word(self) -> str:
        return type_word(self.fields[0]) if self.fields else ""

    @property
    def numbers(self) -> list[float]:
        """Those that follow the type word, up to the first field that is not one."""
        numbers = []
        for field in self.fields[1:]:
            if (number := number_in(field)) is None:
                break
            numbers.append(number)
        return numbers

    @property
    def separator(self) -> str:
        """What stands between the fields, so that an edited line can be written the same way."""
        content = QUOTED_NUMBER.sub("0", self.text.removesuffix(self.comment))
        if ";" in content:
            return ";"
        if "\t" in content.strip():
            return "\t"
        unquoted = split_line(self.number, content).fields
        return "," if content.count(",") > "".join(unquoted).count(",") else " "

    @property
    def setting(self) -> tuple[str, str] | None:
        """The key and the value, if this is a line such as "# laps: 3"."""
        match = SETTING.fullmatch(self.text)
        if match is None:
            return None
        key, value = match.groups()
        value = value.rstrip(",; \t")  # a spreadsheet pads the row with empty cells
        if self.text.lstrip().startswith('"'):
            value = value.removesuffix('"').replace('""', '"')
        return key.lower(), value.strip()


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """As a text editor counts them, from 1. `str.splitlines` would also break at a form feed."""
    lines = io.StringIO(text, newline=None)  # universal newlines: any system's line ends will do
    return [(number, line.removesuffix("\n")) for number, line in enumerate(lines, start=1)]


def split_lines(text: str) -> list[Line]:
    """Every line that is not blank."""
    return [split_line(number, line) for number, line in numbered_lines(text) if line.strip()]


def split_line(number: int, text: str) -> Line:
    content = COMMENT.split(text, maxsplit=1)[0]
    plain = QUOTED_NUMBER.sub(_as_one_field, unicodedata.normalize("NFKC", content))
    plain = _ungrouped(plain.translate(TYPOGRAPHY))
    plain = " ".join(plain.split()).strip(",; ")
    fields: tuple[str, ...] = ()
    if plain and (match := TYPE_WORD.fullmatch(plain)):
        word, separator, rest = match.groups()
        cells = _cells(rest, after_comma="," in separator)
        fields = tuple(field.translate(UNDISGUISE) for field in (word, *cells))
    return Line(number, text, fields, text[len(content) :])


def has_decimal_commas(lines: list[Line]) -> bool:
    return any(shows_decimal_comma(field) for line in lines for field in line.fields[1:])


def _as_one_field(quoted: re.Match[str]) -> str:
    return without_thousands_marks(quoted[1].translate(TYPOGRAPHY).strip()).translate(DISGUISE)


def _ungrouped(text: str) -> str:
    """A spreadsheet's row needs no quotes round a thousands mark that is not its separator."""
    for separator in ";\t,":
        cells = [without_thousands_marks(cell) for cell in text.split(separator)]
        if [len(cell.split()) for cell in cells[:FULL_ROW]] == [1] * FULL_ROW:
            return separator.join(cells)
    return text


def _cells(text: str, after_comma: bool) -> list[str]:
    """A comma inside a number is a decimal comma, so long as something else separates them."""
    if ";" in text:
        return [cell.strip() for cell in text.split(";")]
    cells = SPACED_SEPARATOR.split(text) if text else []
    commas_separate = after_comma or len(cells) == 1 or ", " in text or " ," in text
    is_short = commas_separate and "," in text and len(cells) < 3
    if is_short or any(cell.count(",") > 1 for cell in cells):
        return [cell.strip() for cell in text.split(",")]
    return cells


def type_word(field: str) -> str:
    """As it is looked up in the table of kinds."""
    return field.lower().rstrip(".:").removesuffix(".x")


def number_in(field: str) -> float | None:
    return float(field.replace(",", ".")) if NUMBER.fullmatch(field) else None
