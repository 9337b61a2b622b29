"""Draws text and plates in design units, so that one layout serves every window size.

The same transform places what is drawn and reads the mouse, so a click always lands where it looks.
"""

import io
from functools import lru_cache
from math import ceil, cos, sin, tau

import pygame

from game.geometry.vector import clamp
from game.translation import per_language
from game.ui import style
from game.ui.fonts import game_font, render_line, text_width, wrap
from game.view.sprites import sprite, sprite_size
from game.view.surfaces import opaque_surface, transparent_surface

Point = tuple[float, float]
Area = tuple[float, float, float, float]  # left, top, width, height
DESIGN_SIZE = (1280, 720)
MAX_TEXT_LENGTH = 400  # characters: more could not be shown, and would be slow to measure
MAX_LINE_WIDTH = 1240  # design units
MAX_PARAGRAPH_LINES = 30
MIN_TEXT_SHARE = 0.6  # of its usual size: a line that is too long shrinks no further than this
MIN_PARAGRAPH_SHARE = 0.7  # the same, for a paragraph
PARAGRAPH_FACE = "Medium"
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"  # French has one before "!" and "?"
CORNER_CUT = 10  # design units
PLATE_SLICE_MARGIN = 8  # design units by which a slice is taller than the cut, to hold the edge
OUTLINE_WIDTH = 2.5  # design units
OUTLINE_COPIES = 12
ARROW_STEP = 5  # degrees between the pictures of an arrow that are kept


class Canvas:
    """A surface, with a scale that turns design units into its pixels.

    Rendering text and shapes is slow and copying them is quick, so the functions below this class
    keep their latest pictures (memoisation), and a screen is simply drawn whole in every frame.
    """

    def __init__(
        self, surface: pygame.Surface, least: Point = DESIGN_SIZE, centred: bool = True
    ) -> None:
        """At least `least` design units fit. If `centred`, they sit in the surface's middle."""
        self.surface = surface
        self.scale, spare = _fit(surface.size, least)
        self.origin = spare if centred else (0.0, 0.0)
        self.width = surface.width / self.scale - 2 * self.origin[0]
        self.height = surface.height / self.scale - 2 * self.origin[1]

    def to_pixels(self, point: Point) -> tuple[int, int]:
        x = point[0] + self.origin[0]
        y = point[1] + self.origin[1]
        return round(x * self.scale), round(y * self.scale)

    def rectangle(self, area: Area) -> pygame.Rect:
        """The pixels that an area covers."""
        left, top, width, height = area
        size = round(width * self.scale), round(height * self.scale)
        return pygame.Rect(self.to_pixels((left, top)), size)

    def put(self, image: pygame.Surface, corner: tuple[int, int]) -> None:
        """The corner is in pixels. Everything else draws by way of this."""
        self.surface.blit(image, corner)

    def blit(self, image: pygame.Surface, point: Point, anchor: str = "center") -> float:
        """`anchor` is an attribute of pygame.Rect. Gives the width drawn."""
        self.put(image, image.get_rect(**{anchor: self.to_pixels(point)}).topleft)
        return image.width / self.scale

    def text(
        self,
        words: str,
        point: Point,
        size: float = 22,
        colour: str = style.WHITE,
        anchor: str = "midleft",
        *,
        face: str = "SemiBold",
        max_width: float = MAX_LINE_WIDTH,
    ) -> float:
        """One line. If it is too wide it shrinks, and as a last resort it ends in an ellipsis."""
        room = round(max_width * self.scale)
        return self.blit(_line(words, face, self._font_pixels(size), colour, room), point, anchor)

    def heading(
        self,
        words: str,
        point: Point,
        size: float,
        colour: str = style.CREAM,
        anchor: str = "midleft",
        max_width: float = MAX_LINE_WIDTH,
    ) -> float:
        return self.text(words, point, size, colour, anchor, face="BoldItalic", max_width=max_width)

    def outlined(self, words: str, centre: Point, size: float, colour: str) -> None:
        """A heading that needs no plate. Dark copies, set round it in a ring, are its outline."""
        x, y = centre
        for copy in range(OUTLINE_COPIES):
            angle = tau * copy / OUTLINE_COPIES
            at = (x + OUTLINE_WIDTH * cos(angle), y + OUTLINE_WIDTH * sin(angle))
            self.heading(words, at, size, style.INK, "center")
        self.heading(words, centre, size, colour, "center")

    def width_of(self, words: str, size: float, face: str = "SemiBold") -> float:
        return text_width(_printable(words), face, self._font_pixels(size)) / self.scale

    def paragraph(
        self, words: str, area: Area, size: float = 18, colour: str = style.MUTED
    ) -> None:
        """Wrapped to the area. If it is too tall it shrinks, and then loses its last lines."""
        box = self.rectangle(area)
        pixels = _pixels_that_fit(words, self._font_pixels(size), box.size)
        image = _paragraph(words, pixels, colour, box.width)
        whole_lines = box.height // _line_height(pixels)
        shown = image.get_rect().clip(0, 0, box.width, whole_lines * _line_height(pixels))
        self.put(image.subsurface(shown), box.topleft)

    def paragraph_size(self, words: str, size: float, max_width: float) -> Point:
        """The width and height that `paragraph` needs, in design units."""
        room = round(max_width * self.scale)
        image = _paragraph(words, self._font_pixels(size), style.WHITE, room)
        return image.width / self.scale, image.height / self.scale

    def _font_pixels(self, size: float) -> int:
        return max(1, round(size * self.scale))

    def digits(
        self, words: str, right: Point, size: float, colour: str = style.WHITE, face: str = "Bold"
    ) -> None:
        """Every digit gets a cell of the same width, so that a running clock does not shiver."""
        pixels = self._font_pixels(size)
        x, y = self.to_pixels(right)
        for character in reversed(words):
            image, cell_width = _glyph(character, face, pixels, colour)
            x -= cell_width
            self.put(image, (x + (cell_width - image.width) // 2, y - image.height // 2))

    def plate(
        self, area: Area, fill: str = style.PLATE, edge: str = "", cut: float = CORNER_CUT
    ) -> None:
        """A rectangle with two corners cut off, like the letters of the font.

        A tall one would be a large picture to keep. So a short one is cut into a top, a middle and
        a bottom, and its middle is repeated (3-slice scaling).
        """
        box = self.rectangle(area)
        if box.width <= 0 or box.height <= 0:
            return
        rows = ceil((cut + PLATE_SLICE_MARGIN) * self.scale)  # in a slice
        size = (box.width, min(box.height, 3 * rows))
        image = _plate(size, fill, edge, cut * self.scale, self.scale)
        if image.height == box.height:
            self.put(image, box.topleft)
            return
        bottom = box.bottom - rows
        self.put(image.subsurface(0, 0, box.width, rows), box.topleft)
        for y in range(box.top + rows, bottom, rows):
            self.put(image.subsurface(0, rows, box.width, min(rows, bottom - y)), (box.left, y))
        self.put(image.subsurface(0, 2 * rows, box.width, rows), (box.left, bottom))

    def fill(self, area: Area, colour: str) -> None:
        self.gauge(area, 1.0, colour)

    def gauge(self, area: Area, share: float, colour: str) -> None:
        """A bar that is filled from the left. `share` runs from 0 to 1."""
        box = self.rectangle(area)
        filled = round(box.width * clamp(share, 0.0, 1.0))
        self.put(_bar(box.size, filled, colour), box.topleft)

    def picture(self, name: str, centre: Point, height: float, paint: str | None = None) -> None:
        self.blit(sprite(name, height * self.scale / sprite_size(name)[1], paint), centre)

    def icon(self, name: str, centre: Point, height: float, colour: str) -> None:
        self.blit(_tinted(f"ui/icon_{name}", height * self.scale, colour), centre)

    def arrow(self, centre: Point, size: float, degrees: float, colour: str) -> None:
        """A chevron, turned clockwise from pointing up."""
        pixels = max(1, round(size * self.scale))
        rounded = round(degrees / ARROW_STEP) * ARROW_STEP % 360
        self.blit(_arrow(pixels, rounded, colour), centre)


def blank_canvas(size: Point, scale: float) -> Canvas:
    """A clear canvas of its own, for a picture that will be copied to one with this scale."""
    pixels = (max(1, round(size[0] * scale)), max(1, round(size[1] * scale)))
    canvas = Canvas(transparent_surface(pixels), size, centred=False)
    canvas.scale = scale  # exactly, although the surface was rounded to whole pixels
    return canvas


def to_design(pixel: Point, size: tuple[int, int]) -> Point:
    """Where a pixel lies on a centred canvas over a surface of this size."""
    scale, spare = _fit(size, DESIGN_SIZE)
    return pixel[0] / scale - spare[0], pixel[1] / scale - spare[1]


def _fit(size: tuple[int, int], least: Point) -> tuple[float, Point]:
    """Pixels in a design unit, and the design units left over on each side."""
    scale = min(size[0] / least[0], size[1] / least[1])
    return scale, ((size[0] / scale - least[0]) / 2, (size[1] / scale - least[1]) / 2)


def drawn(size: tuple[int, int], shapes: str, view_box: str = "") -> pygame.Surface:
    """Shapes written as SVG, which unlike pygame.draw smooths every edge."""
    box = view_box or f"0 0 {size[0]} {size[1]}"
    text = f'<svg width="{size[0]}" height="{size[1]}" viewBox="{box}">{shapes}</svg>'
    return pygame.image.load(io.BytesIO(text.encode()), "shapes.svg").convert_alpha()


def _printable(words: str) -> str:
    start = words[:MAX_TEXT_LENGTH]
    return "".join(each if each.isprintable() or each == NO_BREAK_SPACE else " " for each in start)


@per_language
@lru_cache(maxsize=160)
def _line(words: str, face: str, pixels: int, colour: str, room: int) -> pygame.Surface:
    shown = _printable(words)
    min_pixels = ceil(pixels * MIN_TEXT_SHARE)
    while text_width(shown, face, pixels) > room and pixels > min_pixels:
        pixels -= 1
    while text_width(shown, face, pixels) > room and len(shown) > 1:
        shown = shown[:-2] + "…"
    return render_line(shown, face, pixels, colour)


@lru_cache(maxsize=256)
def _glyph(character: str, face: str, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
    """A character's picture, and the width of its cell."""
    font = game_font(face, pixels)
    image = font.render(character, True, colour)
    return image, font.size("0")[0] if character.isdigit() else image.width


@lru_cache(maxsize=32)
def _bar(size: tuple[int, int], filled: int, colour: str) -> pygame.Surface:
    bar = opaque_surface((max(0, size[0]), max(0, size[1])))
    bar.fill(style.TRACK)
    bar.fill(colour, (0, 0, filled, size[1]))
    return bar


def _wrapped(words: str, pixels: int, width: int) -> list[str]:
    lines = []
    for sentence in words.split("\n")[:MAX_PARAGRAPH_LINES]:
        lines += wrap(_printable(sentence), PARAGRAPH_FACE, pixels, width)
    return lines


@per_language
@lru_cache(maxsize=24)
def _pixels_that_fit(words: str, pixels: int, room: tuple[int, int]) -> int:
    """The largest size of font, up to `pixels`, at which a paragraph fits."""
    width, height = room
    min_pixels = ceil(pixels * MIN_PARAGRAPH_SHARE)
    for size in range(pixels, min_pixels, -1):
        if len(_wrapped(words, size, width)) * _line_height(size) <= height:
            return size
    return min_pixels


@per_language
@lru_cache(maxsize=16)
def _paragraph(words: str, pixels: int, colour: str, width: int) -> pygame.Surface:
    lines = _wrapped(words, pixels, width)
    images = [render_line(line, PARAGRAPH_FACE, pixels, colour) for line in lines]
    spacing = _line_height(pixels)
    paragraph = transparent_surface((max(image.width for image in images), spacing * len(images)))
    for row, image in enumerate(images):
        paragraph.blit(image, (0, row * spacing))
    return paragraph


def _line_height(pixels: int) -> int:
    return max(1, game_font(PARAGRAPH_FACE, pixels).get_linesize())


@lru_cache(maxsize=40)
def _plate(size: tuple[int, int], fill: str, edge: str, cut: float, scale: float) -> pygame.Surface:
    inset = scale if edge else 0  # the edge is drawn astride the outline, and needs room outside it
    left = top = inset
    right = size[0] - inset
    bottom = size[1] - inset
    outline = (
        f"M{left + cut} {top}H{right}V{bottom - cut}L{right - cut} {bottom}H{left}V{top + cut}Z"
    )
    stroke = f'stroke="{edge}" stroke-width="{2 * scale}"' if edge else ""
    opacity = pygame.Color(fill).a / 255
    colour = fill[: len("#rrggbb")]  # SVG takes the opacity separately
    return drawn(size, f'<path d="{outline}" fill="{colour}" fill-opacity="{opacity}" {stroke}/>')


@lru_cache(maxsize=48)
def _tinted(name: str, pixels: float, colour: str) -> pygame.Surface:
    image = sprite(name, pixels / sprite_size(name)[1]).copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


@lru_cache(maxsize=100)
def _arrow(pixels: int, degrees: int, colour: str) -> pygame.Surface:
    shape = (
        f'<path d="M0 -8L7 6L0 2L-7 6Z" fill="{colour}" stroke="{style.INK}" stroke-width="1.2"/>'
    )
    return drawn((pixels, pixels), f'<g transform="rotate({degrees})">{shape}</g>', "-10 -10 20 20")
