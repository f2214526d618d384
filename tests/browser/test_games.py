"""Both games, played through the page against a real server."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import (
    PAIRS,
    TablePage,
    cards_in,
    deal,
    fill_with_bots,
    gathering,
    play_to_the_end,
    start_without_sam,
)

gather = pytest.fixture(gathering)


@pytest.mark.parametrize(("game", "seats"), [("samloc", 4), ("xito", 6)])
def test_two_people_and_bots_play_game_after_game(gather, game, seats):
    an, binh = people = gather(game, names=("An", "Nguyễn Thị Thu Hường"))
    fill_with_bots(an)
    chips = {person.name: an.chips(person.name) for person in people}
    for label in ("Start", "Next game"):
        deal(an, binh, label=label)
        play_to_the_end(an, binh)
        nets = an.nets()
        assert len(nets) == seats
        assert any(nets.values())
        assert sum(nets.values()) == 0
        assert (binh.nets(), binh.payments()) == (nets, an.payments())
        for name in chips:
            chips[name] += nets[name]
            assert binh.chips(name) == chips[name]
    expect(an.result.get_by_role("button", name="Review")).to_be_in_viewport(ratio=1)
    an.tap("See table")
    expect(an.seat(binh.name).get_by_text("Hường", exact=True)).to_be_in_viewport(ratio=1)
    an.check_layout()


def test_a_samloc_game_from_the_first_hint_to_a_bao_1_foul(gather):
    an, binh = gather("samloc", ["Ad 5d 3s 4s 5s 6s 7s 8s 9s Ts", PAIRS])
    start_without_sam(an, binh)
    assert cards_in(an.hand)[:2] + cards_in(an.hand)[-2:] == ["3s", "4s", "Ts", "Ad"]
    expect(an.seat("Bình")).to_have_attribute("data-slot", "right")
    expect(binh.seat("An")).to_have_attribute("data-slot", "left")
    expect(binh.seat("An").get_by_role("timer")).to_be_visible()
    an.check_layout()

    an.select("3s Ad")
    expect(an.prompt).to_have_text("These cards make no set")
    expect(an.button("Play")).to_be_disabled()
    an.select("Ad 4s")
    expect(an.prompt).to_have_text("Pick more to complete the set")
    an.play("5s 6s 7s 8s 9s Ts")
    expect(binh.prompt).to_have_text("Nothing in your hand beats it")
    binh.move("Pass")

    expect(an.seat("Bình")).to_contain_text("Passed")
    for person in (an, binh):
        expect(person.centre).to_contain_text("Round over")
        assert " ".join(cards_in(person.centre)) == "3s 4s 5s 6s 7s 8s 9s Ts"

    an.play("5d")
    expect(binh.centre).to_contain_text("Báo 1! An has one card")
    expect(binh.seat("An").get_by_role("img", name="1 card left")).to_be_visible()
    assert cards_in(binh.centre) == ["5d"]
    assert sorted(cards_in(binh.hand.locator("[data-playable=false]"))) == ["3d", "3h"]
    binh.select("3h")
    expect(binh.prompt).to_have_text("You need a single above 5")

    binh.tap("Pass")
    expect(binh.prompt).to_have_text("Báo 1 foul may lose the game")
    binh.tap("Go back")
    binh.select("3h 6h")
    binh.tap("Play")
    expect(binh.prompt).to_have_text("Báo 1 foul may lose the game")
    binh.tap("Play anyway")
    an.play("Ad")

    expect(binh.result).to_contain_text("An wins on a báo 1 foul by Bình.")
    assert binh.payments() == ["Bình: 9 cards left −90 Still holds a 2 (thối 2) −200"]
    assert binh.nets() == {"An": 290, "Bình": -290}
    assert sorted(cards_in(binh.result)) == sorted({*PAIRS.split()} - {"6h"})


def test_leaving_only_twos_and_going_out_on_them_need_a_yes(gather):
    an, binh = gather("samloc", ["3s 4s 5s 6s 7s 8s 9s Ts Js 2d", PAIRS], unseen=["Bình"])
    start_without_sam(an, binh)
    an.select("3s 4s 5s 6s 7s 8s 9s Ts Js")
    an.tap("Play")
    expect(an.prompt).to_contain_text("Only 2s left")
    an.tap("Go back")
    expect(an.hand.get_by_role("button", pressed=True)).to_have_count(9)
    an.move("Play")
    binh.move("pass")
    expect(an.prompt).to_contain_text("Your lead")
    an.select("2d")
    an.tap("Play")
    expect(an.prompt).to_contain_text("Out on 2s")
    an.tap("Play anyway")
    expect(an.result).to_contain_text("An goes out on 2s (thối 2), so nobody wins.")


def test_a_result_keeps_its_names_when_the_winner_leaves(gather, new_page):
    straight = "3s 4s 5s 6s 7s 8s 9s Ts Js Qs"
    an, binh = gather("samloc", [straight, PAIRS], unseen=["An"], seats=2)
    deal(an, binh)
    an.move("declare")
    expect(binh.stage.locator(".mat-shout")).to_contain_text("Báo sâm!")
    expect(binh.centre).to_have_text("An declares sâm!")
    an.play(straight)
    binh.result.wait_for()
    an.do("leave")
    expect(binh.seat("An")).to_contain_text("Left")
    chi = TablePage(new_page(), binh.server, "Chi")
    chi.visit(binh.code)
    chi.sit()

    expect(binh.seat("An")).to_contain_text("Next: Chi")
    for person in (binh, chi):
        assert person.nets() == {"An": 200, "Bình": -200}
        assert person.payments() == ["Bình: Did not stop the sâm"]
        assert person.nets() == {"An": 200, "Bình": -200}
    binh.tap("See table")
    expect(binh.result).to_have_count(0)
    expect(binh.seat("Chi")).to_be_visible()
    binh.tap("Result")
    expect(binh.result).to_contain_text("An wins the sâm unbeaten.")


def test_choosing_an_up_card_and_sizing_bets(gather):
    an, binh = gather("xito", ["As Kd 9c 8d 7h", "Qs Qh Jc 9d 7c"], preset="popular")
    deal(an, binh)
    an.tap("Show Ace of spades")
    expect(binh.seat("An")).to_contain_text("Chosen")
    assert cards_in(binh.seat("An")) == ["??", "??"]
    binh.move("Show Queen of hearts")
    assert cards_in(binh.seat("An")) == ["??", "As"]
    expect(binh.seat("Bình")).to_contain_text("Pair")

    expect(an.button("Check")).to_be_enabled()
    an.check_layout()
    for _ in range(5):
        an.page.get_by_role("slider").press("ArrowRight")
    an.move("Bet 60")
    expect(binh.seat("An")).to_contain_text("Bet 60")
    expect(binh.button("Call 60")).to_be_enabled()
    for preset, chips in {"Max": 200, "Pot": 140, "¼ pot": 35, "Min": 10, "½ pot": 70}.items():
        binh.tap(preset)
        expect(binh.button("Raise")).to_have_text(f"Raise {chips}{chips + 60} in all")
        expect(binh.page.get_by_role("slider")).to_have_attribute("aria-valuetext", str(chips))
    typed = binh.page.get_by_label("Type the size")
    typed.fill("1k")
    expect(binh.page.get_by_role("alert")).to_have_text("Enter a whole number from 10 to 200.")
    expect(binh.button("Raise")).to_be_disabled()
    typed.fill("0,07k")
    binh.move("Raise")
    expect(an.button("Call 70")).to_be_enabled()
    expect(an.centre).to_contain_text("210")
    an.move("Fold")

    assert an.payments() == ["Pot: Bình 140"]
    assert an.nets() == {"Bình": 70, "An": -70}
    expect(an.result).to_contain_text("Bình wins: everybody else folded.")
    assert "Qs" not in cards_in(an.stage)


def test_an_all_in_makes_a_side_pot_and_the_broke_player_buys_in_again(gather):
    hands = ["7c As 8d 9h Jc", "Ks Kh Kd 9d 7d", "Qs Qh Td 8c 7h"]
    names = ("An", "Bình", "Chi")
    an, binh, chi = people = gather("xito", hands, names=names, unseen=["Bình"], chips=200)
    deal(*people)
    an.tap("All-in")
    expect(an.button("Bet 190")).to_contain_text("All-in")
    an.move("Bet")
    binh.move("call")
    chi.move("Call")
    binh.move("bet 11")
    chi.move("Call")
    expect(an.centre.get_by_role("listitem")).to_have_text(["Main pot 600", "Side pot 1 22"])
    play_to_the_end(*people)

    assert an.payments() == [
        "Main pot: Bình, three of a kind 600",
        "Side pot 1: Bình, three of a kind 66",
    ]
    an.result.get_by_text("Side pot 1").click()
    shares = an.result.locator("details[open] li")
    expect(shares).to_have_text(["Bình put in 33", "Chi put in 33"])
    assert an.nets() == {"Bình": 433, "An": -200, "Chi": -233}
    expect(an.result).to_contain_text("Bình wins the showdown: three of a kind.")
    expect(chi.seat("An")).to_contain_text("Short")
    an.tap("Add chips")
    an.confirm_buy_in()
    expect(an.button("Next game")).to_be_enabled()


def test_somebody_who_is_timed_out_twice_is_away_until_they_are_back(gather):
    an, binh = gather("samloc", unseen=["Bình"], bots=1, seats=3, pace={"turn_scale": 0.01})
    deal(an, binh)
    expect(an.seat("An")).to_contain_text("Away")
    an.result.wait_for()
    an.tap("I'm back")
    expect(an.button("Next game")).to_be_enabled()
    an.tap("See table")
    an.stage.locator(".seat-level").click()
    an.dialog.get_by_role("button", name="Options for").click()
    an.tap("Remove this bot")
    expect(an.button("Add a bot")).to_be_visible()
