"""Games with known cards and no chips at stake, for lessons. Nothing is stored."""

from random import Random
from typing import Annotated, Final

from msgspec import Meta, Struct, structs

from chieubai.bots import make_bot
from chieubai.protocol.commands import RuleValue
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record, RecordError
from chieubai.records.replaying import continue_with
from chieubai.records.steps import Step, steps_of

MAX_PRACTICE_MOVES: Final = 300


class Practice(Struct, frozen=True, forbid_unknown_fields=True):
    """A record to play from seat 0. After its `moves`, bots play until seat 0 is to act."""

    game: str
    stake: int
    hands: list[str]
    moves: Annotated[list[str], Meta(max_length=MAX_PRACTICE_MOVES)]
    stacks: list[int] | None = None
    first: int = 0
    rules: dict[str, RuleValue] = {}


def practise(asked: Practice) -> list[Step]:
    record = Record(**structs.asdict(asked))
    try:
        game = record.start()
        continue_with(game, record.moves)
    except RecordError as error:
        raise RefusedError("illegal_move", error.message) from None
    bot, rng = make_bot(game.name, "normal"), Random(len(asked.moves))
    while game.to_act and 0 not in game.to_act:
        seat = game.to_act[0]
        game.apply(seat, bot.choose(game.view(seat), rng))
    return steps_of(record.with_moves(game.moves), 0)
