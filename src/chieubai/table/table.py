"""A table in memory: its stored state, its game, and what is not stored."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct, UnsetType

from chieubai.cards import Card
from chieubai.contract.game import AnyGame
from chieubai.contract.moves import Move, parse_move
from chieubai.contract.payments import Result
from chieubai.games import find_game
from chieubai.protocol.refusals import RefusedError
from chieubai.records.fairness import Opening, PlayerSeed, SealedDeck, SeedHash
from chieubai.records.record import Record
from chieubai.table import names
from chieubai.table.chat import ChatLog, ChatReport
from chieubai.table.clocks import Clocks
from chieubai.table.environment import Environment
from chieubai.table.presence import Presence
from chieubai.table.seeds import ClosedList, SeedPool
from chieubai.table.state import Deal, Match, Seat, TableState
from chieubai.table.transfers import Transfer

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


Turnout: TypeAlias = Literal["expected", "there", "gone", "missed"]
"""A player who is not there is "expected" until the first deal, and "gone" after it.

One who is "missed" is not waited for, since the table has already gone on without them.
"""


class Roll(Struct, frozen=True):
    """Who is at an event's table. The event waits when nobody is at any of its tables."""

    event: str
    round: int
    players: dict[int, Turnout]


Effect: TypeAlias = Transfer | FinishedGame | ChatReport | Roll
"""What a step stores besides the table itself, in the same transaction."""


@lru_cache(maxsize=256)
def _chips_needed(
    kind: type[AnyGame], players: int, stake: int, rules: tuple[tuple[str, object], ...]
) -> int:
    return kind.chips_needed(max(players, kind.min_players), stake, dict(rules))


@lru_cache(maxsize=4096)
def _read_move(kind: type[AnyGame], text: str) -> tuple[Move, str]:
    """The move, and its standard notation."""
    move = parse_move(text, kind.verbs)
    return move, str(move)


class Table:
    """Actions change it freely. Its runner finds what they changed by comparing."""

    def __init__(self, state: TableState, env: Environment, moves: str = "") -> None:
        """Raises `ValueError` if the state and the moves make no game."""
        self.id = state.id
        self.env = env
        self.kind = find_game(state.settings.game)
        self.load(state, moves)

        # None of these is stored: after a restart every clock starts afresh.
        self.presence, self.clocks = Presence(env), Clocks(env)
        self.ready: frozenset[int] = frozenset()
        self.cannot_rebuy: frozenset[int] = frozenset()
        self.known_wallets: Mapping[int, int] = {}
        """Filled in for an action's second try, after the store has found a wallet short."""
        self.chat = ChatLog()
        self.seed_pool = SeedPool(self.next_deck.root)
        """It outlasts its deck until the next seed comes, in case the deal cannot be stored."""

    def load(self, state: TableState, moves: str) -> None:
        """Go to a stored step, leaving the clocks as they are."""
        names.tell_apart(state)
        self.state = state
        self.game: AnyGame | None = None
        self.dealt: list[Seat] = []
        """The seats in the running game, by the game's seat number."""
        self.turn = state.void.turn if state.void else 0
        self.moves = ""
        self.next_deck = SealedDeck(state.next_deck)
        self.promise: msgspec.Raw | None = None
        """The deal's `Promise`, which is smaller once it is encoded."""
        self.openings: dict[Card, Opening] = {}
        self.revealed: list[Opening] = []
        """The cards turned up by moves since the last update."""
        self.effects: list[Effect] = []
        self.roll: Roll | None = None
        """The last one that was given to the store."""
        if deal := state.deal:
            self.open_deck(SealedDeck(deal.deck), deal.seeds, deal.seed_hashes, len(deal.players))
            self.start_game(deal)
            for line in moves.splitlines():
                seat, move = line.split(" ", 1)
                self.apply(int(seat), move, is_recorded=True)
            self.revealed = []
            if not self.is_playing:
                self.dealt = []
            elif len(self.dealt) != len(deal.setup.hands):
                raise ValueError("a player in its running game has no seat")

    def open_deck(
        self,
        deck: SealedDeck,
        seeds: Sequence[PlayerSeed],
        seed_hashes: Sequence[SeedHash] | UnsetType,
        players: int,
    ) -> None:
        promise, self.openings = deck.deal(seeds, players * self.kind.hand_size)
        promise = msgspec.structs.replace(promise, seed_hashes=seed_hashes)
        self.promise = msgspec.Raw(msgspec.json.encode(promise))

    def chips_needed(self, players: int) -> int:
        settings = self.state.settings
        return _chips_needed(self.kind, players, settings.stake, tuple(settings.rules.items()))

    def start_game(self, deal: Deal) -> None:
        self.game = deal.setup.start()
        self.dealt = [s for player in deal.players for s in self.state.seats if s.is_(player)]
        self.turn = deal.first_turn
        self.moves = ""

    def drop_game(self) -> None:
        self.game, self.dealt, self.moves, self.state.deal = None, [], "", None
        self.promise, self.openings, self.revealed = None, {}, []

    def apply(self, seat: int, text: str, *, is_recorded: bool = False) -> None:
        game = self.game
        assert game is not None
        move, notation = _read_move(self.kind, text)
        was_in_window = game.in_window
        for event in game.apply(seat, move, is_recorded=is_recorded):
            for card in event.cards:
                self.revealed.append(self.openings[card])
        self.moves += f"{seat} {notation}\n"
        if not (was_in_window and game.in_window):
            self.turn += 1

    @property
    def is_playing(self) -> bool:
        return self.game is not None and self.game.result is None

    @property
    def closed_list(self) -> ClosedList | None:
        """While there is one, nothing may change who is dealt in, or on what terms."""
        return self.seed_pool.closed if self.seed_pool.root == self.next_deck.root else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.state.seats if seat.player is not None]

    @property
    def seated(self) -> list[int]:
        return [seat.player for seat in self.state.seats if seat.player is not None]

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

    def mentions(self, player: int) -> bool:
        totals, lines = self.state.totals, self.chat.lines
        named = [total.player for total in totals] + [line.player for line in lines]
        return player in named or self.find_seat(player) is not None
