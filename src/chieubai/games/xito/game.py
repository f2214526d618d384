"""The course of a Xì tố game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, TypeAlias

from chieubai.cards import HIDDEN, Card
from chieubai.contract.asking import read_any_rules, read_card, read_cards
from chieubai.contract.game import ENDING_AFTER, Game, GameEvent
from chieubai.contract.moves import Argument, Move
from chieubai.contract.payments import Payment, Purse
from chieubai.contract.setup import read_stacks
from chieubai.errors import IllegalMoveError, SetupError
from chieubai.games.xito import narration
from chieubai.games.xito.betting import CHECK, FOLD, Betting
from chieubai.games.xito.hands import RANK, HandKind, hand_kind, hand_value
from chieubai.games.xito.pots import Pot, pay_out, split_pots
from chieubai.games.xito.rules import DECKS, HAND_SIZE, XiToRules, read_deck, read_rules
from chieubai.games.xito.view import XiToEvent, XiToEventKind, XiToSeat, XiToView

_Public: TypeAlias = tuple[tuple[XiToSeat, ...], tuple[Pot, ...]]
_AnyRules: TypeAlias = XiToRules | Mapping[str, object] | None


def _read_hand(given: str | Iterable[Card], house: _AnyRules) -> tuple[Sequence[Card], XiToRules]:
    cards, rules = read_cards(given), read_any_rules(house, XiToRules)
    if not 1 <= len(cards) <= HAND_SIZE:
        raise SetupError(f"a hand has 1 to {HAND_SIZE} cards, not {len(cards)}")
    for card in cards:
        if card not in DECKS[rules.deck]:
            raise SetupError(f"{card} is not in this game's {rules.deck}-card deck")
    return cards, rules


class XiTo(Game[XiToView, XiToEvent]):
    """A game of Xì tố. A hand is the five cards that the seat would get, down card first."""

    name = "xito"
    title = "Xì tố"
    deck = read_deck({})
    hand_size = HAND_SIZE
    max_players = 6
    verbs: ClassVar[Mapping[str, Argument]] = {
        "bet": "chips",
        "raise": "chips",
        "call": "nothing",
        "fold": "nothing",
        "check": "nothing",
        "show": "card",
    }
    view_type = XiToView
    rules_type = XiToRules

    @classmethod
    def presets(cls, stake: int) -> dict[str, dict[str, object]]:
        popular: dict[str, object] = {"checking": True, "choose_upcard": True, "min_bet": stake}
        return {"standard": {}, "popular": popular, "southern": popular | {"suits": "hearts"}}

    @staticmethod
    def rank_of(card: Card) -> int:
        """From 0 for a 2 up to 12 for an ace, whatever the deck."""
        return RANK[read_card(card)]

    @staticmethod
    def hand_kind(cards: str | Iterable[Card], rules: _AnyRules = None) -> HandKind:
        """What one to five cards make."""
        return hand_kind(*_read_hand(cards, rules))

    @staticmethod
    def hand_strength(cards: str | Iterable[Card], rules: _AnyRules = None) -> int:
        """Higher for the better of two hands under the same rules. Only the order is promised."""
        return hand_value(*_read_hand(cards, rules))

    @classmethod
    def deck_for(cls, rules: Mapping[str, object]) -> tuple[Card, ...]:
        return read_deck(rules)

    @classmethod
    def read_rules(cls, rules: Mapping[str, object], stake: int) -> XiToRules:
        return read_rules(rules, stake)

    @classmethod
    def check_stack(cls, stack: int, stake: int, rules: Mapping[str, object]) -> None:
        if (min_bet := read_rules(rules, stake).min_bet) >= stack - stake:
            raise SetupError(
                f"house rule 'min_bet' is {min_bet:,}, so every bet would be all-in: "
                f"nobody brings more than {stack:,} chips, of which the ante takes {stake:,}"
            )

    @classmethod
    def chips_needed(cls, players: int, stake: int, rules: Mapping[str, object]) -> int:
        return stake

    def _start(self, stacks: Sequence[int] | None, first: int, rules: Mapping[str, object]) -> None:
        if stacks is None:
            raise SetupError("Xì tố needs stacks: each seat's chips before the game")
        self.rules = read_rules(rules, self.stake)
        self._stacks_before = read_stacks(stacks, self.players, self.stake)
        self._betting = Betting(self._stacks_before, self.stake, self.rules)
        self._purse = Purse(self.players, None)
        self._cards = list(self.hands)
        self._dealt = [1] * self.players
        self._shown_down: Sequence[int] = ()
        self._public: _Public | None = None
        self.in_window = self.rules.choose_upcard
        if self.in_window:
            self.to_act = tuple(range(self.players))
        else:
            self._deal_on()

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        """A bet or raise is listed once, with its range from `chips` to `max_chips`."""
        if seat not in self.to_act:
            return ()
        if self.in_window:
            return tuple(Move("show", (card,)) for card in self.hands[seat][:2])
        moves = self._betting.moves
        return (
            moves[:-1] if len(self.moves) >= ENDING_AFTER and moves[-1].verb == "raise" else moves
        )

    def _check_late_move(self, move: Move) -> None:
        if move.verb == "raise":
            raise IllegalMoveError(
                "cannot_raise", f"nobody may raise once a game has had {ENDING_AFTER} moves"
            )

    def _timeout_move(self, seat: int) -> Move:
        if self.in_window:
            return Move("show", (self.hands[seat][1],))
        return CHECK if self.rules.checking and not self._betting.price else FOLD

    def own_fields(self, seat: int | None) -> dict[str, object]:
        seats, _ = self._public_parts()
        if seat is None:
            return {"seat": None, "seats": seats, "moves": (), "to_call": 0, "may_show": False}
        return {
            "seat": seat,
            "seats": (*seats[:seat], self._seat_view(seat, is_known=True), *seats[seat + 1 :]),
            "moves": self.legal_moves(seat),
            "to_call": self._betting.to_call(seat) if seat in self._betting.still_in else 0,
            "may_show": self.result is not None and bool(self.cards_to_show(seat)),
        }

    def common_view(self) -> XiToView:
        betting = self._betting
        seats, pots = self._public_parts()
        return XiToView(
            seat=None,
            stake=self.stake,
            to_act=self.to_act,
            moves=(),
            result=self.result,
            rules=self.rules,
            phase="over" if self.result else "choose" if self.in_window else "betting",
            seats=seats,
            pot=sum(betting.committed),
            pots=pots,
            price=betting.price,
            to_call=0,
            log=(),
            shown_by=self.shown_by,
        )

    def seen_by(self, seat: int | None) -> set[Card]:
        self._check_viewer(seat)
        seen = {card for event in self._log for card in event.cards}
        seen.update(self._cards[each][0] for each in self.shown_by)
        return seen if seat is None else seen.union(self.hands[seat][:2])

    def show(self, seat: int) -> tuple[Card, ...]:
        self._public = None
        return super().show(seat)

    def _secret_cards(self, seat: int) -> tuple[Card, ...]:
        return () if seat in self._shown_down else self._cards[seat][:1]

    def tell(self, event: GameEvent, names: Sequence[str]) -> str:
        assert isinstance(event, XiToEvent)
        return narration.tell(event, self.rules, names)

    def tell_reason(self, payment: Payment, names: Sequence[str]) -> str:
        return narration.tell_reason(payment)

    def _public_parts(self) -> _Public:
        """What all views share, worked out once a move."""
        if self._public:
            return self._public
        betting, face_up = self._betting, (*self._shown_down, *self.shown_by)
        seats = [self._seat_view(seat, seat in face_up) for seat in range(self.players)]
        collected = list(map(int.__sub__, betting.committed, betting.bets))
        self._public = tuple(seats), tuple(split_pots(collected, betting.still_in))
        return self._public

    def _seat_view(self, seat: int, is_known: bool) -> XiToSeat:
        cards, betting = self._cards[seat], self._betting
        down, up = cards[: 2 if self.in_window else 1], cards[1 : self._dealt[seat]]
        known = down + up if is_known else up
        stack = betting.stacks[seat]
        return XiToSeat(
            down=down if is_known else (HIDDEN,) * len(down),
            up=up,
            hand=hand_kind(known, self.rules) if known else None,
            stack=self._stacks_before[seat] + self.result.net[seat] if self.result else stack,
            bet=betting.bets[seat],
            committed=betting.committed[seat],
            folded=seat not in betting.still_in,
            all_in=not stack,
        )

    def _apply(self, seat: int, move: Move) -> None:
        self._public = None
        if self.in_window:
            self._choose(seat, move)
            return
        if move.verb == "show":
            raise IllegalMoveError("window_closed", "there is no up card to choose now")
        betting = self._betting
        put_in = betting.act(seat, move)
        kind: XiToEventKind = move.verb  # type: ignore[assignment]  # `act` has checked it.
        self._log.append(XiToEvent(kind, seat, (), move.chips or put_in, not betting.stacks[seat]))
        if betting.turn is not None:
            self.to_act = (betting.turn,)
            return
        if uncalled := betting.close_round():
            self._log.append(XiToEvent("refund", uncalled[0], (), uncalled[1]))
        if len(betting.still_in) == 1:
            self._win_unopposed(betting.still_in[0])
        else:
            self._deal_on()

    def _choose(self, seat: int, move: Move) -> None:
        if move.verb != "show":
            raise IllegalMoveError("window_open", "nobody bets until all have chosen an up card")
        first, second, *later = self.hands[seat]
        if move.cards not in ((first,), (second,)):
            raise IllegalMoveError("card_not_held", f"seat {seat} must show one of its two cards")
        if move.cards == (first,):
            self._cards[seat] = (second, first, *later)
        self._log.append(XiToEvent("choose", seat))
        self.to_act = tuple([other for other in self.to_act if other != seat])
        if not self.to_act:
            self.in_window = False
            self._deal_on()

    def _deal_on(self) -> None:
        """Deal up cards until someone has a decision, or else show down."""
        betting = self._betting
        for dealt in range(self._dealt[betting.still_in[0]] + 1, HAND_SIZE + 1):
            best = opener = 0
            for seat in betting.still_in:
                self._dealt[seat] = dealt
                up = self._cards[seat][1:dealt]
                self._log.append(XiToEvent("up", seat, up[-1:]))
                if (value := hand_value(up, self.rules)) > best:
                    best, opener = value, seat
            betting.open_round(opener)
            if betting.turn is not None:
                self.to_act = (betting.turn,)
                return
        self._show_down()

    def _show_down(self) -> None:
        still_in, committed, cards = self._betting.still_in, self._betting.committed, self._cards
        self._shown_down = still_in
        self._log += [XiToEvent("showdown", seat, cards[seat]) for seat in still_in]
        values = {seat: hand_value(cards[seat], self.rules) for seat in still_in}
        pots = split_pots(committed, still_in)
        winners = pay_out(self._purse, pots, committed, values)
        for pot, winner in zip(pots, winners, strict=True):
            self._log.append(XiToEvent("win", winner, (), pot.chips))
        self.result, self.to_act = self._purse.result(winners[0]), ()

    def _win_unopposed(self, winner: int) -> None:
        committed = self._betting.committed
        for payer, chips in enumerate(committed):
            if payer != winner:
                self._purse.pay(payer, winner, chips, "main_pot")
        self._log.append(XiToEvent("win", winner, (), sum(committed)))
        self.result, self.to_act = self._purse.result(winner), ()
