"""Chiếu Bài: Sâm lốc and Xì tố. The names here are the public Python API."""

from chieubai.bots import make_bot
from chieubai.contract.moves import Move
from chieubai.contract.payments import Payment, Result
from chieubai.errors import IllegalMoveError, NotationError, SetupError
from chieubai.games.samloc.game import SamLoc
from chieubai.games.samloc.view import SamLocView
from chieubai.games.xito.game import XiTo
from chieubai.games.xito.view import XiToView
from chieubai.records.reading import read_records
from chieubai.records.record import Record, RecordError
from chieubai.records.replaying import as_seen_by, replay

__all__ = [
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Payment",
    "Record",
    "RecordError",
    "Result",
    "SamLoc",
    "SamLocView",
    "SetupError",
    "XiTo",
    "XiToView",
    "as_seen_by",
    "make_bot",
    "read_records",
    "replay",
]
