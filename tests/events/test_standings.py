import pytest

from chieubai.table.standings import Tally, rank
from tests.support.events import differences
from tests.support.virtual import in_virtual_time


def tally(points, wins=0, best=0, *, status="playing", is_out=False, games=4, **others):
    """Of both rounds of an event of two games a round, unless `others` say otherwise."""
    sums = {"first_round": 1, "rounds": 2, "games": games, "best_round": best, **others}
    return Tally(0, status, is_out, 0, points=points, wins=wins, **sums)


def ranked(*tallies, is_running=False):
    by_tally = {id(each.tally): each for each in rank(tallies, 2, 2, is_running=is_running)}
    return [by_tally[id(each)] for each in tallies]


def places(*tallies):
    return [(each.place, each.mark) for each in ranked(*tallies)]


def test_places_go_by_points_then_wins_then_the_best_round_and_may_be_shared():
    rows = [(10, 1, 90), (20, 0, 10), (10, 2, 5), (10, 1, 95), (10, 1, 90), (-5, 4, 99)]
    assert [each.place for each in ranked(*(tally(*row) for row in rows))] == [4, 1, 2, 3, 4, 6]


def test_those_who_left_or_mostly_stayed_away_come_below_all_who_finished():
    assert places(
        tally(50, status="withdrawn"),
        tally(-90, missed=2),
        tally(60, status="removed"),
        tally(55, missed=3),
        tally(40, rounds=1, games=2, missed=1),
    ) == [(4, "withdrawn"), (1, None), (2, "removed"), (3, "absent"), (5, "absent")]


def test_no_place_goes_to_one_who_did_not_play_or_is_out():
    assert places(
        tally(-4, missed=4), tally(-90), tally(99, is_out=True), Tally(0, "playing", False, 0)
    ) == [(None, "unplayed"), (1, None), (None, "out"), (None, "unplayed")]


def test_a_late_entrant_has_the_lowest_score_and_no_place_until_they_play():
    *_, late = ranked(tally(30), tally(-30), Tally(0, "playing", False, 0), is_running=True)
    assert (late.points, late.place, late.mark, late.is_late) == (-30, None, None, True)


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ("UPDATE event_seats SET points = points + 1 WHERE round = 2", "but the games make"),
        ("UPDATE entries SET place = 3 - place", "has place"),
        ("UPDATE entries SET mark = 'absent'", "is marked absent"),
        ("UPDATE event_seats SET missed = 1", "but the games make"),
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
