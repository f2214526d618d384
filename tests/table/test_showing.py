"""Showing one's secret cards after a game."""

import json

import msgspec
import pytest

from chieubai.features.history.queries import load_game
from chieubai.features.practice.retry import known_to
from chieubai.records.fairness import Opening
from tests.server.test_play import cards_in
from tests.support.virtual import fold_out, in_virtual_time, settle, start_game, wait_for

DEAL = ["As Ah Ad 9c 7c", "Ks Kh Qd 8c 7d", "Js Jh Td 8d 7h"]
DOWN = {"As", "Ks", "Js"}


async def finished(evening, **settings):
    """An and Bình fold, and Chi wins with no showdown."""
    evening.stack(DEAL, DEAL)
    people = await evening.table("xito", people=3, **settings)
    await start_game(*people)
    assert await fold_out(*people) is people[2]
    return people


def down_cards(client):
    return [seat["down"][0] for seat in client.view["seats"]]


def opened(client):
    return {each["card"] for it in client.messages for each in it.get("openings", ())} & DOWN


def stored(evening, client):
    return evening.database.read_now(lambda db: load_game(db, client.table["deal"]["id"], None))


@in_virtual_time
async def test_everybody_gets_a_shown_card_with_its_opening_and_no_other(evening):
    an, binh, chi = await finished(evening)
    watcher = await evening.watcher(an)
    before = {key: binh.view[key] for key in ("log", "result", "moves")}, binh.update["turn"]
    assert an.view["may_show"] and chi.view["may_show"] and "may_show" not in watcher.view
    await an.do("show_cards", deal=1)
    assert down_cards(watcher) == ["As", "??", "??"] and watcher.view["seats"][0]["hand"] == "pair"
    assert [each["card"] for each in watcher.update["openings"]] == ["As"]
    assert "may_show" not in an.view and binh.view["may_show"]
    assert ({key: binh.view[key] for key in before[0]}, binh.update["turn"]) == before
    await chi.do("show_cards", deal=1)
    late = await evening.watcher(an, "Late")
    await evening.restart(downtime=1)
    for client in (an, chi, watcher, late, *await evening.reconnect(an, watcher)):
        assert down_cards(client) == ["As", "??", "Js"] and client.view["shown_by"] == [0, 2]
        assert opened(client) == cards_in(client.messages) & DOWN == {"As", "Js"}


@in_virtual_time
async def test_the_history_has_it_and_counts_the_game_once(evening):
    an, binh, _ = await finished(evening)
    await binh.do("leave")
    books = [evening.query(f"SELECT * FROM {name}") for name in ("ledger", "results", "ratings")]
    assert stored(evening, an).record_for(None).hands[0] == "?? Ah ?? ?? ??"
    retried = known_to(stored(evening, an), None)
    await an.do("show_cards", deal=1)
    game = stored(evening, an)
    record = game.record_for(None)
    assert record.hands == ["As Ah ?? ?? ??", "?? Kh ?? ?? ??", "?? Jh ?? ?? ??"]
    assert msgspec.convert(binh.update["openings"][0], Opening) in record.proof.openings
    assert cards_in(json.loads(record.to_json())) & DOWN == {"As"}
    assert known_to(game, None) == retried
    assert books == [evening.query(f"SELECT * FROM {n}") for n in ("ledger", "results", "ratings")]


@in_virtual_time
async def test_a_repeat_does_nothing_and_never_lands_on_a_later_game(evening):
    people = an, binh, chi = await finished(evening)
    await an.do("show_cards", deal=1)
    step = an.update["seq"]
    await an.do("show_cards", deal=1)
    assert an.update["seq"] == step
    assert await binh.ask("show_cards", deal=2) == "too_late"
    await start_game(*people)
    assert await an.ask("show_cards", deal=1) == "too_late"
    await an.move("fold")
    assert await an.ask("show_cards", deal=2) == "too_early" and "may_show" not in an.view
    await fold_out(*people)
    assert await an.ask("show_cards", deal=1) == "too_late"
    assert down_cards(chi) == ["??", "??", "Js"] and "shown_by" not in chi.view


@in_virtual_time
async def test_it_is_too_late_once_the_next_deal_is_listed(evening):
    people = an, binh, _ = await finished(evening)
    binh.reveals = False
    for each in people:
        await each.do("ready")
    assert an.table["line_up"]
    number = an.post("show_cards", deal=1)
    await wait_for(lambda: an.answer_to(number))
    assert an.answer_to(number)["code"] == "too_late" and "As" not in cards_in(binh.messages)


@in_virtual_time
async def test_a_card_stays_with_its_player_whoever_sits_where(evening):
    an, binh, chi = await finished(evening)
    heir = await evening.watcher(an)
    assert await heir.ask("show_cards", deal=1) == "not_seated"
    await binh.do("leave")
    await heir.do("sit", position=1)
    assert await heir.ask("show_cards", deal=1) == "not_seated"
    await an.do("place", player=chi.person.id, position=0)
    await an.do("show_cards", deal=1)
    assert opened(heir) == {"As"}
    await binh.do("show_cards", deal=1)
    await an.do("remove_player", player=chi.person.id)
    assert await chi.ask("show_cards", deal=1) == "removed"
    assert opened(heir) == cards_in(heir.messages) & DOWN == {"As", "Ks"}


@in_virtual_time
async def test_the_down_card_is_the_one_that_was_not_chosen(evening):
    evening.stack(DEAL[:2])
    an, binh = await evening.table("xito", rules={"choose_upcard": True})
    await start_game(an, binh)
    await an.move("show As")
    await binh.move("show Kh")
    await fold_out(an, binh)
    await an.do("show_cards", deal=1)
    assert down_cards(binh) == ["Ah", "Ks"]
    assert stored(evening, an).record_for(None).hands == ["As Ah ?? ?? ??", "?? Kh ?? ?? ??"]


@in_virtual_time
async def test_there_is_nothing_to_show_after_a_showdown(evening):
    evening.stack(DEAL)
    an, binh, chi = await evening.table("xito", people=3)
    await start_game(an, binh, chi)
    for client, move in [(an, "bet 20"), (binh, "call"), (chi, "fold")]:
        await client.move(move)
    while not an.view["result"]:
        await an.move("bet 20")
        await binh.move("call")
    assert await an.ask("show_cards", deal=1) == "illegal_move" and "may_show" not in an.view
    await chi.do("show_cards", deal=1)
    assert down_cards(an) == ["As", "Ks", "Js"] and an.view["shown_by"] == [2]


@in_virtual_time
async def test_a_game_that_keeps_no_secret_offers_nothing(evening):
    an, binh = await evening.table("samloc")
    await start_game(an, binh)
    await wait_for(lambda: an.view["result"])
    assert await an.ask("show_cards", deal=1) == "illegal_move" and "may_show" not in an.view


@pytest.mark.parametrize("fault", ["before", "after"])
@in_virtual_time
async def test_a_card_is_sent_only_once_it_is_stored(evening, fault):
    an, binh, _ = await finished(evening)
    evening.database.fault = fault
    number = an.post("show_cards", deal=1)
    await settle()
    assert "As" not in cards_in(binh.messages)
    evening.database.fault = None
    await wait_for(lambda: an.answer_to(number))
    is_shown = fault == "after"
    assert ("As" in cards_in(binh.messages)) == ("As" in opened(binh)) == is_shown
    assert stored(evening, an).shown_by == [0] * is_shown
