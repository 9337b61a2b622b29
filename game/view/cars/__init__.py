"""Draws the cars, with their trails and ropes."""
