"""Ratings as a running room shows and exports them."""

from contextlib import closing

from chieubai.features.accounts.queries import register
from chieubai.features.ratings.updating import add_results
from chieubai.store.database import SQLITE_FILE, Database
from tests.support.client import play_game
from tests.support.ratings import folded, sign_up


async def test_a_game_is_rated_for_both_and_is_in_the_export(either_server, pair):
    an, binh = await pair(either_server, "xito", stake=10)
    stakes = (await play_game(an, binh))["net"][an.view["seat"]] / 10
    own, other = [await tab.player.call("GET", "api/me/export") for tab in (an, binh)]
    (met,) = own["opponents"]
    assert (met["game"], met["opponent"], met["games"]) == ("xito", binh.player.id, 1)
    assert met["margin"] * stakes > 0
    (results,), (others,) = own["profile"]["results"], other["profile"]["results"]
    assert (results["rating"] - 1000) * stakes > 0 > (others["rating"] - 1000) * stakes
    assert results["missing"] == {"account": True, "games": 29, "opponents": 3}


async def test_a_leader_is_shown_as_on_their_profile(server, visit):
    an = await visit(server, "An")
    await an.call("PATCH", "api/me", {"name": "Anh", "avatar": "cat"})

    def qualify(db):
        register(db, an.id, "anh", "hash")
        add_results(db, [folded(an.id, other, 3) for other in sign_up(db, 3) * 10])

    with closing(Database(server.data / SQLITE_FILE)) as database:
        database.write_now(qualify)
    (results,) = (await an.call("GET", f"api/players/{an.id}"))["results"]
    assert (results["rating"], results["rank"], results["missing"]) == (1023, 1, None)
    assert (await an.call("GET", "api/leaderboards/xito"))["leaders"] == [
        {"player": an.id, "name": "Anh", "rating": 1023, "rated_games": 30, "avatar": "cat"}
    ]
