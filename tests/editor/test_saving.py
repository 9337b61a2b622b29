"""Saving from the editor never harms a file."""

from contextlib import suppress

import pytest

from game.editor.model.draft import Draft, safety_folder
from game.level.format.reader import read_level
from game.storage.atomic import write_atomically
from tests.support.author import Author

GATES = b"# name: Mine\nCheckpoint 0 0 0\nCheckpoint 80 0 0\n"


def edited(path):
    author = Author(Draft.of_file(path))
    author.editor.state.draft.edit(author.document.with_laps(7))
    return author


def test_saving_through_a_link_changes_its_target(tmp_path):
    target, link = tmp_path / "real.txt", tmp_path / "link.txt"
    target.write_bytes(GATES)
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("this system does not let us make links")
    edited(link).control("S")
    assert (link.is_symlink(), read_level(target).laps) == (True, 7)


def test_a_read_only_file_is_replaced_only_when_the_player_agrees(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_bytes(GATES)
    path.chmod(0o444)
    author = edited(path)
    author.control("S")
    assert "read-only" in author.scene.words
    assert path.read_bytes() == GATES
    author.choose("Replace it")
    assert read_level(path).laps == 7


def test_a_damaged_safety_copy_is_mentioned():
    write_atomically(safety_folder() / "lost.json", b'{"path": "", "te')
    assert "lost.json" in Author().game.notice
