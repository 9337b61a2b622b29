"""The rivals' cars. They are ordinary hover-cars; game/drivers decides what they do."""

from game.entities.hover_car import Entrant
from game.tuning import HULLS

# There are twelve, so that a race with no players can fill the grid. A player's colour benches one.
RIVALS = tuple(
    Entrant(call_sign, colour, HULLS[hull])
    for call_sign, colour, hull in (
        ("Sirocco", "#35c4ff", "kestrel"),
        ("Jackal", "#ffd23c", "hornet"),
        ("Mirage", "#b47bff", "manta"),
        ("Gecko", "#5be07a", "moth"),
        ("Anvil", "#ff9430", "mule"),
        ("Zephyr", "#f2f4ff", "needle"),
        ("Nova", "#ff6fc0", "kestrel"),
        ("Oasis", "#22d6c0", "manta"),
        ("Cobalt", "#5a78ff", "mule"),
        ("Locust", "#c3ee3a", "hornet"),
        ("Fennec", "#d9a877", "moth"),
        ("Ember", "#ff4f3a", "needle"),
    )
)
