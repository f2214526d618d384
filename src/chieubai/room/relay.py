"""Carries a socket's messages to and from the node that owns its table.

The bus may drop anything. So each pair of nodes numbers its envelopes, and sends one every second
even when it has nothing to say. On a gap or a silence the session ends and its sockets close;
their clients reconnect, get the whole table again and resend what was not answered.
"""

import asyncio
import itertools
from collections.abc import Callable
from typing import Final, Protocol, TypeAlias

import msgspec
from msgspec import Struct

from chieubai.room.audience import Watcher, tell
from chieubai.room.commands import ClientMessage
from chieubai.room.orders import Order
from chieubai.room.refusals import RefusalCode, RefusedError
from chieubai.room.runner import TableRunner
from chieubai.room.state import Person
from chieubai.room.updates import Paused

EVERY_NODE: Final = "all"
SILENCE_SECONDS: Final = 2.5


class BusError(Exception):
    """The bus cannot be used at all."""


class Bus(Protocol):
    def publish(self, node: str, data: bytes) -> None:
        """To one node or to `EVERY_NODE`. Never waits, never raises, and promises nothing."""


class _Item(Struct, frozen=True, array_like=True, tag=True):
    link: int


class _Join(_Item, frozen=True):
    code: str
    person: Person | None


class _Command(_Item, frozen=True):
    message: ClientMessage


class _Deliver(_Item, frozen=True):
    data: bytes


class _Part(_Item, frozen=True):
    """From either end: this socket is done."""


class _Order(_Item, frozen=True):
    code: str
    order: Order


class _Done(_Item, frozen=True):
    refusal: tuple[RefusalCode, str] | None


_AnyItem: TypeAlias = _Join | _Command | _Deliver | _Part | _Order | _Done


class Envelope(Struct, frozen=True, array_like=True, tag=True):
    """A `number` of 0 says that the sender has ended the session."""

    sender: str
    session: int
    is_to_owner: bool
    number: int
    items: list[_AnyItem]


class _Session:
    """One end of the traffic between a node with sockets and a node with their tables."""

    def __init__(self, relay: "Relay", peer: str, session: int, is_to_owner: bool) -> None:
        self.peer, self.id = peer, session
        self._relay, self._is_to_owner = relay, is_to_owner
        self._sent = self._received = 0
        self._outbox: list[_AnyItem] = []
        self.heard_at = relay.now()
        self.is_over = False

    def send(self, item: _AnyItem) -> None:
        if not self._outbox:
            asyncio.get_running_loop().call_soon(self.flush)
        self._outbox.append(item)

    def flush(self) -> None:
        items, self._outbox = self._outbox, []
        if not self.is_over:
            self._sent += 1
            self._relay.post(self.peer, self.id, self._is_to_owner, self._sent, items)

    def receive(self, envelope: Envelope) -> None:
        self._received += 1
        if envelope.number != self._received:
            self.end()
            return
        self.heard_at = self._relay.now()
        for item in envelope.items:
            self._handle(item)

    def end(self) -> None:
        self.is_over = True
        self._relay.post(self.peer, self.id, self._is_to_owner, 0, [])

    def _handle(self, item: _AnyItem) -> None:
        raise NotImplementedError


class RemoteTables(_Session):
    """The end with the sockets. To them it stands in for a `TableRunner`."""

    def __init__(self, relay: "Relay", peer: str, session: int) -> None:
        super().__init__(relay, peer, session, is_to_owner=True)
        self._numbers = itertools.count(1)
        self._watchers: dict[int, Watcher] = {}
        self._links: dict[Watcher, int] = {}
        self._orders: dict[int, asyncio.Future[None]] = {}

    @property
    def is_idle(self) -> bool:
        return not self._watchers and not self._orders

    def join(self, code: str, watcher: Watcher) -> None:
        link = self._links[watcher] = next(self._numbers)
        self._watchers[link] = watcher
        self.send(_Join(link, code, watcher.person))

    def forward(self, watcher: Watcher, message: ClientMessage) -> None:
        if link := self._links.get(watcher):
            self.send(_Command(link, message))

    def part(self, watcher: Watcher) -> None:
        if link := self._links.pop(watcher, None):
            del self._watchers[link]
            self.send(_Part(link))

    def order(self, code: str, order: Order) -> asyncio.Future[None]:
        link = next(self._numbers)
        done = self._orders[link] = asyncio.get_running_loop().create_future()
        self.send(_Order(link, code, order))
        return done

    def end(self) -> None:
        super().end()
        for watcher in list(self._links):
            tell(watcher, Paused())
            watcher.close()
        for link in list(self._orders):
            self._handle(_Done(link, ("unavailable", "the table's node does not answer")))

    def _handle(self, item: _AnyItem) -> None:
        if isinstance(item, _Done):
            done = self._orders.pop(item.link)
            if item.refusal and not done.done():
                done.set_exception(RefusedError(*item.refusal))
            elif not done.done():
                done.set_result(None)
        elif watcher := self._watchers.get(item.link):
            if isinstance(item, _Deliver):
                watcher.send(item.data)
            else:
                watcher.close()


class _RemoteWatcher:
    __slots__ = ("_link", "_session", "person", "runner")

    def __init__(self, session: _Session, join: _Join, runner: TableRunner) -> None:
        self._session, self._link = session, join.link
        self.person, self.runner = join.person, runner

    def send(self, message: bytes) -> None:
        self._session.send(_Deliver(self._link, message))

    def close(self) -> None:
        self._session.send(_Part(self._link))


class _RemoteSockets(_Session):
    """The end with the tables."""

    def __init__(self, relay: "Relay", peer: str, session: int) -> None:
        super().__init__(relay, peer, session, is_to_owner=False)
        self._watchers: dict[int, _RemoteWatcher] = {}

    def end(self) -> None:
        super().end()
        for link in list(self._watchers):
            self._handle(_Part(link))

    def _handle(self, item: _AnyItem) -> None:
        if isinstance(item, _Command):
            if watcher := self._watchers.get(item.link):
                watcher.runner.receive(watcher, item.message)
        elif isinstance(item, _Part):
            if watcher := self._watchers.pop(item.link, None):
                watcher.runner.part(watcher)
        elif isinstance(item, _Join):
            if runner := self._relay.find_runner(item.code):
                self._watchers[item.link] = _RemoteWatcher(self, item, runner)
                runner.join(self._watchers[item.link])
            else:
                self.send(_Part(item.link))
        elif isinstance(item, _Order):
            self._obey(item)

    def _obey(self, item: _Order) -> None:
        def report(done: asyncio.Future[None]) -> None:
            error = done.exception()
            refusal = (error.code, error.message) if isinstance(error, RefusedError) else None
            self.send(_Done(item.link, refusal))

        if runner := self._relay.find_runner(item.code):
            runner.obey(item.order).add_done_callback(report)
        else:
            self.send(_Done(item.link, ("unavailable", "the table is moving; try again")))


class Relay:
    def __init__(
        self,
        node: str,
        bus: Bus | None,
        find_runner: Callable[[str], TableRunner | None],
        now: Callable[[], float],
    ) -> None:
        self._node, self._bus = node, bus
        self.find_runner, self.now = find_runner, now
        self._session_ids = itertools.count(1)
        self._owners: dict[str, RemoteTables] = {}
        self._edges: dict[str, _RemoteSockets] = {}

    def tables_of(self, node: str) -> RemoteTables:
        if node not in self._owners or self._owners[node].is_over:
            self._owners[node] = RemoteTables(self, node, next(self._session_ids))
        return self._owners[node]

    def post(
        self, peer: str, session: int, is_to_owner: bool, number: int, items: list[_AnyItem]
    ) -> None:
        self.publish(peer, Envelope(self._node, session, is_to_owner, number, items))

    def publish(self, node: str, message: Struct) -> None:
        if self._bus:
            self._bus.publish(node, msgspec.msgpack.encode(message))

    def receive(self, envelope: Envelope) -> None:
        sessions = self._edges if envelope.is_to_owner else self._owners
        session = sessions.get(envelope.sender)
        if envelope.is_to_owner and (session is None or envelope.session > session.id):
            if session and not session.is_over:
                session.end()
            session = _RemoteSockets(self, envelope.sender, envelope.session)
            self._edges[envelope.sender] = session
        if session and session.id == envelope.session and not session.is_over:
            session.receive(envelope)

    def beat(self) -> None:
        """Called every second."""
        for sessions in (self._owners, self._edges):
            for peer, session in list(sessions.items()):
                is_idle = isinstance(session, RemoteTables) and session.is_idle
                if session.is_over:
                    del sessions[peer]
                elif is_idle or self.now() - session.heard_at > SILENCE_SECONDS:
                    session.end()
                else:
                    session.flush()

    def end_all(self) -> None:
        for session in (*self._owners.values(), *self._edges.values()):
            if not session.is_over:
                session.end()
