"""The chips of a Xì tố game: who is still in, who owes what, and who may raise."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import compress
from typing import Final

from chieubai.contract.moves import Move
from chieubai.errors import IllegalMoveError, quote
from chieubai.games.xito.rules import XiToRules

FOLD: Final = Move("fold")
CHECK: Final = Move("check")
CALL: Final = Move("call")

_AFTER_A_BET: Final[tuple[Move, ...]] = (FOLD, CALL)
_WITH_CHECKING: Final[tuple[Move, ...]] = (FOLD, CHECK)
_WITHOUT_CHECKING: Final[tuple[Move, ...]] = (FOLD,)


class Betting:
    """`turn` is the seat with a decision and `moves` its choices; None means the round is over."""

    __slots__ = (
        "_acted_at", "_raises", "_rules", "_waiting", "_with_chips",
        "bets", "committed", "moves", "price", "stacks", "still_in", "turn",
    )  # fmt: skip

    def __init__(self, stacks: Sequence[int], ante: int, rules: XiToRules) -> None:
        players = len(stacks)
        self._rules = rules
        self.stacks = [stack - ante for stack in stacks]
        self.committed = [ante] * players
        self.bets = [0] * players
        self.price = 0
        self.still_in = list(range(players))
        self._with_chips = list(compress(self.still_in, self.stacks))

    def to_call(self, seat: int) -> int:
        return min(self.price - self.bets[seat], self.stacks[seat])

    def open_round(self, opener: int) -> None:
        """Start with `opener`, or the next seat that has chips."""
        self._raises = 0
        self._acted_at: dict[int, int] = {}
        at = bisect_left(self._with_chips, opener)
        self._waiting = self._with_chips[at:] + self._with_chips[:at]
        self._pass_turn()

    def act(self, seat: int, move: Move) -> int:
        """Check and make the move of the seat in turn, and return the chips that it put in."""
        verb, added, with_chips = move.verb, move.chips, self._with_chips
        if verb == "fold":
            self.still_in.remove(seat)
            with_chips.remove(seat)
            self._pass_turn()
            return 0
        wager = self.moves[-1]
        if wager.chips and verb == wager.verb:
            if type(added) is not int or not wager.chips <= added <= wager.max_chips:
                raise self._bad_size(seat, move)
            self.price += added
            self._raises += verb == "raise"
            at = with_chips.index(seat)
            self._waiting = with_chips[at + 1 :] + with_chips[:at]
        elif verb != self.moves[1].verb:
            raise self._not_offered(seat, verb)

        chips = self.price - self.bets[seat]
        if chips >= self.stacks[seat]:
            chips = self.stacks[seat]
            with_chips.remove(seat)
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        self.committed[seat] += chips
        self._acted_at[seat] = self.price
        self._pass_turn()
        return chips

    def close_round(self) -> tuple[int, int] | None:
        """Collect the bets, and give back the part that nobody matched: (seat, chips)."""
        bets, price = self.bets, self.price
        self.bets, self.price = [0] * len(bets), 0
        if bets.count(price) > 1:
            return None
        seat, chips = bets.index(price), price - sorted(bets)[-2]
        self.stacks[seat] += chips
        self.committed[seat] -= chips
        return seat, chips

    def _pass_turn(self) -> None:
        waiting, price = self._waiting, self.price
        if not waiting or (len(self._with_chips) == 1 and self.bets[waiting[0]] == price):
            self.turn: int | None = None
            return
        self.turn = seat = waiting.pop(0)
        rules = self._rules
        moves = _AFTER_A_BET if price else _WITH_CHECKING if rules.checking else _WITHOUT_CHECKING
        if not self._why_not_raise(seat):
            spare = self.stacks[seat] + self.bets[seat] - price
            least = spare if spare < rules.min_bet else rules.min_bet
            most = spare if spare < rules.limit else rules.limit
            moves += (Move("raise" if price else "bet", (), least, most),)
        self.moves: tuple[Move, ...] = moves

    def _why_not_raise(self, seat: int) -> str | None:
        price, rules, stacks, bets = self.price, self._rules, self.stacks, self.bets
        if not price:
            return None
        if stacks[seat] + bets[seat] <= price:
            return "there are no chips left to raise with after the call"
        if rules.max_raises is not None and self._raises >= rules.max_raises:
            return "this round has had all the raises that the table allows"
        if seat in self._acted_at and price - self._acted_at[seat] < rules.min_bet:
            return "an all-in below the minimum bet does not reopen the raising"
        for other in self._with_chips:
            if other != seat and stacks[other] + bets[other] > price:
                return None
        return "no opponent could put in more than the present price"

    def _not_offered(self, seat: int, verb: str) -> IllegalMoveError:
        if verb == "check" and not self._rules.checking:
            return IllegalMoveError("no_checking", "there is no check at this table")
        if verb in ("check", "bet"):
            return IllegalMoveError("already_bet", "someone has bet, so call, raise or fold")
        if reason := self._why_not_raise(seat):
            return IllegalMoveError("cannot_raise", reason)
        return IllegalMoveError("no_bet_yet", f"nobody has bet, so there is nothing to {verb}")

    def _bad_size(self, seat: int, move: Move) -> IllegalMoveError:
        wager = self.moves[-1]
        if type(move.chips) is not int:
            reason = "is not a whole number of chips"
        elif move.chips < wager.chips:
            reason = f"is below the minimum of {wager.chips:,}"
        elif move.chips > self._rules.limit:
            reason = f"is above the limit of {self._rules.limit:,}"
        else:
            reason = f"is more than the {wager.max_chips:,} that seat {seat} can add"
        return IllegalMoveError("bad_size", f"a {move.verb} of {quote(move.chips)} {reason}")
