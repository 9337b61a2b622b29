"""The text and tables of the report."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import groupby, pairwise
from math import ceil

from game.level.course import Course
from game.level.kinds import Quantity, Role
from game.level.level import Placed
from game.report.course_map import LEGEND, course_maps
from game.report.symbols import Item, numbered_objects
from game.tuning import (
    BOOST,
    CAR,
    CONTACT,
    DEFAULT_HULL,
    GROUND,
    HEALTH,
    HULLS,
    KMH_PER_UNIT_SPEED,
    METRES_PER_UNIT,
    MPH_PER_UNIT_SPEED,
    STEP_SECONDS,
)

STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1c1830; max-width: 52rem; margin: 2rem auto;
       padding: 0 1rem }
h1 { margin-bottom: 0; overflow-wrap: anywhere } h2 { border-bottom: 2px solid #e9b26e }
figure, tr { break-inside: avoid } h2 { break-after: avoid } figure { margin: 1rem 0 }
.author { overflow-wrap: anywhere }
.positions { display: flex; gap: 2rem; align-items: start; font-size: 13px }
.positions td { padding: 0 .6rem }
table { border-collapse: collapse; width: 100%; margin: 1rem 0 }
th, td { text-align: right; padding: .2rem .6rem; border-bottom: 1px solid #ddd }
th:first-child, td:first-child { text-align: left }
.formula { background: #f6f2ea; padding: .5rem 1rem; font-family: ui-monospace, monospace }
.map { width: 100%; background: #fdf6e8; border: 1px solid #ddd }
.legend span { white-space: nowrap; margin-right: 1rem; display: inline-block }
* { vector-effect: non-scaling-stroke }
text { text-anchor: middle; dominant-baseline: middle; fill: #1c1830; stroke: #fdf6e8;
       stroke-width: 3px; paint-order: stroke; font: 600 12px system-ui, sans-serif }
.boundary, .scale { fill: none; stroke: #1c1830; stroke-width: 1.5px }
.soft { stroke-dasharray: 6 4 } .gate { fill: #149a4c } .cp { fill: #0b6b33 }
.symbol, .leader { stroke: #1c1830; stroke-width: .8px } .strut { fill: #1c1830 }
.footprint { fill-opacity: .45; stroke: #6b6480; stroke-width: .6px }
.line { fill: none; stroke: #de4838; stroke-width: 1px } .slot { fill: #1678c8 }
"""
SUBTITLE = "<p>A Dune Sling course report</p>"
LEGEND_ENTRY = (
    '<span><svg width="16" height="12">'
    '<rect class="{css_class}" x="1" y="1" width="14" height="10"/></svg> {words}</span>'
)
ROLES = {
    Role.TALL: "Stops cars and the rope",
    Role.LOW: "Stops cars, unless they jump",
    Role.PATCH: "Acts on a car that passes over",
    Role.MOVING: "Moves; shown at its place in the level",
    Role.SCENERY: "Scenery only",
}


def is_report(start: bytes) -> bool:
    """Whether a file that begins with these bytes is a course report."""
    return start.startswith(b"<!DOCTYPE html>") and SUBTITLE.encode() in start


def report_page(course: Course, author: str = "", grade: str = "") -> str:
    """The whole report, as one HTML page that needs no other file."""
    name = escape(course.level.name)
    items = numbered_objects(course.level)
    byline = "".join(
        f'<p class="author">{label}: <b>{escape(text)}</b></p>'
        for label, text in (("Author", author), ("Expected grade", grade))
        if text
    )
    sections = {
        "The course": _course_section(course, items),
        "Positions": _checkpoints_table(course) + _objects_table(items),
        "The car": _car_section(),
        "Collisions": _collisions_section(),
    }
    body = "".join(f"<section><h2>{key}</h2>{text}</section>\n" for key, text in sections.items())
    return (
        '<!DOCTYPE html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{name}: course report</title><style>{STYLE}</style></head>\n"
        f"<body><h1>{name}</h1>{SUBTITLE}{byline}\n{body}</body></html>\n"
    )


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead>{body}</table>"


def _course_section(course: Course, items: list[Item]) -> str:
    legend = " ".join(
        LEGEND_ENTRY.format(css_class=css_class, words=words) for css_class, words in LEGEND.items()
    )
    edge = (
        "soft: deep sand slows a car and turns it back"
        if course.boundary
        else "the road's barriers"
    )
    notes = "".join(f"<p>Note: {escape(note)}</p>" for note in course.notes)
    return (
        f"<p>The lap is <b>{course.lap_length * METRES_PER_UNIT:,.0f} m</b> long. "
        f"Laps in a race: {course.level.laps}. The boundary is {edge}.</p>"
        f'{_key(items)}<p class="legend">{legend}</p>{course_maps(course, items)}{notes}'
    )


def _key(items: list[Item]) -> str:
    rows = []
    for kind, group in groupby(items, lambda item: item.placed.kind):
        first, *rest = group
        numbers = f"{first.number} to {rest[-1].number}" if rest else str(first.number)
        rows.append((f"{first.symbol.in_text()} {kind.word}", numbers, ROLES[kind.role]))
    return _table(("Key", "Numbers on the map", "What it does"), rows) if rows else ""


def _checkpoints_table(course: Course) -> str:
    # A stage is the stretch from one gate to the next. Gate -1 stands for the start of the lap.
    distances = [course.gate_distance(passed) for passed in range(-1, len(course.gates))]
    stages = [(end - start) * METRES_PER_UNIT for start, end in pairwise(distances)]
    gates = [
        (f"CP{number}", f"{gate.centre.x:.1f}", f"{gate.centre.z:.1f}", f"{stage:,.0f}")
        for number, (gate, stage) in enumerate(zip(course.gates, stages, strict=True), start=1)
    ]
    return _table(("Checkpoint", "x (units)", "z (units)", "Stage along the route (m)"), gates)


def _objects_table(items: list[Item]) -> str:
    rows = [
        (
            f"{symbol.in_text()} {number} {placed.kind.word}",
            f"{placed.position.x:.1f}",
            f"{placed.position.z:.1f}",
            _fourth_field(placed),
        )
        for number, placed, symbol in items
    ]
    half = ceil(len(rows) / 2)
    headings = ("Object", "x (units)", "z (units)", "Rotation")
    tables = "".join(_table(headings, part) for part in (rows[:half], rows[half:]) if part)
    return f'<div class="positions">{tables}</div>'


def _fourth_field(placed: Placed) -> str:
    is_radius = placed.kind.fourth_field is Quantity.RADIUS
    return f"radius {placed.value:g}" if is_radius else f"{placed.value:g}°"


def _car_section() -> str:
    hull = DEFAULT_HULL
    boosted = 1 + BOOST.extra_thrust  # times the usual thrust
    on_pad = boosted + GROUND.pad_thrust
    measures = [
        _measure_row("Scale", 1),
        _measure_row("Length", CAR.length),
        _measure_row("Collision radius", CAR.radius),
        _measure_row("Greatest thrust without boost", hull.thrust, "/s²"),
        _measure_row("Greatest thrust with boost", hull.thrust * boosted, "/s²"),
        _measure_row("Greatest thrust on a boost pad too", hull.thrust * on_pad, "/s²"),
        _measure_row("Reverse thrust", hull.thrust * CAR.reverse_share, "/s²"),
        ("Drag coefficient", f"{hull.drag:g} /s", f"{hull.drag:g} /s"),
        ("Grip coefficient", f"{hull.grip:g} /s", f"{hull.grip:g} /s"),
    ]
    # Each step closes the same share of the gap to the boosted top speed (a geometric series).
    boost_steps = BOOST.overheat_after / STEP_SECONDS
    reached = 1 - (1 - hull.drag * STEP_SECONDS) ** boost_steps
    peak = hull.top_speed * (1 + BOOST.extra_thrust * reached)
    top_speeds = [
        _speed_row("Without boost", hull.top_speed),
        _speed_row("With boost, the limit", hull.top_speed * boosted),
        _speed_row("With boost, the peak of one burst", peak),
    ]
    hull_speeds = [_speed_row(other.name.capitalize(), other.top_speed) for other in HULLS.values()]
    return (
        f"<p>These figures are for the default car, the {hull.name.capitalize()}. Each step of "
        f"1/{1 / STEP_SECONDS:.0f} s changes its velocity <i>v</i> by three forces:</p>"
        '<p class="formula">v += (thrust · nose - drag · v - grip · sideways part of v) · Δt</p>'
        + _table(("", "In the game", "In metres"), measures)
        + "<p>Top speed is where drag cancels thrust: thrust ÷ drag coefficient. A boost nears "
        f"its limit but lasts only {BOOST.overheat_after:g} s, so its peak is a little lower.</p>"
        + _table(("Top speed", "m/s", "km/h", "mph"), top_speeds)
        + _table(("Each car, without boost", "m/s", "km/h", "mph"), hull_speeds)
    )


def _measure_row(label: str, value: float, per: str = "") -> tuple[str, str, str]:
    """A table row that gives a value in the game's units, and in metres."""
    units = "unit" if value == 1 else "units"
    return label, f"{value:g} {units}{per}", f"{value * METRES_PER_UNIT:g} m{per}"


def _speed_row(label: str, speed: float) -> tuple[str, ...]:
    """A table row that gives a speed in m/s, km/h and mph."""
    factors = (METRES_PER_UNIT, KMH_PER_UNIT_SPEED, MPH_PER_UNIT_SPEED)
    return label, *(f"{speed * factor:.1f}" for factor in factors)


def _collisions_section() -> str:
    return f"""
<p>Cars, tanks, struts, posts and barrels are circles; walls, isles and barriers are boxes. Each
move is swept from start to end, so the first contact is found at any speed.</p>
<p class="formula">point in box: |x| ≤ half width and |z| ≤ half length, in the box's frame<br>
circle and box: |centre - nearest point of the box| ≤ r<br>
circle and circle: |centre₁ - centre₂| ≤ r₁ + r₂</p>
<p>Against a box, the car's centre lies in one of eight regions. Beside one of the four faces, the
normal <i>n</i> is that face's. Off one of the four corners, it points from the corner to the car.
Against a circle it points from centre to centre. The part of the velocity along <i>n</i> is
reflected and reduced:</p>
<p class="formula">v' = v - (1 + e)(v · n) n, with e = {CONTACT.restitution:g}</p>
<p>Under {CONTACT.settle_speed * METRES_PER_UNIT:g} m/s of approach, e is 0: the car settles and
slides, with an extra drag of {CONTACT.scrape_drag:g} /s. Two cars exchange an impulse <i>j</i>,
with e = {CONTACT.car_restitution:g}:</p>
<p class="formula">j = -(1 + e)((v₁ - v₂) · n) ÷ (1/m₁ + 1/m₂)<br>
v₁' = v₁ + j n / m₁, and v₂' = v₂ - j n / m₂</p>
<p>Each new contact costs {HEALTH.collision_cost:g} of a car's {HEALTH.full:g} health, at most once
in {HEALTH.collision_gap:g} s.</p>"""
