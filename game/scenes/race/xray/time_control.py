"""Slow motion, stopping, single steps and going back, for a race or a replay."""

from collections.abc import Callable

from game.scenes.race.race_view import RaceView
from game.tuning import STEP_SECONDS
from game.ui.widgets import following

SLOWDOWNS = (1, 4, 16)  # times as long as usual that a step takes


class TimeControl:
    """Decides whether a scene steps. A step is never shortened, so the physics stay the same."""

    def __init__(self, view: RaceView, go_back: Callable[[int], None]) -> None:
        """`go_back` undoes a number of steps."""
        self.is_stopped = False
        self.slowdown = 1
        self._view = view
        self._go_back = go_back
        self._is_step_wanted = False
        self._has_stepped = False  # since the last frame, while stopped

    @property
    def speed(self) -> float:
        """For `Scene.speed`. A stopped scene is called at the usual rate, and does nothing."""
        return 1.0 if self.is_stopped else 1 / self.slowdown

    def run_normally(self) -> None:
        self.is_stopped = False
        self.slowdown = 1

    def stop_or_go(self) -> None:
        self.is_stopped = not self.is_stopped

    def slow_down(self) -> None:
        """Goes on to the next speed, and from the slowest back to full speed."""
        self.slowdown = following(SLOWDOWNS, self.slowdown, 1)
        self.is_stopped = False

    def step_once(self) -> None:
        self.is_stopped = True
        self._is_step_wanted = True

    def go_back(self, steps: int) -> None:
        """It stops there, so that the driver can get ready."""
        self.is_stopped = True
        self._go_back(steps)

    def takes_step(self) -> bool:
        """Ask once in each `Scene.step`."""
        is_wanted = self._is_step_wanted
        self._is_step_wanted = False
        self._has_stepped |= is_wanted
        return is_wanted or not self.is_stopped

    def animate(self, seconds: float, blend: float) -> None:
        """Particles and ropes keep to the race's time, and the cameras to real time."""
        if not self.is_stopped:
            self._view.animate(seconds * self.slowdown, blend, speed=self.speed)
        elif self._has_stepped:
            self._view.animate(STEP_SECONDS, blend=1.0)
        else:
            self._view.animate(seconds, blend=1.0, speed=0.0)
        self._has_stepped = False
