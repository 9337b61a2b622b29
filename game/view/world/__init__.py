"""Everything in the picture except the HUD and the menus. docs/drawing.md is the tour."""

from game.view.world.world import World

__all__ = ["World"]
