"""The menus that lead to a race."""
