"""Puzzles: positions with one clearly best move, and the files in which they are shipped."""

from functools import cache
from random import Random
from typing import Final, Literal, TypeAlias, get_args

import msgspec
from msgspec import Struct

from chieubai.contract.coaching import Reason
from chieubai.contract.game import AnyGame
from chieubai.contract.moves import Move
from chieubai.games import GAMES
from chieubai.records.record import Record
from chieubai.records.replaying import fill_hidden, replay

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: Final[tuple[Difficulty, ...]] = get_args(Difficulty)


class Answer(Struct, frozen=True, omit_defaults=True):
    """It stands for its verb with any cards of the same ranks, and with any number of chips.

    `stakes` is what the seat can expect to win or lose by it. A bet or a raise was measured at
    these `sizes`, each of which is its chips and its stakes. With `is_unmeasured`, `stakes` is for
    another size, and says nothing of this one.
    """

    move: Move
    stakes: float
    is_right: bool = False
    sizes: tuple[tuple[int, float], ...] = ()
    is_unmeasured: bool = False


class Solution(Struct, frozen=True):
    """There is an answer for every legal move, the best first. `chance` is as in a hint.

    The `reason` depends on the move that is played, so marking that move gives it.
    """

    answers: tuple[Answer, ...]
    reason: Reason | None = None
    chance: float | None = None

    def answer_for(self, move: Move) -> Answer:
        """Return the answer that stands for a legal move."""
        return next(each for each in self.answers if kind_of(each.move) == kind_of(move))


class Puzzle(Struct, frozen=True):
    """`record` stops where `seat` is to act, and has `??` for every card that it has not seen."""

    id: str
    theme: str
    difficulty: Difficulty
    seat: int
    record: Record
    solution: Solution


def kind_of(move: Move) -> tuple[str, ...]:
    """Return a key that is equal for moves that differ only in suits or in chips."""
    return move.verb, *sorted(card[0] for card in move.cards)


def set_out(record: Record) -> AnyGame:
    """The game after the record's moves. Stand-ins take the place of its hidden cards."""
    return replay(fill_hidden(record, Random(0)))


@cache
def shipped_puzzles(game: str) -> dict[str, Puzzle]:
    """Return the game's puzzles by id. A game may have none."""
    source = GAMES[game].puzzles
    lines = source.file.read_bytes() if source else b""
    return {each.id: each for each in msgspec.json.Decoder(Puzzle).decode_lines(lines)}
