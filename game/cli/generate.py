"""`dunesling generate --seed N --out FILE`: writes a random track, without importing pygame."""

from argparse import Namespace
from contextlib import suppress

from game.cli.common import show
from game.cli.output import output_file
from game.editor.model.generator import generate_level
from game.level.format.writer import level_text


def run(options: Namespace) -> None:
    level, path = generate_level(options.seed), options.out
    data = level_text(level).encode()
    with suppress(OSError):  # if the folder cannot be made, writing the file will say why
        path.parent.mkdir(parents=True, exist_ok=True)
    # Any other level may be somebody's work, so only the very same track is replaced.
    with output_file(path, "this track", lambda start: start == data) as file:
        file.write(data)
    show(f"{level.name}: written to {path}")
