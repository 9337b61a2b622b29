"""Draws the world in perspective, for the chase and cockpit views."""
