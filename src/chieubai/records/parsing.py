"""From a file to JSON values. JSON Lines recovers by line; any other file stops at a fault."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain, pairwise
from typing import Any, BinaryIO, Final

from chieubai.records.record import RecordError

MAX_FILE_BYTES: Final = 2**30
MAX_RECORD_CHARACTERS: Final = 2**22
MAX_DEPTH: Final = 200
_CHUNK_BYTES: Final = 2**20
_TOO_DEEP: Final = f"the record is nested more than {MAX_DEPTH} levels deep"

# Inside a valid value, only a comma or another closing bracket can follow a closing bracket.
_BOUNDARY: Final = re.compile(r"[}\]](?=[ \t]*[\r\n]\s*[^\s,}\]])")
# A file is JSON Lines if a record has a line to itself, other than as an item of a list.
_RECORD_LINE: Final = re.compile(r'(?m)\n[ \t\ufeff]*\{(?=.*"format").*\}[ \t]*$(?!\s*[,\]])')
# Files joined with `cat` keep their byte-order marks.
_CONTENT: Final = re.compile(r"[^\s,\ufeff]")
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
    line, is_json_lines = 1, False
    try:
        for block in _blocks(stream):
            text = block.replace("\r\n", "\n").replace("\r", "\n")
            is_json_lines = is_json_lines or bool(_RECORD_LINE.search("\n" + text))
            cuts = [found.end() for found in _BOUNDARY.finditer(text)]
            for start, end in pairwise([0, *cuts, len(text)]):
                piece = text[start:end]
                yield from _whole_or_by_line(piece, line) if is_json_lines else _parse(piece, line)
                line += piece.count("\n")
    except RecordError as error:
        yield RecordError(f"{error}; reading stops here")
    except MemoryError:
        yield RecordError(f"what follows line {line} does not fit in memory; reading stops here")


def _blocks(stream: BinaryIO) -> Iterator[str]:
    """The text, about a chunk at a time where it can be cut between values."""
    chunks = _chunks(stream)
    head, held = next(chunks, b""), list[str]()
    for text in codecs.iterdecode(chain([head], chunks), json.detect_encoding(head), "replace"):
        if held and (cut := _BOUNDARY.search(text)):
            yield "".join([*held, text[: cut.end()]])
            held = [text[cut.end() :]]
        else:
            held.append(text)
    yield "".join(held)


def _chunks(stream: BinaryIO) -> Iterator[bytes]:
    size = 0
    while chunk := stream.read(_CHUNK_BYTES):
        if (size := size + len(chunk)) > MAX_FILE_BYTES:
            raise RecordError(f"the file is larger than {MAX_FILE_BYTES:,} bytes")
        yield chunk


def _whole_or_by_line(text: str, line: int) -> Iterable[object]:
    try:
        # A line such as [1, 2] is one mistake, and not a list of two.
        return list(_parse(text, line, opens_lists="{" in text or "[]" in text))
    except RecordError as error:
        if "\n" not in text.strip():
            return [error]
        lines = enumerate(text.split("\n"), line)
        return chain.from_iterable(_whole_or_by_line(each, number) for number, each in lines)


def _parse(text: str, line: int, *, opens_lists: bool = True) -> Iterator[object]:
    """The values in `text`, with lists opened. Raises `RecordError` at a fault."""
    text, at, in_list = text.rstrip(), 0, False
    base, window = 0, ""

    def fault(reason: str, index: int) -> RecordError:
        place = json.JSONDecodeError(reason, text, index)
        return RecordError(f"{reason} at line {line + place.lineno - 1}, column {place.colno}")

    while found := _CONTENT.search(text, at):
        start = found.start()
        if opens_lists and found[0] == ("]" if in_list else "["):
            at, in_list = start + 1, not in_list
            continue
        # The decoder sees only so much, so that a huge record is refused before it is built.
        if not window or start - base > MAX_RECORD_CHARACTERS // 16:
            base, window = start, text[start : start + MAX_RECORD_CHARACTERS * 9 // 8]
        try:
            value, end = _DECODER.raw_decode(window, start - base)
        except RecursionError:
            raise fault(_TOO_DEEP, start) from None
        except json.JSONDecodeError as error:
            end = len(window) if error.msg.startswith("Unterminated") else error.pos
            if base + end - start <= MAX_RECORD_CHARACTERS:
                reason = re.sub("( starting)? at$", "", error.msg.lower())
                raise fault(f"not valid JSON: {reason}", base + error.pos) from None
        if (at := base + end) - start > MAX_RECORD_CHARACTERS:
            raise fault(f"the record is longer than {MAX_RECORD_CHARACTERS:,} characters", start)
        yield RecordError(_TOO_DEEP) if _is_too_deep(value) else value
    if in_list:
        raise fault("not valid JSON: expecting ',' or ']'", len(text))


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        if not (nested := [each for each in level if isinstance(each, list | dict)]):
            return False
        level = [x for each in nested for x in (each.values() if isinstance(each, dict) else each)]
    return True
