"""The screens of a network game: hosting, joining, the lobby, the race and its results."""
