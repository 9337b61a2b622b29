"""Keeps the best score of Sling attack on each track."""

from game.events import Event, EventType
from game.modes.sling_attack import SlingAttack
from game.scenes.race.session import RaceSession
from game.storage.records import HighScore


def keep_high_score(session: RaceSession, events: list[Event]) -> None:
    """On the very step in which a player's minute ends, or their car does."""
    race = session.race
    if not isinstance(race.mode, SlingAttack) or not session.counts:
        return
    for event in events:
        is_ending = event.kind in (EventType.FINISH, EventType.WRECKED)
        if is_ending and race.cars[event.car] in session.players:
            score = race.mode.score(race, race.cars[event.car])
            track = race.course.level.fingerprint()
            session.game.record_book.earn(HighScore(track, score, bool(session.help_used)))
            session.game.save()
