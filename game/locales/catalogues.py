"""Compiles each language's .po file, which people edit, to the .mo file that gettext reads.

The name of a .mo holds a checksum of its .po, so one that is out of date is never found. The build
runs this module too, when nothing of the game is installed, so it imports nothing from the game.
"""

import os
from contextlib import suppress
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from zlib import crc32

FOLDER = Path(__file__).parent


def translated_languages() -> list[str]:
    """Their codes, such as "de" and "pt_BR"."""
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def source_path(code: str) -> Path:
    return FOLDER / f"{code}.po"


def compiled_path(code: str) -> Path:
    checksum = crc32(source_path(code).read_bytes())
    return FOLDER / "compiled" / f"{code}-{checksum:08x}.mo"


def load_catalogue(code: str) -> GNUTranslations:
    """A wheel comes compiled. A checkout compiles a language when it is first used."""
    path = compiled_path(code)
    if path.exists():
        return GNUTranslations(BytesIO(path.read_bytes()))
    compiled = _compile(code)
    with suppress(OSError):  # a read-only checkout just compiles it again next time
        _keep(compiled, path)
    return GNUTranslations(BytesIO(compiled))


def compile_all() -> list[Path]:
    """For a build. Gives the files that it must carry."""
    paths = {code: compiled_path(code) for code in translated_languages()}
    for code, path in paths.items():
        _keep(_compile(code), path)
    return list(paths.values())


def _compile(code: str) -> bytes:
    from babel.messages import mofile, pofile  # late, since only a checkout has Babel

    compiled = BytesIO()
    with source_path(code).open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return compiled.getvalue()


def _keep(compiled: bytes, path: Path) -> None:
    """By way of another name, so that a game starting at this moment cannot read half of it."""
    path.parent.mkdir(exist_ok=True)
    unfinished = path.with_suffix(f".{os.getpid()}.tmp")
    unfinished.write_bytes(compiled)
    unfinished.replace(path)
