"""Races between computers. Nothing below this package knows of it; docs/network.md is a guide."""
