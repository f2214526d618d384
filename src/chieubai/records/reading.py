"""From a file to records: which keys there are, and what each must hold."""

import io
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, BinaryIO, Final

from chieubai.errors import SetupError, quote
from chieubai.records.parsing import JsonObject, parse_values
from chieubai.records.record import FORMAT, Record, RecordError
from chieubai.records.spellings import game_called, rule_value, whole_number

MAX_MOVES: Final = 100_000
MAX_NAME_LENGTH: Final = 40

_KEYS: Final[dict[str, tuple[type, str]]] = {
    "format": (int, f"the number {FORMAT}"),
    "game": (str, "the name of a game"),
    "stake": (int, "a whole number of chips, in digits alone"),
    "rules": (JsonObject, "an object of house rules"),
    "hands": (list, "a list of hands"),
    "stacks": (list, "a list of chips"),
    "first": (int, "the number of the seat that leads"),
    "moves": (list, "a list of moves"),
}
_MARKED_AMOUNT: Final = re.compile(r"(?<=[^\W\d_]\s)[0-9]+[.,][0-9.,]+(?=\s*$)")


def read_records(source: str | bytes | BinaryIO) -> Iterator[Record | RecordError]:
    """Read JSON text, or a file opened in binary mode, one record at a time.

    A record that cannot be read yields its error, and the later ones are still read, except
    after broken JSON in a file that is not JSON Lines. The file is left open.
    Whether its hands, house rules and moves make a game is for `replay` to say.
    """
    if isinstance(source, str):
        source = source.encode(errors="replace")
    for value in parse_values(io.BytesIO(source) if isinstance(source, bytes) else source):
        try:
            yield value if isinstance(value, RecordError) else _read_record(value)
        except RecordError as error:
            yield error
        except SetupError as error:
            yield RecordError(str(error))


def _read_record(fields: object) -> Record:
    if not isinstance(fields, JsonObject):
        raise RecordError(f"a record is a JSON object, not {quote(fields)}")
    _check_format(fields)
    kind = game_called(_required(fields, "game"))
    stake, hands, moves = (_required(fields, key) for key in ("stake", "hands", "moves"))
    rules, stacks = _optional(fields, "rules"), _optional(fields, "stacks")
    if rules and rules.repeated:
        raise RecordError(f"house rule {quote(rules.repeated[0])} is given twice")
    for seat, hand in enumerate(hands):
        if not isinstance(hand, str):
            raise RecordError(f"the hand of seat {seat} must be one text, not {quote(hand)}")
    if len(moves) > MAX_MOVES:
        raise RecordError(f"the record has {len(moves):,} moves; the limit is {MAX_MOVES:,}")
    return Record(
        game=kind.name,
        stake=stake,
        rules={key: rule_value(_unambiguous(key, value)) for key, value in (rules or {}).items()},
        hands=hands,
        stacks=stacks and [whole_number(_unambiguous("stacks", stack)) for stack in stacks],
        first=_required(fields, "first") if kind.has_first_lead else None,
        moves=list(map(_read_move, moves)),
        names=_usable_names(fields.get("names"), len(hands)),
        proof=fields.get("proof"),
    )


def _check_format(fields: JsonObject) -> None:
    version: Any = whole_number(fields.get("format"))
    if type(version) in (int, float) and version > FORMAT:
        raise RecordError(
            f"this record has format {quote(version)} and this version reads format {FORMAT}; "
            "upgrade chieubai to replay it"
        )
    if _required(fields, "format") != FORMAT:
        raise _wrong_value("format", version)


def _required(fields: JsonObject, key: str) -> Any:
    value = _optional(fields, key)
    if value is None:
        raise RecordError(f"the record needs the key {key!r}: {_KEYS[key][1]}")
    return value


def _optional(fields: JsonObject, key: str) -> Any:
    if key in fields.repeated:
        raise RecordError(f"the key {key!r} is given twice")
    value = fields.get(key)
    if _KEYS[key][0] is int:
        value = whole_number(_unambiguous(key, value))
    if value is not None and type(value) is not _KEYS[key][0]:
        raise _wrong_value(key, value)
    return value


def _unambiguous(key: str, value: object) -> object:
    if isinstance(value, Decimal):
        raise RecordError(
            f"{quote(key)} has {value}, which may mean {int(value * 1000)} or "
            f"{float(value):g}; write the one that is meant"
        )
    return value


def _read_move(move: object) -> str:
    """What is not text stays unreadable, to be refused in its turn when it is replayed."""
    if not isinstance(move, str):
        return quote(move)
    return _MARKED_AMOUNT.sub(lambda amount: str(whole_number(amount[0])), move)


def _wrong_value(key: str, value: object) -> RecordError:
    return RecordError(f"{key!r} must be {_KEYS[key][1]}, not {quote(value)}")


def _usable_names(names: object, players: int) -> list[str] | None:
    """Names go to a terminal, so one with a control character in it is not used."""
    if not isinstance(names, list) or len(names) != players:
        return None
    is_usable = all(
        isinstance(name, str)
        and name.strip()
        and len(name) <= MAX_NAME_LENGTH
        and name.isprintable()
        for name in names
    )
    return names if is_usable else None
