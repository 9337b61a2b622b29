"""The screens about the player: their own page, and Today's track."""
