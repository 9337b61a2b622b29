"""What is drawn over the race for one player: the dialogue panel, the corners and the minimap."""
