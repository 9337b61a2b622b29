"""Previews are built in the background: what is on screen first, and never delaying the exit."""

import subprocess
import sys
from threading import Event

from game.scenes import track_list
from game.scenes.track_list import TrackList
from game.scenes.worker import Worker


def test_the_page_on_screen_goes_before_pages_already_left(monkeypatch):
    built, has_begun, may_go_on = [], Event(), Event()

    def build(track):
        has_begun.set()
        may_go_on.wait()
        built.append(track)

    monkeypatch.setattr(track_list, "_preview", build)
    worker = Worker()
    tracks = TrackList(worker)
    tracks.preview("slow")
    has_begun.wait()
    for track in ["left", "shown", "also left", "shown"]:
        tracks.preview(track)
    may_go_on.set()
    for future in tracks._previews.values():
        future.result()
    worker.close()
    assert built[:2] == ["slow", "shown"]


def test_the_program_ends_in_the_middle_of_a_job():
    program = """
from threading import Event
from game.scenes.worker import Worker
has_begun, worker = Event(), Worker()
worker.submit(lambda: (has_begun.set(), Event().wait()))
has_begun.wait()
worker.close()
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60, check=False).returncode == 0
