"""What a level can put in a car's way: pits, cranes, moving obstacles and pick-ups."""
