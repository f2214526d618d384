"""From a file to JSON values. JSON Lines recovers by line; any other file stops at a fault."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO, TextIOWrapper
from typing import Any, BinaryIO, Final

from chieubai.records.record import RecordError

MAX_FILE_BYTES: Final = 2**30
MAX_RECORD_CHARACTERS: Final = 2**22
MAX_DEPTH: Final = 200
_TOO_DEEP: Final = f"the record is nested more than {MAX_DEPTH} levels deep"

# Files joined with `cat` keep their byte-order marks.
_CONTENT: Final = re.compile(r"[^\s,\ufeff]")
_LIST_OF_RECORDS: Final = re.compile(r"\[\s*[{\]]")
# A file is JSON Lines if a record has a line to itself, other than as an item of a list.
_RECORD_LINE: Final = re.compile(r'(?m)^[ \t\ufeff]*\{(?=.*"format").*\}[ \t]*$(?!\s*[,\]])')
_THOUSANDS: Final = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")


class JsonObject(dict[str, Any]):
    """An object that remembers which keys were written more than once."""

    repeated: tuple[str, ...] = ()

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        if len(self) < len(pairs):
            self.repeated = tuple(Counter(key for key, _ in pairs) - Counter(self.keys()))


def _read_fraction(text: str) -> float | Decimal:
    """5.000 is five in JSON, and five thousand in Vietnamese. As a `Decimal` it is neither."""
    return Decimal(text) if _THOUSANDS.fullmatch(text) else float(text)


# Python refuses very long integers, which would refuse a record for a key that it ignores.
_DECODER: Final = json.JSONDecoder(
    object_pairs_hook=JsonObject,
    parse_int=lambda text: (int if len(text) <= 30 else float)(text),
    parse_float=_read_fraction,
)


def parse_values(stream: BinaryIO) -> Iterator[object]:
    """Each value that stands where a record should, or a `RecordError` in its place."""
    try:
        yield from _parse(_read_text(stream))
    except RecordError as error:
        yield RecordError(f"{error}; reading stops here")
    except MemoryError:
        yield RecordError("the file does not fit in memory; reading stops here")


def _read_text(stream: BinaryIO) -> str:
    data = bytearray()
    while chunk := stream.read(2**20):
        data += chunk
        if len(data) > MAX_FILE_BYTES:
            raise RecordError(f"the file is larger than {MAX_FILE_BYTES:,} bytes")
    return TextIOWrapper(BytesIO(data), json.detect_encoding(data), "replace").read()


def _parse(text: str, line: int | None = None) -> Iterator[object]:
    """The values in a file, or in the one `line` of it that `text` is, with lists opened."""
    # Values are held until their line ends, since a broken line is one error and nothing else.
    held, held_from, at, in_list = list[object](), 0, 0, False
    try:
        while found := _CONTENT.search(text, at):
            start = found.start()
            if not in_list and (newline := text.rfind("\n", at, start)) >= 0:
                yield from held
                held, held_from = [], newline + 1
            if (found[0] == "]") if in_list else _LIST_OF_RECORDS.match(text, start):
                at, in_list = start + 1, not in_list
            else:
                value, at = _decode(text, start)
                held.append(value)
        if in_list:
            raise json.JSONDecodeError("Expecting ',' or ']'", text, at)
    except json.JSONDecodeError as error:
        reason = re.sub("( starting)? at$", "", error.msg.lower())
        fault = f"not valid JSON: {reason} at line {line or error.lineno}, column {error.colno}"
        if line:
            yield RecordError(fault)
        elif _RECORD_LINE.search(text):
            rest = enumerate(text[held_from:].split("\n"), text.count("\n", 0, held_from) + 1)
            yield from (value for number, each in rest for value in _parse(each, number))
        else:
            yield from held
            raise RecordError(fault) from None
    else:
        yield from held


def _decode(text: str, start: int) -> tuple[object, int]:
    """The value at `start`, or an error if it is beyond the limits, and where it ends."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise json.JSONDecodeError(_TOO_DEEP, text, start) from None
    if end - start > MAX_RECORD_CHARACTERS:
        return RecordError(f"the record is longer than {MAX_RECORD_CHARACTERS:,} characters"), end
    return RecordError(_TOO_DEEP) if _is_too_deep(value) else value, end


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        if not (nested := [each for each in level if isinstance(each, list | dict)]):
            return False
        level = [x for each in nested for x in (each.values() if isinstance(each, dict) else each)]
    return True
