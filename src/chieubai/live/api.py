"""A room's HTTP API, as a bot needs it."""

import re
from typing import Final, Self, TypeVar
from urllib.parse import urlsplit

import aiohttp
import msgspec

from chieubai.errors import quote
from chieubai.live.answers import EventView, Me, Session
from chieubai.protocol.messages import TableSummary
from chieubai.protocol.refusals import Problem

T = TypeVar("T")

ANSWER_SECONDS: Final = 20.0
UNKNOWN_TOKEN: Final = "the room does not know this token; it is mistyped, or its bot was deleted"

_TABLE_FRAGMENT: Final = re.compile(r"(?:/invite/\w+)?/([te])/([0-9A-Za-z]{1,32})/?(\?.*)?")
_TABLE_QUERY: Final = re.compile(r"(?:^|&)([te])=([0-9A-Za-z]{1,32})(?:&|$)")
_TOKEN: Final = re.compile(r"[!-~]{1,200}")


class LiveError(Exception):
    """The bot cannot play on, and trying again would not help."""


class TableLink(msgspec.Struct, frozen=True):
    """`room` ends in a slash, and keeps the path that a proxy serves the room under."""

    room: str
    code: str
    is_event: bool = False

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            url = urlsplit(text.strip())
            is_web = url.scheme in ("http", "https") and url.hostname and url.port != 0
            found = _TABLE_FRAGMENT.fullmatch(url.fragment) or _TABLE_QUERY.search(url.query)
            table = found if is_web else None
        except ValueError:
            table = None
        if table is None:
            raise LiveError(
                f"{quote(text, 200)} is not a table's link, such as http://127.0.0.1:8000/?t=K7M2QX"
            )
        path = url.path.removesuffix("index.html").rstrip("/")
        room = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{path}/"
        return cls(room, table[2].upper(), is_event=table[1] == "e")


class Api:
    """Raises `LiveError` for a refusal, and `ConnectionError` for what may pass by itself."""

    def __init__(self, link: TableLink, token: str) -> None:
        if not _TOKEN.fullmatch(token := token.strip()):
            raise LiveError(UNKNOWN_TOKEN)
        self.link, self.table_code = link, link.code
        self._http = aiohttp.ClientSession(
            headers={"Authorization": f"Bearer {token}"},
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=ANSWER_SECONDS),
        )

    async def aclose(self) -> None:
        await self._http.close()

    async def me(self) -> Me:
        me = (await self._call("GET", "session", Session)).me
        if me is None:
            raise LiveError(UNKNOWN_TOKEN)
        return me

    async def table(self) -> TableSummary:
        return await self._call("GET", f"tables/{self.link.code}", TableSummary)

    async def enter_event(self) -> None:
        await self._call("POST", f"events/{self.link.code}/entries", object)

    async def event(self) -> EventView:
        return await self._call("GET", f"events/{self.link.code}?top=0", EventView)

    async def top_up_if_broke(self) -> Me:
        me = await self.me()
        return await self._call("POST", "me/top-up", Me) if me.can_top_up else me

    async def open_socket(self) -> aiohttp.ClientWebSocketResponse:
        address = f"{self.link.room}api/tables/{self.table_code}/socket"
        try:
            return await self._http.ws_connect(address, heartbeat=ANSWER_SECONDS)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise self._no_answer(error) from None

    async def _call(self, method: str, path: str, kind: type[T]) -> T:
        try:
            async with self._http.request(method, f"{self.link.room}api/{path}") as response:
                status, body = response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError, UnicodeError) as error:
            raise self._no_answer(error) from None
        if status == 429 or status >= 500:
            raise ConnectionError(f"{self.link.room} is not ready (status {status})")
        try:
            if status < 400:
                return msgspec.json.decode(body, type=kind)
            problem = msgspec.json.decode(body, type=Problem)
        except (msgspec.MsgspecError, UnicodeError):
            problem = None
        if problem is None or (problem.code == "not_found" and not path.startswith("events/")):
            raise ConnectionError(f"there is no Chiếu Bài room at {self.link.room}")
        raise LiveError(problem.message)

    def _no_answer(self, error: Exception) -> ConnectionError:
        return ConnectionError(f"cannot reach {self.link.room}: {str(error) or 'no answer'}")
