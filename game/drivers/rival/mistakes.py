"""With a car close behind, a rival now and then makes a mistake that can be seen, and used."""

from random import Random

FUMBLE_SECONDS = 0.22  # by which a fumbled release is late
WOBBLE_SECONDS = 0.8  # for which it lifts off and fishtails


class Nerves:
    """Decides when a rival cracks. A mistake is only a wrong use of the controls."""

    def __init__(self, chance: float, random: Random) -> None:
        self._chance = chance  # in each second of pressure
        self._random = random
        self.wobble_left = 0.0  # seconds
        self._will_fumble = False

    def update(self, is_pressed: bool, seconds: float) -> None:
        self.wobble_left = max(0.0, self.wobble_left - seconds)
        if not is_pressed or self._random.random() >= self._chance * seconds:
            return
        if self._random.random() < 0.5:
            self.wobble_left = WOBBLE_SECONDS
        else:
            self._will_fumble = True

    def fumble(self) -> float:
        """Asked once for each swing: the seconds by which its release will be too late."""
        will_fumble, self._will_fumble = self._will_fumble, False
        return FUMBLE_SECONDS if will_fumble else 0.0
