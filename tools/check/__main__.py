"""Runs each check of one step or exercise, and says how it went."""

import runpy
import sys
from argparse import ArgumentParser
from pathlib import Path
from traceback import extract_tb
from types import SimpleNamespace

from tools.check import NotYetError
from tools.check.exercises import EXERCISES
from tools.check.tutorial import TASKS


def describe(error: Exception, file: str) -> str:
    """With the line of the student's file that it came from, if it did."""
    if isinstance(error, NotYetError):
        return str(error)
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == file]
    place = f"{file}, line {lines[-1]}: " if lines else ""
    return f"{place}{type(error).__name__}: {error}"


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="python -m tools.check", description="Check your answers.")
    parser.add_argument("name", choices=[*TASKS, *EXERCISES])
    parser.add_argument("file", nargs="?", help="your copy of a step (default: my_step1.py ...)")
    options = parser.parse_args(arguments)
    file = options.file or f"my_{options.name}.py"
    is_step = options.name in TASKS
    if is_step and not Path(file).is_file():
        parser.error(f"there is no {file} here: make your copy of the step first")
    failures = 0
    for check in TASKS[options.name] if is_step else [EXERCISES[options.name]]:
        try:
            if is_step:
                check(SimpleNamespace(**runpy.run_path(file)))
            else:
                check()
            print(f"done     {check.__doc__}")
        except Exception as error:  # a student's code may raise anything
            print(f"NOT YET  {check.__doc__}\n         {describe(error, file)}")
            failures += 1
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
