"""The perspective renderer, for every angle but straight down. Start at perspective_canvas.py."""
