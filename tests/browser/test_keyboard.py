"""Whole games by keyboard alone, as a screen reader hears them."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import PAIRS, SCREENS, gathering

gather = pytest.fixture(gathering)


def hears(person, words):
    expect(person.announcements.locator("p").last).to_contain_text(words)
    expect(person.stage.locator(":focus:not(:disabled)")).to_have_count(1)


def tab_to(person, label):
    for _ in range(60):
        person.press("Tab")
        if person.button(label).and_(person.page.locator(":focus")).count():
            return
    pytest.fail(f"Tab does not reach {label}")


def start(*people):
    for person in people:
        tab_to(person, "Start")
        person.press("Enter")


def test_samloc(gather):
    an, binh = gather("samloc", ["3s 4h 5d 5c 8s 9s Ts Js Qd Ad", PAIRS], seats=2)
    start(an, binh)
    hears(an, "New game. Your cards: 3 of spades, 4 of hearts")
    an.press("n")
    hears(binh, "An does not declare.")
    binh.press("n")
    hears(an, "Bình does not declare. Your turn.")

    an.press("?")
    expect(an.dialog).to_contain_text("Pick a card by its rank")
    an.press("3")
    check_page(an.page)
    an.press("Escape")
    expect(an.dialog).to_have_count(0)
    assert an.selected() == ""
    an.press("s")
    expect(an.hand.get_by_role("button").nth(3)).to_have_accessible_name("8 of spades")
    an.press("s Space ArrowRight Space")
    assert an.selected().startswith("3s 4h 5")
    an.press("x 8 9 0 j q Enter")
    hears(binh, "An leads 8 of spades, 9 of spades, 10 of spades, Jack of spades, Queen of")
    binh.press("p")
    hears(an, "Bình passes. Your turn.")
    an.press("5 Enter")
    hears(binh, "An leads 5 of")
    binh.press("k")
    tab_to(binh, "Play")
    binh.press("Enter")
    hears(binh, "Bình beats it with King of clubs.")
    hears(an, "King of clubs. Your turn.")
    an.press("a Enter")
    hears(binh, "Ace of diamonds. Your turn.")
    binh.press("p")
    hears(an, "Bình passes. Your turn.")
    an.press("3 4 Enter")
    hears(an, "An goes out first and wins. You gain 290 chips.")
    hears(binh, "You lose 290 chips.")
    an.result.wait_for()
    check_page(an.page)
    an.press("v")
    expect(an.result).to_have_count(0)
    for person in (an, binh):
        person.press("n")
    hears(an, "New game.")


def test_xito(gather):
    an, binh = gather("xito", ["As Kd Ac 8d 7h", "Qs Qh Jc 9d 7c"], preset="popular")
    an.page.set_viewport_size(SCREENS[-1])
    start(an, binh)
    hears(an, "Your cards: Ace of spades, King of diamonds. Your turn.")
    an.press("1")
    hears(binh, "An has chosen an up card.")
    binh.press("2")
    hears(an, "An gets Ace of spades. Bình gets Queen of hearts. Your turn.")

    an.page.get_by_label("Your message").press_sequentially("fr")
    expect(an.page.get_by_label("Your message")).to_have_value("fr")
    tab_to(an, "Pot")
    an.press("4 r")
    hears(binh, "An bets 20. Your turn.")
    binh.press("c")
    for card in ("Jack of clubs", "9 of diamonds", "7 of clubs"):
        hears(an, f"Bình gets {card}. Your turn.")
        an.press("c")
        hears(binh, "An checks. Your turn.")
        binh.press("c")
    hears(binh, "An wins the showdown: pair. You lose 30 chips.")

    binh.press("?")
    binh.dialog.get_by_label("Use letter and number keys").press("Space")
    binh.press("Escape")
    expect(binh.dialog).to_have_count(0)
    binh.press("n")
    an.press("n")
    expect(binh.seat("An")).to_contain_text("Ready")
    expect(binh.button("Next game")).to_be_enabled()
