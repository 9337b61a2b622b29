"""The host's end of a network game. Start at host.py."""
