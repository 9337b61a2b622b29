"""Computer drivers: they see the race and return Controls, as a player does."""
