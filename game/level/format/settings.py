"""A level's settings, which are comments so that other programs can still read the file."""

from dataclasses import replace
from math import inf

from game.level.format.lines import COMMENT, MAX_QUOTE_LENGTH, Line, number_in
from game.level.level import FORMAT_VERSION, MAX_LAPS, SURFACE_NAMES, THEME_NAMES, Level, LevelError
from game.translation import _

MAX_SETTINGS = 100  # lines: any more are plain comments
ANSWERS = {"yes": True, "no": False}


def with_settings(level: Level, lines: list[Line]) -> Level:
    settings = [(setting, line.number) for line in lines if (setting := line.setting)]
    for (key, text), line_number in settings[:MAX_SETTINGS]:
        level = _with_setting(level, key, text, line_number)
    return level


def _with_setting(level: Level, key: str, text: str, line: int) -> Level:
    if key == "name":
        return replace(level, name=text or level.name)
    value = COMMENT.split(text)[0].strip()[:MAX_QUOTE_LENGTH]
    number = number_in(value)
    if key == "dunesling":
        if number is not None and number > FORMAT_VERSION:
            cause = _("format {version} needs a newer Dune Sling")
            raise LevelError(cause.format(version=value), line)
        return level
    if key == "laps":
        if number is None or not 1 <= number <= MAX_LAPS or number % 1:
            cause = _("laps is {value!r}; it must be a whole number, 1 to {limit}")
            raise LevelError(cause.format(value=value, limit=MAX_LAPS), line)
        return replace(level, laps=int(number))
    if key == "theme" and value.lower() in THEME_NAMES:
        return replace(level, theme=value.lower())
    if key == "author-time" and number is not None and 0 < number < inf:
        return replace(level, author_time=number)
    if key == "surface" and value.lower() in SURFACE_NAMES:
        return replace(level, surface=value.lower())
    if key == "barriers" and value.lower() in ANSWERS:
        return replace(level, barriers=ANSWERS[value.lower()])
    # A bad value is only noted, since the line may have been meant as a plain comment.
    if key == "theme":
        note = _("line {line}: theme {value!r} is left out; give {themes}")
    elif key == "surface":
        note = _("line {line}: surface {value!r} is left out; give {surfaces}")
    elif key == "barriers":
        note = _("line {line}: barriers {value!r} is left out; give yes or no")
    else:
        note = _("line {line}: author-time {value!r} is left out; give a number of seconds")
    note = note.format(
        line=line, value=value, themes=", ".join(THEME_NAMES), surfaces=", ".join(SURFACE_NAMES)
    )
    return replace(level, notes=(*level.notes, note))
