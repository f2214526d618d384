"""A table's state, and what has changed in it since the last write."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

import msgspec

from chieubai.cards import Card
from chieubai.games import find_game
from chieubai.games.base import AnyGame
from chieubai.games.moves import Move, parse_move
from chieubai.records.fairness import Deck, Opening, PlayerSeed, SealedDeck
from chieubai.room.chat import ChatLog
from chieubai.room.economy import buy_in_range
from chieubai.room.ledger import Transfer
from chieubai.room.pace import Pace
from chieubai.room.refusals import RefusedError
from chieubai.room.state import Seat, TableState
from chieubai.room.storage import ChatReport, FinishedGame, Snapshot, StoredTable, Write, to_text
from chieubai.room.updates import Settings, TableSummary

_decode_state = msgspec.json.Decoder(TableState).decode


@lru_cache(maxsize=256)
def _chips_needed(
    kind: type[AnyGame], players: int, stake: int, rules: tuple[tuple[str, object], ...]
) -> int:
    return kind.chips_needed(players, stake, dict(rules))


@lru_cache(maxsize=4096)
def _read_move(kind: type[AnyGame], text: str) -> tuple[Move, str]:
    """The move, and its standard notation."""
    move = parse_move(text, kind.verbs)
    return move, str(move)


class Surroundings(msgspec.Struct, frozen=True):
    """Time and chance are passed in, so that a seed reproduces an evening."""

    rng: Random
    pace: Pace
    now: Callable[[], float]
    unix_time: Callable[[], float]


class Table:
    """Holds data only: `seating`, `play` and `schedule` act on it, with no I/O."""

    def __init__(
        self, state: TableState, surroundings: Surroundings, seq: int = 0, moves: str = ""
    ) -> None:
        self.id = state.id
        self.env = surroundings
        self.kind = find_game(state.settings.game)
        self.seq = seq
        self._load(state, moves)

        # None of these is stored: after a restart every clock starts afresh.
        self.online: set[int] = set()
        self.nameless = 0
        """The sockets of visitors who have not picked a name."""
        self.chat = ChatLog()
        self.seeds: dict[int, list[str]] = {}
        """What each player's browsers have sent for the next deal."""
        self.ready: set[int] = set()
        self.cannot_rebuy: set[int] = set()
        self.idle_since: dict[int, float] = {}
        self.turn_started = surroundings.now()
        self.deal_at: float | None = None
        self.deal_wait = 0.0

    @classmethod
    def new(cls, code: str, settings: Settings, surroundings: Surroundings) -> "Table":
        deck = Deck.shuffled(find_game(settings.game).deck, surroundings.rng)
        return cls(TableState(code, settings, deck), surroundings)

    @classmethod
    def from_stored(cls, stored: StoredTable, surroundings: Surroundings) -> "Table":
        return cls(_decode_state(stored.state), surroundings, stored.seq, stored.moves)

    def roll_back(self, stored: StoredTable) -> None:
        """Go back to a stored step, leaving the clocks as they are."""
        self.seq = stored.seq
        self._load(_decode_state(stored.state), stored.moves)

    def clear(self) -> None:
        """Go back to a new table, which nobody has sat at."""
        self._load(TableState(self.id, self.state.settings, self.state.next_deck), "")

    def _load(self, state: TableState, moves: str) -> None:
        self.state = state
        self.buy_in = buy_in_range(state.settings)
        self.game: AnyGame | None = None
        self.dealt: list[Seat] = []
        """The seats in the running game, by the game's seat number."""
        self.turn = 0
        self.moves = ""
        self.next_deck = SealedDeck(state.next_deck)
        self.promise: msgspec.Raw | None = None
        """The deal's `Promise`, which is smaller once it is encoded."""
        self.openings: dict[Card, Opening] = {}
        self.revealed: list[Opening] = []
        """The cards turned up by moves since the last update."""
        if deal := state.deal:
            self.open_deck(SealedDeck(deal.deck), deal.seeds, len(deal.players))
        self.start_game()
        for line in moves.splitlines():
            seat, move = line.split(" ", 1)
            self.apply(int(seat), move)
        if not self.is_playing:
            self.dealt = []
        self.revealed = []
        self.is_closed = False
        self._forget_changes()

    def _forget_changes(self) -> None:
        self.has_moved = False
        self.has_new_state = False
        self.transfers: list[Transfer] = []
        self.finished: list[FinishedGame] = []
        self.reports: list[ChatReport] = []
        self.has_news = False
        """Something that is shown but not stored has changed, such as who is online."""

    def open_deck(self, deck: SealedDeck, seeds: Sequence[PlayerSeed], players: int) -> None:
        promise, self.openings = deck.deal(seeds, players * self.kind.hand_size)
        self.promise = msgspec.Raw(msgspec.json.encode(promise))

    def chips_needed(self, players: int) -> int:
        settings = self.state.settings
        return _chips_needed(self.kind, players, settings.stake, tuple(settings.rules.items()))

    def start_game(self) -> None:
        if deal := self.state.deal:
            self.game = deal.setup.start()
            self.dealt = [s for player in deal.players for s in self.state.seats if s.is_(player)]
            self.turn = deal.first_turn
            self.moves = ""

    def apply(self, seat: int, text: str) -> None:
        game = self.game
        assert game is not None
        move, notation = _read_move(self.kind, text)
        was_in_window = game.in_window
        for event in game.apply(seat, move):
            for card in event.cards:
                self.revealed.append(self.openings[card])
        self.moves += f"{seat} {notation}\n"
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

    def mentions(self, player: int) -> bool:
        return player in [entry.player for entry in self.state.totals] + [
            line.player for line in self.chat.lines
        ]

    def seat_of(self, player: int) -> Seat:
        if seat := self.find_seat(player):
            return seat
        raise RefusedError("not_seated", "you have no seat at this table")

    def take_write(self, epoch: int) -> Write | None:
        """The changes since the last call as the table's next step, if any need storing."""
        write = None
        if self.has_new_state:
            snapshot = Snapshot(
                to_text(self.state),
                to_text(self._summary()),
                is_listed=not self.state.settings.private,
            )
            write = Write(
                self.id,
                epoch,
                self.seq + 1,
                self.moves,
                snapshot,
                self.transfers,
                self.finished,
                self.reports,
                self.is_closed,
            )
        elif self.has_moved or self.reports:
            write = Write(self.id, epoch, self.seq + 1, self.moves, reports=self.reports)
        self._forget_changes()
        return write

    def _summary(self) -> TableSummary:
        state = self.state
        return TableSummary(
            id=self.id,
            settings=state.settings,
            buy_in=self.buy_in,
            people=tuple(seat.name for seat in self.people),
            programs=tuple(index for index, seat in enumerate(self.people) if seat.is_program),
            bots=sum(seat.bot is not None and seat.presence == "here" for seat in state.seats),
            games=state.deal.number if state.deal else 0,
        )
