"""Serves the shipped puzzles and a player's own mistakes, and marks the answers."""

import time
from random import Random
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from chieubai.api.context import Context
from chieubai.bots.puzzles import Solution, set_out, shipped_puzzles
from chieubai.bots.puzzles.marking import mark
from chieubai.errors import IllegalMoveError, NotationError
from chieubai.features.history.queries import StoredGame, load_game
from chieubai.features.practice.background import note_look
from chieubai.features.practice.bodies import (
    MarkedAnswer,
    PuzzleList,
    PuzzlePosition,
    VisitorsTries,
)
from chieubai.features.practice.latest_games import LatestGame, awaiting_review, latest_games
from chieubai.features.practice.puzzle_choice import MISTAKES, Listed, choose_next, count_solved
from chieubai.features.practice.puzzle_tries import PuzzleTry, adopt_tries, note_try, tries_of
from chieubai.features.practice.stored_reviews import reviews_of
from chieubai.games import GAMES
from chieubai.protocol.refusals import RefusedError
from chieubai.records.record import Record


class _Loaded(NamedTuple):
    """An own mistake's `record` has every card, so only the seat's view of it may be sent."""

    listed: Listed
    seat: int
    record: Record
    solution: Solution
    source: StoredGame | None = None


async def list_puzzles(
    context: Context,
    player: int | None,
    game: str,
    theme: str,
    difficulty: str,
    kept: VisitorsTries,
) -> PuzzleList:
    """What was `kept` stands in for a visitor's tries, and is added to a player's."""
    _check_game(game)
    tries, answered = await context.thread.run(lambda: _tries_in(kept, game)), kept.answers
    if player:
        if tries:
            await context.write(adopt_tries, player, game, tries)
        tries = await context.read(tries_of, player, game=game)
        answered = sum(each.tries for each in tries)
    latest = await context.read(latest_games, player, game) if player else []
    unreviewed = len(awaiting_review(game, latest))
    if player and unreviewed and theme == MISTAKES:
        note_look(context, player, game)

    def describe() -> PuzzleList:
        shipped = shipped_puzzles(game).values()
        listed = [Listed(each.id, each.theme, each.difficulty) for each in shipped]
        listed += _own_mistakes(latest)
        chosen = choose_next(listed, tries, answered, theme, difficulty, time.time(), Random())
        return PuzzleList(count_solved(listed, tries), chosen, unreviewed)

    return await context.thread.run(describe)


async def show_puzzle(context: Context, player: int | None, game: str, id: str) -> PuzzlePosition:
    listed, seat, record, _, source = await context.read(_load, player, game, id)
    view = await context.thread.run(lambda: set_out(record).view(seat))
    tries = await context.read(tries_of, player, game=game, puzzle=id) if player else []
    return PuzzlePosition(
        theme=listed.theme,
        difficulty=listed.difficulty,
        view=view,
        seats=len(record.hands),
        was_missed=any(not each.is_solved for each in tries),
        game_id=source.id if source else None,
        step=len(record.moves) if source else None,
        players=source.players if source else None,
    )


async def mark_answer(
    context: Context, player: int | None, game: str, id: str, move: str
) -> MarkedAnswer:
    _, seat, record, solution, _ = await context.read(_load, player, game, id)
    position = await context.thread.run(lambda: set_out(record))
    view = position.view(seat)
    try:
        position.apply(seat, move)
    except (NotationError, IllegalMoveError) as error:
        raise RefusedError("illegal_move", str(error)) from None
    played = position.moves[-1][1]
    place, told = await context.thread.run(lambda: mark(game, view, solution, played))
    given = told.answers[place]
    if player:
        await context.write(note_try, player, game, id, given.is_right, int(time.time()))
    return MarkedAnswer(place, told)


def _check_game(game: str) -> None:
    if game not in GAMES or not GAMES[game].puzzles:
        raise RefusedError("not_found", "there is no such game with puzzles")


def _tries_in(kept: VisitorsTries, game: str) -> list[PuzzleTry]:
    """A puzzle that this release does not ship is left out."""
    now, solved = int(time.time()), set(kept.solved)
    return [
        PuzzleTry(game, id, 1, id in solved, now - age)
        for id, age in (kept.missed | dict.fromkeys(kept.solved, 0)).items()
        if id in shipped_puzzles(game)
    ]


def _own_mistakes(latest: list[LatestGame]) -> list[Listed]:
    return [
        Listed(f"{game.id}_{mistake.step}", MISTAKES, None)
        for game in latest
        if game.review
        for mistake in game.review.mistakes
        if mistake.solution
    ]


def _load(connection: Connection, player: int | None, game: str, id: str) -> _Loaded:
    """To anybody else, a player's own mistake does not exist."""
    _check_game(game)
    if each := shipped_puzzles(game).get(id):
        listed = Listed(id, each.theme, each.difficulty)
        return _Loaded(listed, each.seat, each.record, each.solution)
    game_id, _, step = id.partition("_")
    for review in reviews_of(connection, player, [game_id]) if player else ():
        source = load_game(connection, game_id, player)
        seat = [dealt.player for dealt in source.players].index(player)
        for mistake in review.mistakes:
            if str(mistake.step) == step and mistake.solution and source.record.game == game:
                record = replace(source.record, moves=source.record.moves[: mistake.step])
                return _Loaded(Listed(id, MISTAKES, None), seat, record, mistake.solution, source)
    raise RefusedError("not_found", "there is no such puzzle")
