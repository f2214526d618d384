"""What the room asks of a database."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from msgspec import Struct

from chieubai.games.payments import Result
from chieubai.records.fairness import Deck, PlayerSeed
from chieubai.records.record import Record
from chieubai.room.ledger import Transfer
from chieubai.room.updates import ChatLine, Participant


class StorageError(Exception):
    """The database failed. A write may or may not have been stored."""


class Snapshot(Struct, frozen=True, gc=False):
    """An encoded `TableState`, and the encoded `TableSummary` that the lobby shows."""

    state: bytes
    summary: bytes
    is_listed: bool


class FinishedGame(Struct, frozen=True):
    id: str
    players: tuple[Participant, ...]
    record: Record
    deck: Deck
    seeds: tuple[PlayerSeed, ...]
    result: Result


class ChatReport(Struct, frozen=True):
    """The last of the `lines` is the reported one."""

    reporter: int
    lines: tuple[ChatLine, ...]


class StoredTable(Struct, frozen=True):
    id: str
    seq: int
    state: bytes
    moves: str


class Write(Struct, frozen=True):
    """One step of one table, stored whole or not at all, and only on top of step `seq - 1`.

    `moves` are all those of the latest game, one a line. A plain move needs nothing else.
    """

    table_id: str
    seq: int
    moves: str
    snapshot: Snapshot | None = None
    transfers: Sequence[Transfer] = ()
    finished: Sequence[FinishedGame] = ()
    reports: Sequence[ChatReport] = ()
    closes: bool = False

    def is_same_as(self, stored: StoredTable) -> bool:
        same_state = self.snapshot is None or self.snapshot.state == stored.state
        return same_state and (self.seq, self.moves) == (stored.seq, stored.moves)


class ShortWallet(Struct, frozen=True):
    """The write takes more from a wallet than the `chips` in it."""

    chips: int


class TooManySeats(Struct, frozen=True):
    """The write seats a player who already sits at `limit` tables."""

    limit: int


class Stale(Struct, frozen=True):
    """The stored table is not at the step that the write follows."""


Rejection: TypeAlias = ShortWallet | TooManySeats | Stale


class Storage(Protocol):
    async def commit(self, writes: Sequence[Write]) -> Sequence[Rejection | None]:
        """Store the writes durably. A rejected one leaves no trace and stops no other."""

    async def load_table(self, table_id: str) -> StoredTable | None: ...

    async def load_tables(self) -> Sequence[StoredTable]: ...
