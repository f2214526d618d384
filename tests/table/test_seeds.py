"""The players' randomness: hashes, the closed list, and the seeds."""

from asyncio import sleep

import pytest

from chieubai.protocol.commands import CommitSeed, Seed
from chieubai.records.fairness import hash_seed
from chieubai.table.requests import StandUp
from tests.support.virtual import in_virtual_time, settle, start_game, wait_for

LATE = "f" * 32


async def committing_table(evening, **options):
    """Two people, of whom the second is slow to reveal."""
    (opener,) = await evening.table(people=1, seats=3, **options)
    code = opener.table["id"]
    await evening.restart(downtime=0)
    an = await evening.connect(code, opener.person)
    binh = await evening.connect(code, evening.guest("Bình"), reveals=False)
    await binh.do("sit")
    return an, binh


async def close_the_list(*clients):
    for client in clients:
        await client.do("ready")
    await settle()
    assert clients[0].table["line_up"] and clients[0].view is None
    return clients[0].table["line_up"]


async def send_seed(client, seed):
    client.link.send(Seed(client.table["next_root"], seed))
    await settle()


def seeds_of(client):
    return [(entry["seat"], entry["seed"]) for entry in client.promise["seeds"]]


@in_virtual_time
async def test_the_deal_follows_the_last_reveal_and_uses_exactly_the_closed_list(evening):
    an, binh = await committing_table(evening)
    line_up = await close_the_list(an, binh)
    hashes = [{"seat": seat, "hash": hash_seed(c.seed)} for seat, c in enumerate((an, binh))]
    assert line_up["seed_hashes"] == hashes
    assert an.seed not in str(binh.messages)

    binh.link.send(CommitSeed(binh.table["next_root"], hash_seed(LATE)))
    await send_seed(binh, LATE)
    assert an.view is None
    await send_seed(binh, binh.seed)
    assert (an.table["line_up"], an.table["deal"]["players"]) == (None, line_up["players"])
    assert (an.promise["seed_hashes"], seeds_of(an)) == (hashes, [(0, an.seed), (1, binh.seed)])

    await evening.restart(downtime=1)
    assert (await evening.connect(an.table["id"], an.person)).promise == an.promise


@in_virtual_time
async def test_a_deal_waits_a_moment_for_a_missing_seed(evening):
    an, binh = await evening.table(seats=3)
    silent = await evening.connect(an.table["id"], evening.guest("Chi"), sends_seeds=False)
    await silent.do("sit")
    for client in (an, binh, silent):
        await client.do("ready")
    await sleep(1.8)
    assert an.view is None
    await sleep(0.3)
    assert seeds_of(an) == [(0, an.seed), (1, binh.seed)]


@in_virtual_time
async def test_a_seed_that_is_never_revealed_is_given_up_and_shows_in_the_promise(evening):
    an, binh = await committing_table(evening)
    await close_the_list(an, binh)
    await sleep(1.8)
    assert an.view is None
    await sleep(0.2)
    assert (len(an.promise["seed_hashes"]), seeds_of(an)) == (2, [(0, an.seed)])


@pytest.mark.parametrize("how", ["closes", "hides"])
@in_virtual_time
async def test_nobody_waits_for_a_tab_that_has_gone(evening, how):
    an, binh = await committing_table(evening)
    binh.sends_seeds = False
    if how == "closes":
        binh.disconnect()
        binh = await evening.connect(an.table["id"], binh.person, seed=LATE)
    else:
        binh.link.send(CommitSeed(binh.table["next_root"], None))
    for client in (an, binh):
        await client.do("ready")
    await settle()
    assert len(an.promise["seed_hashes"]) == len(seeds_of(an)) == (2 if how == "closes" else 1)


@in_virtual_time
async def test_nothing_changes_the_table_or_is_acknowledged_between_the_list_and_the_deal(evening):
    """A browser takes an ack for proof that its hash came in time."""
    an, binh = await committing_table(evening)
    await close_the_list(an, binh)
    late = await evening.connect(an.table["id"], binh.person, seed=LATE)
    asked = [
        (late, late.post("leave")),
        (an, an.post("add_bot", position=2)),
        (an, an.post("configure", rules={"sam": 30}, turn_seconds=30, private=False)),
    ]
    await sleep(1)
    assert [client.answer_to(number) for client, number in asked] == [None] * 3
    await evening.node.request(an.table["id"], StandUp(an.person.id, only_between_games=False))
    assert all(client.answer_to(number)["view"] for client, number in asked)
    assert (an.dealt, an.table["deal"]["settings"]["rules"]) == (["Host", "Bình"], {})
    assert [seat["presence"] for seat in an.table["seats"]] == ["leaving", "leaving", "here"]


@in_virtual_time
async def test_a_table_that_everybody_leaves_while_it_waits_deals_nothing(evening):
    an, binh = await committing_table(evening)
    await close_the_list(an, binh)
    an.disconnect()
    binh.disconnect()
    await sleep(10)
    back = await evening.connect(an.table["id"], an.person)
    assert (back.view, back.table["line_up"]) == (None, None)


@in_virtual_time
async def test_a_restart_between_the_steps_leads_to_the_same_list(evening):
    an, binh = await committing_table(evening)
    line_up = await close_the_list(an, binh)
    await evening.restart(downtime=1)
    binh, an = [await evening.connect(an.table["id"], c.person) for c in (binh, an)]
    for client in (an, binh):
        await client.do("ready")
    await settle()
    assert (an.promise["seed_hashes"], len(seeds_of(an))) == (line_up["seed_hashes"], 2)


@in_virtual_time
async def test_a_deal_that_could_not_be_stored_keeps_its_list_and_its_seeds(evening):
    an, binh = await committing_table(evening)
    line_up = await close_the_list(an, binh)
    an.sends_seeds = binh.sends_seeds = False
    evening.database.fault = "before"
    await send_seed(binh, binh.seed)
    assert an.messages[-1]["type"] == "paused"
    await sleep(5)
    evening.database.fault = None
    await wait_for(lambda: an.view, 10)
    assert (an.promise["seed_hashes"], len(seeds_of(an))) == (line_up["seed_hashes"], 2)


@in_virtual_time
async def test_every_one_of_ninety_tabs_has_its_seed_used(evening):
    an, binh = await evening.table(seats=3)
    seeds = {f"{1000 + number:032x}" for number in range(90)}
    for seed in seeds:
        await evening.connect(an.table["id"], an.person, seed=seed)
    for client in (an, binh):
        await client.do("ready")
    await settle()
    assert {seed for seat, seed in seeds_of(an) if seat == 0} == {an.seed, *seeds}


@in_virtual_time
async def test_one_socket_cannot_pile_up_seeds(evening):
    an, binh = await evening.table(seats=3)
    for number in range(100):
        an.seed = f"{1000 + number:032x}"
        an.link.send(CommitSeed(an.table["next_root"], hash_seed(an.seed)))
        an.link.send(Seed(an.table["next_root"], an.seed))
    await start_game(an, binh)
    assert seeds_of(an) == [(0, an.seed), (1, binh.seed)]


@pytest.mark.parametrize("has_hash", [False, True])
@in_virtual_time
async def test_an_early_seed_is_not_waited_for_and_counts_only_after_its_hash(evening, has_hash):
    (opener,) = await evening.table(people=1, bots=1, seats=3)
    opener.disconnect()
    an = await evening.connect(opener.table["id"], opener.person, sends_seeds=False)
    if has_hash:
        an.link.send(CommitSeed(an.table["next_root"], hash_seed(an.seed)))
    await send_seed(an, an.seed)
    await start_game(an)
    assert seeds_of(an) == [(0, an.seed)] * has_hash
    assert an.promise["seed_hashes"] == [{"seat": 0, "hash": hash_seed(an.seed)}] * has_hash
    assert not any(message["table"]["line_up"] for message in an.messages if "table" in message)
