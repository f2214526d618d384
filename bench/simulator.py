"""Random decisions a second on one core: the compiled simulators beside OpenSpiel's dou_dizhu.

Run `python -m bench.simulator` after `pip install open_spiel`. It exits with 1 on a miss.
"""

import sys
from random import Random

import pyspiel

from bench.rules import compare
from chieubai import SamLoc, XiTo
from chieubai.bot_kit.compiled import new_rng
from chieubai.games.samloc.simulator import bridge as samloc_bridge
from chieubai.games.samloc.simulator import sim as samloc
from chieubai.games.xito.simulator import bridge as xito_bridge
from chieubai.games.xito.simulator import sim as xito

TARGET = 10
GAMES_A_CALL = 2000
DOU_DIZHU = pyspiel.load_game("dou_dizhu")


def play_dou_dizhu(rng: Random) -> int:
    """As in our games, dealing takes time but is no decision."""
    state, decisions = DOU_DIZHU.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def main() -> int:
    rng, ratios = new_rng(1), []
    four = samloc_bridge.new_game(4, SamLoc.read_rules({}, 1))
    five = xito_bridge.new_game([2000] * 5, XiTo.read_rules({}, 10), 10)
    print("game                decisions/s  dou_dizhu/s  ratio")
    for name, play in {
        "Sâm lốc, 4 players": lambda _: samloc.play_at_random(four, GAMES_A_CALL, rng),
        "Xì tố, 5 players": lambda _: xito.play_at_random(five, 2000, GAMES_A_CALL, rng),
    }.items():
        ours, theirs, ratio = compare(play, play_dou_dizhu, Random(1))
        print(f"{name:19} {ours:11,.0f} {theirs:12,.0f} {ratio:6.1f}")
        ratios.append(ratio)
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
