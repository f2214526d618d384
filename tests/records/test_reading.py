"""Files as people save them, break them and overfill them."""

import json

import pytest

from chieubai.records import source
from chieubai.records.reading import MAX_MOVES
from chieubai.records.splitting import MAX_DEPTH, MAX_RECORD_CHARACTERS
from tests.records.samples import SHEDDING, STUD, outcomes, refusal, summaries, written
from tests.records.samples import STUD_NET as NET

LINE = written()
PRETTY = json.dumps(STUD | {"seats": [{"name": "An"}, {"name": "Bình"}]}, indent=2)


def with_raw(key, value):
    return f'{LINE[:-1]}, "{key}": {value}}}'


@pytest.mark.parametrize(
    "text",
    [
        f"{LINE}\n{LINE}",
        f"\r\n\r\n{LINE}\r\n \r\n{LINE}\r\n",
        f"{LINE}\r{LINE}",
        f"{LINE}{LINE}",
        f"\ufeff{LINE}\n\ufeff{LINE}",
        f"{PRETTY}\n{PRETTY}",
        f"[{LINE}]\n[{LINE}]",
        json.dumps([STUD, STUD]),
        json.dumps([STUD, STUD], indent="\t"),
        json.dumps([STUD | {"seats": [{}, {}]}] * 2, indent=0),
    ],
    ids=range(10),
)
def test_layouts(text):
    assert outcomes(text) == [NET, NET]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_encodings_and_card_spellings(encoding, mark):
    hands = ["q♠\ufe0f, Q♥  7C,8c 9♣", "AS K♦ 7d 8d 10♦"]
    text = json.dumps(STUD | {"hands": hands}, ensure_ascii=False)
    assert outcomes(f"{mark}\r\n{text}\r\n".encode(encoding)) == [NET]


@pytest.mark.parametrize(
    "broken",
    ["oops", "{", "}", '"text"', "[1, 2]", "[" * 100_000, f"{LINE} oops", f"{LINE}}}", LINE[1:]],
    ids=range(9),
)
def test_a_broken_line_costs_only_itself(broken):
    assert outcomes(f"{LINE}\n{broken}\n{LINE}\n") == [NET, "refused", NET]


def test_a_line_cut_anywhere_costs_only_itself():
    for end in range(1, len(LINE)):
        cut = LINE[:end]
        assert outcomes(f"{cut}\n{cut}\n{LINE}\n{cut}") == ["refused", "refused", NET, "refused"]


def test_a_pretty_record_that_lost_any_line_or_mark_gives_one_outcome():
    lines = PRETTY.splitlines()
    damaged = ["\n".join(lines[:at] + lines[at + 1 :]) for at in range(len(lines))]
    damaged += [PRETTY[:at] + PRETTY[at + 1 :] for at, c in enumerate(PRETTY) if c in '"{}[]:,']
    for text in damaged:
        found = outcomes(f"{PRETTY}\n{text}\n{PRETTY}")
        assert found in ([NET, "refused", NET], [NET] * 3), text


@pytest.mark.parametrize("indent", [2, 4])
def test_a_broken_record_in_a_pretty_list_costs_only_itself(indent):
    text = json.dumps([STUD, STUD | {"stake": 77}, STUD], indent=indent).replace("77", "ten")
    assert outcomes(text) == [NET, "refused", NET]


def test_a_list_that_is_cut_short_says_so():
    assert outcomes(f"[{LINE}, 5, {LINE},") == [NET, "refused", NET, "refused"]


def test_broken_json_is_placed_by_line_and_column():
    message = summaries(f'{LINE}\n\n{{\n  "stake": ten\n}}')[1]["error"]["message"]
    assert "at line 4, column 12, in the record that starts on line 3" in message


def test_records_are_found_across_the_edges_of_the_window(monkeypatch):
    monkeypatch.setattr(source, "_CHUNK_BYTES", 1001)
    text = f"{PRETTY}\r\n{'x' * 20_000}\r\n{written(note='ố' * 5000)}\r\n" * 10
    assert outcomes(text.encode("utf-16")) == [NET, "refused", NET] * 10


@pytest.mark.parametrize("key", ["note", "names", "first"])
@pytest.mark.parametrize(
    "value",
    ["NaN", "1e999", "9" * 10_000, '["\\ud800", "B"]', '{"a": 1, "a": 2}', "null", "[1, 2]"],
    ids=range(7),
)
def test_other_keys_change_nothing(key, value):
    assert outcomes(with_raw(key, value)) == [NET]


def test_invalid_bytes_matter_only_where_they_are_read():
    assert outcomes(with_raw("note", '"Bình"').encode("cp1252")) == [NET]
    assert "is not a card" in refusal(LINE.encode().replace(b"Qs", b"Q\xff"))[1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"format": 2, "game": 7}', "upgrade"),
        (f'{{"format": {"9" * 5000}}}', "upgrade"),
        (written(format=0), "'format' must be"),
        (written(format=True), "'format' must be"),
        (written(game="tienlen"), "unknown game"),
        (written(stake=10.0), "'stake' must be"),
        (written(stake=0), "the stake must be"),
        (written(stacks=[500, "500"]), "the stack of seat 1"),
        (written(stacks=None), "needs stacks"),
        (written(hands=["Qs Qh 7c 8c 9c", 5]), "the hand of seat 1"),
        (written(hands=["?? ?? ?? ?? ??"] * 7), "2 to 6 players"),
        (written(rules={"limt": 50}), "the nearest is 'limit'"),
        (written(rules=[]), "'rules' must be"),
        (written(moves="1 fold"), "'moves' must be"),
        (written(SHEDDING, first=None), "needs the key 'first'"),
        (written(SHEDDING, first=2), "the first lead"),
        (with_raw("stake", 20), "'stake' is given twice"),
        (with_raw("rules", '{"limit": 50, "limit": 60}'), "'limit' is given twice"),
        (written(moves=["1 fold"] * (MAX_MOVES + 1)), "the limit is 100,000"),
        (written(note="x" * MAX_RECORD_CHARACTERS), "4,194,304 characters"),
        (with_raw("note", "[" * MAX_DEPTH + "]" * MAX_DEPTH), "200 levels"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_outside_the_moves_is_named_and_stops_nothing(text, words):
    refused, after = summaries(f"{text}\n{LINE}")
    assert refused["error"]["move"] is None
    assert words in refused["error"]["message"]
    assert after["net"] == NET


def test_nesting_up_to_the_limit_is_read():
    assert outcomes(with_raw("note", "[" * (MAX_DEPTH - 1) + "]" * (MAX_DEPTH - 1))) == [NET]


def test_a_file_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(source, "MAX_FILE_BYTES", 100)
    assert "the file is larger than" in refusal(LINE)[1]


@pytest.mark.parametrize(
    "move", [None, 0, [0, "fold"], "", "0", "fold", "-1 fold", "0 dance", "0 raise " + "9" * 5000]
)
def test_an_unreadable_move_is_refused_in_its_turn(move):
    assert refusal(written(moves=["1 bet 20", move]))[0] == 1
    assert refusal(written(moves=["1 call", move]))[0] == 0
