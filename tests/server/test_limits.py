from types import SimpleNamespace

import pytest

from chieubai.api import limits
from chieubai.api.limits import Limiter, SharedLimiter, TooFastError


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(limits, "time", clock)
    return clock


def wait_told(limiter):
    try:
        limiter.check("office")
    except TooFastError as refusal:
        return refusal.seconds
    return 0


@pytest.mark.parametrize("rate", [7, 30, 120])
def test_each_of_a_crowd_gets_in_after_the_wait_that_they_were_told(clock, rate):
    limiter = SharedLimiter("new players", rate)
    waits = [wait_told(limiter) for _ in range(2 * rate)]
    assert waits.count(0) == rate
    for clock.now in waits[rate:]:
        clock.now += 0.001
        assert wait_told(limiter) == 0


def test_one_player_is_told_what_is_left_of_the_wait(clock):
    limiter = Limiter("exports", 1)
    told = [wait_told(limiter) for clock.now in (0, 1, 1, 45, 59.5, 60)]
    assert told == [0, 59, 59, 15, 1, 0]


def test_a_flood_keeps_nobody_waiting_over_a_minute(clock):
    limiter = SharedLimiter("requests", 10)
    assert max(wait_told(limiter) for _ in range(1000)) == 60
