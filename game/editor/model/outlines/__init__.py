"""Turns the outline of a real circuit into a track: read it, find one lap, then fit a road."""
