"""House rules that need the table's help."""

from asyncio import sleep

from chieubai import SamLoc
from tests.support.virtual import in_virtual_time, start_game, time_out_a_game

USUAL = {"turn_seconds": 30, "private": False}


@in_virtual_time
async def test_the_lowest_card_leads_until_there_is_a_winner_to_lead(evening):
    rules = {"first_lead": "lowest"}
    for _ in range(4):
        people = await evening.table(people=5, rules=rules)
        await start_game(*people)
        hands = [each.view["hand"] for each in people]
        assert people[0].view["first"] == SamLoc.first_lead(hands, rules, None)
    (an,) = await evening.table(people=1, bots=4, rules=rules)
    await time_out_a_game(an)
    winner = an.view["result"]["winner"]
    await start_game(an)
    assert an.view["first"] == winner


@in_virtual_time
async def test_a_secret_claim_reaches_nobody_and_outlasts_a_restart(evening):
    an, binh, chi = await evening.table(people=3, rules={"sam_priority": "order"})
    await start_game(an, binh, chi)
    await binh.move("declare")
    assert "declare" not in str(an.view["log"]) and not an.view["has_declared"]
    await evening.restart(1)
    an, binh, chi = [await evening.connect(an.table["id"], each.person) for each in (an, binh, chi)]
    assert (binh.view["has_declared"], binh.view["to_act"]) == (True, [0, 2])
    await sleep(20)
    assert (an.view["declarer"], an.view["to_act"]) == (1, [1])


@in_virtual_time
async def test_a_new_deck_starts_with_the_next_deal_and_must_suit_the_seats(evening):
    an, binh = await evening.table("xito", seats=6)
    await start_game(an, binh)
    assert await an.ask("configure", rules={"deck": 28}, **USUAL) == "bad_settings"
    await an.do("configure", rules={"deck": 52}, **USUAL)
    await evening.restart(1)
    an, binh = [await evening.connect(an.table["id"], each.person) for each in (an, binh)]
    assert (an.view["rules"]["deck"], len(an.promise["commitments"])) == (32, 32)
    await (an if an.view["moves"] else binh).move("fold")
    await start_game(an, binh)
    assert (an.view["rules"]["deck"], len(an.promise["commitments"])) == (52, 52)


@in_virtual_time
async def test_a_name_stays_until_it_is_changed_and_holds_up_no_game(evening):
    an, binh = await evening.table(name="Nhà nội")
    await an.do("configure", rules={"chop": 5}, **USUAL)
    assert binh.table["settings"]["name"] == "Nhà nội"
    await binh.do("ready")
    await an.do("configure", rules={"chop": 5}, name="Nhà ngoại", **USUAL)
    assert (binh.table["settings"]["name"], binh.seat["is_ready"]) == ("Nhà ngoại", True)
