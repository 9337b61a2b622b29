"""The things in a race, one to a module."""
