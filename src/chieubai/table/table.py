"""A table in memory: its stored state, its game, and what is not stored."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, TypeAlias

from msgspec import Struct

from chieubai.contract.game import AnyGame
from chieubai.contract.moves import Move, parse_move
from chieubai.contract.payments import Result
from chieubai.games import find_game
from chieubai.protocol.refusals import RefusedError
from chieubai.records.fairness import SealedDeck
from chieubai.records.record import Record
from chieubai.table import names
from chieubai.table.chat import ChatLog, ChatReport, named_in
from chieubai.table.clocks import Clocks
from chieubai.table.environment import Environment
from chieubai.table.person import Person
from chieubai.table.presence import Presence, Roll
from chieubai.table.proof import DealProof
from chieubai.table.seeds import Seeds
from chieubai.table.state import (
    Deal,
    DealtPlayer,
    Match,
    Queued,
    Seat,
    TableSettings,
    TableState,
    seats_shown,
)
from chieubai.table.transfers import Transfer
from chieubai.table.wallets import Wallets

Action: TypeAlias = Callable[["Table"], object]
"""Changes a table, or raises `RefusedError` and changes nothing."""


class FinishedGame(Struct, frozen=True):
    """A game with a `match` was played for points, and `match.played` is its number there.

    The people in the seats `missed` took no part in such a game.
    """

    table_id: str
    deal: Deal
    record: Record
    result: Result
    club: str | None = None
    match: Match | None = None
    missed: tuple[int, ...] = ()
    is_private: bool = False


class ShownCards(Struct, frozen=True):
    """The seat has shown its secret cards, in a game that an earlier step has stored."""

    game_id: str
    seat: int


Effect: TypeAlias = "Transfer | FinishedGame | ShownCards | ChatReport | Roll | Table"
"""What a step stores besides the table itself, in the same transaction. A table is a new one."""


@lru_cache(maxsize=4096)
def _read_move(kind: type[AnyGame], text: str) -> tuple[Move, str]:
    """The move, and its standard notation."""
    move = parse_move(text, kind.verbs)
    return move, str(move)


class Table:
    """Actions change its `state` freely, and everything else only through methods."""

    def __init__(self, state: TableState, env: Environment, moves: str = "") -> None:
        """Raises `ValueError` if the state and the moves make no game."""
        self.id: Final = state.id
        self.env: Final = env
        # None of these is stored: after a restart every clock starts afresh.
        self.presence: Final = Presence(env)
        self.clocks: Final = Clocks(env)
        self.wallets: Final = Wallets()
        self.chat: Final = ChatLog()
        self.seeds: Final = Seeds()
        self.load(state, moves)

    def load(self, state: TableState, moves: str) -> None:
        """Go to a stored step, leaving the clocks as they are."""
        names.tell_apart(state)
        self.state, self.kind = state, find_game(state.settings.game)
        self.game: AnyGame | None = None
        self.dealt: list[Seat] = []
        """The seats in the running game, by the game's seat number."""
        self.turn = state.void.turn if state.void else 0
        self.moves = ""
        self.proof: DealProof | None = None
        self.effects: list[Effect] = []
        self.presence.report(None)
        self.seeds.use_deck(state.next_deck)
        if deal := state.deal:
            cards = len(deal.players) * self.kind.hand_size
            proof = DealProof(SealedDeck(deal.deck), deal.seeds, deal.seed_hashes, cards)
            self.start_game(deal, proof)
            for line in moves.splitlines():
                seat, move = line.split(" ", 1)
                self.apply(int(seat), move, is_recorded=True)
            for number in seats_shown(deal.players):
                self.show(number)
            proof.take_turned_up()
            if not self.is_playing:
                self.dealt = []
            elif len(self.dealt) != len(deal.setup.hands):
                raise ValueError("a player in its running game has no seat")

    def use_settings(self, settings: TableSettings) -> None:
        self.state.settings, self.kind = settings, find_game(settings.game)

    def take_effects(self) -> list[Effect]:
        """What actions have added to `effects` since the last step."""
        effects, self.effects = self.effects, []
        return effects

    def start_game(self, deal: Deal, proof: DealProof) -> None:
        self.state.deal, self.game, self.proof = deal, deal.setup.start(), proof
        self.dealt = [s for player in deal.players for s in self.state.seats if s.is_(player)]
        self.turn, self.moves = deal.first_turn, ""

    def end_game(self) -> list[Seat]:
        """Frees the game's seats, and returns them. The game itself stays on show."""
        seats, self.dealt = self.dealt, []
        return seats

    def drop_game(self) -> None:
        self.game, self.dealt, self.moves, self.proof, self.state.deal = None, [], "", None, None

    def apply(self, seat: int, text: str, *, is_recorded: bool = False) -> None:
        game = self.game
        assert game is not None and self.proof is not None
        move, notation = _read_move(self.kind, text)
        was_in_window = game.in_window
        for event in game.apply(seat, move, is_recorded=is_recorded):
            self.proof.turn_up(event.cards)
        self.moves += f"{seat} {notation}\n"
        if not (was_in_window and game.in_window):
            self.turn += 1

    def show(self, seat: int) -> None:
        assert self.game is not None and self.proof is not None
        self.proof.turn_up(self.game.show(seat))

    @property
    def is_playing(self) -> bool:
        return self.game is not None and self.game.result is None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.state.seats if seat.player is not None]

    @property
    def seated(self) -> list[int]:
        return [seat.player for seat in self.state.seats if seat.player is not None]

    @property
    def watchers(self) -> list[Person]:
        """Those who are there, with a name, and have neither a seat nor a place in the queue."""
        placed = {*self.seated, *(entry.player for entry in self.state.queue)}
        people, online = self.presence.people.values(), self.presence.online
        return [each for each in people if each.id not in placed and each.id in online]

    @property
    def last_winner(self) -> DealtPlayer | None:
        deal, result = self.state.deal, self.game.result if self.game else None
        if deal and result and result.winner is not None:
            return deal.players[result.winner]
        return self.state.void.winner if self.state.void else None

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

    def find_queued(self, player: int) -> Queued | None:
        return next((each for each in self.state.queue if each.player == player), None)

    def find_place(self, player: int) -> Seat | Queued | None:
        return self.find_seat(player) or self.find_queued(player)

    def place_of(self, player: int) -> Seat | Queued:
        return self.find_queued(player) or self.seat_of(player)

    def has_accepted(self, place: Seat | Queued) -> bool:
        """Whether the player has agreed to the table's stake."""
        return place.stake >= self.state.settings.stake

    def mentions(self, player: int) -> bool:
        named = [each.player for each in (*self.state.totals, *named_in(self.chat.lines))]
        return player in named or self.find_place(player) is not None
