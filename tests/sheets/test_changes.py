"""New stakes and rules, and changes from a keeper who has not seen another's."""

import pytest
from msgspec.structs import replace

from chieubai.errors import SetupError
from chieubai.features.sheets.entry import Entry
from chieubai.features.sheets.faults import SheetError
from chieubai.features.sheets.scores import score
from chieubai.features.sheets.sheet import SetGame, SetPlayer, SetTerms, Terms, apply_change
from tests.sheets.test_entries import IDS, new_sheet, out, refusal_of

STANDARD = Terms(1, {})


def changed(sheet, *changes):
    for change in changes:
        sheet = apply_change(sheet, change)
    return sheet


def test_new_terms_score_as_if_the_sheet_had_started_with_them():
    games = SetGame(1, out(10, (5, 2), (6, 0, 1))), SetGame(2, out(3, 4, chops=[(0, 1)]))
    terms = Terms(5, {"frozen": 20, "twos_left_each": True, "quads_left": 5, "fee_percent": 10})
    wrong = changed(new_sheet(), *games)
    corrected = changed(wrong, SetTerms(terms, was=STANDARD))
    right = changed(new_sheet(terms.stake, **terms.rules), *games)
    assert score(corrected) == replace(score(right), version=3)
    assert score(corrected).totals != score(wrong).totals
    assert changed(corrected, SetTerms(STANDARD, was=terms)) == replace(wrong, version=4)


def test_rules_that_make_an_entered_game_impossible_are_refused():
    instant = Entry(IDS[:2], "instant_win", 0)
    sheet = changed(new_sheet(instant_win=True), SetGame(70, instant), SetGame(30, out(1)))
    change = SetTerms(STANDARD, was=Terms(1, {"instant_win": True}))
    with pytest.raises(SheetError, match="game 2 would be impossible") as refusal:
        changed(sheet, change)
    assert (refusal.value.code, refusal.value.game) == ("no_instant_win", 70)
    assert not changed(sheet, SetGame(70, None, was=instant), change).rules.instant_win


@pytest.mark.parametrize(
    "terms", [Terms(0, {}), Terms(10**6 + 1, {}), Terms(1, {"frozen": 9}), Terms(1, {"mine": 1})]
)
def test_terms_that_could_not_start_a_sheet_are_refused(terms):
    with pytest.raises(SetupError):
        changed(new_sheet(), SetTerms(terms, was=STANDARD))


AN = new_sheet().players[0]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (SetGame(1, out(2), was=out(1)), SetGame(1, out(3), was=out(1))),
        (SetGame(1, None, was=out(1)), SetGame(1, out(3), was=out(1))),
        (SetGame(1, out(2), was=out(1)), SetGame(1, None, was=out(1))),
        (SetGame(2, out(2)), SetGame(2, out(3))),
        (SetPlayer(replace(AN, name="Ân"), AN), SetPlayer(replace(AN, status="left"), AN)),
        (SetTerms(Terms(2, {}), STANDARD), SetTerms(Terms(1, {"sam": 25}), STANDARD)),
    ],
)
def test_a_keeper_cannot_undo_what_they_have_not_seen_but_may_agree_with_it(first, second):
    sheet = changed(new_sheet(), SetGame(1, out(1)), first)
    assert refusal_of(sheet, second) == "changed_elsewhere"
    assert changed(sheet, first) == replace(sheet, version=3)


def test_a_game_that_another_keeper_may_have_entered_is_held_back():
    sheet = changed(new_sheet(), SetGame(10, out(1), after=0), SetGame(30, out(2), after=10))
    for key in (20, 40):
        assert refusal_of(sheet, SetGame(key, out(2), after=10)) == "entered_elsewhere"
    assert sorted(changed(sheet, SetGame(20, out(2))).games) == [10, 20, 30]
