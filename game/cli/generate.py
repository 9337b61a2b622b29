"""`dunesling generate --seed N --out FILE`: writes a random track, without importing pygame."""

from argparse import Namespace
from os.path import lexists

from game.cli import CommandError
from game.cli.common import show, writing
from game.editing.generator import generate_level
from game.level.writer import level_text
from game.storage.home import write_atomically


def run(options: Namespace) -> None:
    level, path = generate_level(options.seed), options.out
    data = level_text(level).encode()
    with writing(path):
        if lexists(path) and not (path.is_file() and path.read_bytes() in (data, b"")):
            raise CommandError(f"{path}: something else is there; choose another name")
        write_atomically(path, data)
    show(f"{level.name}: written to {path}")
