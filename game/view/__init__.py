"""Everything that draws. It reads the race and never changes it."""
