"""Plain two-dimensional geometry, using the standard library only."""
