"""What every game offers to tables, records and bots."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Final, Generic, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from chieubai.cards import Card, draw
from chieubai.contract.moves import Argument, Move, parse_move
from chieubai.contract.payments import Payment, Purse, Result
from chieubai.contract.setup import MAX_STAKE, check_number, read_hands
from chieubai.errors import IllegalMoveError, SetupError, quote

MAX_MOVES: Final = 250
"""No game is longer, unless it was played in a release that had no limit."""
ENDING_AFTER: Final = 200
"""After this many moves a game allows none that could make it go on for ever."""


class GameEvent(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True, gc=False):
    """Something that everybody at the table sees. `cards` are those that it turns up."""

    kind: str
    seat: int
    cards: tuple[Card, ...] = ()


class View(Struct, frozen=True, tag_field="game"):
    """What one seat knows, or a spectator when `seat` is None.

    Each game gives `rules` and `log` its own types. It adds its own fields, which are copied one
    by one from what that seat may see.
    """

    seat: int | None
    stake: int
    to_act: tuple[int, ...]
    moves: tuple[Move, ...]
    result: Result | None
    rules: Any
    log: tuple[Any, ...]

    def face_down(self) -> Self:
        """The view without the cards that turn up only because the game is over."""
        return self


ViewT = TypeVar("ViewT", bound=View, covariant=True)
EventT = TypeVar("EventT", bound=GameEvent, covariant=True)


class Game(ABC, Generic[ViewT, EventT]):
    """One game from the deal to the last payment. It uses no clock, randomness or I/O."""

    name: ClassVar[str]
    title: ClassVar[str]
    deck: tuple[Card, ...]
    """A game's own deck. On the class, that of the standard rules."""
    hand_size: ClassVar[int]
    min_players: ClassVar[int] = 2
    max_players: ClassVar[int]
    verbs: ClassVar[Mapping[str, Argument]]
    view_type: ClassVar[type[View]]
    rules_type: ClassVar[type[Struct]]
    has_first_lead: ClassVar[bool] = False
    """Whether `first` means anything in this game."""
    window_share: ClassVar[float] = 1.0
    """The time for a question that all answer at once, as a share of a turn's."""

    to_act: tuple[int, ...]
    """The seats that may move now, ascending. Empty once the game is over."""
    result: Result | None
    """None until the game is over."""
    in_window: bool
    """True while all seats answer one question, in any order."""
    shown_by: tuple[int, ...] = ()
    """The seats that have shown their secret cards since the game ended, ascending."""

    _purse: Purse

    def __init__(
        self,
        hands: Sequence[str | Sequence[Card]],
        *,
        stake: int = 1,
        stacks: Sequence[int] | None = None,
        first: int = 0,
        rules: Mapping[str, object] | None = None,
    ) -> None:
        """Start from a known deal. Raises `SetupError` if no game could start this way."""
        self.hands = self.read_hands(hands, rules=rules)
        self.players, self.deck = len(self.hands), self.deck_for(rules or {})
        check_number("the stake", stake, 1, MAX_STAKE)
        self.stake = stake
        self.result = None
        self.moves: list[tuple[int, Move]] = []
        self._log: list[EventT] = []
        self._start(stacks, first, rules or {})

    @classmethod
    def deal(
        cls,
        players: int,
        rng: Random,
        *,
        stake: int = 1,
        stacks: Sequence[int] | None = None,
        first: int | None = None,
        rules: Mapping[str, object] | None = None,
    ) -> Self:
        """Start from a deck shuffled by `rng`. Unless `first` is given, a house rule may set it."""
        hands = cls.draw_hands(players, rng, rules or {})
        if first is None:
            first = cls.first_lead(hands, rules or {}, None) or 0
        return cls(hands, stake=stake, stacks=stacks, first=first, rules=rules)

    @classmethod
    def draw_hands(
        cls, players: int, rng: Random, rules: Mapping[str, object]
    ) -> list[Sequence[Card]]:
        cls.check_players(players, rules)
        return cls.cut_into_hands(draw(cls.deck_for(rules), players * cls.hand_size, rng), players)

    @classmethod
    def usual_players(cls, rules: Mapping[str, object] | None = None) -> int:
        """How many play wherever no number is given."""
        return cls.most_players(rules)

    @classmethod
    def most_players(cls, rules: Mapping[str, object] | None = None) -> int:
        return min(cls.max_players, len(cls.deck_for(rules or {})) // cls.hand_size)

    @classmethod
    def read_preset(cls, preset: str, rules: Mapping[str, object], stake: int) -> Struct:
        """Check house rules that go on top of a preset."""
        presets = cls.presets(stake)
        if preset not in presets:
            raise SetupError(f"unknown preset {quote(preset)}; try {' or '.join(presets)}")
        return cls.read_rules({**presets[preset], **rules}, stake)

    @classmethod
    def changed_rules(cls, preset: str, rules: Mapping[str, object], stake: int) -> dict[str, Any]:
        """What differs from standard once house rules go on top of a preset."""
        chosen, standard = cls.read_preset(preset, rules, stake), asdict(cls.read_rules({}, stake))
        return {key: value for key, value in asdict(chosen).items() if value != standard[key]}

    @classmethod
    def deck_for(cls, rules: Mapping[str, object]) -> tuple[Card, ...]:
        return cls.deck

    @classmethod
    def first_lead(
        cls, hands: Sequence[Sequence[Card]], rules: Mapping[str, object], last_winner: int | None
    ) -> int | None:
        """Who leads a table's next game, given the last winner's seat in it. None draws lots."""
        return last_winner

    @classmethod
    def cut_into_hands(cls, cards: Sequence[Card], players: int) -> list[Sequence[Card]]:
        size = cls.hand_size
        return [cards[seat * size : (seat + 1) * size] for seat in range(players)]

    @classmethod
    def check_players(cls, players: int, rules: Mapping[str, object] | None = None) -> None:
        if not cls.min_players <= players <= cls.max_players:
            raise SetupError(
                f"{cls.title} takes {cls.min_players} to {cls.max_players} players, not {players}"
            )
        if rules and (cards := len(cls.deck_for(rules))) < players * cls.hand_size:
            raise SetupError(
                f"a {cards}-card deck is enough for {cards // cls.hand_size} players, not "
                f"{players}, since each may get {cls.hand_size} cards"
            )

    @classmethod
    def read_hands(
        cls,
        hands: Sequence[str | Sequence[Card]],
        *,
        rules: Mapping[str, object] | None = None,
        allow_hidden: bool = False,
    ) -> tuple[tuple[Card, ...], ...]:
        cls.check_players(len(hands), rules)
        return read_hands(
            hands, cls.hand_size, cls.deck_for(rules or {}), allow_hidden=allow_hidden
        )

    @property
    def is_over(self) -> bool:
        return self.result is not None

    @property
    def payments(self) -> tuple[Payment, ...]:
        """Every payment so far, in order."""
        return tuple(self._purse.payments)

    @property
    def log(self) -> tuple[EventT, ...]:
        """Everything that has happened in public, in order."""
        return tuple(self._log)

    def events_since(self, count: int) -> tuple[EventT, ...]:
        return tuple(self._log[count:])

    def view(self, seat: int | None) -> ViewT:
        """What the seat knows, or a spectator for None."""
        self._check_viewer(seat)
        return replace(self.common_view(), log=tuple(self._log), **self.own_fields(seat))

    def apply(self, seat: int, move: Move | str, *, is_recorded: bool = False) -> list[EventT]:
        """Make a move and return the public events that it caused.

        Raises `NotationError` or `IllegalMoveError`, and then nothing has changed. A move that
        `is_recorded` has been played before, so the limit on a game's length is not applied to it.
        """
        if isinstance(move, str):
            move = parse_move(move, self.verbs)
        if seat not in self.to_act:
            raise self._out_of_turn(seat)
        takes = self.verbs.get(move.verb)
        if (
            takes is None
            or (move.chips and takes != "chips")
            or (move.cards and not takes.startswith("card"))
        ):
            raise IllegalMoveError("no_such_move", f"{quote(str(move))} is no {self.title} move")
        if len(self.moves) >= ENDING_AFTER and not is_recorded:
            self._check_late_move(move)
        logged = len(self._log)
        self._apply(seat, move)
        self.moves.append((seat, move))
        return self._log[logged:]

    def timeout_move(self, seat: int) -> Move:
        """The move made for a seat whose time has run out. The seat must be to act."""
        if seat not in self.to_act:
            raise self._out_of_turn(seat)
        return self._timeout_move(seat)

    def cards_to_show(self, seat: int) -> tuple[Card, ...]:
        """What the seat may turn up for everybody, which is nothing until the game is over."""
        self._check_viewer(seat)
        return () if self.result is None or seat in self.shown_by else self._secret_cards(seat)

    def show(self, seat: int) -> tuple[Card, ...]:
        """Turn up the seat's `cards_to_show`, and return them. The result and the log stay."""
        if cards := self.cards_to_show(seat):
            self.shown_by = tuple(sorted((*self.shown_by, seat)))
        return cards

    def _secret_cards(self, seat: int) -> tuple[Card, ...]:
        """What a finished game has left known to the seat alone. Most games leave nothing.

        A game that has such cards puts them in every view, and in `seen_by`, once they are shown.
        """
        return ()

    def _check_late_move(self, move: Move) -> None:
        """Refuse a move that could carry the game past `MAX_MOVES`. Most games have none."""

    def _out_of_turn(self, seat: int) -> IllegalMoveError:
        if self.result is not None:
            return IllegalMoveError("game_over", "the game is over")
        if seat not in range(self.players):
            return IllegalMoveError("no_such_seat", f"there is no seat {quote(seat)}")
        if self.in_window:
            return IllegalMoveError(
                "already_answered", f"seat {seat} has answered and must wait for the others"
            )
        return IllegalMoveError(
            "not_your_turn", f"it is the turn of seat {self.to_act[0]}, not seat {seat}"
        )

    def _check_viewer(self, seat: int | None) -> None:
        # A negative index would otherwise show another seat's cards.
        if seat is not None and not 0 <= seat < self.players:
            raise ValueError(f"there is no seat {quote(seat)}")

    @classmethod
    @abstractmethod
    def presets(cls, stake: int) -> dict[str, dict[str, object]]:
        """Named sets of house rules, starting with `standard`."""

    @classmethod
    @abstractmethod
    def read_rules(cls, rules: Mapping[str, object], stake: int) -> Struct:
        """Check house rules and fill in the defaults."""

    @classmethod
    def check_stack(cls, stack: int, stake: int, rules: Mapping[str, object]) -> None:
        """Refuse house rules that spoil a game in which nobody brings more than `stack`."""

    @classmethod
    @abstractmethod
    def chips_needed(cls, players: int, stake: int, rules: Mapping[str, object]) -> int:
        """The smallest stack that a table deals in."""

    @abstractmethod
    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        """What the seat may do now; empty when it is not to act."""

    @abstractmethod
    def common_view(self) -> ViewT:
        """A spectator's view without its log. A table makes it once for all its sockets."""

    @abstractmethod
    def own_fields(self, seat: int | None) -> dict[str, object]:
        """The fields in which views differ. Every seat, and a spectator, has the same keys."""

    @abstractmethod
    def seen_by(self, seat: int | None) -> set[Card]:
        """Every card that the seat, or a spectator for None, has been shown."""

    @abstractmethod
    def tell(self, event: GameEvent, names: Sequence[str]) -> str:
        """A game event as an English sentence."""

    @abstractmethod
    def tell_reason(self, payment: Payment, names: Sequence[str]) -> str:
        """Why a payment was made, as an English phrase."""

    @abstractmethod
    def _start(self, stacks: Sequence[int] | None, first: int, rules: Mapping[str, object]) -> None:
        """Check the rest of the set-up and run the game up to its first decision."""

    @abstractmethod
    def _timeout_move(self, seat: int) -> Move:
        """The time-out move of a seat that is to act."""

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> None:
        """Check in full, then make, a move by a seat that is to act."""


AnyGame: TypeAlias = Game[View, GameEvent]
