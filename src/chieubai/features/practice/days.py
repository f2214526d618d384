"""Which day's challenge is open, and until when.

A challenge's end is fixed when it is drawn. So a change of the room's time zone can neither turn
up its hands early nor bring back a day whose hands have been seen: it applies from the next day.
"""

import time
from datetime import date, datetime, timedelta
from typing import Final, NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import Connection, select

from chieubai.store.schema import challenges

ONE_DAY: Final = timedelta(days=1)
_WIDEST_GAP: Final = 2 * ONE_DAY
"""The dates of two time zones differ by at most this. A later day was drawn by a wrong clock."""


class Day(NamedTuple):
    date: date
    ends_at: int


def open_day(connection: Connection, game: str, time_zone: str) -> Day:
    now, zone = time.time(), ZoneInfo(time_zone)
    today = datetime.fromtimestamp(now, zone).date()
    latest = connection.execute(
        select(challenges.c.day, challenges.c.ends_at)
        .where(challenges.c.game == game, challenges.c.day <= (today + _WIDEST_GAP).isoformat())
        .order_by(challenges.c.day.desc())
        .limit(1)
    ).first()
    if latest and now < latest.ends_at:
        return Day(date.fromisoformat(latest.day), latest.ends_at)
    if latest:
        today = max(today, date.fromisoformat(latest.day) + ONE_DAY)
    midnight = datetime.combine(today + ONE_DAY, datetime.min.time(), zone)
    return Day(today, int(midnight.timestamp()))
