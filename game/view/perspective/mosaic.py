"""Puts a box's own sprite on its faces, when it has no model: a mosaic of flat rectangles."""

from collections import Counter, defaultdict
from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from game.view.perspective.faces import Face
from game.view.sprites import render
from game.view.themes import Colour

CELLS = 16  # along each side of the sprite
MAX_TILES = 32  # on a face: each is a polygon to draw, so only the largest are kept
MIN_CONTRAST = 60  # red, green and blue together: a cell closer to the main colour is left plain
MIN_ALPHA = 128  # of 255: so is a clearer cell


class Tile(NamedTuple):
    """A rectangle of one colour, measured in cells."""

    left: int
    top: int
    right: int
    bottom: int
    colour: Colour


class Mosaic(NamedTuple):
    """A sprite's commonest colour, and the tiles that differ from it."""

    colour: Colour
    tiles: list[Tile]

    def laid_on(self, face: Face) -> list[Face]:
        """The tiles as trim on a face of the main colour, and shaded as much as that face is."""
        top_left, top_right, _, bottom_left = np.array(face.corners)
        across, down = (top_right - top_left) / CELLS, (bottom_left - top_left) / CELLS
        shade = (sum(face.colour) + 1) / (sum(self.colour) + 1)
        trim = []
        for left, top, right, bottom, colour in self.tiles:
            cells = ((left, top), (right, top), (right, bottom), (left, bottom))
            corners = [tuple(top_left + across * column + down * row) for column, row in cells]
            red, green, blue = (min(255, round(part * shade)) for part in colour)
            trim.append(face._replace(corners=corners, colour=(red, green, blue), is_trim=True))
        return trim


@cache
def mosaic_of(sprite: str, paint: str | None) -> Mosaic:
    """Run-length encoding: like cells in a row make a run, and like runs in a column a tile."""
    picture = render(sprite, CELLS, CELLS, paint)
    rows = [[picture.get_at((x, y)) for x in range(CELLS)] for y in range(CELLS)]
    solid = [(cell.r, cell.g, cell.b) for row in rows for cell in row if cell.a >= MIN_ALPHA]
    main = Counter(solid).most_common(1)[0][0] if solid else (0, 0, 0)

    tiles_at: dict[tuple[int, int], list[Tile]] = defaultdict(list)  # by their left and right
    for y, row in enumerate(rows):
        pixels = np.array([tuple(cell) for cell in row])
        colours, alphas = pixels[:, :3], pixels[:, 3]
        stands_out = (abs(colours - main).sum(axis=1) >= MIN_CONTRAST) & (alphas >= MIN_ALPHA)
        for is_tile, run in groupby(range(CELLS), stands_out.item):
            if not is_tile:
                continue
            columns = list(run)
            left, right = columns[0], columns[-1] + 1
            column = tiles_at[left, right]
            if column and column[-1].bottom == y:
                column[-1] = column[-1]._replace(bottom=y + 1)
            else:
                red, green, blue = colours[left:right].mean(axis=0).round().astype(int).tolist()
                column.append(Tile(left, y, right, y + 1, (red, green, blue)))
    tiles = [tile for column in tiles_at.values() for tile in column]
    tiles.sort(key=lambda tile: (tile.right - tile.left) * (tile.bottom - tile.top), reverse=True)
    return Mosaic(main, tiles[:MAX_TILES])
