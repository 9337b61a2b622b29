"""A window on the painted ground that wraps round, so that moving it never copies anything."""

from pygame import Surface

Tile = tuple[int, int]  # column and row; rows count southward


class Sheet:
    """Each tile of the world has one slot on the surface, which it shares with far-off tiles."""

    def __init__(self, surface: Surface, units: int, pixels: int) -> None:
        self.surface, self.units, self.pixels = surface, units, pixels
        self.scale = pixels / units
        self.columns, self.rows = surface.width // pixels, surface.height // pixels
        self.held: set[Tile] = set()
        self._tile_in: dict[Tile, Tile] = {}  # by slot

    def picture(self, tile: Tile) -> Surface:
        column, row = self._slot(tile)
        return self.surface.subsurface(
            column * self.pixels, row * self.pixels, self.pixels, self.pixels
        )

    def claim(self, tile: Tile) -> Surface:
        """Turns out whichever tile has this one's slot, and gives the slot to paint on."""
        slot = self._slot(tile)
        self.held.discard(self._tile_in.get(slot, tile))
        self.held.add(tile)
        self._tile_in[slot] = tile
        return self.picture(tile)

    def _slot(self, tile: Tile) -> Tile:
        return tile[0] % self.columns, tile[1] % self.rows
