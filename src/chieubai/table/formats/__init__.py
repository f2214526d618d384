"""The formats, by the name that a table stores."""

from typing import Final

from chieubai.table.formats.base import Format
from chieubai.table.formats.cash import Cash
from chieubai.table.formats.event import EventTable
from chieubai.table.table import Table

FORMATS: Final[dict[str, Format]] = {"cash": Cash(), "event": EventTable()}


def format_of(table: Table) -> Format:
    return FORMATS[table.state.format]
