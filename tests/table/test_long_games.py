"""The limit on a game's length at a table, and a longer game that an earlier release left."""

from chieubai.contract import game as base
from chieubai.contract.game import ENDING_AFTER, MAX_MOVES
from chieubai.features.history.queries import load_game
from chieubai.games.xito import game as xito
from chieubai.records.verifying import verify
from tests.support.client import move_text
from tests.support.events import differences
from tests.support.virtual import in_virtual_time, start_game


def mover(clients):
    return next(client for client in clients if client.view["moves"])


async def push(clients, most_moves):
    """Bet or raise the least if that is offered, or else call. Returns the count of moves."""
    for count in range(most_moves):
        if clients[0].view["result"]:
            return count
        await mover(clients).move(move_text(mover(clients).view["moves"][-1]))
    return most_moves


async def refusal_of_a_raise(clients):
    return await mover(clients).ask("move", turn=mover(clients).update["turn"], move="raise 1")


@in_virtual_time
async def test_a_war_of_raises_ends_by_play(evening):
    clients = await evening.table("xito", rules={"min_bet": 1})
    await start_game(*clients)
    await push(clients, ENDING_AFTER)
    assert await refusal_of_a_raise(clients) == "illegal_move"
    assert await push(clients, MAX_MOVES) == 7


@in_virtual_time
async def test_a_longer_running_game_is_finished_verified_and_audited(evening, monkeypatch):
    clients = await evening.table("xito", rules={"min_bet": 1})
    await start_game(*clients)
    with monkeypatch.context() as as_released:
        for module in (base, xito):
            as_released.setattr(module, "ENDING_AFTER", 10**9)
        await push(clients, 300)
    code, game_id = clients[0].table["id"], clients[0].table["deal"]["id"]
    await evening.restart(1)
    clients = [await evening.connect(code, client.person) for client in clients]
    assert await refusal_of_a_raise(clients) == "illegal_move"
    assert await push(clients, MAX_MOVES) == 7

    record = evening.database.read_now(lambda db: load_game(db, game_id, None)).record_for(0)
    assert len(record.moves) == 307 and verify(record)
    assert differences(evening.database) == []
