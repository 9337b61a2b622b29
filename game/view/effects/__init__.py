"""Particles, and the effects that are made of them."""
