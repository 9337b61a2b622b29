"""Works out a route and a starting grid for a level, once, as it loads."""
