"""What menus and the HUD are built from: a canvas, text, widgets and scenes."""
