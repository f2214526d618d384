import pytest

from chieubai.features.events.standings import Score, ranked
from tests.support.events import differences
from tests.support.virtual import in_virtual_time


def places(*rows, is_final=True):
    """Each row is a status, points, games won and the best round, which is None for no games."""
    scores = [
        Score(number, status, 0, points, 0 if best is None else 4, wins, best)
        for number, (status, points, wins, best) in enumerate(rows)
    ]
    by_player = sorted(ranked(scores, is_final=is_final), key=lambda score: score.player)
    return [score.place for score in by_player]


def test_places_go_by_points_then_wins_then_the_best_round_and_may_be_shared():
    rows = [(10, 1, 90), (20, 0, 10), (10, 2, 5), (10, 1, 95), (10, 1, 90), (-5, 4, 99)]
    assert places(*(("playing", *row) for row in rows)) == [4, 1, 2, 3, 4, 6]


def test_those_who_left_come_below_all_who_finished():
    rows = [("withdrawn", 50, 2, 50), ("playing", -90, 0, -10), ("removed", 60, 2, 60)]
    assert places(*rows) == [3, 1, 2]


def test_a_late_entrant_whose_round_never_came_goes_last():
    rows = [("playing", -10, 0, None), ("playing", -30, 0, -30), ("withdrawn", -40, 0, -40)]
    assert (places(*rows, is_final=False), places(*rows)) == ([1, 2, 3], [3, 1, 2])


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ("UPDATE event_seats SET points = points + 1 WHERE round = 2", "but the games make"),
        ("UPDATE entries SET place = 3 - place", "has place"),
        ("UPDATE event_tables SET games = games || games", "again"),
        ("UPDATE event_tables SET games = '', played = 0 WHERE round = 1", "the events list 1"),
        ("""UPDATE event_tables SET games = replace(games, 's":[', 's":[1')""", "event "),
        ("UPDATE event_tables SET code = 'OTHER'", "otherwise than it was played"),
        ("UPDATE events SET round = 3", "has tables for rounds [1, 2]"),
        ("UPDATE ledger SET chips = -chips WHERE account = 'points'", "its postings differ"),
    ],
)
@in_virtual_time
async def test_the_audit_works_the_standings_out_again(event, damage, named):
    event.follow(*await event.open(2, games_per_round=1, break_seconds=0))
    await event.begin()
    await event.result()
    event.query(damage)
    assert any(named in difference for difference in differences(event.database))
