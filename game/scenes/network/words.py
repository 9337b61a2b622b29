"""What the network's screens call a contest."""

from game.translation import N_, _

MODE_TITLES = {"race": N_("One race"), "elimination": N_("Elimination")}


def contest_title(mode_or_cup: str) -> str:
    return _(MODE_TITLES.get(mode_or_cup, mode_or_cup))
