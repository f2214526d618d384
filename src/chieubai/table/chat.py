"""A table's talk. It lives in memory; only reported lines are stored."""

import hmac
from collections import deque
from typing import Final

from msgspec import Struct, msgpack
from msgspec.structs import replace

from chieubai.protocol.commands import MAX_CHAT_LENGTH, Report, Say
from chieubai.protocol.messages import ChatLine
from chieubai.protocol.refusals import RefusedError
from chieubai.table.environment import Environment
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
    def __init__(self) -> None:
        self._lines: deque[ChatLine] = deque(maxlen=KEPT_LINES)
        self._unsent: list[ChatLine] = []

    @property
    def lines(self) -> tuple[ChatLine, ...]:
        return tuple(self._lines)

    def say(self, table_id: str, player: int, name: str, command: Say, env: Environment) -> None:
        line_id = f"{player}-{command.key}"
        if any(line.id == line_id for line in self._lines):
            return
        text = None if command.phrase else clean_line(command.text or "")
        if text is not None and not 1 <= len(text) <= MAX_CHAT_LENGTH:
            raise RefusedError("bad_request", f"a line has 1 to {MAX_CHAT_LENGTH} characters")
        line = ChatLine(line_id, int(env.unix_time()), player, name, text, command.phrase)
        line = replace(line, seal=_seal(table_id, line, env))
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
            if hmac.compare_digest(quote.seal.encode(), _seal(table_id, line, env).encode()):
                return ChatReport(table_id, reporter.id, (line,))
        raise RefusedError("not_found", "that line is no longer kept")

    def forget(self, player: int) -> None:
        self._lines = deque((line for line in self._lines if line.player != player), KEPT_LINES)


def _seal(table_id: str, line: ChatLine, env: Environment) -> str:
    said = msgpack.encode((table_id, line.id, line.at, line.player, line.text, line.phrase))
    return hmac.digest(env.chat_key, said, "sha256")[:16].hex()
