"""Keys, mouse and pads, turned into Controls and menu commands."""
