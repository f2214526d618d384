import json
import subprocess
import sys

import pytest

from tests.server.test_play import XITO_DEAL, cards_in
from tests.support.client import next_deal, play_game


def verify(record, *flags):
    command = [sys.executable, "-m", "chieubai", "verify", "-", *flags]
    done = subprocess.run(command, input=json.dumps(record), capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


async def download(tab):
    return await tab.player.call("GET", f"api/games/{tab.table['deal']['id']}/record")


async def test_a_replay_and_a_record_show_only_what_that_viewer_saw(start_server, visit, pair):
    server = start_server(deals=[XITO_DEAL])
    an, binh = await pair(server, "xito")
    await next_deal(an, binh)
    address = f"api/games/{an.table['deal']['id']}"
    assert (await an.player.request("GET", address))[0] == 404
    await an.move("bet 20")
    await binh.move("fold")
    await an.sync()
    for player, seen in [
        (an.player, {"As", "Ah", "Kh"}),
        (binh.player, {"Ks", "Ah", "Kh"}),
        (await visit(server), {"Ah", "Kh"}),
    ]:
        assert cards_in(await player.call("GET", address)) == seen
        assert cards_in(await player.call("GET", f"{address}/record")) == seen
    steps = (await an.player.call("GET", address))["steps"]
    assert [step["move"] for step in steps] == [None, "0 bet 20", "1 fold"]
    assert steps[-1]["view"] == an.view


async def test_a_shown_card_is_in_the_replay_and_in_a_record_that_verifies(
    either_server, visit, pair
):
    an, binh = tabs = await pair(either_server, "xito")
    await next_deal(an, binh)
    await next(tab for tab in tabs if tab.view["moves"]).move("fold")
    await an.do("show_cards", deal=an.game_number)
    await binh.sync()
    (card,), (kept,) = (tab.view["seats"][tab.view["seat"]]["down"] for tab in tabs)
    address, stranger = f"api/games/{an.table['deal']['id']}", await visit(either_server)
    assert (await binh.player.call("GET", address))["steps"][-1]["view"] == binh.view
    *earlier, last = (await stranger.call("GET", address))["steps"]
    assert card not in cards_in(earlier) and cards_in(last) & {card, kept} == {card}
    record = await stranger.call("GET", f"{address}/record")
    assert cards_in(record["hands"]) == cards_in(record["proof"]) == cards_in(last)
    assert verify(record)[0] == 0


@pytest.mark.parametrize("game", ["samloc", "xito"])
async def test_each_card_comes_with_its_salt_and_the_download_verifies(server, pair, game):
    an, binh = await pair(server, game, seats=3, bots=1, preset="popular")
    announced = an.table["next_root"]
    await play_game(an, binh)
    opened = set()
    for message in an.messages:
        opened |= cards_in(message.get("openings"))
        assert cards_in(message.get("view")) <= opened
    record = await download(an)
    assert record["proof"]["root"] == announced != an.table["next_root"]
    assert [entry["seed"] for entry in record["proof"]["seeds"]] == [an.seed, binh.seed]
    status, output = verify(record, "--seed", an.seed)
    assert (status, announced in output) == (0, True)


@pytest.mark.parametrize(
    ("cheat", "complaint"),
    [("swap", "is not the card"), ("ignore", "is not the card"), ("drop", "your seed")],
)
async def test_a_cheating_server_is_caught(start_server, pair, cheat, complaint):
    an, binh = await pair(start_server(seed=1, cheat=cheat), "xito")
    await play_game(an, binh)
    status, output = verify(await download(an), "--seed", an.seed)
    assert (status, complaint in output) == (1, True), output


async def test_history_statement_profile_and_ratings_agree(either_server, visit, pair):
    an, binh = await pair(either_server, "xito", stake=1, chips=500)
    nets = []
    for seed in range(33):
        await binh.do("rebuy", to=500)
        nets.append((await play_game(an, binh, seed=seed))["net"][0])
    first = await an.player.call("GET", "api/me/games")
    rest = await an.player.call("GET", f"api/me/games?before={first['games'][-1]['cursor']}")
    assert (first["has_more"], rest["has_more"]) == (True, False)
    assert [game["net"] for game in first["games"] + rest["games"]] == nets[::-1]

    await an.do("leave")
    page = (await an.player.call("GET", "api/me/statement"))["lines"]
    older = (await an.player.call("GET", f"api/me/statement?before={page[-1]['cursor']}"))["lines"]
    told = [(line["reason"], line["wallet"], line["at_tables"]) for line in page + older]
    assert told[0] == ("cash_out", 10_000 + sum(nets), 0)
    assert told[-3:] == [
        ("game", 9500, 500 + nets[0]),
        ("buy_in", 9500, 500),
        ("welcome", 10_000, 0),
    ]

    stranger = await visit(either_server)
    (results,) = (await stranger.call("GET", f"api/players/{an.player.id}"))["results"]
    assert (results["games"], results["net"]) == (33, sum(nets))
    assert [point["net"] for point in results["chart"]] == [sum(nets[:n]) for n in range(1, 34)]
    assert (results["rated_games"], results["rank"]) == (33, None)
    assert (await stranger.call("GET", "api/leaderboards/xito"))["leaders"] == []


async def test_the_winner_gains_rating_but_not_with_a_bot_in_the_game(either_server, pair):
    async def rating_of(tab):
        return (await tab.player.call("GET", f"api/players/{tab.player.id}"))["results"][0][
            "rating"
        ]

    an, binh = await pair(either_server, "xito", seats=3, bots=1)
    await play_game(an, binh)
    assert await rating_of(an) is None
    await an.do("remove_bot", position=2)
    winner, loser = (binh, an) if (await play_game(an, binh))["winner"] else (an, binh)
    assert await rating_of(winner) > 1000 > await rating_of(loser)


async def test_practice_runs_on_the_engine_with_bots_in_the_other_seats(server, visit):
    visitor = await visit(server)
    lesson = {"game": "xito", "stake": 10, "hands": XITO_DEAL, "stacks": [500, 500]}
    answer = await visitor.call("POST", "api/practice", {**lesson, "moves": ["0 bet 20"]})
    assert answer["steps"][2]["move"].startswith("1 ")
    _, problem = await visitor.request("POST", "api/practice", {**lesson, "moves": ["0 bet 5"]})
    assert problem == {"code": "illegal_move", "message": "a bet of 5 is below the minimum of 11"}
    for fault in ({"hands": ["?? ?? ?? ?? ??"] * 2}, {"game": "chess"}):
        broken = {**lesson, **fault, "moves": []}
        assert (await visitor.request("POST", "api/practice", broken))[1]["code"] == "bad_settings"
