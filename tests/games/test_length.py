"""Every game ends within `MAX_MOVES`, and the longer games of earlier releases still replay."""

from random import Random

import pytest

from chieubai import IllegalMoveError, Record, SamLoc, XiTo, replay
from chieubai.bots import arena, make_bot
from chieubai.bots.coaching import make_coach
from chieubai.contract.game import ENDING_AFTER, MAX_MOVES
from chieubai.envs import make_env
from chieubai.records.steps import steps_of
from tests.support.server import ROOT

TINY_RAISES = {"min_bet": 1, "limit": 1}


def war(moves):
    """Seat 0 bets, and the two raise by one chip until there are so many moves."""
    hands = ["7c Ks Kh 9d 8c", "7d Qs Ah Td Tc"]
    record = Record(game="xito", stake=10, rules={"min_bet": 1}, hands=hands, stacks=[9000] * 2)
    return record.with_moves((n % 2, "raise 1" if n else "bet 1") for n in range(moves))


def drag_out(game):
    """Raise whenever it is allowed, and bet only as the last to speak in a round."""
    checks = 0
    while game.to_act:
        moves = game.legal_moves(game.to_act[0])
        can_wait = moves[1].verb == "check" and checks < game.players - 1
        checks = checks + 1 if can_wait else 0
        game.apply(game.to_act[0], moves[1] if can_wait else moves[-1])
    return game


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("preset", ["standard", "popular"])
def test_players_who_never_stop_raising_reach_a_showdown(players, preset):
    rules = XiTo.presets(1)[preset] | TINY_RAISES
    game = drag_out(XiTo.deal(players, Random(1), stacks=[10**6] * players, rules=rules))
    assert ENDING_AFTER < len(game.moves) <= MAX_MOVES
    assert sum(event.kind == "showdown" for event in game.log) == players


def test_the_longest_game_of_sam_loc_is_within_the_limit():
    """Everybody answers about a sâm. Then each play is one card, and all the others pass."""
    seats, cards = SamLoc.max_players, SamLoc.hand_size
    plays = seats * (cards - 1) + 1
    assert seats + plays * seats <= MAX_MOVES


def test_the_last_raise_and_the_first_that_is_refused():
    game = replay(war(ENDING_AFTER - 1))
    game.apply(1, game.legal_moves(1)[-1])
    assert game.moves[-1][1].verb == "raise"
    before = game.view(0)
    assert [move.verb for move in before.moves] == ["fold", "call"]
    with pytest.raises(IllegalMoveError, match="nobody may raise once a game has had 200 moves"):
        game.apply(0, "raise 1")
    assert game.view(0) == before


def test_a_longer_record_replays_and_can_be_played_to_its_end():
    record = war(5000)
    assert len(steps_of(record, 0)) == 5001
    game = drag_out(replay(record))
    assert len(game.moves) == 5007 and sorted(game.result.net) == [-5013, 5013]


@pytest.mark.parametrize("level", ["easy", "normal", "expert", "coach"])
def test_no_bot_or_hint_raises_once_it_is_too_late(level):
    """Four aces would raise at any other time, as the first round of the loop shows."""
    hands = ["As Ah Ad Ac Kc", "7d 7s 8h 9d Tc"]
    record = Record(game="xito", stake=1000, rules={"min_bet": 1}, hands=hands, stacks=[10**6] * 2)
    coach, bot = make_coach("xito"), make_bot("xito", level.replace("coach", "expert"))
    raised = []
    for raises in (3, ENDING_AFTER + 1):
        game = replay(record.with_moves([(0, "bet 1"), (1, "call")] * 3 + [(0, "bet 1")]))
        for number in range(raises):
            game.apply(1 - number % 2, "raise 1", is_recorded=True)
        view = game.view(0)
        if level == "coach":
            moves = [option.move for option in coach.hint(view, Random(1)).options]
        else:
            moves = [bot.choose(view, Random(seed)) for seed in range(5)]
        raised.append(any(move.verb == "raise" for move in moves))
    assert raised == [level != "easy", False]


def test_the_arena_and_the_environment_keep_to_the_limit():
    match = arena.Match("xito", ("raiser", "raiser"), 1, TINY_RAISES, keeps_records=True)
    for record in arena.play_deal(match, 0).records:
        assert ENDING_AFTER < len(record.moves) <= MAX_MOVES

    env, moves = make_env("xito", players=2, rules=TINY_RAISES), 0
    env.reset(seed=1)
    while not env.last()[2]:
        env.step(env.last()[0]["action_mask"].nonzero()[0][-1])
        moves += 1
    assert ENDING_AFTER < moves <= MAX_MOVES


def test_the_client_tells_players_the_same_number():
    assert f"ENDING_AFTER = {ENDING_AFTER};" in (ROOT / "web/src/games/xito/length.ts").read_text()
