"""From a level's text to a course that can be raced."""
