"""Ties a request's key to the first transaction that the request commits."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final, TypeVar

from sqlalchemy import Connection

from chieubai.store import receipts

T = TypeVar("T")


class Claim:
    """The receipt is stored with the change, so no crash can leave one without the other."""

    def __init__(self, id: str, sender: str) -> None:
        self.id, self.sender, self.is_stored = id, sender, False
        self.task = asyncio.current_task()

    def along_with(self, work: Callable[[Connection], T]) -> Callable[[Connection], T]:
        def both(connection: Connection) -> T:
            receipts.begin(connection, self.id, self.sender)
            return work(connection)

        return both


_claim: Final[ContextVar[Claim | None]] = ContextVar("claim", default=None)


def unstored_claim() -> Claim | None:
    """A task that the request has started inherits the claim, but its writes are its own."""
    claim = _claim.get()
    is_own = claim and claim.task is asyncio.current_task()
    return claim if claim and is_own and not claim.is_stored else None


@contextmanager
def claiming(claim: Claim) -> Iterator[None]:
    token = _claim.set(claim)
    try:
        yield
    finally:
        _claim.reset(token)
