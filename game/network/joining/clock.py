"""Keeps a client just far enough ahead of the host for its controls to arrive in time.

The host echoes the moment at which a datagram was sent, with the tick at which it arrived. So the
client knows which tick a datagram that left now would meet. This is clock synchronisation, and
since it goes by the slowest recent journeys, the margin grows by itself on an uneven link.
"""

from collections import deque

from game.geometry.vector import clamp
from game.network.messages import Echo
from game.race.race import STEPS_PER_SECOND

MEMORY_SECONDS = 2.0
MAX_ECHOES = 60
SLOW_SHARE = 0.8  # of journeys are allowed for; the host's rollback covers the rest
MARGIN_TICKS = 1.5  # less, and the host must often guess; more, and each rewind is longer
MAX_SLEW = 0.03  # share by which the race runs fast or slow to get in step: too little to feel
MAX_ERROR_TICKS = 8  # beyond which it jumps instead


class RaceClock:
    """Turns this computer's time into the tick that it should be showing."""

    def __init__(self) -> None:
        self._echoes: deque[Echo] = deque(maxlen=MAX_ECHOES)
        self._offset: float | None = None  # the tick at time zero
        self._echoed_at = 0.0

    def hear(self, echo: Echo, now: float) -> None:
        if echo in self._echoes:
            return
        self._echoes.append(echo)
        while self._echoes[0].sent_at < echo.sent_at - MEMORY_SECONDS:
            self._echoes.popleft()
        offsets = sorted(each.arrived_at - each.sent_at * STEPS_PER_SECOND for each in self._echoes)
        wanted = offsets[int((len(offsets) - 1) * SLOW_SHARE)] + MARGIN_TICKS
        if self._offset is None or abs(wanted - self._offset) > MAX_ERROR_TICKS:
            self._offset = wanted
        limit = MAX_SLEW * (now - self._echoed_at) * STEPS_PER_SECOND
        self._offset += clamp(wanted - self._offset, -limit, limit)
        self._echoed_at = now

    def tick_at(self, now: float) -> float | None:
        """None until the first echo."""
        return None if self._offset is None else self._offset + now * STEPS_PER_SECOND
