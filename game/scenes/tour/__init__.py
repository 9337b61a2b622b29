"""The tour's screens: the map, an event with its results, and the paint shop."""
