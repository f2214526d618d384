"""The coach's review of a finished game."""

import asyncio
import zlib
from typing import Final

from aiohttp import web

from chieubai.bots.coaching import Note
from chieubai.bots.pool import NotReadyError
from chieubai.records.steps import decisions_of
from chieubai.room.refusals import RefusedError
from chieubai.server.bodies import Review
from chieubai.server.context import CONTEXT, Context
from chieubai.server.http import reply
from chieubai.server.routes.history import load_game
from chieubai.store.history import StoredGame

WAIT_SECONDS: Final = 7.0
_KEPT_REVIEWS: Final = 200

routes = web.RouteTableDef()


@routes.get("/api/games/{id:[0-9A-Z]+}/review")
async def get_review(request: web.Request) -> web.Response:
    """The costliest of your own decisions. On `coach_not_ready`, ask again: the work goes on."""
    context, (game, seat) = request.app[CONTEXT], await load_game(request)
    if seat is None:
        raise RefusedError("not_seated", "a review is for those who played the game")
    key, reviews = (game.id, seat), context.reviews
    if key not in reviews:
        context.heavy.check(game.players[seat].player)
        reviews[key] = asyncio.create_task(_review(context, game, seat))
        if len(reviews) > _KEPT_REVIEWS:
            del reviews[next(iter(reviews))]
    done, _ = await asyncio.wait([reviews[key]], timeout=WAIT_SECONDS)
    notes = done.pop().result() if done else None
    if notes is None:
        if key in reviews and reviews[key].done():
            del reviews[key]
        raise RefusedError("coach_not_ready", "the coach is still at work; ask again in a moment")
    return reply(Review(notes))


async def _review(context: Context, game: StoredGame, seat: int) -> list[Note] | None:
    try:
        decisions = await context.worker.run(lambda: decisions_of(game.record, seat))
        return await context.thinkers.review(
            game.record.game, decisions, zlib.crc32(game.id.encode())
        )
    except (NotReadyError, RefusedError):
        return None
