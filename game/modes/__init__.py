"""The kinds of race, one to a file. Each is a subclass of game.race.mode.Mode."""
