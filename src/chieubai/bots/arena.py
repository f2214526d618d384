"""Measures bots against each other. Each deal is played once from each seat, and is one sample."""

import faulthandler
import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import nullcontext
from functools import partial
from math import sqrt
from pathlib import PurePath
from random import Random
from statistics import fmean, stdev
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from chieubai.bots.loading import BotError, Position, ask, load_bot
from chieubai.bots.timekeeping import Slot, Slots, Stopwatch, Timekeeper
from chieubai.contract.bot import Bot
from chieubai.contract.game import AnyGame
from chieubai.errors import IllegalMoveError, NotationError, quote
from chieubai.games import GAMES, find_game
from chieubai.records.record import Record
from chieubai.records.replaying import replay

STAKE: Final = 10
STACK: Final = 200 * STAKE
_MOST_DEALS_A_TASK: Final = 50

_stopwatch: Final = Stopwatch()
_bots: Final[dict[tuple[str, str, int], Bot]] = {}
"""One instance for each place in the line-up, so that none sees another's views."""


class Standing(Struct, frozen=True):
    name: str
    stakes_per_game: float
    ci95: float


class Match(Struct, frozen=True):
    """`names` has a bot for each seat. The seed alone decides the games."""

    game: str
    names: tuple[str, ...]
    seed: int
    rules: dict[str, Any] = {}
    keeps_records: bool = False


class Outcome(Struct, frozen=True):
    """How one deal came out: each bot's mean stakes, and the games if the match keeps them."""

    stakes: list[float]
    records: list[Record]


def play_deals(match: Match, deals: int, move_seconds: int) -> Iterator[Outcome]:
    """A bot from a file gets `move_seconds` for each move, or any time for 0."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    chunk = max(min(deals // (4 * cores), _MOST_DEALS_A_TASK), 1)
    context = multiprocessing.get_context("spawn")
    slots = Slots(context, cores)
    pool = ProcessPoolExecutor(cores, context, _prepare_process, (slots,))
    timekeeper = Timekeeper(slots, move_seconds)
    try:
        yield from pool.map(partial(play_deal, match), range(deals), chunksize=chunk)
    except BrokenProcessPool:
        if timekeeper.overrun:
            raise _too_slow(match, *timekeeper.overrun) from None
        raise BotError("a bot ended or crashed its process") from None
    finally:
        timekeeper.hurry()
        pool.shutdown(cancel_futures=True)
        timekeeper.end()


def standings(names: Sequence[str], samples: Sequence[Sequence[float]]) -> list[Standing]:
    return [
        Standing(name, fmean(stakes), 1.96 * stdev(stakes) / sqrt(len(stakes)))
        for name, stakes in zip(names, zip(*samples, strict=True), strict=True)
    ]


def play_deal(match: Match, deal: int) -> Outcome:
    setup, players = _deal(match, deal), len(match.names)
    stakes, records, built_in = [0.0] * players, [], GAMES[match.game].bots
    for turn in range(players):
        game, seated = setup.start(), _seated(match, turn)
        rngs = [Random(_seed(match, deal, turn, seat)) for seat in range(players)]
        _stopwatch.begin_game(deal, turn)
        while game.to_act:
            seat = min(game.to_act, key=lambda seat: (seat - (setup.first or 0)) % players)
            bot = _bot(match, seated[seat], game, seat)
            name = match.names[seated[seat]]
            try:
                # A built-in bot never loops, and may wait for the compiler.
                with nullcontext() if name in built_in else _stopwatch.timing(seat, game):
                    _move(name, bot, game, seat, rngs[seat])
            except BotError as error:
                error.position = _position(match, deal, turn, game, seat)
                raise
        assert game.result is not None
        for seat, net in enumerate(game.result.net):
            stakes[seated[seat]] += net / STAKE / players
        if match.keeps_records:
            records.append(_record(match, setup, game, seated))
    return Outcome(stakes, records)


def _seated(match: Match, turn: int) -> list[int]:
    """For each seat, its bot's place in the line-up."""
    return [(seat + turn) % len(match.names) for seat in range(len(match.names))]


def _seed(match: Match, deal: int, turn: int, seat: int) -> str:
    """Return the seed of a bot's luck. It is not the shuffler's, so it tells no card."""
    return f"{match.seed} {deal} {turn} {seat}"


def _position(match: Match, deal: int, turn: int, game: AnyGame, seat: int) -> Position:
    record = _record(match, _deal(match, deal), game, _seated(match, turn))
    legal = ", ".join(map(str, game.legal_moves(seat)))
    return Position(record, deal, seat, _seed(match, deal, turn, seat), legal)


def _too_slow(match: Match, slot: Slot, seconds: int) -> BotError:
    name = match.names[_seated(match, slot.turn)[slot.seat]]
    task = "to load" if slot.is_loading else "for a move"
    trace = slot.trace.decode(errors="replace")
    error = BotError(f"{name} took over {seconds} s {task}; --move-seconds allows more", trace)
    if not slot.is_loading:
        game = replay(_deal(match, slot.deal).with_moves(slot.moves_made()))
        error.position = _position(match, slot.deal, slot.turn, game, slot.seat)
    return error


def _record(match: Match, setup: Record, game: AnyGame, seated: Sequence[int]) -> Record:
    names = [PurePath(match.names[place]).name for place in seated]
    return replace(setup.with_moves(game.moves), names=names)


def _deal(match: Match, deal: int) -> Record:
    kind, players = find_game(match.game), len(match.names)
    shuffler = Random(f"{match.seed} {deal}")
    cards = shuffler.sample(kind.deck_for(match.rules), players * kind.hand_size)
    hands = kind.cut_into_hands(cards, players)
    first = kind.first_lead(hands, match.rules, None)
    return Record(
        game=match.game,
        stake=STAKE,
        rules=match.rules,
        hands=[" ".join(hand) for hand in hands],
        stacks=[STACK] * players,
        first=shuffler.randrange(players) if first is None else first,
    )


def _move(name: str, bot: Bot, game: AnyGame, seat: int, rng: Random) -> None:
    move = ask(name, bot, game.view(seat), rng)
    try:
        game.apply(seat, move)
    except (IllegalMoveError, NotationError, TypeError, AttributeError) as error:
        try:
            played = quote(str(move), 80)
        except TypeError:
            # Nothing checks the types of a `Move`'s fields as it is made.
            raise BotError(f"{name} returned {quote(move, 80)}, which has no notation") from None
        raise BotError(f"{name} played {played}, but {error}") from None


def _bot(match: Match, place: int, game: AnyGame, seat: int) -> Bot:
    if (key := (match.game, match.names[place], place)) not in _bots:
        with _stopwatch.timing(seat, game, is_loading=True):
            _bots[key] = load_bot(match.game, match.names[place])
    return _bots[key]


def _prepare_process(slots: Slots) -> None:
    _stopwatch.report_to(slots)
    # What a bot prints must not land in the JSON, and Ctrl+C is the parent's to handle.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A crash in native code raises nothing, so this is its only traceback.
    faulthandler.enable()
