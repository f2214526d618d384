"""Files as people save them, break them and overfill them."""

import io
import json
from random import Random

import pytest

from chieubai import read_records, replay
from chieubai.records import parsing
from chieubai.records.parsing import MAX_DEPTH, MAX_RECORD_CHARACTERS
from chieubai.records.reading import MAX_MOVES
from chieubai.records.spellings import whole_number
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
        f"[\n{LINE},\n{LINE}\n]",
        f"{LINE},\n{PRETTY},",
        f"[]\n{LINE}\n[]\n{PRETTY}",
        json.dumps([STUD, STUD]),
        json.dumps([STUD, STUD], indent="\t"),
        json.dumps([STUD | {"seats": [{}, {}]}] * 2, indent=0),
    ],
    ids=range(13),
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
    "changes",
    [
        *({"game": game} for game in ("XITO", " xito ", "Xì tố", "xi-to", "\uff58\uff49to")),
        *({"stake": stake} for stake in (10.0, "10", " 10.00 ", "10,0")),
        {"format": 1.0, "stacks": [500.0, "500"]},
        {"moves": ["1 bet 20.0", "0 raise 40,00 ", "1 fold"]},
    ],
    ids=str,
)
def test_values_are_read_as_people_and_spreadsheets_write_them(changes):
    (record,), (plain,) = read_records(written(**changes)), read_records(LINE)
    assert record.to_json().replace(' "', '"') == plain.to_json()


def test_house_rules_and_thousands_are_read_as_they_are_meant():
    rules = {"limit": "5.000", "deck": 52.0, "suits": " Hearts", "checking": "TRUE"}
    (record,) = read_records(written(rules=rules, stacks=["9,000"] * 2, moves=["1 bet 2.000"]))
    game = replay(record)
    assert record.rules == {"limit": 5000, "deck": 52, "suits": "hearts", "checking": True}
    assert record.stacks == [9000, 9000] and game.view(0).to_call == 2000
    assert outcomes(written(SHEDDING, game="Sâm Lốc", first=0.0)) == outcomes(written(SHEDDING))


def test_a_number_is_read_whole_or_not_at_all():
    rng = Random(1)
    for _ in range(500):
        number = rng.choice([1, -1]) * rng.randrange(10 ** rng.randint(1, 15))
        for mark, point in ((",", "."), (".", ","), ("\u00a0", ","), ("", ".")):
            text = f"{number:,}".replace(",", mark)
            assert whole_number(text) == whole_number(f"{text}{point}00") == number
            assert whole_number(f"{text}{point}5") == f"{text}{point}5"
    for text in ("0.500", "1.000,000", "1.000.00", "1234.000", "12,34", "5k", "5²", "-", ""):
        assert whole_number(text) == text


def random_file(rng):
    """Valid files of records whose stakes count from 1, joined as `cat` would join them."""
    text, count = "", 0
    for _ in range(rng.randint(1, 6)):
        notes = ["}\n{", "]", "ố😀\u2028", [[], [{}]], STUD, {"a": [STUD, STUD]}]
        stakes = range(count + 1, count + 1 + rng.randint(0, 4))
        records = [STUD | {"stake": stake, "note": rng.choice(notes)} for stake in stakes]
        count += len(records)
        style = {"indent": rng.choice([None, None, 0, 2, "\t"]), "ensure_ascii": rng.random() < 0.5}
        texts = [json.dumps(record, **style) for record in records]
        gap = rng.choice(["", " ", "\n", "\n \n", ",", ",\n", "\n,"])
        listed = "[\n" + rng.choice([",\n", "\n,"]).join(texts) + "\n]" if texts else "[]"
        body = rng.choice([gap.join(texts), json.dumps(records, **style), listed])
        text += rng.choice(["", "\ufeff"]) + body + rng.choice(["", "\n", "\n\n"])
    text = ("\n" + text.lstrip("\ufeff") + "  ").replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])), count


def test_any_valid_layout_is_read_whole():
    for seed in range(150):
        data, count = random_file(Random(seed))
        stakes = [getattr(entry, "stake", entry) for entry in read_records(data)]
        assert stakes == list(range(1, count + 1)), seed


@pytest.mark.parametrize(
    "broken",
    [
        *("oops", "{", "}", "[", "]", '"text"', "[1, 2]", "[1, 2", "[2026-12-25] a log", '{"a":'),
        *("[" * 100_000, f"{LINE} oops", f"{LINE}}}", LINE[1:], f"[{LINE}"),
    ],
    ids=range(15),
)
def test_a_broken_line_costs_only_itself(broken):
    assert outcomes(f"{LINE}\n{broken}\n{LINE}\n") == [NET, "refused", NET]
    assert outcomes(f"{broken}\n{LINE}\n{LINE}\n") == ["refused", NET, NET]
    assert outcomes(f"{LINE}\n{LINE}\n{broken}\n") == [NET, NET, "refused"]


def test_a_line_cut_anywhere_costs_only_itself():
    for end in range(1, len(LINE)):
        cut = LINE[:end]
        assert outcomes(f"{cut}\n{cut}\n{LINE}\n{cut}") == ["refused", "refused", NET, "refused"]


def test_a_pretty_record_that_lost_any_mark_stops_the_reading():
    for at in (at for at, mark in enumerate(PRETTY) if mark in '"{}[]:,'):
        first, *rest = summaries(f"{PRETTY}\n{PRETTY[:at]}{PRETTY[at + 1 :]}\n{PRETTY}")
        assert first["net"] == NET
        assert rest[-1]["error"]["message"].endswith("; reading stops here"), at


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (f"[{LINE}, oops, {LINE}]", f"line 1, column {len(LINE) + 4}"),
        (f"[\n{LINE},\n  oops,\n{LINE}\n]", "line 3, column 3"),
        (f'{PRETTY}\r\n{{\r\n  "stake": ten\r\n}}\r\n{PRETTY}', "line 28, column 12"),
    ],
    ids=range(3),
)
def test_other_files_stop_at_broken_json_and_say_where(text, place):
    before, refused = summaries(text)
    assert before["net"] == NET
    assert refused["error"]["message"].endswith(f"at {place}; reading stops here")


def test_a_broken_line_after_a_pretty_record_costs_only_itself():
    assert outcomes(f"{PRETTY}\n{LINE}\n{LINE[:40]}\n{LINE}") == [NET, NET, "refused", NET]


def test_a_list_that_is_cut_short_says_so():
    assert outcomes(f"[{LINE}, 5, {LINE},") == [NET, "refused", NET, "refused"]


def test_a_broken_line_is_placed_by_line_and_column():
    message = summaries(f'{LINE}\n\n {{"stake": 10\n{LINE}')[1]["error"]["message"]
    assert message == "not valid JSON: expecting ',' delimiter at line 3, column 14"


def test_lines_are_counted_past_other_broken_ones():
    text = f"{LINE}\r\n{'x' * 2000}\r\n{written(note='ố' * 500)}\r\n" * 10
    lines = summaries(text.encode("utf-16"))
    assert [line.get("net") for line in lines] == [NET, None, NET] * 10
    assert lines[-2]["error"]["message"].endswith("at line 29, column 1")


def test_a_list_may_be_longer_than_a_record():
    long = written(note="x" * (MAX_RECORD_CHARACTERS - 1000))
    assert outcomes(f"[{', '.join([long] * 4)}]") == [NET] * 4


def test_running_out_of_memory_is_a_refusal():
    class TooMuch:
        def read(self, size):
            raise MemoryError

    assert "does not fit in memory" in refusal(TooMuch())[1]


def test_the_stream_is_left_open():
    stream = io.BytesIO(LINE.encode())
    assert outcomes(stream) == [NET]
    assert not stream.closed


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
        (written(stake=10.5), "'stake' must be"),
        (written(stake="ten"), "'stake' must be"),
        (written(stake=1e300), "'stake' must be"),
        (written(stake="-500"), "the stake must be"),
        (LINE.replace('"stake": 10', '"stake": 5.000'), "5.000, which may mean 5000 or 5;"),
        (LINE.replace("[500,", "[1.500,"), "'stacks' has 1.500, which may mean 1500 or 1.5;"),
        (with_raw("rules", '{"limit": 50.000}'), "'limit' has 50.000, which may mean"),
        (written(stake=0), "the stake must be"),
        (written(stacks=[500, 500.5]), "the stack of seat 1"),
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
    monkeypatch.setattr(parsing, "MAX_FILE_BYTES", 100)
    assert "the file is larger than" in refusal(LINE)[1]


@pytest.mark.parametrize(
    "move", [None, 0, [0, "fold"], "", "0", "fold", "-1 fold", "0 dance", "0 raise " + "9" * 5000]
)
def test_an_unreadable_move_is_refused_in_its_turn(move):
    assert refusal(written(moves=["1 bet 20", move]))[0] == 1
    assert refusal(written(moves=["1 call", move]))[0] == 0
