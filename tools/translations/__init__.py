"""Updates, checks and shows the translations: `python -m tools.translations --help`."""
