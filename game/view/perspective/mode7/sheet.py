"""The painted ground near the camera, on a surface that wraps round (toroidal addressing)."""

from pygame import Surface

from game.view.ground.square import Tile


class Sheet:
    """A grid of slots for tiles of the ground: a ring buffer in two dimensions.

    Each tile of the world has one slot, which it shares with far-off tiles. As the camera moves, a
    new tile ahead replaces an old one behind, and the rest never have to be moved.
    """

    def __init__(self, surface: Surface, units: int, pixels: int) -> None:
        self.surface = surface
        self.units = units  # along the side of a tile
        self.pixels = pixels  # along the side of a tile
        self.scale = pixels / units
        self.columns = surface.width // pixels
        self.rows = surface.height // pixels
        self.held: set[Tile] = set()  # the tiles that are in their slots now
        self._tile_in: dict[Tile, Tile] = {}  # by slot

    def picture(self, tile: Tile) -> Surface:
        """The tile's slot. It is part of the sheet's surface, and not a copy."""
        column, row = self._slot(tile)
        return self.surface.subsurface(
            column * self.pixels, row * self.pixels, self.pixels, self.pixels
        )

    def claim(self, tile: Tile) -> Surface:
        """Evicts whichever tile is in this one's slot, and returns the slot to paint on."""
        slot = self._slot(tile)
        if slot in self._tile_in:
            self.held.discard(self._tile_in[slot])
        self.held.add(tile)
        self._tile_in[slot] = tile
        return self.picture(tile)

    def _slot(self, tile: Tile) -> Tile:
        column, row = tile
        return column % self.columns, row % self.rows
