"""`dunesling import FILE --out LEVEL`: makes a track from a circuit's outline, without pygame."""

from argparse import Namespace
from pathlib import Path

from game.cli.output import write_track
from game.editor.model.outlines.importing import import_track


def run(options: Namespace) -> None:
    write_track(import_track(Path(options.file)).level, options.out)
