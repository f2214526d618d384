"""One connection to a table's socket: the latest state, and commands with their answers."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from itertools import count
from typing import Any, Final, Union, get_args

import aiohttp
import msgspec
from msgspec.structs import replace

from chieubai.api.limits import Bucket
from chieubai.config import Rates
from chieubai.games import find_game
from chieubai.live.api import ANSWER_SECONDS, Api, LiveError
from chieubai.protocol.commands import BaseCommand, CommitSeed, Seed, Sync
from chieubai.protocol.messages import Closed, Refused, ServerMessage, TableInfo, Update
from chieubai.records.fairness import hash_seed

# Less than the room allows, since messages sent apart can arrive together.
MESSAGES_A_MINUTE: Final = Rates().moves * 9 // 10
_CLOSED: Final = {"no_such_table": "the table has closed"}


@cache
def _decoder(game: str) -> msgspec.json.Decoder[ServerMessage]:
    """`Update` names only the base of all views, so this puts the game's own in its place."""
    view: Any = find_game(game).view_type
    fields = [("view", view | None)]
    update = msgspec.defstruct("Update", fields, bases=(Update,), frozen=True, tag="update")
    kinds = tuple(update if kind is Update else kind for kind in get_args(ServerMessage))
    return msgspec.json.Decoder(Union[kinds])  # noqa: UP007


class Connection:
    """Every wait raises `ConnectionError` once the socket is lost, or `LiveError` if for good."""

    table: TableInfo
    update: Update

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.seeded_root: str | None = None
        self._seed: Seed | None = None
        self._socket = socket
        self._ids = count(1)
        self._asked = 0
        self._answer: Update | Refused | None = None
        self._seq: int | None = None
        self._news = asyncio.Event()
        self._failure: Exception | None = None
        self._bucket = Bucket(MESSAGES_A_MINUTE)

    async def until(self, is_met: Callable[[], object]) -> None:
        while not is_met():
            if self._failure:
                raise self._failure
            self._news.clear()
            await self._news.wait()

    async def next_update(self) -> None:
        last = self.update
        await self.until(lambda: self.update is not last)

    async def commit_seed(self) -> None:
        """The seed itself goes out once the table has listed its hash."""
        self.seeded_root = self.table.next_root
        self._seed = Seed(self.seeded_root, secrets.token_hex(16))
        await self._send(CommitSeed(self.seeded_root, hash_seed(self._seed.seed)))

    async def _reveal_if_listed(self) -> None:
        seed, line_up = self._seed, self.table.line_up
        if seed and line_up and hash_seed(seed.seed) in [it.hash for it in line_up.seed_hashes]:
            self._seed = None
            await self._send(seed)

    async def _send(self, message: BaseCommand | CommitSeed | Seed | Sync) -> None:
        while not self._bucket.take():
            await asyncio.sleep(60 / MESSAGES_A_MINUTE)
        if self._failure:
            raise self._failure
        await self._socket.send_str(msgspec.json.encode(message).decode())

    async def ask(self, command: Callable[..., BaseCommand], **fields: object) -> Refused | None:
        """Send a command and wait until it is carried out, or return its refusal."""
        self._asked, self._answer = next(self._ids), None
        await self._send(command(id=self._asked, **fields))
        await self._promptly(lambda: self._answer)
        return self._answer if isinstance(self._answer, Refused) else None

    async def _promptly(self, is_met: Callable[[], object]) -> None:
        try:
            await asyncio.wait_for(self.until(is_met), ANSWER_SECONDS)
        except TimeoutError:
            raise ConnectionError("the table does not answer") from None

    async def _listen(self, game: str, on_update: "Callable[[Connection], None]") -> None:
        try:
            async for frame in self._socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    await self._take(_decoder(game).decode(frame.data), on_update)
                    self._news.set()
            self._failure = ConnectionError("the connection was lost")
        except msgspec.MsgspecError as error:
            self._failure = LiveError(f"the room runs another version of Chiếu Bài: {error}")
        except (LiveError, OSError) as error:
            self._failure = error
        finally:
            self._news.set()

    def _with_whole_log(self, update: Update) -> Update:
        if not update.log_start:
            return update
        old, new = self.update.view, update.view
        assert old and new
        view = replace(new, log=old.log[: update.log_start] + new.log)
        return replace(update, log_start=0, view=view)

    async def _take(
        self, message: ServerMessage, on_update: "Callable[[Connection], None]"
    ) -> None:
        match message:
            case Update():
                has_gap = self._seq is not None and message.seq > self._seq + 1
                if message.ack == self._asked:
                    self._answer = message
                if has_gap and (message.log_start or not isinstance(message.table, TableInfo)):
                    await self._send(Sync())
                    return
                self.update, self._seq = self._with_whole_log(message), message.seq
                if isinstance(message.table, TableInfo):
                    self.table = message.table
                on_update(self)
                await self._reveal_if_listed()
            case Refused(id=None, code="too_fast"):
                self.seeded_root = None
            case Refused():
                # The room cannot name a command that it could not read.
                is_unread = message.id is None and message.code == "bad_request"
                if message.id == self._asked or is_unread:
                    self._answer = message
            case Closed(code=code):
                raise LiveError(_CLOSED.get(code, f"the room shut the bot out ({code})"))

    @classmethod
    @asynccontextmanager
    async def open(
        cls, api: Api, game: str, on_update: "Callable[[Connection], None]"
    ) -> "AsyncIterator[Connection]":
        """`on_update` sees every update, even one that is replaced before anybody wakes."""
        async with await api.open_socket() as socket:
            connection = cls(socket)
            listening = asyncio.create_task(connection._listen(game, on_update))
            try:
                await connection._promptly(lambda: connection._seq is not None)
                yield connection
            finally:
                listening.cancel()
                with suppress(asyncio.CancelledError):
                    await listening
