"""Records that hide cards as `??`."""

import pytest

from chieubai import RecordError, as_seen_by, read_records
from tests.records.samples import SHEDDING, refusal, summaries, written

HIDDEN_HANDS = ["Qs Qh 7c ?? ??", "?? Kd 7d ?? ??"]


def test_the_move_that_would_turn_up_a_hidden_card_is_refused():
    moves = ["1 bet 20", "0 call", "1 bet 20", "0 call", "0 fold", "nonsense"]
    assert summaries(written(hands=HIDDEN_HANDS, moves=moves[:3]))[0]["to_act"] == (0,)
    for end in (4, 5, 6):
        index, message = refusal(written(hands=HIDDEN_HANDS, moves=moves[:end]))
        assert (index, message) == (3, "the game shows a card that the record hides as ??")


def test_a_hidden_card_that_the_deal_turns_up_is_refused():
    assert refusal(written(hands=["Qs ?? 7c 8c 9c", HIDDEN_HANDS[1]]))[0] is None


@pytest.mark.parametrize("card", ["2c", "2d", "Ah", "9s", "??"])
def test_a_move_cannot_name_a_hidden_card(card):
    hands = [SHEDDING["hands"][0], " ".join(["??"] * 10)]
    index, message = refusal(written(SHEDDING, hands=hands, moves=["1 declare", f"1 play {card}"]))
    assert index == 1
    assert "??" in message


def test_a_running_game_cannot_be_shared():
    (record,) = read_records(written(rules={"choose_upcard": True}, moves=["0 show Qs"]))
    with pytest.raises(RecordError, match="not over"):
        as_seen_by(record, 1)
