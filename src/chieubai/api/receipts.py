"""The receipts of changes that came with a key. `api/repeats.py` says what they are for."""

import time
from collections.abc import Callable
from typing import Final, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from chieubai.store.schema import receipts

KEPT_SECONDS: Final = 3600
KEPT_FOR_A_SENDER: Final = 200

T = TypeVar("T")


class Receipt(Struct, frozen=True):
    age: float
    answer: bytes | None


class TakenError(Exception):
    """Another request has stored a change under this key."""


class Claim:
    """A key's receipt, which is stored in its request's first transaction, whatever crashes."""

    def __init__(self, id: str, sender: str) -> None:
        self.id, self.sender, self.is_stored = id, sender, False

    def along_with(self, work: Callable[[Connection], T]) -> Callable[[Connection], T]:
        def both(connection: Connection) -> T:
            row = {"id": self.id, "sender": self.sender, "at": time.time()}
            try:
                # This waits for another node's open transaction with the same key.
                connection.execute(insert(receipts), row)
            except IntegrityError:
                raise TakenError from None
            return work(connection)

        return both


def find(connection: Connection, id: str) -> Receipt | None:
    row = connection.execute(select(*receipts.c["at", "answer"]).filter_by(id=id)).first()
    return Receipt(time.time() - row.at, row.answer) if row else None


def finish(connection: Connection, id: str, sender: str, answer: bytes) -> None:
    connection.execute(update(receipts).filter_by(id=id).values(answer=answer))
    newest_first = select(receipts.c.id).filter_by(sender=sender).order_by(receipts.c.at.desc())
    surplus = newest_first.offset(KEPT_FOR_A_SENDER)
    connection.execute(delete(receipts).where(receipts.c.id.in_(surplus)))


def withdraw(connection: Connection, id: str) -> None:
    connection.execute(delete(receipts).filter_by(id=id))


def clear_old(connection: Connection) -> None:
    connection.execute(delete(receipts).where(receipts.c.at < time.time() - KEPT_SECONDS))
