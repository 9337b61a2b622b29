"""Finds the computer's own fonts, for the scripts that the game's two fonts lack."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import count
from mmap import ACCESS_COPY, mmap
from pathlib import Path
from typing import IO, NamedTuple, cast
from unicodedata import normalize

import pygame
import pygame.freetype

HIRAGINO = "ヒラギノ角ゴシック W4"  # pygame knows a Mac's fonts by the names of their files
# Chinese and Japanese share many characters but draw them differently, so each has its own fonts.
FONTS_OF_LANGUAGE = {
    "ja": (
        *("Yu Gothic Medium", "Meiryo", "Yu Gothic", "MS Gothic"),  # Windows
        *(HIRAGINO, normalize("NFD", HIRAGINO), "Hiragino Sans"),  # macOS
        *("Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "IPAPGothic"),  # Linux
    ),
    "zh_CN": (
        *("Microsoft YaHei", "DengXian", "SimHei", "SimSun"),  # Windows
        *("Hiragino Sans GB", "PingFang SC", "STHeiti Medium"),  # macOS
        *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "WenQuanYi Micro Hei"),  # Linux
    ),
}
# For the names of players and tracks, which may be in any script.
OTHER_FONTS = (
    *FONTS_OF_LANGUAGE["zh_CN"],
    *FONTS_OF_LANGUAGE["ja"],
    *("Malgun Gothic", "Segoe UI", "Nirmala UI"),  # Windows
    *("PingFang", "Apple SD Gothic Neo", "Arial Unicode"),  # macOS
    *("Droid Sans Fallback", "DejaVu Sans"),  # Linux
)
# A collection starts with a table that says where in the file each of its fonts begins.
TABLE_START = 12  # bytes
TABLE_ENTRY = 4  # bytes


class FontFile(NamedTuple):
    """Where a font is. A collection (.ttc) holds several, such as one for each region."""

    path: str
    number: int = 0  # within a collection

    def open(self, pixels: int) -> pygame.Font:
        if self.number == 0:
            return pygame.Font(self.path, pixels)
        # pygame.Font opens only a collection's first font. So it is given a private view of the
        # file (a copy-on-write memory map), in whose table the wanted font comes first.
        with Path(self.path).open("rb") as file:
            view = mmap(file.fileno(), 0, access=ACCESS_COPY)
        entry = TABLE_START + TABLE_ENTRY * self.number
        view[TABLE_START : TABLE_START + TABLE_ENTRY] = view[entry : entry + TABLE_ENTRY]
        return pygame.Font(cast(IO[bytes], view), pixels)

    def inspect(self) -> pygame.freetype.Font:
        """Only pygame.freetype tells a font's name, and which letters it has."""
        pygame.freetype.init()
        return pygame.freetype.Font(self.path, size=12, font_index=self.number)


def has_font_for(language: str) -> bool:
    """A language that is not listed here is written with the game's own fonts."""
    return language not in FONTS_OF_LANGUAGE or any(installed(FONTS_OF_LANGUAGE[language], False))


def installed(names: tuple[str, ...], is_bold: bool) -> Iterator[FontFile]:
    """Listing the system's fonts is slow. As this is a generator, it waits until one is needed."""
    for name in names:
        if path := pygame.font.match_font(name, bold=is_bold):
            yield _font_named(name, path)


@cache
def _font_named(name: str, path: str) -> FontFile:
    """Or the file's first font, if none has just that name."""
    with suppress(OSError):  # there are no more
        for number in count():
            if FontFile(path, number).inspect().name == name:
                return FontFile(path, number)
    return FontFile(path)
