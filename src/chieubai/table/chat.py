"""A table's talk. It lives in memory; only reported lines are stored."""

from collections import deque
from typing import Final

from msgspec import Struct

from chieubai.protocol.commands import MAX_CHAT_LENGTH, Say
from chieubai.protocol.messages import ChatLine
from chieubai.protocol.refusals import RefusedError
from chieubai.table.person import Person
from chieubai.text import clean_line

KEPT_LINES: Final = 50
_LINES_BEFORE_A_REPORTED_ONE: Final = 5


class ChatReport(Struct, frozen=True):
    """The last of the `lines` is the reported one."""

    table_id: str
    reporter: int
    lines: tuple[ChatLine, ...]


class ChatLog:
    __slots__ = ("_lines", "_unsent")

    def __init__(self) -> None:
        self._lines: deque[ChatLine] = deque(maxlen=KEPT_LINES)
        self._unsent: list[ChatLine] = []

    @property
    def lines(self) -> tuple[ChatLine, ...]:
        return tuple(self._lines)

    def say(self, player: int, name: str, command: Say, unix_time: float) -> None:
        line_id = f"{player}-{command.key}"
        if any(line.id == line_id for line in self._lines):
            return
        text = None if command.phrase else clean_line(command.text or "")
        if text is not None and not 1 <= len(text) <= MAX_CHAT_LENGTH:
            raise RefusedError("bad_request", f"a line has 1 to {MAX_CHAT_LENGTH} characters")
        line = ChatLine(line_id, int(unix_time), player, name, text, command.phrase)
        self._lines.append(line)
        self._unsent.append(line)

    def take_unsent(self) -> list[ChatLine]:
        unsent, self._unsent = self._unsent, []
        return unsent

    def report(self, table_id: str, reporter: Person, line_id: str) -> ChatReport:
        lines = self.lines
        for index, line in enumerate(lines):
            if line.id == line_id:
                start = max(index - _LINES_BEFORE_A_REPORTED_ONE, 0)
                return ChatReport(table_id, reporter.id, lines[start : index + 1])
        raise RefusedError("not_found", "that line is no longer kept")

    def forget(self, player: int) -> None:
        self._lines = deque((line for line in self._lines if line.player != player), KEPT_LINES)
