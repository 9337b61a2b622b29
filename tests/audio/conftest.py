from functools import cache
from unittest.mock import patch

import pytest

from game.audio.recipes import Effect
from game.audio.sequencer import render, silence
from tests.support.listening import taping


@pytest.fixture(scope="session")
def rendered():
    """Synthesis is most of these tests' time, so each song and effect is made only once."""
    with patch.object(Effect, "samples", cache(Effect.samples)):
        yield cache(lambda song: render(song, silence(song)))


@pytest.fixture
def tape(rendered):
    def copy_into(song, loop):
        loop[:] = rendered(song)

    with patch("game.audio.music.render", copy_into), taping() as tape:
        yield tape
