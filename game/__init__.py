"""Dune Sling. docs/architecture.md is the map of this package."""
