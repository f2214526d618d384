"""Who is on the leaderboard, and what a profile says of it."""

from itertools import cycle

from sqlalchemy import func, select

from chieubai.features.accounts.queries import create_bot, delete_account, register, rename
from chieubai.features.admin.queries import set_banned
from chieubai.features.ratings.leaderboard import Missing, leaders
from chieubai.features.ratings.queries import opponents_of, profile
from chieubai.features.ratings.updating import add_results
from chieubai.features.registry import FEATURES
from chieubai.store.schema import pairings, ratings
from tests.support.ratings import folded, sign_up


def beat(db, winner, losers, games):
    add_results(db, [folded(winner, loser) for loser, _ in zip(cycle(losers), range(games))])


def listed(db, game="xito"):
    return [leader.player for leader in leaders(db, game)]


def standing(db, player):
    (results,) = profile(db, player).results
    return results.rank, results.missing


def test_it_takes_thirty_games_and_three_account_holders(room):
    def check(db):
        an, chi, *others = sign_up(db, 5)
        beat(db, an, others, 29)
        beat(db, chi, others[:2], 30)
        assert listed(db) == []
        assert standing(db, an) == (None, Missing(account=False, games=1, opponents=0))
        assert standing(db, chi) == (None, Missing(account=False, games=0, opponents=1))
        beat(db, an, others, 1)
        assert (listed(db), standing(db, an)) == ([an], (1, None))
        beat(db, chi, others[2:], 1)
        assert set(listed(db)) == {an, chi}
        assert listed(db, "samloc") == []

    room.write_now(check)


def test_a_guest_who_folds_thirty_times_gives_almost_nothing(room):
    def check(db):
        (an,), (guest,) = sign_up(db, 1), sign_up(db, 1, as_guests=True)
        beat(db, an, [guest], 30)
        assert 1000 < profile(db, an).results[0].rating <= 1002
        assert listed(db) == []
        assert standing(db, an) == (None, Missing(account=False, games=0, opponents=3))

    room.write_now(check)


def test_a_guest_who_folds_does_not_lift_a_listed_player_to_the_top(room):
    def check(db):
        (an, best, *others), guests = sign_up(db, 5), sign_up(db, 1, as_guests=True)
        add_results(db, [folded(best, other, 3) for other in others * 10])
        beat(db, an, others, 30)
        beat(db, an, guests, 300)
        assert listed(db) == [best, an]

    room.write_now(check)


def test_a_guests_games_count_once_they_make_an_account(room):
    def check(db):
        an, late = sign_up(db, 2, as_guests=True)
        beat(db, an, [late, *sign_up(db, 2)], 30)
        assert standing(db, an) == (None, Missing(account=True, games=0, opponents=1))
        register(db, late, "late", "hash")
        assert (listed(db), standing(db, an)) == ([], (None, Missing(True, 0, 0)))
        register(db, an, "an", "hash")
        assert (listed(db), standing(db, an)) == ([an], (1, None))

    room.write_now(check)


def test_banned_and_deleted_opponents_do_not_count_but_the_rating_stays(room):
    def check(db):
        an, *others = sign_up(db, 4)
        beat(db, an, others, 30)
        rename(db, an, "Anh", "cat")
        (before,) = leaders(db, "xito")
        assert (before.name, before.avatar) == ("Anh", "cat")
        set_banned(db, others[0], True)
        assert (listed(db), standing(db, an)) == ([], (None, Missing(False, 0, 1)))
        set_banned(db, others[0], False)
        assert leaders(db, "xito") == [before]

        delete_account(db, FEATURES, None, others[0])
        assert (listed(db), profile(db, an).results[0].rating) == ([], before.rating)
        for table in (ratings, pairings):
            assert db.scalar(select(func.count()).where(table.c.player == others[0])) == 0
        assert [(each.opponent, each.games) for each in opponents_of(db, an)] == [
            (other, 10) for other in others
        ]

    room.write_now(check)


def test_a_rank_counts_only_listed_players_above(room):
    def check(db):
        first, banned, second, tied, last = people = sign_up(db, 5)
        (guest,) = sign_up(db, 1, as_guests=True)
        for player, stakes in zip([guest, *people], (9, 7, 5, 3, 3, 1), strict=True):
            others = sign_up(db, 3)
            add_results(db, [folded(player, other, stakes=stakes) for other in others * 10])
        set_banned(db, banned, True)
        assert listed(db) == [first, second, tied, last]
        assert [standing(db, player)[0] for player in people] == [1, None, 2, 2, 4]
        assert standing(db, banned) == (None, None)

    room.write_now(check)


def test_a_program_and_its_opponent_stay_unrated(room):
    def check(db):
        (an,) = sign_up(db, 1)
        program, _ = create_bot(db, an, "Eager")
        add_results(db, [folded(an, program, is_program=True)])
        (results,) = profile(db, an).results
        assert (results.games, results.rated_games, results.rating) == (1, 0, None)
        assert results.missing == Missing(account=False, games=30, opponents=3)
        assert standing(db, program) == (None, None)

    room.write_now(check)
