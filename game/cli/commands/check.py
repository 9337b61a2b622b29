"""`dunesling check FILE`: reads and validates a level."""

import json
from argparse import Namespace
from pathlib import Path

from game.cli.common import show
from game.level.course import Course
from game.level.kinds import GATE
from game.level.level import LevelError
from game.level.library import load_course
from game.tuning import METRES_PER_UNIT

IMPORT_IT = (
    "this is not a level; to race a circuit's outline, import it first: "
    "dunesling import FILE --out LEVEL"
)


def run(options: Namespace) -> None:
    course = _load(options.file)
    level = course.level
    metres = course.lap_length * METRES_PER_UNIT
    gates = [[each.position.x, each.position.z, each.value] for each in level.of_kind(GATE)]
    if options.json:
        findings = {
            "name": level.name,
            "checkpoints": gates,
            "lap_length_m": round(metres, 1),
            "notes": course.notes,
            "laps": level.laps,
            "theme": level.theme,
            "objects": len(level.objects),
        }
        show(json.dumps(findings))
    else:
        summary = f"ready to race, with {len(gates)} checkpoints and a {metres:,.0f} m lap"
        show(f"{level.name}: {summary}", *(f"note: {note}" for note in course.notes))


def _load(track: str) -> Course:
    try:
        return load_course(track)
    except LevelError as error:
        from game.editor.model.outlines.importing import is_outline  # a sound level never needs it

        if Path(track).is_file() and is_outline(Path(track)):  # a pipe cannot be read twice
            raise LevelError(IMPORT_IT) from error
        raise
