"""Measures bots against each other. Each deal is played once from each seat, and is one sample."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Final

from msgspec import Struct

from chieubai.bots import Bot
from chieubai.bots.loading import BotError, ask, load_bot
from chieubai.errors import IllegalMoveError, NotationError
from chieubai.games import find_game

STAKE: Final = 10
STACK: Final = 200 * STAKE
_MOST_DEALS_A_TASK: Final = 50


class Standing(Struct, frozen=True):
    name: str
    stakes_per_game: float
    ci95: float


def play_deals(game: str, names: Sequence[str], deals: int, seed: int) -> Iterator[list[float]]:
    """For each deal in order, each bot's mean stakes. The seed alone decides them."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    chunk = max(min(deals // (4 * cores), _MOST_DEALS_A_TASK), 1)
    pool = ProcessPoolExecutor(cores, multiprocessing.get_context("spawn"), _prepare_process)
    try:
        yield from pool.map(
            partial(play_deal, game, tuple(names), seed), range(deals), chunksize=chunk
        )
    except BrokenProcessPool:
        raise BotError("a bot ended or crashed its process") from None
    finally:
        pool.shutdown(cancel_futures=True)


def standings(names: Sequence[str], samples: Sequence[Sequence[float]]) -> list[Standing]:
    return [
        Standing(name, fmean(stakes), 1.96 * stdev(stakes) / sqrt(len(stakes)))
        for name, stakes in zip(names, zip(*samples, strict=True), strict=True)
    ]


def play_deal(game_name: str, names: tuple[str, ...], seed: int, deal: int) -> list[float]:
    kind, players, shuffler = find_game(game_name), len(names), Random(f"{seed} {deal}")
    hands = kind.cut_into_hands(shuffler.sample(kind.deck, players * kind.hand_size), players)
    first, totals = shuffler.randrange(players), [0.0] * players
    stacks = [STACK] * players
    for turn in range(players):
        game = kind(hands, stake=STAKE, stacks=stacks, first=first)
        seated = [(seat + turn) % players for seat in range(players)]
        # Hashed apart from the shuffler, so that a bot's luck says nothing about the cards.
        rngs = [Random(f"{seed} {deal} {turn} {seat}") for seat in range(players)]
        while game.to_act:
            seat = min(game.to_act, key=lambda seat: (seat - first) % players)
            name, view = names[seated[seat]], game.view(seat)
            try:
                move = ask(name, _bot(game_name, name, seated[seat]), view, rngs[seat])
                game.apply(seat, move)
            except (IllegalMoveError, NotationError, TypeError) as error:
                legal = ", ".join(map(str, view.moves))
                raise BotError(
                    f"{name} played {str(move)[:80]!r} in deal {deal}, but {error}. "
                    f"It could have played: {legal}"
                ) from None
        assert game.result is not None
        for seat, net in enumerate(game.result.net):
            totals[seated[seat]] += net / STAKE / players
    return totals


@cache
def _bot(game_name: str, name: str, place: int) -> Bot:
    """One instance for each place in the line-up, so that none sees another's views."""
    return load_bot(game_name, name)


def _prepare_process() -> None:
    # What a bot prints must not land in the JSON, and Ctrl+C is the parent's to handle.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
