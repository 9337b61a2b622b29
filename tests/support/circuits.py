"""Made-up circuits with the awkward features of real ones, and the files that people keep."""

import json

import numpy as np

from game.level import polyline

# Corners in metres: east, north, and the radius of the bend there.
CIRCUITS = {
    "hairpins": "0 0 20, 1100 0 12, 1100 30 12, 600 120 60, 640 420 15, 950 520 10, 940 545 10,"
    " 420 520 40, 330 200 25, 200 560 12, 170 555 12, 150 250 90, -80 200 40",
    "side by side": "0 0 9, 1000 0 9, 1000 20 9, 350 20 30, 350 300 40, 800 300 12, 800 326 12,"
    " 100 326 50, 0 200 50",
    "figure of eight": "0 0 60, 500 -60 120, 1100 380 100, 1500 330 15, 1490 290 15, 1250 60 90,"
    " 900 80 150, 420 420 40, 300 330 30, 160 420 30, -40 300 80",
    "shallow crossing": "0 0 60, 1400 330 70, 1560 160 70, 1400 0 70, 0 330 60, -140 160 60",
    "chicanes": "0 0 70, 1100 0 8, 1105 35 8, 1500 20 300, 1750 500 10, 1720 520 10, 1800 850 60,"
    " 1550 900 50, 1150 330 30, 1050 320 30, 1000 230 30, 0 170 70",
    "street": "0 0 10, 500 0 10, 500 200 10, 560 200 10, 560 330 8, 620 330 8, 620 230 10,"
    " 900 230 15, 900 480 15, 420 480 12, 420 60 10, 120 60 10, 120 180 8, 0 180 10",
    "snail": "0 0 80, 900 0 90, 900 420 90, 560 420 60, 560 200 30, 720 200 25, 720 300 18,"
    " 770 300 18, 770 110 40, 460 110 50, 460 500 40, 1100 620 12, 1095 650 12, 0 560 60",
    "karts": "0 0 9, 220 0 9, 220 120 8, 195 120 8, 195 25 8, 170 25 8, 170 120 8, 145 120 8,"
    " 145 25 8, 110 25 8, 110 120 12, 40 120 8, 80 50 8, 0 60 9",
    "oval": "0 0 250, 1500 0 250, 1500 700 250, 0 700 250",
    "paper clip": "0 0 14, 1000 0 14, 1000 30 14, 600 30 20, 590 90 20, 400 90 20,"
    " 390 30 20, 0 30 14",
}
ARC_POINTS = 12


def circuit(name, count=600):
    """Evenly spaced points round one lap."""
    east, north, radii = np.array([row.split() for row in CIRCUITS[name].split(",")], float).T
    corners = east + 1j * north
    sides = polyline.steps(corners)
    before = np.roll(sides, 1)
    cuts = radii * np.tan(abs(np.angle(sides / before)) / 2)
    cuts = np.minimum(cuts, np.minimum(abs(sides), abs(before)) / 2)
    entries = corners - polyline.units(before) * cuts
    exits = corners + polyline.units(sides) * cuts
    t = np.linspace(0, 1, ARC_POINTS)[:, None]
    loop = (entries * (1 - t) ** 2 + 2 * corners * t * (1 - t) + exits * t**2).T.ravel()
    spacing = polyline.distances(loop)[-1] / count
    return polyline.resampled(loop, np.zeros(len(loop), bool), spacing)[0]


def ride(lap, laps=1.0, jitter=0.0, seed=0):
    """As a receiver records it: shaking, with a stop a third of the way round."""
    order = np.arange(round(len(lap) * laps)) % len(lap)
    order = np.insert(order, len(lap) // 3, [len(lap) // 3] * 60)
    shake = np.random.default_rng(seed).normal(0, jitter, (2, len(order)))
    return lap[order] + shake[0] + 1j * shake[1]


def degrees(points, longitude=9.0, latitude=61.0):
    """Pairs of longitude and latitude."""
    east = points.real / 111_195 / np.cos(np.radians(latitude)) + longitude
    return np.column_stack(((east + 180) % 360 - 180, points.imag / 111_195 + latitude)).tolist()


def as_csv(points, heading="x,y", row="{x:.3f},{y:.3f}"):
    rows = [row.format(x=point.real, y=point.imag, n=n) for n, point in enumerate(points)]
    return "\n".join([heading, *rows]) + "\n"


def as_geojson(points, name="Test Ring", **place):
    line = {"type": "LineString", "coordinates": degrees(points, **place)}
    return json.dumps({"type": "Feature", "properties": {"Name": name}, "geometry": line})


def as_gpx(points, name="Test Ride"):
    rows = "".join(f'<trkpt lat="{lat:.7f}" lon="{lon:.7f}"/>\n' for lon, lat in degrees(points))
    return (
        '<?xml version="1.0"?>\n<gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">\n'
        f"<trk><name>{name}</name><trkseg>\n{rows}</trkseg></trk></gpx>\n"
    )
