"""A player's latest games, with what their mistakes cost and what befell them."""

from functools import lru_cache

from chieubai.api.context import Context
from chieubai.features.practice.background import note_look
from chieubai.features.practice.bodies import GameProgress, ProgressEntry
from chieubai.features.practice.latest_games import LatestGame, awaiting_review, latest_games
from chieubai.games import GAMES
from chieubai.records.replaying import replay
from chieubai.store.games import decode_record


async def progress_in(context: Context, player: int, game: str) -> GameProgress:
    latest = await context.read(latest_games, player, game)
    if unreviewed := len(awaiting_review(game, latest)):
        note_look(context, player, game)
    played = await context.thread.run(lambda: [_describe(game, each) for each in latest])
    return GameProgress(game, played[::-1], unreviewed)


def _describe(game: str, played: LatestGame) -> ProgressEntry:
    lost = played.review.stakes_lost if played.review else None
    return ProgressEntry(played.id, played.ended_at, lost, _marks(game, played.record, played.seat))


@lru_cache(maxsize=1000)
def _marks(game: str, record: str, seat: int) -> list[str]:
    """Kept, since a page asks again and again while reviews are under way."""
    marks_of = GAMES[game].marks
    return marks_of(replay(decode_record(record)), seat) if marks_of else []
