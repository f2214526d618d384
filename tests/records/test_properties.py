"""What holds for any game's record, and for any input at all."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chieubai import Record, as_seen_by, read_records, replay
from chieubai.games import GAMES
from chieubai.records.narration import tell
from chieubai.records.replaying import play_back
from tests.records.samples import SHEDDING, STUD, random_game, summaries, written

SEEDS = range(100)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("name", GAMES)
def test_a_written_game_reads_back_and_replays(name):
    for seed in SEEDS:
        game, record = random_game(name, seed)
        assert list(read_records(record.to_json())) == [record]
        assert ("first" in json.loads(record.to_json())) == game.has_first_lead
        again = replay(record)
        assert (again.log, again.result) == (game.log, game.result)


@pytest.mark.parametrize("name", GAMES)
def test_a_shared_record_has_just_the_seen_cards_and_the_same_result(name):
    for seed in SEEDS:
        game, record = random_game(name, seed)
        for seat in (None, *range(game.players)):
            text = as_seen_by(record, seat).to_json()
            assert {card for card in game.deck if card in text} == game.seen_by(seat)
            (shared,) = read_records(text)
            again = replay(shared)
            assert (again.log, again.result) == (game.log, game.result)


def assert_told_safely(source):
    lines = summaries(source)
    assert all(("error" in line) != ("over" in line) for line in lines)
    assert all(line["error"]["message"].isprintable() for line in lines if "error" in line)
    for entry in read_records(source):
        if isinstance(entry, Record):
            assert all(line.isprintable() for line in tell(1, entry, play_back(entry)))
    return lines


@seeded
@given(st.sampled_from([STUD, SHEDDING]), st.data(), json_values)
def test_any_value_anywhere_gives_one_line(base, data, value):
    rule_names = GAMES[base["game"]].game.rules_type.__struct_fields__
    changes = [{key: value} for key in Record.__struct_fields__]
    changes += [{key: [value, value]} for key in ("hands", "stacks", "moves", "names")]
    changes += [{"rules": {rule: value}} for rule in rule_names]
    assert len(assert_told_safely(written(base, **data.draw(st.sampled_from(changes))))) == 1


@seeded
@given(
    st.sampled_from([written(), json.dumps([SHEDDING, STUD], indent=1)]),
    st.sampled_from(["utf-8", "utf-16"]),
    st.lists(st.tuples(st.integers(0, 900), st.integers(0, 9), st.binary(max_size=4)), max_size=5),
)
def test_mangled_bytes_are_replayed_or_refused(text, encoding, edits):
    data = bytearray(text.encode(encoding))
    for start, length, insert in edits:
        data[start : start + length] = insert
    assert_told_safely(bytes(data))
