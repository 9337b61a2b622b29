"""What the HUD shows in the modes that are not won by laps, one to a file."""
