"""Seeded random levels of the kinds that people build, with their mistakes too."""

from math import cos, degrees, hypot, sin, tau
from random import Random

from game.geometry.vector import Vector

CLUTTER = (
    *("Wall", "Isle", "IsleCorner", "Tank", "SunkenTank", "Tribune", "Interstellar", "Barrel"),
    *("Post", "Bomb", "Ramp", "Sand", "Slick", "BoostPad", "Repair", "Platform"),
)
WALL_PITCH = 9.0  # units between the pieces of a long wall


def line(word, x, z, value=0):
    return f"{word} {x:.2f} {z:.2f} {value:.1f}"


def wall(x0, z0, x1, z1):
    pieces = max(1, round(hypot(x1 - x0, z1 - z0) / WALL_PITCH))
    start, end = Vector(x0, z0), Vector(x1, z1)
    middles = [start.lerp(end, (piece + 0.5) / pieces) for piece in range(pieces)]
    return [line("Wall", each.x, each.z, degrees((end - start).heading())) for each in middles]


def desert(seed):
    """Gates anywhere and at any angle, among clutter that may overlap. All of it can be raced."""
    random = Random(seed)
    size, gates, count = random.choice((60, 120, 250)), [], random.randint(2, 7)

    def anywhere():
        return Vector(random.uniform(-size, size), random.uniform(-size, size))

    while len(gates) < count:
        spot = anywhere()
        if all(spot.distance_to(gate) > 28 for gate in gates):
            gates.append(spot)
    rows = [line("Checkpoint", gate.x, gate.z, _any_rotation(random)) for gate in gates]
    for _ in range(random.randint(0, size // 3)):
        spot = anywhere()
        if all(spot.distance_to(gate) > 22 for gate in gates):
            rows.append(line(random.choice(CLUTTER), spot.x, spot.z, _any_rotation(random)))
    for word, chance, most in (("Start", 0.4, 4), ("Waypoint", 0.3, 9)):
        for _ in range(random.randint(1, most) if random.random() < chance else 0):
            spot = anywhere()
            rows.append(line(word, spot.x, spot.z, _any_rotation(random)))
    for word in ("Bomb", "Barrel"):
        if random.random() < 0.3:
            gate = random.choice(gates)
            rows.append(line(word, gate.x + random.uniform(-2, 2), gate.z))
    return "\n".join(rows)


def maze(seed, side=None):
    """Every cell can be reached from every other. Gates stand in cells, dead ends included."""
    random = Random(seed)
    side, pitch = side or random.randint(3, 5), random.choice((22, 27, 36))
    cells = [(x, z) for x in range(side) for z in range(side)]
    doors, trail, visited = set(), [cells[0]], {cells[0]}
    while trail:
        x, z = trail[-1]
        onward = [(x + 1, z), (x - 1, z), (x, z + 1), (x, z - 1)]
        if onward := [cell for cell in onward if cell in cells and cell not in visited]:
            trail.append(random.choice(onward))
            visited.add(trail[-1])
            doors.add(frozenset(trail[-2:]))
        else:
            trail.pop()
    rows = []
    for x, z in ((x, z) for x in range(-1, side) for z in range(-1, side)):
        right, top = (x + 0.5) * pitch, (z + 0.5) * pitch
        if z >= 0 and frozenset({(x, z), (x + 1, z)}) not in doors:
            rows += wall(right, top - pitch, right, top)
        if x >= 0 and frozenset({(x, z), (x, z + 1)}) not in doors:
            rows += wall(right - pitch, top, right, top)
    for x, z in random.sample(cells, random.randint(2, 4)):
        rows.append(line("Checkpoint", x * pitch, z * pitch, random.choice((0, 90))))
    if random.random() < 0.5:
        x, z = random.choice(cells)
        rows.append(line("Start", x * pitch, z * pitch, _any_rotation(random)))
    return "\n".join(rows)


def road(seed, scale=1):
    """A wavy ring or a figure of eight, of changing width, with things left lying on it."""
    random = Random(seed)
    count, radius = random.randint(8, 18) * scale, random.uniform(70, 150) * scale
    is_eight, widths = random.random() < 0.35, random.choice(((9, 16), (14, 30), (24, 60)))
    points, rows = [], []
    for index in range(count):
        angle, reach = index * tau / count, radius + random.uniform(-0.3, 0.3) * radius / scale
        points.append(
            Vector(reach * cos(angle), reach * (sin(2 * angle) / 2 if is_eight else sin(angle)))
        )
    sizes = [random.uniform(*widths) for _ in points]
    rows = [line("Road", each.x, each.z, size) for each, size in zip(points, sizes, strict=True)]
    gates = sorted(random.sample(range(count), random.randint(2, 6) * scale))
    for index in gates[:: random.choice((1, -1))]:
        heading = (points[(index + 1) % count] - points[index - 1]).heading()
        rows.append(line("Checkpoint", points[index].x, points[index].z, degrees(heading)))
    for index in random.sample(range(count), random.randint(0, count // 2)):
        spot = points[index] + Vector.from_heading(random.uniform(0, tau), random.uniform(0, 25))
        if sizes[index] > 24 or spot.distance_to(points[index]) > 20:
            word = random.choice(CLUTTER[:-1]) if sizes[index] > 24 else "Post"
            rows.append(line(word, spot.x, spot.z, _any_rotation(random)))
    if random.random() < 0.3:
        spot = random.choice(points) + Vector(random.uniform(-30, 30), random.uniform(-30, 30))
        rows.append(line("Start", spot.x, spot.z, _any_rotation(random)))
    return "\n".join(rows)


def _any_rotation(random):
    return random.choice((0, 90, random.uniform(0, 360)))
