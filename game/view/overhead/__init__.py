"""Draws the world from straight above."""
