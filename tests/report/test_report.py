"""The report's byline, labels, key and table of positions."""

import re
from itertools import combinations

import pytest

from game.cli import main
from game.level.kinds import KINDS, Role
from game.level.level import Level, Placed
from game.report.page import report_page
from game.report.sheet import LETTER_WIDTH, LINE_HEIGHT
from game.report.symbols import numbered_objects
from tests.support.pit_levels import RIFT
from tests.support.scenes import SQUARE, course_of, shipped

LABEL = re.compile(r'<text class="(?:item|cp)" x="(.*?)" y="(.*?)">(.*?)</text>')
HEAP_AND_STRAY = SQUARE + "\nCactus 50 0 0" * 70 + "\nTank 9000 9000 0"


def test_the_name_and_grade_stay_text(tmp_path):
    out = tmp_path / "page.html"
    options = ["--author", "Zoë <script>", "--grade", "A & <b>"]
    assert main(["report", "classic", "--out", str(out), *options]) == 0
    page = out.read_text(encoding="utf-8")
    assert "Author: <b>Zoë &lt;script&gt;</b>" in page
    assert "Expected grade: <b>A &amp; &lt;b&gt;</b>" in page


@pytest.mark.parametrize("name", ["classic", "dune-run", "crane-quarry", "heap"])
def test_everything_has_a_label_that_covers_no_other_and_a_position(name):
    course = course_of(HEAP_AND_STRAY) if name == "heap" else shipped(name)
    page = report_page(course)
    labelled = set()
    for sheet in page.split("<figure>")[1:]:
        labels = [(float(x), float(y), words) for x, y, words in LABEL.findall(sheet)]
        labelled.update(words.split()[0] for _, _, words in labels)
        for (x, y, words), (other_x, other_y, other) in combinations(labels, 2):
            width = LETTER_WIDTH * (len(words) + len(other)) / 2
            assert abs(x - other_x) >= width or abs(y - other_y) >= LINE_HEIGHT
    objects = [each for each in course.level.objects if each.kind.role is not Role.GUIDE]
    gates = {f"CP{number + 1}" for number in range(len(course.gates))}
    assert labelled == gates | {str(number + 1) for number in range(len(objects))}
    rows = re.findall(r"</svg> \d+ (\w+)</td><td>(.*?)</td><td>(.*?)</td>", page)
    places = [(each.kind.word, *(f"{part:.1f}" for part in each.position)) for each in objects]
    assert sorted(rows) == sorted(places)


def test_no_two_kinds_share_a_symbol():
    items = numbered_objects(Level(tuple(Placed(kind, (0, 0)) for kind in KINDS)))
    assert len({item.symbol.in_text() for item in items}) == len(items) > 20


def test_a_pit_is_drawn_at_its_true_size():
    circle = 'Pit</title><circle class="footprint" cx="0.0" cy="-226.0" r="28"/>'
    assert circle in report_page(course_of(RIFT))
