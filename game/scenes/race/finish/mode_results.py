"""What the results say in the modes that are not won by laps, and how any tie was broken."""

from itertools import pairwise

from game.entities.hover_car import CarStatus, HoverCar
from game.modes.elimination import STILL_IN, Elimination
from game.modes.knockout import Knockout
from game.modes.scored import ScoredMode
from game.race.race import Race
from game.translation import _, ngettext
from game.tuning import STEP_SECONDS
from game.ui import style
from game.ui.racing.words import driver_name, track_title


def mode_subtitle(race: Race, best_score: int) -> str:
    """`best_score` is Sling attack's record on this track before the start."""
    track = track_title(race.course.level)
    mode = race.mode
    if isinstance(mode, Elimination):
        return _("Elimination on {track}").format(track=track)
    if isinstance(mode, Knockout):
        words = ngettext(
            "Knockout on {track}, {count} round", "Knockout on {track}, {count} rounds", mode.round
        )
        return words.format(track=track, count=mode.round)
    scores = [mode.score(race, car) or 0 for car in race.cars if car.entrant.is_player]
    if not best_score:
        words = _("Sling attack on {track}")
    elif max(scores, default=0) > best_score:
        words = _("Sling attack on {track}. A new best! The old one was {score}.")
    else:
        words = _("Sling attack on {track}. Your best is {score}.")
    return words.format(track=track, score=best_score)


def mode_headings(race: Race) -> list[str]:
    if isinstance(race.mode, Elimination):
        return [_("LASTED")]
    if isinstance(race.mode, Knockout):
        return [_("POINTS")]
    return [_("BEST CHAIN"), _("SCORE")]


def mode_columns(race: Race, car: HoverCar) -> list[str]:
    mode = race.mode
    if isinstance(mode, Elimination):
        if mode.gone_at[car.index] != STILL_IN:
            return [style.clock_text(mode.gone_at[car.index] * STEP_SECONDS)]
        return [_("racing…") if car.is_racing else _("to the end")]
    score = str(mode.score(race, car))
    if isinstance(mode, Knockout):
        return [_("wrecked") if car.status is CarStatus.WRECKED else score]
    return [str(car.slings.best_chain), score]


def tie_note(race: Race) -> str:
    """For two cars that the table shows as level. A player's tie comes before any other."""
    pairs = [pair for pair in pairwise(race.standings()) if _look_level(race, *pair)]
    if not pairs:
        return ""
    better, worse = min(pairs, key=lambda pair: not any(car.entrant.is_player for car in pair))
    words = _("Tie: {first} before {second}, {reason}")
    first, second = driver_name(better.entrant), driver_name(worse.entrant)
    return words.format(first=first, second=second, reason=_reason(race, better, worse))


def _look_level(race: Race, better: HoverCar, worse: HoverCar) -> bool:
    if isinstance(race.mode, ScoredMode):
        is_settled = not (better.is_racing or worse.is_racing)
        return is_settled and mode_columns(race, better)[-1] == mode_columns(race, worse)[-1]
    times = {style.clock_text(car.progress.finish_time) for car in (better, worse)}
    return worse.has_finished and len(times) == 1


def _reason(race: Race, better: HoverCar, worse: HoverCar) -> str:
    mode = race.mode
    if not isinstance(mode, ScoredMode):
        gap = (worse.progress.finish_time or 0.0) - (better.progress.finish_time or 0.0)
        return _("by under a hundredth of a second") if gap else _("by name, after a dead heat")
    if isinstance(mode, Knockout) and mode.merit(better) != mode.merit(worse):
        if mode.points[better.index] != mode.points[worse.index]:
            return _("by points")
        if mode.won_at[better.index] != mode.won_at[worse.index]:
            return _("for winning the later round")
        return _("for staying on the screen longer")
    if better.has_finished and not worse.has_finished:
        return _("for lasting to the end")
    return _("for being further along the road")
