"""A surface made anywhere else would take the window's pixel format, and break on macOS."""

import ast
import re
from pathlib import Path

import pytest

import game
from game.view import surfaces

MAKERS = {"Surface", "SurfaceType", "convert", "frombytes", "fromstring", "make_surface"}
SUSPECT = re.compile(rf"({'|'.join(MAKERS)}|frombuffer)[\s)]*\(")  # far quicker than parsing


def surface_makers(source):
    """The calls that make a surface. numpy has a `frombuffer` too, which does not."""
    nodes = ast.walk(ast.parse(source))
    calls = [ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)]
    calls = [call for call in calls if call != "msgspec.convert"]
    return [
        call for call in calls if call.split(".")[-1] in MAKERS or call.endswith("image.frombuffer")
    ]


@pytest.mark.parametrize(
    "source", ["Surface(size)", "pygame.Surface(size)", "load(f).convert()", "image.frombuffer(b)"]
)
def test_the_search_finds_each_way_to_make_a_surface(source):
    assert surface_makers(source)


def test_only_one_module_makes_surfaces():
    makers = []
    for path in Path(game.__file__).parent.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if SUSPECT.search(source) and surface_makers(source):
            makers.append(path)
    assert makers == [Path(surfaces.__file__)]
