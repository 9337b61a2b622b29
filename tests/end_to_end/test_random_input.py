"""A quick share of what tools/soak.py does at length."""

import pytest

from tests.support.monkey import Monkey


@pytest.mark.background_race
@pytest.mark.parametrize("seed", range(3))
def test_random_input_raises_nothing_and_finds_no_dead_end(seed):
    monkey = Monkey(seed)
    for _ in range(3):
        monkey.play(110)
        monkey.find_the_title()
    assert len(monkey.visits) >= 3
