"""The art loads, and uses only the parts of SVG that pygame really draws."""

import re
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.assets import asset_folder
from game.view.sprites import sprite, sprite_size
from game.view.themes import THEMES

FOLDER = asset_folder("sprites")
NAMES = sorted(f"{path.parent.name}/{path.stem}" for path in FOLDER.glob("*/*.svg"))
STYLE = {"fill", "stroke", "stroke-width", "opacity", "fill-opacity", "transform"}
SUBSET = {
    "svg": {"viewBox", "stroke-linejoin", "stroke-linecap"},
    "defs": set(),
    "g": STYLE,
    "path": STYLE | {"d"},
    "rect": STYLE | {"x", "y", "width", "height", "rx"},
    "circle": STYLE | {"cx", "cy", "r"},
    "ellipse": STYLE | {"cx", "cy", "rx", "ry"},
    "linearGradient": {"id", "x1", "y1", "x2", "y2"},
    "radialGradient": {"id", "cx", "cy", "r"},
    "stop": {"offset", "stop-color", "stop-opacity"},
}


def faults(text):
    """Everything in an SVG that would be dropped or drawn wrongly."""
    elements = list(ElementTree.fromstring(text).iter())
    fills = {"none"} | {f"url(#{element.get('id')})" for element in elements}
    for element in elements:
        tag = element.tag.split("}")[-1]
        if tag not in SUBSET:
            yield tag
        for key, value in element.items():
            is_colour = key in ("fill", "stroke", "stop-color")
            if key not in SUBSET.get(tag, ()):
                yield key
            elif is_colour and value not in fills and not re.fullmatch("#[0-9a-f]{6}", value):
                yield value
            elif tag.endswith("Gradient") and key != "id" and not value.endswith("%"):
                yield f"{key} needs %"


@pytest.mark.parametrize(
    "element",
    [
        "<text/>",
        '<g mask="a"/>',
        '<g fill="red"/>',
        '<g fill="url(#a)"/>',
        '<radialGradient r="1"/>',
    ],
)
def test_svg_outside_the_subset_is_noticed(element):
    assert list(faults(f"<svg>{element}</svg>"))


def test_every_file_keeps_to_the_subset():
    found = {name: list(faults((FOLDER / f"{name}.svg").read_text("utf-8"))) for name in NAMES}
    assert found
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


def test_every_sprite_draws_something():
    for name in NAMES:
        surface = sprite(name, 96 / max(sprite_size(name)))
        assert pygame.surfarray.array_alpha(surface).mean() > 8, name


def test_sprites_are_centred_or_stand_on_their_bottom_edge():
    for name in NAMES:
        box = ElementTree.parse(FOLDER / f"{name}.svg").getroot().get("viewBox")
        left, top, width, height = map(float, box.split())
        stands = name.endswith("_side") or name.startswith("sky/") or name == "ui/cockpit"
        assert (left, top) == (-width / 2, -height if stands else -height / 2), name


@pytest.mark.parametrize(
    ("name", "radius"),
    [("tank", 3), ("sunken_tank", 3), ("tower", 4), ("barrel", 1.2), ("post", 1)],
)
def test_round_solids_fill_their_collision_circle(name, radius):
    alpha = pygame.surfarray.array_alpha(sprite(f"objects/{name}", 20))
    assert alpha.sum() / 255 / 20**2 == pytest.approx(np.pi * radius**2, rel=0.03)


@pytest.mark.parametrize("hull", ["kestrel", "needle", "moth", "mule", "hornet", "manta"])
def test_a_hull_is_mostly_its_paint_and_has_matching_layers(hull):
    name = f"hulls/{hull}"
    surface = sprite(name, 9, "#00ff00")
    pixels = pygame.surfarray.array3d(surface)[pygame.surfarray.array_alpha(surface) > 200]
    red, green, _ = pixels.astype(int).T
    assert np.mean(green > red + 80) > 0.45
    assert sprite_size(f"{name}_under") == sprite_size(f"{name}_top") == sprite_size(name)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_theme_names_real_sprites(theme):
    assert {theme.sky, *theme.props, *theme.landmarks} <= set(NAMES)
    assert len(theme.props) >= 6
    assert len(theme.landmarks) >= 2


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_ground_tile_has_no_seam_and_matches_its_theme(theme):
    tile = pygame.surfarray.array3d(pygame.image.load(FOLDER / theme.ground_tile))
    assert tile[::8, ::8].mean(axis=(0, 1)) == pytest.approx(theme.ground_colour, abs=6)
    for lines in (tile, tile.swapaxes(0, 1)):
        last, first, second = lines[[-1, 0, 1]].astype(int)
        assert np.abs(first - last).mean() < 2.5 * np.abs(second - first).mean()
