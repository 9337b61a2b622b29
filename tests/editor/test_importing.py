"""Real circuits' outlines become tracks of the same shape, or are refused with the reason."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from game.cli import main
from game.editor.model.outlines.importing import import_track, is_outline, read_outline
from game.editor.model.outlines.lap import one_lap
from game.level import polyline
from game.level.format.reader import parse_level, read_level
from game.level.kinds import GATE, POST, ROAD
from game.level.road import Road
from tests.support.circuits import CIRCUITS, as_csv, as_geojson, as_gpx, circuit, degrees, ride

LAP = circuit("hairpins", 200)
SMALL = circuit("chicanes", 40)


@pytest.fixture
def saved(tmp_path):
    def save(text, name="circuit.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


def shape(loop):
    """Evenly spaced points, round the origin and at one size, so that loops can be compared."""
    spacing = polyline.distances(loop)[-1] / 400
    points = polyline.resampled(loop, np.zeros(len(loop), bool), spacing)[0]
    return (points - points.mean()) / points.std()


def assert_same_lap(found, wanted, within):
    """The same shape, the same way up and the same way round, once. It may start anywhere."""
    found, wanted = shape(found), shape(wanted)
    errors = [abs(np.roll(found, start) - wanted).mean() for start in range(len(found))]
    assert min(errors) < within


@pytest.mark.parametrize("name", CIRCUITS)
def test_a_circuit_keeps_its_shape_and_gets_room_for_the_road(saved, name):
    level = import_track(saved(as_csv(circuit(name)))).level
    road = Road(level.of_kind(ROAD))
    assert_same_lap(road.points, circuit(name), within=0.13)
    assert 950 < road.length < 1550
    assert len(level.of_kind(GATE)) >= 6
    assert level.of_kind(POST)
    # Only a crossing may take any barrier away.
    edges = np.concatenate((road.edge(1), road.edge(-1)))
    assert (road.depth(edges) > 1).any() == (name in ("figure of eight", "shallow crossing"))


def test_rivals_finish_an_imported_figure_of_eight(saved, tmp_path, capsys):
    level = str(tmp_path / "eight.txt")
    assert main(["import", str(saved(as_gpx(circuit("figure of eight")))), "--out", level]) == 0
    assert main(["simulate", level, "--cars", "2", "--laps", "1", "--json"]) == 0
    results = json.loads(capsys.readouterr().out.splitlines()[-1])["results"]
    assert all(car["finished"] and 20 < car["time"] < 35 for car in results)


@pytest.mark.parametrize(
    "text",
    [
        as_csv(SMALL, "# x_m,y_m,w_tr_right_m,w_tr_left_m", "{x},{y},3.5,3.5"),
        as_csv(SMALL / 10, "# made with x, y\n# s_m; x_m; y_m", "{n}; {x}; {y}"),
        as_csv(SMALL, "My circuit\n\nY (m);X (m)", "{y:.2f};{x:.2f}").replace(".", ","),
        as_csv(SMALL, "\ufeffposX\tposY\tposZ", "{x}\t0.5\t{y}").replace("\n", "\r\n"),
        as_csv(SMALL + 500_000 + 6_000_000j, "Easting,Northing", '"{x:,.2f}","{y:,.2f}"'),
        as_csv(SMALL, "", "{n}  {x:e}  {y:e}"),
        "Lat G,Latitude,Longitude\n" + "".join(f"0,{b},{a}\n" for a, b in degrees(SMALL)),
        "X,Y\n" + "".join(f"{a},{b}\n" for a, b in degrees(SMALL)),
        as_geojson(SMALL, longitude=179.99, latitude=-45),
        json.dumps({"type": "MultiPolygon", "coordinates": [[degrees(SMALL)]]}),
        as_gpx(SMALL).replace("<trkseg>", "").replace("</trkseg>", "").replace("trk", "rte"),
    ],
    ids=range(11),
)
def test_each_form_of_a_file_gives_the_same_line(saved, text):
    assert_same_lap(read_outline(saved(text)).points, SMALL, within=0.002)


def test_pieces_from_a_street_map_are_joined_and_the_pit_lane_is_left_out(saved):
    pit_lane = np.array([LAP[5], LAP[8] - 40j, LAP[30] - 40j, LAP[35]])
    pieces = [LAP[5:36], pit_lane, np.append(LAP[120:], LAP[:6])[::-1], LAP[35:121]]
    text = json.dumps({"type": "MultiLineString", "coordinates": [*map(degrees, pieces)]})
    assert_same_lap(read_outline(saved(text)).points, LAP, within=0.01)


@pytest.mark.parametrize(
    "pit_lane", [[0, 0, 10 - 20j, 90 - 20j, 100], [0, 10 - 200j, 90 - 200j, 100, 100]]
)
def test_a_pit_lane_is_left_out_though_it_repeats_a_point_or_is_the_longest_piece(saved, pit_lane):
    pieces = [[0, 50 + 1j, 100], pit_lane, [100, 200, 200 + 90j], [200 + 90j, -99 + 90j, -99, 0]]
    lines = [degrees(np.array(piece, complex)) for piece in pieces]
    text = json.dumps({"type": "MultiLineString", "coordinates": lines})
    wanted = np.array([0, 50 + 1j, 200, 200 + 90j, -99 + 90j, -99])
    assert_same_lap(read_outline(saved(text)).points, wanted, within=0.02)


@pytest.mark.parametrize("tags", [{"name": "Pit Lane"}, {"raceway": "pitlane"}])
def test_a_pit_lane_that_runs_straight_on_is_known_by_its_tags(saved, tags):
    bend = [0, 50 - 40j, 100]
    rest = [100, 200, 200 + 90j, -99 + 90j, -99, 0]
    features = [
        {
            "type": "Feature",
            "properties": properties,
            "geometry": {"type": "LineString", "coordinates": degrees(np.array(piece, complex))},
        }
        for piece, properties in ((bend, {"name": "Pit Straight"}), ([0, 100], tags), (rest, {}))
    ]
    text = json.dumps({"type": "FeatureCollection", "features": features})
    assert_same_lap(read_outline(saved(text)).points, np.array(bend + rest[1:-1]), within=0.02)


@pytest.mark.parametrize(
    "text",
    [
        as_csv(SMALL, "x_error,y_error,x,y", "1,2,{x},{y}"),
        as_csv(SMALL, "lat_accuracy,lon_accuracy,x,y", "1,2,{x},{y}"),
        as_csv(SMALL, "x_left,y_left,x_centre,y_centre", "1,2,{x},{y}"),
        as_csv(SMALL) + "Length,1580,Turns,4\n",
        as_csv(SMALL, "x,y,left,right", "{x},{y},4,4") + "Length,1580,Turns,4\n",
        as_csv(SMALL, "Lap,3,of,12"),
        as_csv(SMALL, "Lat (g),Long (g),x (m),y (m)", "1,2,{x},{y}"),
    ],
    ids=range(7),
)
def test_other_columns_titles_and_footers_are_left_out(saved, text):
    assert_same_lap(read_outline(saved(text)).points, SMALL, within=0.002)


@pytest.mark.parametrize("form", ["lon,lat", "x,y", "geojson", "gpx"])
def test_rows_with_no_fix_leave_the_shape_alone(saved, form):
    places = [[0, 0]] * 400 + degrees(LAP, latitude=52)
    if form == "geojson":
        text = json.dumps({"type": "LineString", "coordinates": places})
    elif form == "gpx":
        rows = "".join(f'<rtept lon="{lon}" lat="{lat}"/>' for lon, lat in places)
        text = f"<gpx><rte>{rows}</rte></gpx>"
    else:
        text = form + "".join(f"\n{lon},{lat}" for lon, lat in places)
    assert_same_lap(read_outline(saved(text)).points, LAP, within=0.002)


WAY_IN = np.linspace(-900 - 900j, 0, 60)


@pytest.mark.parametrize(
    "points",
    [
        ride(LAP, laps=1.1, jitter=2),
        ride(LAP, laps=4.5, jitter=3),
        ride(circuit("hairpins", 3000), jitter=3),
        np.concatenate((WAY_IN, ride(LAP, laps=3), WAY_IN[::-1])),
        np.concatenate((WAY_IN, ride(LAP, laps=1.02), [0], WAY_IN[::-1])),
        np.insert(ride(LAP), [0, 150], 5e6),
    ],
    ids=["overlap", "laps", "dense", "ride there", "one lap there", "glitches"],
)
def test_one_lap_is_found_in_a_recording(points):
    assert_same_lap(one_lap(points), LAP, within=0.05)
    assert_same_lap(one_lap(points[::-1]), LAP[::-1], within=0.05)


def test_a_stretch_that_one_lap_uses_twice_is_not_taken_for_a_second_lap():
    corners = np.array([0, 300, 300 + 150j, 150j, 1j, 900 + 1j, 900 - 700j, -400 - 700j, -400, 0])
    assert_same_lap(one_lap(corners), corners[:-1], within=0.01)


def test_a_lap_that_stops_short_is_closed_with_a_straight():
    assert_same_lap(one_lap(ride(LAP[:185])), LAP[:185], within=0.02)


def test_the_name_comes_from_the_file_and_stays_text(saved):
    text = import_track(saved(as_geojson(SMALL, name="Nürburg {0}\nBomb 1 2 0"))).text()
    assert parse_level(text).name == "Nürburg {0} Bomb 1 2 0"
    assert read_outline(saved(as_geojson(SMALL, name=1966))).name == "1966"
    assert read_outline(saved(as_csv(SMALL), "007.csv")).name == "007"


SCRIBBLE = np.random.default_rng(0).uniform(0, 100, (40, 2)) @ [1, 1j]
REFUSALS = {
    "1: this is not a circuit's outline": "Dear diary,\nno numbers today.",
    "4: column 2 is 'nan'": "x,y\n0,0\n9,0\n9,nan\n0,9\n0,5\n",
    "4: column 1 is 'Lap'": "x,y\n0,0\n9,0\nLap,3,of,12\n9,9\n0,9\n0,5\n",
    "3: '1,200' could be read two ways": "x;y\n0;0\n1,200;0\n1,200;900\n0;900\n",
    "1: these look like degrees": "".join(f"{b},{a}\n" for a, b in degrees(SMALL)),
    "1: the line ends far from where it starts": as_csv(LAP[:70]),
    "1: the line does not go round anything": as_csv(np.append(LAP[:70], LAP[70::-1])),
    "1: the line crosses itself too often": as_csv(np.append(SCRIBBLE, SCRIBBLE[0])),
    "1: this is already a level": "Type,x,z\nCheckpoint,0,0\nPost,9,0\nPost,9,a\nPost,0,9\n",
    "2: this is not valid JSON": '{"type":\n',
    "1: this is not GeoJSON": '{"type": "LineString", "coordinates": [1, 2]}',
    "1: there is no line in the file": '{"type": "Point", "coordinates": [1, 2]}',
    "1: a latitude or longitude is out of range": as_geojson(SMALL, latitude=135),
    "3: this is not valid GPX": "<gpx>\n<trk>\n</gpx>",
    "1: this is XML, but not GPX": '<!DOCTYPE gpx [<!ENTITY a "b">]><gpx>&a;</gpx>',
    "1: the file is over 2 MB": "1,2\n" * 500_001,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_anything_else_is_refused_with_its_line_and_cause(saved, tmp_path, capsys, message):
    path = saved(REFUSALS[message])
    assert main(["import", str(path), "--out", str(tmp_path / "out.txt")]) == 2
    assert capsys.readouterr().err.startswith(f"{path}:{message}")
    assert not (tmp_path / "out.txt").exists()


def test_import_replaces_no_other_file(saved):
    source, other = saved(as_csv(SMALL)), saved("Post 1 2 0\n", "mine.txt")
    for target in (source, other):
        before = target.read_bytes()
        assert main(["import", str(source), "--out", str(target)]) == 2
        assert target.read_bytes() == before


def test_importing_csv_needs_neither_pygame_nor_gpxpy(saved, tmp_path):
    script = "import sys, game.cli as c; c.main(); assert not {'pygame', 'gpxpy'} & {*sys.modules}"
    arguments = ["import", saved(as_csv(SMALL)), "--out", tmp_path / "new.txt"]
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script, *arguments], cwd=root, check=True)
    assert read_level(tmp_path / "new.txt").name == "circuit"


def test_check_says_to_import_an_outline_but_not_a_faulty_level(saved, capsys):
    for text in (as_csv(SMALL), as_geojson(SMALL), as_gpx(SMALL)):
        assert main(["check", str(saved(text, "download"))]) == 2
        assert "dunesling import" in capsys.readouterr().err
    assert main(["check", str(saved(as_csv(SMALL, "Type,x,z", "Post,{x},{y}")))]) == 2
    assert "dunesling import" not in capsys.readouterr().err


def test_a_level_with_numbers_for_types_is_not_taken_for_an_outline(saved, capsys):
    level = saved("2 9 40 0\n2 30 5 0\n7 0 0 0\n7 20 90 90\n7 80 50 0\n7 40 -50 90\n", "level.txt")
    assert not is_outline(level)
    assert main(["check", str(level)]) == 2
    assert "a number stands in place of the type word" in capsys.readouterr().err
    counted = "".join(f"{row} {at.real:.1f} {at.imag:.1f} 8\n" for row, at in enumerate(SMALL))
    assert is_outline(saved(counted, "line.txt"))
