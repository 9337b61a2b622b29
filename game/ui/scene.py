"""What every screen is, and how it asks to be changed for another."""

from dataclasses import dataclass

import pygame

from game.input.devices import InputEvent


class Scene:
    """One screen of the game. Each method does nothing unless it is overridden.

    Only the scene on top of the stack is called (see scenes/stack.py).
    """

    repeats_keys = True  # a held key is pressed again and again, as in a list or a text field
    notice_bottom = 580  # design units: above the buttons and status lines at the foot

    @property
    def is_still(self) -> bool:
        """Nothing moves until an event comes, so the window can sleep."""
        return False

    @property
    def speed(self) -> float:
        """How fast time passes here. Below 1 is slow motion: the same steps, further apart."""
        return 1.0

    @property
    def captures_mouse(self) -> bool:
        return False

    @property
    def takes_text(self) -> bool:
        return False

    def enter(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def leave(self) -> None:
        """It has been covered or removed."""

    def handle(self, input_event: InputEvent) -> "Transition | None":
        return None

    def step(self) -> "Transition | None":
        """Called sixty times for each second at full speed, whatever the frame rate."""
        return None

    def animate(self, seconds: float, blend: float) -> None:
        """Once a frame. `blend` is how far time has got from the last step toward the next."""

    def draw(self, surface: pygame.Surface) -> None:
        """Fills the whole surface."""


@dataclass(frozen=True)
class Transition:
    """Take some scenes off the stack, then perhaps put one on. An empty stack ends the game."""

    removed: int = 0
    added: Scene | None = None


STAY = Transition()  # the event was used, and nothing else should act on it


def push(scene: Scene) -> Transition:
    return Transition(added=scene)


def pop(scenes: int = 1) -> Transition:
    return Transition(removed=scenes)


def replace(scene: Scene, scenes: int = 1) -> Transition:
    return Transition(removed=scenes, added=scene)
