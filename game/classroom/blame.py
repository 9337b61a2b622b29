"""Words a fault as compilers do, `file:line: cause`, so that an editor can jump to the line."""

from collections.abc import Sequence
from pathlib import Path

Place = tuple[str, int]  # a file, and a line in it


def blame(path: Path, cause: str, places: Sequence[Place]) -> str:
    """Gives `line: cause`. The places are the files and lines of a traceback, innermost first.

    The line is the driver file's own. If the fault lies deeper, in a file beside it, the cause
    names that one too.
    """
    line = next((line for file, line in places if Path(file) == path), 1)
    for file, its_line in places:
        if Path(file) == path:
            break
        if Path(file).parent == path.parent:
            return f"{line}: in {Path(file).name}:{its_line}: {cause}"
    return f"{line}: {cause}"
