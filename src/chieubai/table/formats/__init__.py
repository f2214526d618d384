"""The formats, by the name that a table stores."""

from typing import Final

from chieubai.table.formats.base import Format
from chieubai.table.formats.cash import Cash
from chieubai.table.formats.event import EventTable
from chieubai.table.formats.solo import Solo, is_solo
from chieubai.table.table import Table

FORMATS: Final[dict[str, Format]] = {"cash": Cash(), "event": EventTable()}
_SOLO: Final = Solo()


def format_of(table: Table) -> Format:
    """Ask again after the seats have changed, since a cash table may have become a solo one."""
    name = table.state.format
    return _SOLO if name == "cash" and is_solo(table) else FORMATS[name]
