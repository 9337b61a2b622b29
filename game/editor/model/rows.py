"""One line of a level file, kept as its author wrote it until the object on it is changed."""

from dataclasses import dataclass

from game.level.format.lines import number_in, split_line
from game.level.format.writer import number_text
from game.level.level import Placed

PLAIN_COLUMNS = (0, 1, 2)  # where x, z and the fourth field stand among a line's numbers
HEIGHT_COLUMNS = (0, 2, 3)
THREE_ANGLE_COLUMNS = (0, 2, 4)


@dataclass(frozen=True)
class Row:
    """A line's text, and the object or setting that it holds, if any."""

    text: str
    placed: Placed | None = None  # None for a comment, a title, a blank or an unknown type
    setting: str = ""  # its key, if the line is a setting
    has_height: bool = False  # the text is 'Type x y z rotation'
    is_edited: bool = False  # the text no longer says what `placed` does

    def written(self, with_height: bool) -> str:
        """An edited line keeps its type word, separator, extra columns and comment."""
        if self.placed is None or (not self.is_edited and self.has_height == with_height):
            return self.text
        line = split_line(0, self.text)
        word, *cells = line.fields
        columns = _columns(cells) if self.has_height else PLAIN_COLUMNS
        cells = [cell for column, cell in enumerate(cells) if column not in columns]
        if not with_height:
            columns = PLAIN_COLUMNS
        elif columns == PLAIN_COLUMNS:
            columns = HEIGHT_COLUMNS
            cells = ["0", *cells]
        separator = line.separator
        point = "," if separator != "," and "," in "".join(line.fields) else "."
        numbers = (self.placed.position.x, self.placed.position.z, self.placed.value)
        for column, number in zip(columns, numbers, strict=True):
            cells.insert(column, number_text(number).replace(".", point))
        content = separator.join([word, *(cell.replace(separator, ".") for cell in cells)])
        return f"{content} {line.comment}" if line.comment else content


def _columns(cells: list[str]) -> tuple[int, int, int]:
    if len(cells) < 3:
        return PLAIN_COLUMNS
    has_three_angles = len(cells) >= 6 and all(number_in(cell) is not None for cell in cells[:6])
    return THREE_ANGLE_COLUMNS if has_three_angles else HEIGHT_COLUMNS
