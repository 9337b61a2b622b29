"""The command line. Each command is a module in commands/, imported only when it is used."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

BAD_INPUT = 2
INTERRUPTED = 130
MODULE_OF_COMMAND = {None: "menu", "import": "import_outline"}  # the rest have their own names


class CommandError(Exception):
    """Something that the user can put right. It is printed without a traceback."""


def main(arguments: Sequence[str] | None = None) -> int:
    # Both must be set before numpy and pygame are imported. Idle threads double numpy's start-up.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    # A track's name may not fit the console's alphabet.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED


@contextmanager
def _loading_code() -> Iterator[None]:
    """Code is never garbage, and the collector's searches through it would slow every launch."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # what exists now is left out of later searches too
        gc.enable()


def _run(arguments: Sequence[str] | None) -> int:
    with _loading_code():
        from game.cli.parser import build_parser
        from game.level.level import LevelError

        options = build_parser().parse_args(arguments)
        module = MODULE_OF_COMMAND.get(options.command, options.command)
        command = import_module(f"game.cli.commands.{module}")
    try:
        command.run(options)
    except LevelError as error:
        for each in (error, *error.others):
            print(each.located(options.file), file=sys.stderr)
        return BAD_INPUT
    except CommandError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    return 0
