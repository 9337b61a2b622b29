"""Where the shipped levels and sprites are."""

from pathlib import Path


def asset_folder(name: str) -> Path:
    """A wheel holds the folder inside this package; a checkout keeps it beside the package."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name
