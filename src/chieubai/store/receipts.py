"""The receipts of changes that came with a key. `api/repeats.py` says what they are for."""

import time
from typing import Final

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from chieubai.store.schema import receipts

KEPT_SECONDS: Final = 3600
KEPT_FOR_A_SENDER: Final = 200


class Receipt(Struct, frozen=True):
    age: float
    answer: bytes | None


class TakenError(Exception):
    """Another request has stored a change under this key."""


def find(connection: Connection, id: str) -> Receipt | None:
    row = connection.execute(select(*receipts.c["at", "answer"]).filter_by(id=id)).first()
    return Receipt(time.time() - row.at, row.answer) if row else None


def begin(connection: Connection, id: str, sender: str) -> None:
    """It waits for another node's open transaction with this key, and raises if that commits."""
    try:
        connection.execute(insert(receipts), {"id": id, "sender": sender, "at": time.time()})
    except IntegrityError:
        raise TakenError from None


def finish(connection: Connection, id: str, sender: str, answer: bytes) -> None:
    connection.execute(update(receipts).filter_by(id=id).values(answer=answer))
    newest_first = select(receipts.c.id).filter_by(sender=sender).order_by(receipts.c.at.desc())
    surplus = newest_first.offset(KEPT_FOR_A_SENDER)
    connection.execute(delete(receipts).where(receipts.c.id.in_(surplus)))


def withdraw(connection: Connection, id: str) -> None:
    connection.execute(delete(receipts).filter_by(id=id))


def clear_old(connection: Connection) -> None:
    connection.execute(delete(receipts).where(receipts.c.at < time.time() - KEPT_SECONDS))
