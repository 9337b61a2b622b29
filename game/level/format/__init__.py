"""Reads and writes a level's text."""
