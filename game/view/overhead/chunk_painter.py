"""Supplies chunks of overhead ground, and paints one only if it has no copy of it."""

from weakref import WeakSet

from pygame import Surface

from game.view.ground.painter import paint
from game.view.ground.sheet import Tile
from game.view.overhead.chunks import Chunks
from game.view.scenery.scenery import Scenery


class ChunkPainter:
    """All the viewports of a split screen share one, so they must all have the same scale."""

    def __init__(self, scenery: Scenery) -> None:
        self.scenery = scenery
        self.keeps_chunks = False  # set on the starting grid, so that a restart paints nothing
        self._kept: dict[Tile, Surface] = {}
        # They refer to this painter. Weak references back avoid a cycle, which would hold memory.
        self._viewports: WeakSet[Chunks] = WeakSet()

    def new_chunks(self, size: tuple[int, int], scale: float) -> Chunks:
        """The ground for one more viewport."""
        chunks = Chunks(self._chunk, size, scale)
        self._viewports.add(chunks)
        return chunks

    def _chunk(self, column: int, row: int, units: int, pixels: int) -> Surface:
        tile = (column, row)
        if tile in self._kept:
            return self._kept[tile]
        for chunks in self._viewports:
            if tile in chunks.held:
                return chunks.picture(tile)
        chunk = paint(self.scenery, column, row, units, pixels, lambda prop: prop.is_actor)
        if self.keeps_chunks:
            self._kept[tile] = chunk
        return chunk
