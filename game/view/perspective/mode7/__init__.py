"""The ground in perspective, drawn row by row from maps. Start at clipmap.py."""
