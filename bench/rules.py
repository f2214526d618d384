"""Random play: decisions a second in each game, beside PokerKit's stud in the same run.

Run `python -m bench.rules` from the checkout. It exits with 1 if a game misses the target.
"""

import sys
import warnings
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

from chieubai import SamLoc, XiTo
from chieubai.contract.game import AnyGame
from tests.games.pokerkit_stud import start_stud

TARGET = 8
ROUNDS = 9
SECONDS_A_ROUND = 0.1
STAKE, MIN_BET, LIMIT, STACK = 1, 2, 20, 200
TABLES = (
    *[(SamLoc, False, players) for players in (2, 4)],
    *[(XiTo, checking, players) for checking in (False, True) for players in (2, 4, 6)],
)

Play = Callable[[Random], int]
"""Deals and plays one game, and returns the number of decisions."""


def play_ours(kind: type[AnyGame], players: int, rules: dict[str, object], rng: Random) -> int:
    game = kind.deal(players, rng, stake=STAKE, stacks=[STACK] * players, rules=rules)
    while game.to_act:
        seat = game.to_act[0]
        moves = game.legal_moves(seat)
        # Never declare, which would end most games at once, nor fold where a check is free.
        if moves[0].verb == "declare" or (rules and moves[1].verb == "check"):
            moves = moves[1:]
        move = rng.choice(moves)
        if move.chips:
            move = move.sized(rng.randint(move.chips, move.max_chips))
        game.apply(seat, move)
    return len(game.moves)


def play_pokerkit(players: int, checking: bool, rng: Random) -> int:
    """The same choices as in Xì tố, so that a deal is spread over as many decisions."""
    state = start_stud([STACK] * players, STAKE, MIN_BET, deals_itself=True)
    decisions = 0
    while state.status:
        if state.checking_or_calling_amount:
            moves = ["fold", "call"]
        else:
            moves = ["call" if checking else "fold"]
        least = state.min_completion_betting_or_raising_to_amount
        if least is not None:
            moves.append("raise")
        move = rng.choice(moves)
        if move == "raise":
            most = min(state.max_completion_betting_or_raising_to_amount, max(state.bets) + LIMIT)
            state.complete_bet_or_raise_to(rng.randint(least, max(least, most)))
        elif move == "call":
            state.check_or_call()
        else:
            state.fold()
        decisions += 1
    return decisions


def rate(play: Play, rng: Random) -> float:
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS_A_ROUND:
        decisions += play(rng)
    return decisions / spent


def compare(play_one: Play, play_other: Play, rng: Random) -> tuple[float, float, float]:
    """The medians of both rates and of their ratio, over rounds that alternate."""
    plays = play_one, play_other
    _warm_up, *rounds = [[rate(play, rng) for play in plays] for _ in range(ROUNDS + 1)]
    ours, theirs = zip(*rounds, strict=True)
    return median(ours), median(theirs), median(a / b for a, b in rounds)


def view_microseconds(kind: type[AnyGame], players: int, rng: Random) -> float:
    """One view, where every seat takes one after every move."""
    views, spent = 0, 0.0
    while spent < SECONDS_A_ROUND:
        game = kind.deal(players, rng, stake=STAKE, stacks=[STACK] * players)
        while game.to_act:
            seat = game.to_act[0]
            moves = [move for move in game.legal_moves(seat) if move.verb != "declare"]
            game.apply(seat, rng.choice(moves))
            start = process_time()
            for viewer in range(players):
                game.view(viewer)
            spent += process_time() - start
            views += players
    return spent / views * 1e6


def main() -> int:
    warnings.filterwarnings("ignore", "There is no reason for this player to fold")
    rng, ratios = Random(1), []
    print("game     rules     players  decisions/s  PokerKit/s  ratio  view µs")
    for kind, checking, players in TABLES:
        rules: dict[str, object] = {"checking": True} if checking else {}
        ours, theirs, ratio = compare(
            partial(play_ours, kind, players, rules),
            # Sâm lốc is held to the quicker of PokerKit's two ways to play.
            partial(play_pokerkit, players, checking or kind is SamLoc),
            rng,
        )
        print(
            f"{kind.title:8} {'checking' if checking else 'standard':9} {players:7} {ours:12,.0f}"
            f" {theirs:11,.0f} {ratio:6.1f} {view_microseconds(kind, players, rng):8.1f}"
        )
        ratios.append(ratio)
    print(f"The target is a ratio of {TARGET}; the lowest is {min(ratios):.1f}.")
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
