"""What rivals work out before a race: the racing line, its swings and its speeds."""
