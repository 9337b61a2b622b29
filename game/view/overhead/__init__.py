"""The overhead renderer: straight down, with north up. Start at overhead_canvas.py."""
