from chieubai.records.fairness import hash_seed
from tests.support.client import next_deal


async def test_a_socket_that_is_over_its_rate_still_has_its_seed_taken(start_server, pair):
    an, binh = await pair(start_server(rates={"moves": 20}))
    busy = await an.player.watch(an.code)
    late = busy.seed = "f" * 32
    for _ in range(25):
        await busy.socket.send_json({"type": "ping"})
    commit = {"type": "commit_seed", "root": an.table["next_root"], "hash": hash_seed(late)}
    await busy.socket.send_json(commit)
    await busy.ask("ready")
    await next_deal(an, binh)
    promise = next(message["promise"] for message in an.messages if "promise" in message)
    assert late in [entry["seed"] for entry in promise["seeds"]]
