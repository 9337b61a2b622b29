import pygame
import pytest

from game.editor.model.draft import Draft, abandoned_drafts, safety_folder
from game.editor.model.edits import new_object
from game.editor.model.sweeps import swept_ground
from game.editor.screen.buttons import name_of
from game.editor.screen.dialogs import Question
from game.editor.screen.drive import EditorDrive
from game.geometry.vector import Vector
from game.level.kinds import BAR, CRANE, CRAWLER, GATE, KINDS, PIT, POST, ROAD
from game.level.library import load_course
from game.scenes.title import Title
from game.storage.home import files_in, levels_folder
from tests.editor.test_generator import rivals_finish
from tests.support.author import Author


@pytest.fixture(autouse=True)
def little_painting(monkeypatch):
    """One square of ground in each frame, since none of these tests looks at it."""
    monkeypatch.setattr("game.editor.screen.ground.PAINTING_SECONDS", 0)


@pytest.fixture
def author():
    author = Author()
    author.sketch()
    return author


def positions(author, kind):
    return [placed.position for placed in author.document.level.of_kind(kind)]


def test_a_track_is_sketched_driven_saved_found_in_the_menu_and_finished_by_rivals(author):
    author.tap("N")
    author.write("<b>R&D</b>")
    author.tap("DOWN", "LEFT", "LEFT", "DOWN", "RIGHT", "ESCAPE")
    author.tap("T")
    assert author.settle().course
    author.wait_for(EditorDrive)
    (copy,) = files_in(safety_folder())
    written_at = copy.stat().st_mtime_ns
    author.tap("SPACE")
    author.wait(0.2)
    assert copy.stat().st_mtime_ns == written_at
    author.drive()
    assert author.scene is author.editor
    author.control("S")
    assert "b-r-d-b.txt" in author.game.notice
    author.choose("Back", "Quick race", "Track")
    track = author.scene.focused.track
    level = author.preview_of(track).level
    assert (level.name, level.laps, level.theme) == ("<b>R&D</b>", 1, "canyon")
    assert 5 < level.author_time < 60
    assert rivals_finish(level)
    assert not files_in(safety_folder())


def test_theme_surface_and_barriers_survive_undo_a_safety_copy_and_saving(author, tmp_path):
    before = author.document
    author.tap("N", "DOWN", "DOWN", "LEFT", "DOWN", "LEFT", "DOWN", "RIGHT", "ESCAPE")
    level = author.document.level
    assert (level.theme, level.surface, level.barriers) == ("city", "steel", False)
    author.control("Z")
    assert author.document == before
    author.control("Y")
    draft = author.editor.state.draft
    draft.keep_safety_copy()
    assert abandoned_drafts()[0].document.level == level
    draft.save(tmp_path / "open.txt")
    assert Draft.of_file(tmp_path / "open.txt").document.level == level


def test_a_pit_is_resized_within_its_limits_and_picked_up_by_its_edge():
    author = Author()
    author.choose("Pit")
    author.drag((380, 180))
    assert author.document.level.of_kind(PIT)[0].value == 8
    author.tap(*["Q"] * 7)
    assert author.document.level.of_kind(PIT)[0].value == 3
    author.tap(*["E"] * 30, "V")
    (pit,) = author.document.level.objects
    author.drag(author.pixel(pit.position + Vector(30, 0)))
    assert author.editor.state.selection == pit


def test_the_ground_that_a_thing_sweeps_fits_the_road(author):
    course = author.settle().course
    middle = course.route.points[40]
    spot = course.road.nearest(middle, Vector(0, 1))
    sweeps = {}
    for kind in (CRAWLER, BAR, CRANE, POST):
        sweeps[kind] = swept_ground(new_object(author.document, kind, spot.centre), course.terrain)
    assert sweeps[CRAWLER].half_length == pytest.approx(spot.half_width - 4, abs=1)
    assert sweeps[BAR].radius == pytest.approx(10, abs=0.1)
    assert sweeps[CRANE].radius == 9
    assert sweeps[POST] is None


def test_one_key_starts_a_test_drive_and_ends_it(author):
    author.settle()
    author.tap("T")
    assert isinstance(author.scene, EditorDrive)
    author.tap("BACKSPACE", "T")
    assert author.scene is author.editor
    assert author.document.settings.author_time is None


def test_every_kind_is_placed_turned_moved_copied_and_deleted():
    author = Author(size=(320, 180))
    for kind in KINDS:
        author.choose(name_of(kind))
        author.drag((200, 90))
        (first,) = author.document.level.objects
        author.tap("E", "D", "DELETE")
        author.drag((200, 90), (240, 90))
        (last,) = author.document.level.objects
        assert last.kind is kind
        assert last.value > first.value
        assert last.position.x > first.position.x
        author.tap("DELETE")


def test_road_points_are_dragged_widened_added_and_undone(author):
    before, points = author.document, positions(author, ROAD)
    author.tap("G")
    x, y = author.pixel(points[0])
    author.drag((x, y), (x + 9, y + 9))
    author.tap("E")
    moved = author.document.level.of_kind(ROAD)[0]
    assert (moved.position.x % 4, moved.position.z % 4, moved.value) == (0, 0, 30)
    author.choose("Road dot")
    middle = points[4].lerp(points[5], 0.5)
    author.editor.state.view = author.editor.state.view.zoomed(3, author.pixel(middle))
    author.drag(author.pixel(middle))
    assert positions(author, ROAD)[5].distance_to(middle) < 4
    for _ in range(3):
        author.control("Z")
    assert author.document == before


def test_gates_join_the_lap_in_order_and_can_be_reordered(author):
    first, second, *_, finish = positions(author, GATE)
    route = author.settle().course
    between = route.route.point_at(sum(route.gate_distances[:2]) / 2)
    author.choose("Gate")
    author.drag(author.pixel(between))
    new = author.editor.state.selection.position
    assert positions(author, GATE)[:3] == [first, new, second]
    author.tap("COMMA")
    assert positions(author, GATE)[:3] == [new, first, second]
    author.tap("PERIOD", "L")
    assert positions(author, GATE)[-3:] == [finish, first, new]


def test_corners_can_be_clicked_instead_of_drawn():
    author = Author()
    for pixel in ((200, 100), (500, 100), (500, 280), (200, 280), (203, 102)):
        author.drag(pixel)
    assert positions(author, POST)
    assert author.settle().course


def test_a_problem_stops_the_test_drive(author):
    author.choose("Gate")
    author.drag((630, 150))
    author.tap("T")
    assert author.settle().problems[0].position == author.editor.state.selection.position
    assert author.scene is author.editor
    assert "off the road" in author.game.notice


def test_closing_the_window_or_dropping_a_file_asks_first(author, tmp_path):
    path = tmp_path / "theirs.txt"
    path.write_text("Post 1 2 0\n")
    for kind in (pygame.QUIT, pygame.QUIT, pygame.DROPFILE):
        author.post(kind, file=str(path))
        author.frame()
        assert isinstance(author.scene, Question)
    author.choose("Discard")
    assert positions(author, POST) == [Vector(1, 2)]
    assert author.editor.state.draft.target().parent == levels_folder()
    author.post(pygame.QUIT)
    author.frame()
    assert not author.app.stack.scenes


def test_a_pad_can_save_beside_a_file_of_the_same_name_and_leave(author):
    levels_folder().mkdir(parents=True)
    (levels_folder() / "untitled.txt").write_text("old")
    author.tap_pad(pygame.CONTROLLER_BUTTON_B)
    for _ in ("Save", "with this name", "Keep both"):
        author.tap_pad(pygame.CONTROLLER_BUTTON_A)
    assert isinstance(author.scene, Title)
    assert (levels_folder() / "untitled.txt").read_text() == "old"
    assert load_course(str(levels_folder() / "untitled-2.txt")).road


def test_only_an_untouched_random_track_is_replaced_without_asking(author):
    sketched = author.document
    author.tap("R", "RETURN")
    assert author.document is sketched
    author.tap("R", "RIGHT", "RETURN")
    first = author.document
    author.tap("R")
    assert sketched != first != author.document
    author.tap("N", "DOWN", "RIGHT", "ESCAPE", "R")
    assert isinstance(author.scene, Question)


def test_unsaved_work_is_recovered_after_a_crash(author):
    author.settle()
    assert not files_in(levels_folder())
    Author().tap("ESCAPE", "ESCAPE")
    Author().choose("Recover")  # and it crashes again at once
    again = Author()
    again.choose("Recover")
    again.settle()
    assert again.document.level == author.document.level
    assert again.editor.state.draft.is_unsaved
    assert len(files_in(safety_folder())) == 1
    again.choose("Back", "Discard")
    assert not files_in(safety_folder())


def test_later_work_never_costs_an_earlier_safety_copy(author):
    author.settle()
    damaged = safety_folder() / "damaged.json"
    damaged.write_text('{"text": "Post 1')
    second = Author()
    second.choose("Not now", "New", "Post")
    second.drag((300, 200))
    second.settle()
    third = Author()
    third.choose("Not now", "Not now", "Random", "Save")
    assert files_in(levels_folder())
    for earlier, answers in ((second, ["Recover"]), (author, ["Discard", "Recover"])):
        again = Author()
        again.choose(*answers)
        assert again.document.level == earlier.document.level
    assert damaged.read_text() == '{"text": "Post 1'


def test_saving_a_track_that_cannot_be_raced_says_so():
    author = Author()
    chosen = author.game.settings.track
    author.choose("Post")
    author.drag((300, 200))
    author.choose("Save")
    author.write("One post")
    author.choose("Save")
    assert files_in(levels_folder())
    assert "cannot be raced yet" in author.game.notice
    assert author.game.settings.track == chosen


def test_a_failed_save_loses_nothing(tmp_path):
    (tmp_path / "file").write_text("")
    author = Author(Draft.of_file(tmp_path / "file" / "track.txt"))
    author.sketch()
    author.choose("Back", "Save")
    assert author.scene is author.editor
    assert "Could not save" in author.game.notice


@pytest.mark.parametrize("size", [(1024, 600), (1260, 540), (500, 700)])
def test_every_button_is_in_the_window_and_harmless_on_an_empty_map(size):
    author = Author(size=size)
    for item in list(author.editor.items):
        left, top, width, height = item.area
        for corner in ((left, top), (left + width, top + height)):
            assert pygame.Rect((0, 0), size).collidepoint(author.pixel_of(corner))
    author.choose("Undo", "Redo", "Fit", "Zoom in", "Zoom out", "New", "Shortcuts", "Close")
    author.tap("DELETE", "Q", "D", "L", "UP", "RETURN", "TAB", "ESCAPE")
    assert isinstance(author.scene, Title)


def test_a_random_track_replaces_the_last_until_it_is_saved_in_the_editor(home):
    author = Author()
    author.choose("Back", "Quick race", "Track", "Random track")
    first = author.preview_of(author.game.settings.track).level
    author.choose("Track", "Random track")
    second = author.preview_of(author.game.settings.track).level
    assert first.objects != second.objects
    assert len(list(home.rglob("*.txt"))) == 1
    author.choose("Back", "Track editor", "Open")
    author.tap("RETURN")
    author.choose("Save", "Back", "Quick race", "Track")
    author.choose("Next page", "Random track")  # the list opened on the last of two pages
    (kept,) = files_in(levels_folder())
    assert load_course(str(kept)).level.fingerprint() == second.fingerprint()
