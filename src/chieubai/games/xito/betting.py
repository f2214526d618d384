"""The chips of a Xì tố game: who is still in, who owes what, and who may raise."""

from collections.abc import Sequence
from typing import Final

from chieubai.errors import IllegalMoveError, quote
from chieubai.games.moves import Move
from chieubai.games.xito.rules import XiToRules

FOLD: Final = Move("fold")
CHECK: Final = Move("check")
CALL: Final = Move("call")


class Betting:
    __slots__ = (
        "_acted_at",
        "_raises",
        "_rules",
        "bets",
        "committed",
        "price",
        "stacks",
        "still_in",
    )

    def __init__(self, stacks: Sequence[int], ante: int, rules: XiToRules) -> None:
        self._rules = rules
        self.stacks = [stack - ante for stack in stacks]
        self.committed = [ante] * len(stacks)
        self.still_in = list(range(len(stacks)))
        self.start_round()

    def start_round(self) -> None:
        self.bets = [0] * len(self.stacks)
        self.price = 0
        self._raises = 0
        self._acted_at: dict[int, int] = {}

    def to_call(self, seat: int) -> int:
        return min(self.price - self.bets[seat], self.stacks[seat])

    def next_to_act(self, start: int) -> int | None:
        """The first seat from `start` on that has a decision, or None if the round is over."""
        with_chips = [seat for seat in self.still_in if self.stacks[seat]]
        if len(with_chips) == 1 and self.bets[with_chips[0]] == self.price:
            return None
        waiting = [seat for seat in with_chips if self._acted_at.get(seat) != self.price]
        for seat in waiting:
            if seat >= start:
                return seat
        return waiting[0] if waiting else None

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        free = (FOLD, CHECK) if self._rules.checking else (FOLD,)
        moves = (FOLD, CALL) if self.price else free
        if self._why_not_raise(seat):
            return moves
        least, most = self._raise_range(seat)
        return (*moves, Move("raise" if self.price else "bet", (), least, most))

    def act(self, seat: int, move: Move) -> int:
        """Check and make a move, and return the chips that it put in."""
        self._check(seat, move)
        if move.verb == "fold":
            self.still_in.remove(seat)
            return 0
        chips = self.to_call(seat) + move.chips
        self.stacks[seat] -= chips
        self.bets[seat] += chips
        self.committed[seat] += chips
        self.price += move.chips
        self._raises += move.verb == "raise"
        self._acted_at[seat] = self.price
        return chips

    def return_uncalled(self) -> tuple[int, int] | None:
        """Give back the part of the highest bet that nobody matched: (seat, chips)."""
        second, highest = sorted(self.bets)[-2:]
        if highest == second:
            return None
        seat, chips = self.bets.index(highest), highest - second
        self.stacks[seat] += chips
        self.committed[seat] -= chips
        return seat, chips

    def _check(self, seat: int, move: Move) -> None:
        verb = move.verb
        if verb == "fold":
            return
        if verb == "check" and not self._rules.checking:
            raise IllegalMoveError("no_checking", "there is no check at this table")
        if self.price and verb in ("check", "bet"):
            raise IllegalMoveError("already_bet", "someone has bet, so call, raise or fold")
        if not self.price and verb in ("call", "raise"):
            raise IllegalMoveError("no_bet_yet", f"nobody has bet, so there is nothing to {verb}")
        if verb in ("bet", "raise"):
            if reason := self._why_not_raise(seat):
                raise IllegalMoveError("cannot_raise", reason)
            self._check_size(seat, move)

    def _check_size(self, seat: int, move: Move) -> None:
        least, most = self._raise_range(seat)
        if type(move.chips) is int and least <= move.chips <= most:
            return
        if type(move.chips) is not int:
            reason = "is not a whole number of chips"
        elif move.chips < least:
            reason = f"is below the minimum of {least:,}"
        elif move.chips > self._rules.limit:
            reason = f"is above the limit of {self._rules.limit:,}"
        else:
            reason = f"is more than the {most:,} that seat {seat} can add"
        raise IllegalMoveError("bad_size", f"a {move.verb} of {quote(move.chips)} {reason}")

    def _raise_range(self, seat: int) -> tuple[int, int]:
        spare = self.stacks[seat] + self.bets[seat] - self.price
        return min(self._rules.min_bet, spare), min(self._rules.limit, spare)

    def _why_not_raise(self, seat: int) -> str | None:
        price, rules, stacks, bets = self.price, self._rules, self.stacks, self.bets
        if stacks[seat] + bets[seat] <= price:
            return "there are no chips left to raise with after the call"
        if price and rules.max_raises is not None and self._raises >= rules.max_raises:
            return "this round has had all the raises that the table allows"
        if seat in self._acted_at and price - self._acted_at[seat] < rules.min_bet:
            return "an all-in below the minimum bet does not reopen the raising"
        for other in self.still_in:
            if other != seat and stacks[other] + bets[other] > price:
                return None
        return "no opponent could put in more than the present price"
