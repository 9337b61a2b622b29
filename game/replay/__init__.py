"""Records a race, plays it back, and packs it into a file."""
