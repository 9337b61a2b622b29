"""`dunesling check FILE`: reads and validates a level."""

import json
from argparse import Namespace

from game.cli.common import show
from game.level.kinds import GATE
from game.level.library import load_course
from game.tuning import METRES_PER_UNIT


def run(options: Namespace) -> None:
    course = load_course(options.file)
    level, metres = course.level, course.lap_length * METRES_PER_UNIT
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
