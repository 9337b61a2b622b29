"""Using the tether well: which anchor lights, when to let go, chains and the tow."""
