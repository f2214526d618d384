"""The course of a Sâm lốc game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Final

from chieubai.cards import DECK, HEARTS_HIGH, Card
from chieubai.contract.asking import read_any_rules, read_card, read_cards
from chieubai.contract.game import Game, GameEvent
from chieubai.contract.moves import Argument, Move
from chieubai.contract.payments import Payment, Purse
from chieubai.contract.setup import check_number, read_house_rules, read_stacks
from chieubai.errors import IllegalMoveError
from chieubai.games.samloc import narration
from chieubai.games.samloc.cautions import find_cautions, is_breach
from chieubai.games.samloc.hand import Hand
from chieubai.games.samloc.instant_win import find_instant_win
from chieubai.games.samloc.plays import cannot_beat, in_reading_order, read_set
from chieubai.games.samloc.rules import HAND_SIZE, POPULAR, VILLAGE, SamLocRules
from chieubai.games.samloc.sets import RANK, CardSet, SetKind, beats, classify, is_chop
from chieubai.games.samloc.settlement import Chopped, Ending, EndingKind, Leftover, pay_chop, settle
from chieubai.games.samloc.view import Caution, Played, SamLocEvent, SamLocEventKind, SamLocView

DECLARE: Final = Move("declare")
DECLINE: Final = Move("decline")
PASS: Final = Move("pass")

_WINDOW_IS_OPEN: Final = {
    "first": "nobody plays until someone has declared or all have declined",
    "order": "nobody plays until all have declared or declined",
}


class SamLoc(Game[SamLocView, SamLocEvent]):
    """A game of Sâm lốc. `first` leads if nobody declares; without `stacks` nobody runs short."""

    name = "samloc"
    title = "Sâm lốc"
    deck = DECK
    hand_size = HAND_SIZE
    max_players = 5
    verbs: ClassVar[Mapping[str, Argument]] = {
        "declare": "nothing",
        "decline": "nothing",
        "play": "cards",
        "pass": "nothing",
    }
    view_type = SamLocView
    rules_type = SamLocRules
    has_first_lead = True
    window_share = 0.5

    @classmethod
    def presets(cls, stake: int) -> dict[str, dict[str, object]]:
        return {"standard": {}, "popular": dict(POPULAR), "village": dict(VILLAGE)}

    @staticmethod
    def rank_of(card: Card) -> int:
        """From 0 for a 3, up to 11 for an ace and 12 for a 2."""
        return RANK[read_card(card)]

    @staticmethod
    def set_kind(
        cards: str | Iterable[Card], rules: SamLocRules | Mapping[str, object] | None = None
    ) -> SetKind | None:
        """The kind of set that the cards make, or None if they cannot be played together."""
        found, rules = classify(read_cards(cards)), read_any_rules(rules, SamLocRules)
        return found.kind if found and (rules.low_straights or not found.is_low_straight) else None

    @classmethod
    def usual_players(cls, rules: Mapping[str, object] | None = None) -> int:
        return 4

    @classmethod
    def first_lead(
        cls, hands: Sequence[Sequence[Card]], rules: Mapping[str, object], last_winner: int | None
    ) -> int | None:
        if last_winner is not None or rules.get("first_lead") != "lowest":
            return last_winner
        lowest = [min((RANK[card], HEARTS_HIGH.index(card[1])) for card in hand) for hand in hands]
        return lowest.index(min(lowest))

    @classmethod
    def read_rules(cls, rules: Mapping[str, object], stake: int) -> SamLocRules:
        return read_house_rules(rules, SamLocRules)

    @classmethod
    def chips_needed(cls, players: int, stake: int, rules: Mapping[str, object]) -> int:
        return max(cls.read_rules(rules, stake).sam * (players - 1), 1) * stake

    def _start(self, stacks: Sequence[int] | None, first: int, rules: Mapping[str, object]) -> None:
        players = self.players
        check_number("the first lead", first, 0, players - 1)
        self.rules = self.read_rules(rules, self.stake)
        self._purse = Purse(players, None if stacks is None else read_stacks(stacks, players, 0))
        self._stacks = self._purse.stacks()
        self._first = first
        self._held = [Hand(hand) for hand in self.hands]
        self._counts = [HAND_SIZE] * players
        self._claims: tuple[int, ...] = ()
        self._declarer: int | None = None
        self._chain: Chopped | None = None
        self._to_beat: CardSet | None = None
        self._last_played: Played | None = None
        self._passed: tuple[int, ...] = ()
        self._announced: tuple[int, ...] = ()
        self._breached_by: int | None = None
        self.ending: Ending | None = None
        self.in_window = True
        self.to_act = tuple(range(players))
        if self.rules.instant_win and (found := find_instant_win(self._held, first, self.rules)):
            self._end(Ending("instant_win", found[0], instant_win=found[1]))

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        """Sets that differ only in suits are listed once; any cards of those ranks will do."""
        if seat not in self.to_act:
            return ()
        if self.in_window:
            return (DECLARE, DECLINE)
        if self._to_beat is None:
            return tuple(self._held[seat].leads(self.rules))
        return (*self._held[seat].answers(self._to_beat, self.rules), PASS)

    def _timeout_move(self, seat: int) -> Move:
        if self.in_window:
            return DECLINE
        hand = self._held[seat]
        lowest, highest = Move("play", (hand.cards[0],)), Move("play", (hand.cards[-1],))
        if self._to_beat is not None:
            return highest if self._is_breach(seat, PASS) else PASS
        return highest if self._is_bound(seat) or hand.leaves_only_twos(lowest.cards) else lowest

    def own_fields(self, seat: int | None) -> dict[str, object]:
        hand = () if seat is None else tuple(self._held[seat].cards)
        moves = () if seat is None else self.legal_moves(seat)
        return {
            "seat": seat,
            "hand": hand,
            "moves": moves,
            "cautions": self._cautions(seat, moves) if moves and seat is not None else (),
            "has_declared": seat in self._claims,
        }

    def common_view(self) -> SamLocView:
        is_over = self.result is not None
        return SamLocView(
            seat=None,
            stake=self.stake,
            to_act=self.to_act,
            moves=(),
            result=self.result,
            rules=self.rules,
            phase="over" if is_over else "window" if self.in_window else "play",
            hand=(),
            counts=tuple(self._counts),
            stacks=self._stacks,
            first=self._first,
            declarer=self._declarer,
            last_played=self._last_played,
            is_lead=self._to_beat is None,
            passed=self._passed,
            announced=self._announced,
            cautions=(),
            log=(),
            shown=tuple(tuple(hand.cards) for hand in self._held) if is_over else None,
            ending=self.ending,
        )

    def seen_by(self, seat: int | None) -> set[Card]:
        self._check_viewer(seat)
        if self.is_over:
            return {card for hand in self.hands for card in hand}
        played = {card for event in self._log for card in event.cards}
        return played if seat is None else played.union(self.hands[seat])

    def tell(self, event: GameEvent, names: Sequence[str]) -> str:
        assert isinstance(event, SamLocEvent)
        return narration.tell(event, self.ending, names)

    def tell_reason(self, payment: Payment, names: Sequence[str]) -> str:
        return narration.tell_reason(payment, names)

    def _apply(self, seat: int, move: Move) -> None:
        is_answer = move.verb in ("declare", "decline")
        if self.in_window:
            if not is_answer:
                raise IllegalMoveError("window_open", _WINDOW_IS_OPEN[self.rules.sam_priority])
            self._answer(seat, move)
        elif is_answer:
            raise IllegalMoveError("window_closed", "the time to declare or decline is over")
        elif move.verb == "pass":
            self._pass(seat)
        else:
            self._play(seat, move)

    def _out_of_turn(self, seat: int) -> IllegalMoveError:
        error = super()._out_of_turn(seat)
        if error.code == "not_your_turn" and self._declarer is not None and not self._last_played:
            return IllegalMoveError(
                error.code, f"seat {self._declarer} has declared sâm and leads, not seat {seat}"
            )
        return error

    def _answer(self, seat: int, move: Move) -> None:
        self.to_act = tuple([other for other in self.to_act if other != seat])
        if move.verb == "declare":
            self._claims += (seat,)
        if self.rules.sam_priority == "first":
            self._turn_up_answer(seat)
        else:
            self._log.append(SamLocEvent("answer", seat))
            for step in range(0 if self.to_act else self.players):
                self._turn_up_answer((self._first + step) % self.players)
        if self._declarer is not None:
            self.in_window, self.to_act = False, (self._declarer,)
        elif not self.to_act:
            self.in_window, self.to_act = False, (self._first,)

    def _turn_up_answer(self, seat: int) -> None:
        """The first claim that turns up has the sâm."""
        kind: SamLocEventKind = "outranked" if seat in self._claims else "decline"
        if kind == "outranked" and self._declarer is None:
            kind, self._declarer = "declare", seat
        self._log.append(SamLocEvent(kind, seat))

    def _pass(self, seat: int) -> None:
        if self._to_beat is None:
            raise IllegalMoveError("leader_must_play", "the leader cannot pass")
        self._breached_by = seat if self._is_breach(seat, PASS) else None
        self._log.append(SamLocEvent("pass", seat))
        self._passed += (seat,)
        self._move_on(seat)

    def _play(self, seat: int, move: Move) -> None:
        card_set = read_set(seat, self._held[seat], move.cards, self.rules)
        cards = in_reading_order(move.cards, card_set)
        beaten, victim = self._to_beat, self._last_played
        if beaten and victim and not beats(card_set, beaten, self.rules):
            raise cannot_beat(card_set, cards, beaten, victim.cards)
        breached_before = self._breached_by
        self._breached_by = seat if self._is_breach(seat, move) else None

        self._held[seat].remove(cards)
        left = self._counts[seat] = self._counts[seat] - len(cards)
        self._log.append(SamLocEvent("lead" if beaten is None else "beat", seat, cards))
        self._to_beat, self._last_played = card_set, Played(seat, card_set.kind, cards)

        if beaten is None or victim is None:
            self._passed, self._chain = (), None
        elif self._declarer is not None:
            self._end(Ending("sam_blocked", self._declarer, blocker=seat))
            return
        elif is_chop(card_set, beaten, self.rules):
            self._chop(victim.seat, seat)

        if left == 0:
            self._go_out(seat, card_set, breached_before)
            return
        if left == 1 and self._declarer is None:
            self._announced += (seat,)
            self._log.append(SamLocEvent("one_left", seat))
        self._move_on(seat)

    def _chop(self, victim: int, seat: int) -> None:
        before = self._chain
        chop = self._chain = pay_chop(self._purse, victim, seat, self.stake, self.rules, before)
        self._stacks = self._purse.stacks()
        if before and chop.returned:
            self._log.append(SamLocEvent("chop_return", victim, (), before.victim, chop.returned))
        self._log.append(SamLocEvent("chop", seat, (), victim, chop.chips, chop.place))

    def _move_on(self, seat: int) -> None:
        assert self._last_played is not None
        seat = (seat + 1) % self.players
        while seat in self._passed:
            seat = (seat + 1) % self.players
        if seat == self._last_played.seat:
            self._to_beat = None
        self.to_act = (seat,)

    def _go_out(self, seat: int, last_set: CardSet, breached_by: int | None) -> None:
        kind: EndingKind
        if self._declarer is not None:
            kind = "sam_on_twos" if last_set.is_all_twos else "sam_won"
        else:
            kind = "out_on_twos" if last_set.is_all_twos else "out"
        is_foul = kind == "out" and breached_by == (seat - 1) % self.players
        leftovers = tuple(
            Leftover(len(hand.cards), hand.twos, hand.quads_below_two) for hand in self._held
        )
        self._announced = tuple([other for other in self._announced if other != seat])
        self._end(Ending(kind, seat, leftovers, offender=breached_by if is_foul else None))

    def _end(self, ending: Ending) -> None:
        self.ending = ending
        self._log.append(SamLocEvent("end", ending.seat))
        self.result = settle(self._purse, ending, self.stake, self.rules)
        self._stacks = self._purse.stacks()
        self.in_window, self.to_act = False, ()

    def _is_bound(self, seat: int) -> bool:
        return (seat + 1) % self.players in self._announced

    def _is_breach(self, seat: int, move: Move) -> bool:
        return self._is_bound(seat) and is_breach(self._held[seat], move, self._to_beat)

    def _cautions(self, seat: int, moves: Sequence[Move]) -> tuple[Caution, ...]:
        # Beating a declarer ends the game, so what stays in the hand does not matter.
        if self.in_window or self._declarer not in (None, seat):
            return ()
        return find_cautions(self._held[seat], moves, self._to_beat, self._is_bound(seat))
