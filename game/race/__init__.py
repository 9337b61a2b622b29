"""The rules that join the entities into a race."""
