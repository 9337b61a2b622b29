"""How a rival drives from moment to moment. Start with rival.py."""
