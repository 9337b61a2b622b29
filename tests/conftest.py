"""Every test runs with no display, no sound device and a user folder of its own."""

import gc
import os
import random
from gettext import NullTranslations

import pytest
from hypothesis import settings

from game.translation import ENGLISH, language_in_use, use_catalogue

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["DUNESLING_BIND"] = "127.0.0.1"  # no traffic leaves this computer
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.update(LANG="C", LANGUAGE="")  # for the commands that tests start

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("DUNESLING_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded():
    """The menus draw each race's seed from the global generator."""
    random.seed(1)


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the computer's language is, and whichever the last test chose."""
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    yield
    if language_in_use() != ENGLISH:
        use_catalogue(NullTranslations())


@pytest.fixture(autouse=True)
def shared_work(request, monkeypatch):
    """Saves time that proves nothing. The two marks are described in pyproject.toml."""
    from tests.support import shared_work  # numpy must not load before its threads are limited

    shared_work.share_courses(monkeypatch)
    if not request.node.get_closest_marker("own_pictures"):
        shared_work.share_pictures(monkeypatch)
    if not request.node.get_closest_marker("background_race"):
        monkeypatch.setattr("game.scenes.background_race.BackgroundRace.animate", lambda *_: None)


def pytest_collection_finish():
    gc.freeze()  # the loaded tests last, so the garbage collector need not keep going through them
