"""Cutting a file into JSON values, so that a broken one costs no other."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, BinaryIO, Final

from chieubai.records.record import RecordError
from chieubai.records.source import MAX_FILE_BYTES, FileTooLargeError, Source

MAX_RECORD_CHARACTERS: Final = 2**22
MAX_DEPTH: Final = 200
_MAX_DIGITS: Final = 30
_FIRST_TRY: Final = 2**11
_LOOKAHEAD: Final = 256
_TOO_DEEP: Final = f"the record is nested more than {MAX_DEPTH} levels deep"

# Files joined with `cat` keep their byte-order marks.
_CONTENT: Final = re.compile(r"[^\s,\ufeff]")
_OPENS_RECORDS: Final = re.compile(r"\[\s*\{")
_OPENS_BLOCK: Final = re.compile(r"\{[ \t]*\n")
_STRAY_TEXT: Final = re.compile(r'[ \t]*[^\s,\ufeff{\[]|\s*,\s*"[^"\n]*"\s*:')
_STRAY_TEXT_IN_LIST: Final = re.compile(r'[ \t]*[^\s,{\]]|\s*,\s*"[^"\n]*"\s*:')
_RECORD_ON_ONE_LINE: Final = r'[ \t\ufeff]{0,80}\{[^\n]{0,4096}"hands"'
_NO_CONTINUATION: Final = r'(?!"\w{1,80}" ?:|[\]}],?\n|[\]}]\Z)\S'


class JsonObject(dict[str, Any]):
    """An object that remembers which keys were written more than once."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        counts = Counter(key for key, _ in pairs) if len(self) < len(pairs) else {}
        self.repeated = [key for key, count in counts.items() if count > 1]


def _read_integer(digits: str) -> int | float:
    # Python refuses very long integers, which would refuse a record for a key that it ignores.
    return int(digits) if len(digits) <= _MAX_DIGITS else float(digits)


_DECODER: Final = json.JSONDecoder(object_pairs_hook=JsonObject, parse_int=_read_integer)


def split_values(stream: BinaryIO) -> Iterator[object]:
    """Each value that stands where a record should, or a `RecordError` in its place."""
    source = Source(stream)
    try:
        yield from _split(source)
    except FileTooLargeError:
        yield RecordError(
            f"the file is larger than {MAX_FILE_BYTES:,} bytes; "
            f"it was not read past line {source.line}"
        )


def _split(source: Source) -> Iterator[object]:
    in_list, is_first, was_broken = False, True, False
    while True:
        source.skip_to(_CONTENT)
        ahead = source.peek(_LOOKAHEAD)
        if not ahead:
            break
        opens_list = ahead[0] == "[" and (is_first or _OPENS_RECORDS.match(ahead))
        is_first = False
        if ahead[0] == "]" if in_list else opens_list:
            in_list = not in_list
            source.advance(1)
            continue
        try:
            value = _take_value(source, _STRAY_TEXT_IN_LIST if in_list else _STRAY_TEXT)
        except RecordError as error:
            value, was_broken = error, True
            source.skip_to(_next_record(ahead, source.column, in_list))
        yield value
    # Skipping a broken record may have passed the closing bracket.
    if in_list and not was_broken:
        yield RecordError("the list of records is never closed; the file may have been cut short")


def _take_value(source: Source, stray_text: re.Pattern[str]) -> object:
    value, end = _decode(source)
    text = source.peek(end + _LOOKAHEAD)
    if stray_text.match(text, end):
        raise _not_json(source, text, end, "unexpected text follows")
    source.advance(end)
    may_be_deep = text.count("[", 0, end) + text.count("{", 0, end) > MAX_DEPTH
    return RecordError(_TOO_DEEP) if may_be_deep and _is_too_deep(value) else value


def _decode(source: Source) -> tuple[object, int]:
    """Try ever longer pieces of text, so that the cost follows the size of the value."""
    size = _FIRST_TRY
    while True:
        text = source.peek(size)
        try:
            return _DECODER.raw_decode(text)
        except RecursionError:
            raise RecordError(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            # No token spans lines, so more text cannot mend a fault on a complete line.
            if len(text) < size or "\n" in text[error.pos :]:
                reason = error.msg.lower().removesuffix(" at").removesuffix(" starting")
                if text.startswith("\n", error.pos):
                    reason = "the line ends inside a string"
                raise _not_json(source, text, error.pos, reason) from None
        if size == MAX_RECORD_CHARACTERS:
            raise RecordError(
                f"line {source.line} starts no JSON value that ends within "
                f"the limit of {MAX_RECORD_CHARACTERS:,} characters for a record"
            )
        size = min(size * 4, MAX_RECORD_CHARACTERS)


def _not_json(source: Source, text: str, at: int, reason: str) -> RecordError:
    newlines = text.count("\n", 0, at)
    column = at - text.rindex("\n", 0, at) if newlines else source.column + at + 1
    start = f", in the record that starts on line {source.line}" if newlines else ""
    return RecordError(
        f"not valid JSON: {reason} at line {source.line + newlines}, column {column}{start}"
    )


def _is_too_deep(value: object) -> bool:
    level: list[Any] = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, list | dict)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return any(isinstance(item, list | dict) for item in level)


def _next_record(broken: str, column: int, in_list: bool) -> re.Pattern[str]:
    """Where reading goes on after a broken record. Only the layout can tell."""
    if in_list or _OPENS_BLOCK.match(broken):
        start = rf"[ \t\ufeff]{{0,{min(column, 8)}}}\{{"
    else:
        start = _NO_CONTINUATION
    return re.compile(rf"\n(?:{start}|{_RECORD_ON_ONE_LINE})")
