"""A level's settings, which are comments so that other programs can still read the file."""

from dataclasses import replace
from math import inf

from game.level.format.lines import COMMENT, LONGEST_QUOTE, Line, number_in
from game.level.level import FORMAT_VERSION, MAX_LAPS, THEME_NAMES, Level, LevelError

MAX_SETTINGS = 100  # lines: any more are plain comments


def with_settings(level: Level, lines: list[Line]) -> Level:
    settings = [(setting, line.number) for line in lines if (setting := line.setting)]
    for (key, text), line_number in settings[:MAX_SETTINGS]:
        level = _with_setting(level, key, text, line_number)
    return level


def _with_setting(level: Level, key: str, text: str, line: int) -> Level:
    if key == "name":
        return replace(level, name=text or level.name)
    value = COMMENT.split(text)[0].strip()[:LONGEST_QUOTE]
    number = number_in(value)
    if key == "dunesling":
        if number is not None and number > FORMAT_VERSION:
            raise LevelError(f"format {value} needs a newer Dune Sling", line)
        return level
    if key == "laps":
        if number is None or not 1 <= number <= MAX_LAPS or number % 1:
            cause = f"laps is {value!r}; it must be a whole number, 1 to {MAX_LAPS}"
            raise LevelError(cause, line)
        return replace(level, laps=int(number))
    if key == "theme" and value.lower() in THEME_NAMES:
        return replace(level, theme=value.lower())
    if key == "author-time" and number is not None and 0 < number < inf:
        return replace(level, author_time=number)
    wanted = ", ".join(THEME_NAMES) if key == "theme" else "a number of seconds"
    note = f"line {line}: {key} {value!r} is left out; give {wanted}"
    return replace(level, notes=(*level.notes, note))
