"""Synthesised sound and music."""
