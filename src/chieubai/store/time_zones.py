"""The time zones that a club's months and the room's days may follow."""

from functools import cache
from typing import Final
from zoneinfo import available_timezones

from chieubai.errors import quote
from chieubai.protocol.refusals import RefusedError

USUAL_TIME_ZONE: Final = "Asia/Ho_Chi_Minh"
"""The tz database's name for the time of all Vietnam."""

_time_zones: Final = cache(available_timezones)


def check_time_zone(name: str) -> None:
    if name not in _time_zones():
        raise RefusedError("bad_settings", f"{quote(name)} is not a time zone, as Europe/Paris is")
