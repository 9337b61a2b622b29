"""The language of a command that shows a picture. The terminal is always in English."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.cli import CommandError
from game.languages import is_offered, language_for, use_language
from game.storage.settings_file import SettingsFile
from game.translation import ENGLISH


@contextmanager
def players_language(asked_for: str | None) -> Iterator[None]:
    """`asked_for` is from --language. It lasts for this run, and is not saved."""
    if asked_for and not is_offered(asked_for):
        advice = "Install one, such as Noto Sans CJK."
        raise CommandError(f"--language {asked_for}: this computer has no font for it. {advice}")
    try:
        use_language(asked_for or language_for(SettingsFile().settings.language))
    except ModuleNotFoundError as error:
        advice = "Run `pip install -e .` again, or use --language en."
        raise CommandError(f"dunesling: the translations are not compiled. {advice}") from error
    try:
        yield
    finally:
        use_language(ENGLISH)
