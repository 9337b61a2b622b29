"""The tour: its events, their goals, and the rewards that stars win. It has no pygame."""
