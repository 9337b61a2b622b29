"""What each goal is called, and how its progress reads during a race."""

from collections.abc import Callable

from game.tour.goals import Goal, Rule
from game.translation import N_, _, ngettext
from game.ui import style
from game.ui.racing.words import ordinal

# Each takes the goal's target, which decides between the singular and the plural.
SENTENCES: dict[str, Callable[[int], str]] = {
    "finish": lambda n: _("Reach the finish"),
    "place": lambda n: ngettext("Finish in the top {n}", "Finish in the top {n}", n),
    "time": lambda n: _("Finish within {time}"),
    "score": lambda n: ngettext("Score {n} point", "Score {n} points", n),
    "slings": lambda n: ngettext("Make {n} good release", "Make {n} good releases", n),
    "perfect": lambda n: ngettext("Make {n} perfect release", "Make {n} perfect releases", n),
    "chain": lambda n: ngettext("Chain {n} good release", "Chain {n} good releases", n),
    "tows": lambda n: ngettext("Take {n} tow", "Take {n} tows", n),
    "boost": lambda n: ngettext("Boost for {n} second", "Boost for {n} seconds", n),
    "slipstream": lambda n: ngettext("Slipstream for {n} second", "Slipstream for {n} seconds", n),
    "pads": lambda n: ngettext("Cross {n} boost pad", "Cross {n} boost pads", n),
    "jumps": lambda n: ngettext("Make {n} jump", "Make {n} jumps", n),
    "outlast": lambda n: ngettext("Outlast {n} rival", "Outlast {n} rivals", n),
    "rounds": lambda n: ngettext("Win {n} round", "Win {n} rounds", n),
    "collisions": lambda n: ngettext("At most {n} collision", "At most {n} collisions", n),
    "falls": lambda n: ngettext("At most {n} fall", "At most {n} falls", n),
    "overheats": lambda n: ngettext("At most {n} overheat", "At most {n} overheats", n),
    "drops": lambda n: ngettext("Drop off at most {n} time", "Drop off at most {n} times", n),
}
PLAINER_SENTENCES = {
    Goal("place", 1): N_("Win"),
    Goal("collisions", 0): N_("Hit nothing"),
    Goal("falls", 0): N_("Never fall into a pit"),
    Goal("overheats", 0): N_("Never overheat"),
    Goal("drops", 0): N_("Never drop off the screen"),
}


def goal_title(goal: Goal) -> str:
    if goal in PLAINER_SENTENCES:
        return _(PLAINER_SENTENCES[goal])
    sentence = SENTENCES[goal.measure](goal.target)
    return sentence.format(n=goal.target, time=_whole_seconds(goal.target))


def goal_progress(goal: Goal, value: float) -> str:
    """Such as "2/5". It is empty where there is nothing to count."""
    if goal.rule is Rule.RANK:
        return ordinal(int(value))
    if goal.measure == "time":
        return _whole_seconds(max(0.0, value))
    if goal.measure == "finish" or goal.target == 0:
        return ""
    return f"{int(value)}/{goal.target}"


def _whole_seconds(seconds: float) -> str:
    return style.clock_text(int(seconds)).removesuffix(".00")
