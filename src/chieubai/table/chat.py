"""A table's talk. It lives in memory; only reported lines are stored."""

import hmac
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Final, get_args

from msgspec import Struct, msgpack
from msgspec.structs import replace

from chieubai.protocol.commands import MAX_CHAT_LENGTH, Reaction, Report, Say, Target
from chieubai.protocol.messages import ChatLine
from chieubai.protocol.refusals import RefusedError
from chieubai.table.environment import Environment
from chieubai.table.person import Person
from chieubai.table.state import TableState
from chieubai.text import clean_line

KEPT_LINES: Final = 50
_LINES_BEFORE_A_REPORTED_ONE: Final = 5


class ChatReport(Struct, frozen=True):
    """The last of the `lines` is the reported one."""

    table_id: str
    reporter: int
    lines: tuple[ChatLine, ...]


class ChatLog:
    def __init__(self) -> None:
        self._lines: deque[ChatLine] = deque(maxlen=KEPT_LINES)
        self._unsent: list[ChatLine] = []

    @property
    def lines(self) -> tuple[ChatLine, ...]:
        return tuple(self._lines)

    def say(
        self, state: TableState, player: int, name: str, command: Say, env: Environment
    ) -> None:
        line_id = f"{player}-{command.key}"
        if any(line.id == line_id for line in self._lines):
            return
        text = None if command.phrase else clean_line(command.text or "")
        if text is not None and not 1 <= len(text) <= MAX_CHAT_LENGTH:
            raise RefusedError("bad_request", f"a line has 1 to {MAX_CHAT_LENGTH} characters")
        line = ChatLine(line_id, int(env.unix_time()), player, name, text, command.phrase)
        if command.to is not None:
            line = replace(line, to=_target(state, player, command))
        line = replace(line, seal=_seal(state.id, line, env))
        self._lines.append(line)
        self._unsent.append(line)

    def take_unsent(self) -> list[ChatLine]:
        unsent, self._unsent = self._unsent, []
        return unsent

    def report(
        self, table_id: str, reporter: Person, command: Report, env: Environment
    ) -> ChatReport:
        lines = self.lines
        for index, line in enumerate(lines):
            if line.id == command.line:
                start = max(index - _LINES_BEFORE_A_REPORTED_ONE, 0)
                return ChatReport(table_id, reporter.id, lines[start : index + 1])
        if quote := command.quote:
            line = ChatLine(command.line, quote.at, quote.player, "", quote.text, quote.phrase)
            line = replace(line, to=quote.to)
            if hmac.compare_digest(quote.seal.encode(), _seal(table_id, line, env).encode()):
                return ChatReport(table_id, reporter.id, (line,))
        raise RefusedError("not_found", "that line is no longer kept")

    def forget(self, player: int) -> None:
        kept = (it for it in self._lines if all(each.player != player for each in named_in([it])))
        self._lines = deque(kept, KEPT_LINES)


def named_in(lines: Iterable[ChatLine]) -> Iterator[ChatLine | Target]:
    """Whoever said each line, and whoever it went to."""
    for line in lines:
        yield line
        if line.to:
            yield line.to


def _target(state: TableState, sender: int, command: Say) -> Target:
    if command.phrase not in get_args(Reaction):
        raise RefusedError("bad_request", "only a reaction can go to a seat")
    # A bot that finishes its game comes before the person who waits for its seat.
    here = sorted(state.seats, key=lambda seat: seat.player is not None)
    seat = next((seat for seat in here if seat.position == command.to), None)
    if seat is None:
        raise RefusedError("not_found", f"nobody sits at position {command.to}")
    if seat.player == sender:
        raise RefusedError("bad_request", "a reaction goes to somebody else's seat")
    return Target(seat.position, seat.player, seat.name)


def _seal(table_id: str, line: ChatLine, env: Environment) -> str:
    said = msgpack.encode((table_id, line.id, line.at, line.player, line.text, line.phrase))
    if line.to:
        said += msgpack.encode(line.to)
    return hmac.digest(env.chat_key, said, "sha256")[:16].hex()
