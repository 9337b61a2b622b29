from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.editor.model import edits
from game.editor.model.checking import check
from game.editor.model.document import Document
from game.editor.model.draft import Draft
from game.editor.model.opening import open_document
from game.geometry.vector import Vector
from game.level.format.reader import parse_level
from game.level.kinds import GATE, KINDS, POST, ROAD
from game.level.level import SURFACE_NAMES, THEME_NAMES, LevelError, Placed
from game.level.library import shipped_levels

FILES = {
    "empty": "",
    "comments": "Tank Alley 2\n# laps: 2 # short\n\nwall.x 1 2 0 7 8 // mine\nBush 1 2 3\n"
    "Checkpoint 0 0 0\nCheckpoint 0 90\n# author-time: 50\n",
    "heights": "Wall 1 5 2 90 // high\nWall 3 4\nBush 1 0 2 0\nCheckpoint 0 0 5 0\n"
    "Checkpoint 9 0 80 90 4\n",
    "three angles": "Wall 1 5 2 10 90 20\nCheckpoint 0 0 5 0 0 0\nCheckpoint 9 0 80 0 90 0\n",
    "decimal commas": "Wall 1,5 2,5 0 3,5\nCheckpoint\t0\t0\t0\nCheckpoint 0,5 90 0\n",
    "semicolons": "Type;X;Z;Angle\r\nWall;1,5;2;;my wall\r\nCheckpoint;0;0;0\r\nCheckpoint;0;9;0",
    "commas": 'Wall,"1,5",2,0,,7\nWall, 1,5, 3, 0, 2,5\nCheckpoint,0,0,0\nCheckpoint, 0, 90, 0\n',
    "open road": "# surface: glass // shiny\n# barriers: no\nPit 1 2\nPit 9 9 20\n",
    "repeats": "Post 1 2 0\nPost 1 2 0\nRoad 0 0 20\nRoad 90 0\nRoad 0 90 20\nCheckpoint 0 0 90\n",
}
numbers = st.integers(-3, 3).map(float) | st.floats(-30_000, 30_000)
things = st.builds(Placed, st.sampled_from(KINDS), st.builds(Vector, numbers, numbers), numbers)
steps = st.tuples(st.integers(0, 10), st.integers(0, 50), things, st.text(max_size=8))


def edited(document, step):
    choice, number, placed, words = step
    rows = list(document.objects)
    row = rows[number % len(rows)] if rows else None
    if choice == 0 or row is None:
        return document.inserted(len(document.rows) if row is None else row + 1, placed)
    moved = replace(placed, kind=document.objects[row].kind)
    return [
        lambda: document.changed(row, moved),
        lambda: document.changed(row, moved),
        lambda: document.deleted(row),
        lambda: edits.shifted_in_order(document, row, number % 2 * 2 - 1)[0],
        lambda: document.named(words).themed(THEME_NAMES[number % len(THEME_NAMES)]),
        lambda: document.surfaced(SURFACE_NAMES[number % 4]).with_barriers(number % 3 == 0),
        lambda: document.with_laps(number + 1),
        lambda: document.with_author_time(number + 0.25),
        lambda: document.with_objects([placed]),
        lambda: document.changed(row, replace(document.objects[row], value=placed.value)),
    ][choice - 1]()


@settings(max_examples=60)
@given(st.sampled_from(list(FILES.values())), st.lists(steps, max_size=12))
def test_any_edits_undone_restore_the_document(text, some_steps):
    draft = Draft(open_document(text)[0])
    first = draft.document.text()
    for step in some_steps:
        draft.edit(edited(draft.document, step))
    last = draft.document
    for _ in some_steps:
        draft.undo()
    assert draft.document.text() == first
    assert not draft.is_unsaved
    for _ in some_steps:
        draft.redo()
    assert draft.document == last


@settings(max_examples=200)
@given(st.sampled_from(list(FILES.values())), st.lists(steps, max_size=8))
def test_saving_then_loading_is_the_identity(text, some_steps):
    document = open_document(text)[0]
    for step in some_steps:
        document = edited(document, step)
    loaded, faults = open_document(document.text())
    assert (loaded.level, loaded.text(), faults) == (document.level, document.text(), [])
    assert set(parse_level(document.text()).objects) == set(document.level.objects)


@pytest.mark.parametrize("name", [*FILES, *shipped_levels()])
def test_an_untouched_file_keeps_every_line_and_its_meaning(name):
    text = FILES[name] if name in FILES else shipped_levels()[name].read_text(encoding="utf-8")
    saved = open_document(text, "mine")[0].text()
    assert saved.endswith("".join(f"{line}\n" for line in text.splitlines()))
    assert parse_level(saved) == parse_level(text, "mine")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("comments", "wall.x 4.5 6 45 7 8 // mine"),
        ("heights", "Wall 4.5 5 6 45 // high"),
        ("three angles", "Wall 4.5 5 6 10 45 20"),
        ("decimal commas", "Wall 4,5 6 45 3,5"),
        ("semicolons", "Wall;4,5;6;45;my wall"),
        ("commas", "Wall,4.5,6,45,,7"),
    ],
)
def test_a_moved_object_keeps_the_rest_of_its_line(name, line):
    document = open_document(FILES[name])[0]
    row, wall = next(iter(document.objects.items()))
    assert line in document.changed(row, Placed(wall.kind, Vector(4.5, 6), 45)).text().split("\n")


def test_a_changed_setting_keeps_its_remark():
    assert "# laps: 5 # short\n" in open_document(FILES["comments"])[0].with_laps(5).text()


def test_bad_lines_open_as_comments():
    document, faults = open_document("# laps: 500\nCheckpoint 0 0 0\nWall abc 1 0\n")
    assert [fault[:6] for fault in faults] == ["line 1", "line 3"]
    assert "# left out: Wall abc 1 0" in document.text()
    assert "two checkpoints" in check(document).problems[0].cause


@pytest.mark.parametrize(
    "text", ["# dunesling: 2\n", "Checkpoint 0 0 5\nCheckpoint 9 0 40\n", "1 0 0 0\n2 0 9 0\n"]
)
def test_a_file_whose_meaning_is_unknown_is_refused(text):
    with pytest.raises(LevelError):
        open_document(text)


def test_the_author_time_only_improves_and_goes_with_the_objects_or_laps():
    document = open_document(FILES["comments"])[0]
    assert document.with_author_time(60).named("New").themed("salt").settings.author_time == 50
    assert document.with_author_time(40).settings.author_time == 40
    for changed in (document.with_laps(4), document.deleted(min(document.objects))):
        assert "author-time" not in changed.text()


def test_each_problem_has_its_place():
    road = [Placed(ROAD, Vector(x, z), 20) for x, z in ((0, 0), (150, 0), (150, 150), (0, 150))]
    gates = [Placed(GATE, Vector(x, 0)) for x in (0, 500, 600)]
    problems = check(Document().with_objects([*road, *gates])).problems
    assert [problem.position for problem in problems] == [Vector(500, 0), Vector(600, 0)]


def test_an_empty_document_breaks_nothing():
    draft = Draft()
    draft.undo()
    draft.redo()
    assert check(draft.document).problems[0].position is None
    for kind in KINDS:
        document, row = edits.added(
            draft.document, edits.new_object(draft.document, kind, Vector(1, 2))
        )
        assert document.objects[row].kind is kind
        assert check(document).course is None


def test_a_shipped_track_is_never_the_target(home, monkeypatch):
    shipped = shipped_levels()["dune-run"]
    assert Draft.of_file(shipped).target() == home / "levels" / "dune-run.txt"
    monkeypatch.setenv("DUNESLING_HOME", str(shipped.parent.parent))
    assert not Draft.of_file(shipped).target().exists()


@pytest.mark.parametrize(("name", "stem"), [("<b>R&D</b>", "b-r-d-b"), ("../x", "x")])
def test_a_name_stays_text(home, name, stem):
    draft = Draft(Document().named(name))
    draft.save(draft.target())
    assert Draft.of_file(home / "levels" / f"{stem}.txt").document.settings.name == name


def test_a_new_path_is_saved_to_and_changes_made_elsewhere_are_noticed(tmp_path):
    path = tmp_path / "new" / "mine.txt"
    draft = Draft.of_file(path)
    draft.edit(draft.document.named("Other").with_objects([Placed(POST, Vector(1, 2))]))
    draft.save(draft.target())
    assert path.read_text().endswith("Post 1 2 0\n")
    assert not draft.would_replace(path)
    path.write_text("Post 3 4 0\n")
    assert draft.would_replace(path)
