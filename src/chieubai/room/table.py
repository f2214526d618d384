"""A table's state, and what has changed in it since the last write."""

from collections.abc import Callable
from random import Random

import msgspec

from chieubai.games import GAMES, AnyGame
from chieubai.room.economy import buy_in_range
from chieubai.room.ledger import Transfer
from chieubai.room.pace import Pace
from chieubai.room.refusals import RefusedError
from chieubai.room.state import Seat, TableState
from chieubai.room.storage import FinishedGame, Snapshot, StoredTable, Write
from chieubai.room.updates import TableSummary

_decode_state = msgspec.json.Decoder(TableState).decode


class Surroundings(msgspec.Struct, frozen=True):
    """Time and chance are passed in, so that a seed reproduces an evening."""

    rng: Random
    pace: Pace
    now: Callable[[], float]
    unix_time: Callable[[], float]


class Table:
    """Holds data only: `seating`, `play` and `schedule` act on it, with no I/O."""

    def __init__(self, state: TableState, surroundings: Surroundings) -> None:
        self.id = state.id
        self.env = surroundings
        self.kind = GAMES[state.settings.game]
        self.seq = 0
        self._load(state, "")

        # None of these is stored: after a restart every clock starts afresh.
        self.online: set[int] = set()
        self.ready: set[int] = set()
        self.cannot_rebuy: set[int] = set()
        self.idle_since: dict[int, float] = {}
        self.turn_started = surroundings.now()
        self.deal_at: float | None = None
        self.deal_wait = 0.0

    @classmethod
    def from_stored(cls, stored: StoredTable, surroundings: Surroundings) -> "Table":
        table = cls(_decode_state(stored.state), surroundings)
        table.roll_back(stored)
        return table

    def roll_back(self, stored: StoredTable) -> None:
        """Go back to a stored step, leaving the clocks as they are."""
        self.seq = stored.seq
        self._load(_decode_state(stored.state), stored.moves)

    def clear(self) -> None:
        """Go back to a new table, which nobody has sat at."""
        self._load(TableState(self.id, self.state.settings), "")

    def _load(self, state: TableState, moves: str) -> None:
        self.state = state
        self.buy_in = buy_in_range(state.settings)
        self.game: AnyGame | None = None
        self.dealt: list[Seat] = []
        """The seats in the running game, by the game's seat number."""
        self.turn = 0
        self.moves = ""
        self.start_game()
        for line in moves.splitlines():
            seat, move = line.split(" ", 1)
            self.apply(int(seat), move)
        if not self.is_playing:
            self.dealt = []
        self.is_closed = False
        self._forget_changes()

    def _forget_changes(self) -> None:
        self.has_moved = False
        self.has_new_state = False
        self.transfers: list[Transfer] = []
        self.finished: list[FinishedGame] = []
        self.has_news = False
        """Something that is shown but not stored has changed, such as who is online."""

    def start_game(self) -> None:
        if deal := self.state.deal:
            self.game = deal.setup.start()
            self.dealt = [s for player in deal.players for s in self.state.seats if s.is_(player)]
            self.turn = deal.first_turn
            self.moves = ""

    def apply(self, seat: int, move: str) -> None:
        game = self.game
        assert game is not None
        was_in_window = game.in_window
        game.apply(seat, move)
        self.moves += f"{seat} {game.moves[-1][1]}\n"
        self.has_moved = True
        if not (was_in_window and game.in_window):
            self.turn += 1

    @property
    def is_playing(self) -> bool:
        return self.game is not None and self.game.result is None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.state.seats if seat.player is not None]

    def is_dealt(self, seat: Seat) -> bool:
        return any(seat is other for other in self.dealt)

    def find_seat(self, player: int) -> Seat | None:
        for seat in self.state.seats:
            if seat.player == player:
                return seat
        return None

    def seat_of(self, player: int) -> Seat:
        if seat := self.find_seat(player):
            return seat
        raise RefusedError("not_seated", "you have no seat at this table")

    def take_write(self) -> Write | None:
        """The changes since the last call as the table's next step, if any need storing."""
        write = None
        if self.has_new_state:
            snapshot = Snapshot(
                msgspec.json.encode(self.state),
                msgspec.json.encode(self._summary()),
                is_listed=not self.state.settings.private,
            )
            write = Write(
                self.id,
                self.seq + 1,
                self.moves,
                snapshot,
                self.transfers,
                self.finished,
                self.is_closed,
            )
        elif self.has_moved:
            write = Write(self.id, self.seq + 1, self.moves)
        self._forget_changes()
        return write

    def _summary(self) -> TableSummary:
        state = self.state
        return TableSummary(
            id=self.id,
            settings=state.settings,
            buy_in=self.buy_in,
            people=tuple(seat.name for seat in self.people),
            bots=sum(seat.bot is not None and seat.presence == "here" for seat in state.seats),
            games=state.deal.number if state.deal else 0,
        )
