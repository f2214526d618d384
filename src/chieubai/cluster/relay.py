"""Carries a socket's messages to and from the node that holds its table.

The bus may drop anything. So each pair of nodes numbers its envelopes, and sends two every second
even when it has nothing to say. On a gap or a silence the session ends and its sockets close;
their clients reconnect, get the whole table again and resend what was not answered.
"""

import asyncio
import itertools
from collections.abc import Callable
from typing import Final, TypeAlias

import msgspec
from msgspec import Struct

from chieubai.cluster.bus import Bus
from chieubai.protocol.commands import ClientMessage
from chieubai.protocol.messages import Paused
from chieubai.protocol.refusals import RefusalCode, RefusedError
from chieubai.runtime.runner import TableRunner
from chieubai.runtime.subscribers import Subscriber, send
from chieubai.table.person import Person
from chieubai.table.requests import TableRequest

SILENCE_SECONDS: Final = 2.5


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


class _Request(_Item, frozen=True):
    code: str
    request: TableRequest


class _Done(_Item, frozen=True):
    refusal: tuple[RefusalCode, str] | None


_AnyItem: TypeAlias = _Join | _Command | _Deliver | _Part | _Request | _Done


class Envelope(Struct, frozen=True, array_like=True, tag=True):
    """A `number` of 0 says that the sender has ended the session."""

    sender: str
    session: int
    is_to_holder: bool
    number: int
    items: list[_AnyItem]


class _Session:
    """One end of the traffic between a node with sockets and a node with their tables."""

    def __init__(self, relay: "Relay", peer: str, session: int, is_to_holder: bool) -> None:
        self.peer, self.id = peer, session
        self._relay, self._is_to_holder = relay, is_to_holder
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
            self._relay.post(self.peer, self.id, self._is_to_holder, self._sent, items)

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
        self._relay.post(self.peer, self.id, self._is_to_holder, 0, [])

    def _handle(self, item: _AnyItem) -> None:
        raise NotImplementedError


class RemoteTables(_Session):
    """The end with the sockets. To them it stands in for a `TableRunner`."""

    def __init__(self, relay: "Relay", peer: str, session: int) -> None:
        super().__init__(relay, peer, session, is_to_holder=True)
        self._numbers = itertools.count(1)
        self._subscribers: dict[int, Subscriber] = {}
        self._links: dict[Subscriber, int] = {}
        self._requests: dict[int, asyncio.Future[None]] = {}

    @property
    def is_idle(self) -> bool:
        return not self._subscribers and not self._requests

    def join(self, code: str, subscriber: Subscriber) -> None:
        link = self._links[subscriber] = next(self._numbers)
        self._subscribers[link] = subscriber
        self.send(_Join(link, code, subscriber.person))

    def forward(self, subscriber: Subscriber, message: ClientMessage) -> None:
        if link := self._links.get(subscriber):
            self.send(_Command(link, message))

    def part(self, subscriber: Subscriber) -> None:
        if link := self._links.pop(subscriber, None):
            del self._subscribers[link]
            self.send(_Part(link))

    def request(self, code: str, request: TableRequest) -> asyncio.Future[None]:
        link = next(self._numbers)
        done = self._requests[link] = asyncio.get_running_loop().create_future()
        self.send(_Request(link, code, request))
        return done

    def end(self) -> None:
        super().end()
        for subscriber in list(self._links):
            send(subscriber, Paused())
            subscriber.close()
        for link in list(self._requests):
            self._handle(_Done(link, ("unavailable", "the table's node does not answer")))

    def _handle(self, item: _AnyItem) -> None:
        if isinstance(item, _Done):
            done = self._requests.pop(item.link)
            if item.refusal and not done.done():
                done.set_exception(RefusedError(*item.refusal))
            elif not done.done():
                done.set_result(None)
        elif subscriber := self._subscribers.get(item.link):
            if isinstance(item, _Deliver):
                subscriber.send(item.data)
            else:
                subscriber.close()


class _RemoteSubscriber:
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
        super().__init__(relay, peer, session, is_to_holder=False)
        self._subscribers: dict[int, _RemoteSubscriber] = {}

    def end(self) -> None:
        super().end()
        for link, subscriber in list(self._subscribers.items()):
            self._handle(_Part(link))
            if subscriber.person and subscriber.runner.table.find_seat(subscriber.person.id):
                subscriber.runner.restart_clocks()

    def _handle(self, item: _AnyItem) -> None:
        if isinstance(item, _Command):
            if subscriber := self._subscribers.get(item.link):
                subscriber.runner.receive(subscriber, item.message)
        elif isinstance(item, _Part):
            if subscriber := self._subscribers.pop(item.link, None):
                subscriber.runner.part(subscriber)
        elif isinstance(item, _Join):
            if runner := self._relay.find_runner(item.code):
                self._subscribers[item.link] = _RemoteSubscriber(self, item, runner)
                runner.join(self._subscribers[item.link])
            else:
                self.send(_Part(item.link))
        elif isinstance(item, _Request):
            self._request(item)

    def _request(self, item: _Request) -> None:
        def report(done: asyncio.Future[None]) -> None:
            error = done.exception()
            refusal = (error.code, error.message) if isinstance(error, RefusedError) else None
            self.send(_Done(item.link, refusal))

        if runner := self._relay.find_runner(item.code):
            runner.request(item.request).add_done_callback(report)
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
        self._holders: dict[str, RemoteTables] = {}
        self._edges: dict[str, _RemoteSockets] = {}

    def tables_of(self, node: str) -> RemoteTables:
        if node not in self._holders or self._holders[node].is_over:
            self._holders[node] = RemoteTables(self, node, next(self._session_ids))
        return self._holders[node]

    def post(
        self, peer: str, session: int, is_to_holder: bool, number: int, items: list[_AnyItem]
    ) -> None:
        self.publish(peer, Envelope(self._node, session, is_to_holder, number, items))

    def publish(self, node: str, message: Struct) -> None:
        if self._bus:
            self._bus.publish(node, msgspec.msgpack.encode(message))

    def receive(self, envelope: Envelope) -> None:
        sessions = self._edges if envelope.is_to_holder else self._holders
        session = sessions.get(envelope.sender)
        if envelope.is_to_holder and (session is None or envelope.session > session.id):
            if session and not session.is_over:
                session.end()
            session = _RemoteSockets(self, envelope.sender, envelope.session)
            self._edges[envelope.sender] = session
        if session and session.id == envelope.session and not session.is_over:
            session.receive(envelope)

    def beat(self) -> None:
        for sessions in (self._holders, self._edges):
            for peer, session in list(sessions.items()):
                is_idle = isinstance(session, RemoteTables) and session.is_idle
                if session.is_over:
                    del sessions[peer]
                elif is_idle or self.now() - session.heard_at > SILENCE_SECONDS:
                    session.end()
                else:
                    session.flush()

    def end_all(self) -> None:
        for session in (*self._holders.values(), *self._edges.values()):
            if not session.is_over:
                session.end()
