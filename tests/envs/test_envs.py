import subprocess
import sys
from itertools import combinations
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from chieubai import IllegalMoveError, Move, SetupError
from chieubai.bots import make_bot
from chieubai.envs import make_env
from chieubai.games import GAMES
from chieubai.games.samloc.sets import SETS, classify

TABLES = [
    (name, {"players": players, "rules": rules})
    for name, game in ((name, each.game) for name, each in GAMES.items())
    for preset, rules in game.presets(10).items()
    for players in range(2, game.max_players + 1)
    if preset == "standard" or players in (2, game.max_players)
] + [
    ("samloc", {"stacks": [30, 500, 0], "rules": {"fee_percent": 7, "low_straights": False}}),
    ("xito", {"stacks": [10, 15, 90, 400], "rules": {"max_raises": 1, "limit": 10**9}}),
    ("xito", {"stacks": [10, 10, 10]}),
    ("xito", {"rules": {"deck": 28}}),
    ("xito", {"players": 2, "rules": {"deck": 52}}),
]
every_table = pytest.mark.parametrize(("name", "settings"), TABLES)


def allowed(env, agent):
    return np.flatnonzero(env.observe(agent)["action_mask"]).tolist()


def game_of(env):
    return env.unwrapped._game


def play_out(env, choose):
    rewards = {}
    for agent in env.agent_iter():
        observation, rewards[agent], is_over, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        env.step(None if is_over else choose(agent))
    return [rewards[agent] for agent in env.possible_agents]


def documented_actions(game, seat):
    """The legal moves, numbered as the manual says."""
    if game.name == "samloc":
        meanings = [None, "declare", "decline", "pass", *SETS]
        return {
            meanings.index(classify(move.cards) if move.cards else move.verb): move
            for move in game.legal_moves(seat)
        }
    actions, meanings = {}, [None, "fold", "check", "call", *game.hands[seat][:2]]
    for move in game.legal_moves(seat):
        if move.chips:
            sizes = range(move.chips, move.max_chips + 1)
            actions |= {5 + chips: Move(move.verb, chips=chips) for chips in sizes}
        else:
            actions[meanings.index(move.cards[0] if move.cards else move.verb)] = move
    return actions


# PettingZoo excuses only its own games, by name, from its advice against action-mask dicts.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@every_table
def test_pettingzoo_accepts_it(name, settings):
    api_test(make_env(name, **settings, render_mode="ansi"), num_cycles=50)
    seed_test(lambda: make_env(name, **settings), num_cycles=50)


@every_table
def test_masks_are_the_legal_moves_and_rewards_the_result(name, settings):
    env, rng = make_env(name, **settings), Random(1)

    def choose(agent):
        assert all(not allowed(env, other) for other in env.agents if other != agent)
        seat = env.possible_agents.index(agent)
        legal = {0: None} if twin.is_over else documented_actions(twin, seat)
        assert allowed(env, agent) == sorted(legal)
        # Declarations and big bets would end most games at once.
        calm = [action for action in sorted(legal) if action != 1][:4]
        action = rng.choice(calm if rng.random() < 0.9 else list(legal))
        if legal[action]:
            assert env.action_for(str(legal[action])) == action
            twin.apply(seat, legal[action])
        return action

    for seed in range(8):
        env.reset(seed=seed)
        hands = game_of(env).hands
        twin = GAMES[name].game(
            hands,
            stake=10,
            stacks=settings.get("stacks", [2000] * len(hands)),
            first=getattr(env.view("player_0"), "first", 0),
            rules=settings.get("rules"),
        )
        assert play_out(env, choose) == [net / 10 for net in twin.result.net]
        assert game_of(env).moves == twin.moves


def test_a_lead_may_be_any_set_in_the_hand():
    env = make_env("samloc", players=2)
    env.reset(seed=3)
    env.step(1)
    hand = env.view(env.agent_selection).hand
    sets = {classify(cards) for size in range(1, 11) for cards in combinations(hand, size)}
    assert allowed(env, env.agent_selection) == sorted(4 + SETS.index(s) for s in sets if s)


@pytest.mark.parametrize(
    ("name", "settings"),
    [("samloc", {"rules": {"instant_win": True}}), ("xito", {"stacks": [10, 10, 500]})],
)
def test_a_game_that_the_deal_decides_takes_one_step(name, settings):
    env = make_env(name, **settings)
    next(seed for seed in range(2000) if env.reset(seed=seed) or game_of(env).is_over)
    assert not any(env.terminations.values()) and allowed(env, env.agent_selection) == [0]
    env.step(0)
    assert all(env.terminations.values())
    rewards = play_out(env, None)
    assert any(rewards) and rewards == [net / 10 for net in game_of(env).result.net]


@pytest.mark.parametrize("name", GAMES)
def test_others_hidden_cards_do_not_change_an_observation(name):
    env = make_env(name, players=3)
    env.reset(seed=1)
    mine, second, third = game_of(env).hands

    def observe(*hands):
        env.unwrapped._game = GAMES[name].game(hands, stake=10, stacks=[2000] * 3)
        return env.observe("player_0")["observation"].tolist()

    def swap_first_cards(one, other):
        return (other[0], *one[1:]), (one[0], *other[1:])

    assert observe(mine, *swap_first_cards(second, third)) == observe(mine, second, third)
    assert observe(*swap_first_cards(mine, second), third) != observe(mine, second, third)


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_can_take_a_seat_and_the_game_is_told(name):
    env, bot = make_env(name, render_mode="ansi"), make_bot(name, "easy")
    env.reset(seed=2)
    assert env.render().splitlines()[-1].startswith(f"{env.agent_selection} holds ")
    play_out(env, lambda agent: env.action_for(bot.choose(env.view(agent), Random(1))))
    assert game_of(env).tell(game_of(env).log[-1], env.possible_agents) in env.render()


def test_an_illegal_action_changes_nothing():
    env = make_env("xito")
    env.reset(seed=1)
    for action in (0, 2, -1, 10**6, None):
        with pytest.raises(IllegalMoveError, match="mask"):
            env.step(action)
    for move in ("check", "raise 20", "bet 1", "show As"):
        with pytest.raises(IllegalMoveError, match="cannot play"):
            env.action_for(move)
    assert game_of(env).moves == []


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"players": 7}, "from 2 to 6"),
        ({"rules": {"cheking": True}}, "nearest is 'checking'"),
        ({"players": 3, "stacks": [50, 50]}, "3 hands but 2 stacks"),
        ({"stake": 10**6}, "lower the stake"),
        ({"render_mode": "human"}, "'ansi'"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(SetupError, match=message):
        make_env("xito", **settings)


def test_it_names_the_missing_extra_and_needs_no_numba():
    def import_without(module):
        code = f"import sys; sys.modules[{module!r}] = None; import chieubai.envs"
        return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)

    assert "needs the pettingzoo extra" in import_without("pettingzoo").stderr.splitlines()[-1]
    assert import_without("numba").returncode == 0
