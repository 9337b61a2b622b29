"""A client's end of a network game. Start at client.py."""
