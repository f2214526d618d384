import json
from collections import Counter
from random import Random
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from chieubai.api.shares import SharedThread, Shares
from chieubai.bots import make_bot
from chieubai.features.history.queries import StoredGame
from chieubai.features.practice.retry import known_to, play_retry
from chieubai.practice.retry import RetryGame, RetryPosition
from chieubai.protocol.messages import Participant
from chieubai.records.reading import read_records
from chieubai.records.steps import steps_of
from tests.games.random_games import random_move, twin_of
from tests.records.samples import random_game
from tests.releases.kept import FOLDER, RELEASES
from tests.server.test_coach import patiently
from tests.server.test_play import XITO_DEAL, cards_in
from tests.support.client import next_deal, play_game


async def easy_move(game, level, view, seed, caller):
    return make_bot(game, "easy").choose(view, Random(seed))


ROOM = SimpleNamespace(
    thread=SharedThread("test", Shares(1, 1)),
    bot_pool=SimpleNamespace(move=easy_move),
)


def stored(record, people):
    players = tuple(
        Participant(
            seat, f"P{seat}", *((seat + 1, None) if seat in people else (None, "easy")), False
        )
        for seat in range(len(record.hands))
    )
    return StoredGame("GAME", 0, players, record, None, is_at_club=False)


async def retry_to_the_end(game, viewer, position, rng):
    """Every answer, with random moves for the player."""
    answers = []
    while True:
        answers.append(
            await play_retry(ROOM, known_to(game, viewer), game.players, position, False)
        )
        steps = answers[-1].steps
        if steps[-1].view.result:
            return answers
        own = f"{position.seat} {random_move(steps[-1].view.moves, rng)}"
        position = replace(position, moves=[*(step.move for step in steps[1:]), own])


async def test_games_that_differ_only_in_hidden_cards_give_the_same_answers():
    differing = 0
    for seed in range(120):
        rng, (game, record) = Random(seed), random_game("xito", seed)
        seats = range(game.players)
        viewer = rng.choice([None, *seats])
        other = rng.choice([seat for seat in seats if seat != viewer])
        people = {viewer, other, rng.choice(seats)}
        setup = {"stake": record.stake, "stacks": record.stacks, "rules": record.rules}
        twin = twin_of(game, setup, viewer, rng)
        if not record.moves:
            continue
        twins = replace(record, hands=[" ".join(it) for it in twin.hands]).with_moves(twin.moves)
        differing += twin.hands[other] != game.hands[other]
        position = RetryPosition(rng.choice(seats), rng.randrange(len(record.moves)), seed)
        real, swapped = [
            await retry_to_the_end(stored(each, people), viewer, position, Random(seed))
            for each in (record, twins)
        ]
        assert msgspec.json.encode(real) == msgspec.json.encode(swapped), seed
    assert differing > 30


@pytest.mark.parametrize("name", ["samloc", "xito"])
async def test_a_retry_begins_as_the_replay_showed_it_under_any_rules(name):
    for seed in range(40):
        rng, (game, record) = Random(seed), random_game(name, seed)
        seat, is_alone = rng.randrange(game.players), seed % 2
        if not record.moves:
            continue
        past = stored(record, {seat} if is_alone else range(game.players))
        position = RetryPosition(seat, rng.randrange(len(record.moves)), seed)
        first, *_ = await retry_to_the_end(past, seat, position, rng)
        shown = steps_of(record, seat)[position.step]
        assert replace(first.steps[0].view, log=()) == replace(shown.view, log=())
        assert first.real_net == game.result.net[seat]
        dealt = RetryGame(known_to(past, seat), position).game.hands
        for real, hand in zip(game.hands, dealt, strict=True):
            for real_card, card in zip(real, hand, strict=True):
                assert card == real_card or not (is_alone or real_card in game.seen_by(seat))
        has_unseen = not game.seen_by(seat).issuperset(sum(game.hands, ()))
        assert first.has_fresh_cards == (has_unseen and not is_alone)


def test_many_retries_deal_the_real_card_no_more_and_no_less_than_any_other():
    (record,) = read_records(
        json.dumps(
            {"format": 1, "game": "xito", "stake": 10, "stacks": [99, 99], "hands": XITO_DEAL}
            | {"moves": ["0 bet 20", "1 fold"]}
        )
    )
    known = known_to(stored(record, {0, 1}), 0)
    down = Counter(
        RetryGame(known, RetryPosition(0, 0, seed)).game.hands[1][0] for seed in range(2900)
    )
    assert len(down) == 32 - 3 and min(down.values()) > 60 and max(down.values()) < 140


@pytest.mark.parametrize("release", RELEASES)
async def test_the_records_of_a_release_can_be_played_again(release):
    records = [
        it for it in read_records((FOLDER / release / "records.json").read_text()) if it.moves
    ]
    assert records
    for record in records:
        past = stored(record, range(len(record.hands)))
        position = RetryPosition(0, len(record.moves) // 2, 1)
        assert await retry_to_the_end(past, None, position, Random(1))


async def test_among_people_nothing_hidden_is_sent(start_server, visit, pair):
    server = start_server(deals=[XITO_DEAL], rates={"hints": 1})
    an, binh = await pair(server, "xito")
    await next_deal(an, binh)
    address = f"api/games/{an.table['deal']['id']}"
    position = {"seat": 0, "step": 0, "seed": 1}
    assert (await an.player.request("POST", f"{address}/retry", position))[0] == 404
    await an.move("bet 20")
    await binh.move("fold")
    await an.sync()
    assert (await an.player.call("GET", address))["hands"] is None

    retry = await an.player.call("POST", f"{address}/retry", position)
    assert (retry["has_fresh_cards"], retry["real_net"]) == (True, 10)
    assert [(it["name"], it["bot"]) for it in retry["players"]] == [
        ("An", None),
        ("Bình", "expert"),
    ]
    assert cards_in(retry) == {"As", "Ah", "Kh"}
    # Taking the other seat is no way to look at its down card.
    for asker, seat, hidden in ((an.player, 1, "Ks"), (await visit(server), 0, "As")):
        downs = set()
        for seed in range(5):
            moves = ["0 bet 20"] * seat
            body = {"seat": seat, "step": 0, "seed": seed, "moves": moves}
            view = (await asker.call("POST", f"{address}/retry", body))["steps"][0]["view"]
            downs.update(view["seats"][seat]["down"])
        assert len(downs - {hidden}) > 2

    for path, change, code in [
        ("retry", {"seat": 2}, "bad_request"),
        ("retry", {"step": 2}, "bad_request"),
        ("retry", {"moves": ["0 bet 5"]}, "illegal_move"),
        ("retry/hint", {"seat": 1}, "too_late"),
        ("retry/hint", {}, "too_fast"),
    ]:
        _, problem = await an.player.request("POST", f"{address}/{path}", position | change)
        assert problem["code"] == code


async def test_alone_with_bots_the_cards_are_real_and_can_be_turned_up(start_server, visit):
    server = start_server(deals=[XITO_DEAL])
    an = await visit(server, "An")
    tab = await an.open_table("xito", seats=2, bots=1, level="easy")
    await tab.until(lambda: tab.view)
    await tab.move("fold")
    address = f"api/games/{tab.table['deal']['id']}"
    assert (await an.call("GET", address))["hands"] == XITO_DEAL
    assert (await (await visit(server, "Chi")).call("GET", address))["hands"] is None

    before = await an.me()
    position = {"seat": 0, "step": 0, "seed": 1}

    async def ask_for_hint():
        return (await an.request("POST", f"{address}/retry/hint", position))[1]

    retry = await an.call("POST", f"{address}/retry", position)
    verbs = [move["verb"] for move in retry["steps"][-1]["view"]["moves"]]
    assert (await patiently(ask_for_hint))["move"]["verb"] in verbs
    retry = await an.call("POST", f"{address}/retry", position | {"moves": ["0 bet 20"]})
    assert retry["steps"][2]["move"].startswith("1 ") and not retry["has_fresh_cards"]
    other = await an.call("POST", f"{address}/retry", position | {"seat": 1, "moves": ["0 bet 20"]})
    assert other["steps"][0]["view"]["seats"][1]["down"] == ["Ks"]
    assert await an.me() == before


async def test_somebodys_program_counts_as_a_person(server, visit):
    an, program = await visit(server, "An"), await visit(server)
    made = await an.call("POST", "api/me/bots", {"name": "Máy"})
    program.id, program.http.headers["Authorization"] = made["id"], f"Bearer {made['token']}"
    tab = await an.open_table("xito", seats=2)
    await play_game(tab, await program.join(tab.code))
    assert (await an.call("GET", f"api/games/{tab.table['deal']['id']}"))["hands"] is None
