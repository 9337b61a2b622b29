"""Paints squares of the ground, for every view."""
