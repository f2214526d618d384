"""How the result screen words each way to win or pay at Sâm lốc, in both languages."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PAIRS, deal, gathering, start_without_sam

gather = pytest.fixture(gathering)


def in_vietnamese(person):
    person.page.evaluate("localStorage.setItem('chieubai.language', 'vi')")
    person.page.reload()
    return person.page.get_by_role("region", name="Kết quả ván")


def expect_words(sheet, *words):
    for each in words:
        expect(sheet).to_contain_text(each)


def test_a_chop_leaves_its_victim_short(gather):
    an, binh = gather("samloc", [PAIRS, "3s 4h 5d 6c 7s 8s 9s 9h 9d 9c"], seats=2, chips=250)
    start_without_sam(an, binh)
    an.play("2c")
    binh.play("9s")
    an.move("Pass")
    binh.play("3s 4h 5d 6c 7s 8s")
    assert an.payments() == [
        "An pays Bình 250 Beaten by four of a kind (chặt) 200"
        " 9 cards left (owed 90 but ran out of chips) 50"
    ]
    expect_words(in_vietnamese(an), "Bị tứ quý chặt", "Còn 9 lá (phải trả 90 nhưng không đủ xu)")


def test_a_foul_pays_for_a_frozen_player_who_still_holds_a_two(gather):
    hands = ["3s 4s 5s 6s 7s 8s 9s Ts 4d Ad", PAIRS, "3c 4c 4h 5c 5h 7h 7d Qs Qh As"]
    an, binh, chi = people = gather("samloc", hands, names=("An", "Bình", "Chi"))
    start_without_sam(*people)
    an.play("3s 4s 5s 6s 7s 8s 9s Ts")
    binh.move("Pass")
    chi.move("Pass")
    an.play("4d")
    binh.move("Pass")
    chi.move("Pass")
    an.play("Ad")
    assert an.payments() == [
        "Chi pays An 240 Báo 1 foul: pays for the 10 cards that Bình holds 100"
        " Played no card (cóng) 140",
        "Bình pays An 240 The extra for playing no card (cóng) 40 Still holds a 2 (thối 2) 200",
    ]
    expect_words(
        in_vietnamese(an),
        "An thắng. Chi không chặn báo 1 nên phải đền.",
        "Đền báo 1: 10 lá của Bình",
        "Cóng: 14 lá",
        "Thối 2: 20 lá",
    )


def test_a_blocked_sam(gather):
    an, binh = gather("samloc", ["3s 4h 5d 6c 7s 9s 9h 9d Qc Kd", PAIRS], seats=2)
    deal(an, binh)
    an.tap("Declare sâm")
    an.tap("Yes, declare")
    expect(binh.stage.locator(".mat-shout")).to_contain_text("Báo sâm!")
    an.play("Kd")
    binh.play("2c")
    assert an.payments() == ["An pays Bình 200 Blocked sâm"]
    expect(an.result).to_contain_text("Bình blocks the sâm, so An pays.")
    expect_words(in_vietnamese(an), "Bình chặn được, An phải đền sâm.", "Đền sâm")


def test_a_winning_deal(gather):
    an, binh = gather("samloc", ["3s 3c 5d 5c 7s 7h 9h 9d Qc Qd", PAIRS], preset="popular")
    deal(an, binh)
    assert an.payments() == ["Bình pays An 200 Lost to a winning deal (ăn trắng)"]
    expect(an.result).to_contain_text("An wins at the deal with five pairs.")
    expect_words(in_vietnamese(an), "An ăn trắng với năm đôi.", "Thua ăn trắng")
