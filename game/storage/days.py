"""Which day it is, for Today's track.

The date is that of UTC, so that friends in different time zones always have the same track.
"""

from datetime import UTC, date, datetime, time, timedelta


def today() -> date:
    return datetime.now(UTC).date()


def time_left(day: date) -> timedelta:
    """Until the next day's track comes."""
    return datetime.combine(day + timedelta(days=1), time.min, UTC) - datetime.now(UTC)
