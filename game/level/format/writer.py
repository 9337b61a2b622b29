"""Writes a Level as text that the reader turns back into the same Level."""

from game.level.level import FORMAT_VERSION, Level, Placed


def level_text(level: Level) -> str:
    return "\n".join([*setting_lines(level).values(), *map(object_line, level.objects)]) + "\n"


def setting_lines(level: Level) -> dict[str, str]:
    settings = {
        "dunesling": str(FORMAT_VERSION),
        "name": " ".join(level.name.split()),  # a line break would turn the rest into an object
        "laps": str(level.laps),
        "theme": level.theme,
    }
    if level.surface != Level.surface:
        settings["surface"] = level.surface
    if not level.barriers:
        settings["barriers"] = "no"
    if level.author_time is not None:
        settings["author-time"] = number_text(level.author_time)
    return {key: f"# {key}: {value}" for key, value in settings.items()}


def object_line(placed: Placed) -> str:
    numbers = (placed.position.x, placed.position.z, placed.value)
    return " ".join([placed.kind.word, *map(number_text, numbers)])


def number_text(number: float) -> str:
    """The shortest text that reads back exactly. Adding zero turns -0.0 into 0.0."""
    return repr(float(number) + 0.0).removesuffix(".0")
