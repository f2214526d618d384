"""Games with known cards and no chips at stake, for lessons. Nothing is stored."""

from random import Random

from aiohttp import web

from chieubai.bots import make_bot
from chieubai.errors import SetupError
from chieubai.records.record import Record, RecordError
from chieubai.records.replaying import replay
from chieubai.records.steps import Step, steps_of
from chieubai.room.refusals import RefusedError
from chieubai.server.bodies import MAX_PRACTICE_MOVES, Practice, PracticeSteps
from chieubai.server.http import compute, read_body, reply

routes = web.RouteTableDef()


@routes.post("/api/practice")
async def practise(request: web.Request) -> web.Response:
    asked = await read_body(request, Practice)
    return reply(PracticeSteps(await compute(request, lambda: _play(asked))))


def _play(asked: Practice) -> list[Step]:
    try:
        record = Record(
            game=asked.game,
            stake=asked.stake,
            rules=dict(asked.rules),
            hands=asked.hands,
            stacks=asked.stacks,
            first=asked.first,
            moves=asked.moves,
        )
        record.start()
        game = replay(record)
    except SetupError as error:
        raise RefusedError("bad_settings", str(error)) from None
    except RecordError as error:
        raise RefusedError("illegal_move", error.message) from None
    bot, rng = make_bot(game.name, "normal"), Random(len(asked.moves))
    while game.to_act and 0 not in game.to_act and len(game.moves) < MAX_PRACTICE_MOVES:
        seat = game.to_act[0]
        game.apply(seat, bot.choose(game.view(seat), rng))
    return steps_of(record.with_moves(game.moves), 0)
