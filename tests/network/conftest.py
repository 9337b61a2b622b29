import pytest

from game.network.messages import Plan, Track
from tests.support.party import SHORT_TRACK, Party


@pytest.fixture
def party_of():
    """Makes a party that starts when so many have joined, and closes it afterward."""
    parties = []

    def make(quorum, rounds=1, leader_key=None, **choices):
        plan = Plan((Track(SHORT_TRACK),) * rounds, **{"cars": 1, "laps": 1} | choices)
        parties.append(Party(plan, quorum=quorum, leader_key=leader_key))
        return parties[-1]

    yield make
    for party in parties:
        party.close()
