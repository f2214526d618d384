"""A game of the rules library as a PettingZoo AEC environment. One episode is one game."""

from collections.abc import Callable, Mapping, Sequence
from pkgutil import resolve_name
from random import Random
from typing import Any, Final, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from chieubai.cards import show_cards
from chieubai.contract.encoding import GO_ON, Encoding
from chieubai.contract.game import AnyGame, View
from chieubai.contract.moves import Move, parse_move
from chieubai.contract.setup import MAX_STAKE, check_number
from chieubai.errors import IllegalMoveError, SetupError, quote
from chieubai.games import GAMES, find_game

Observation: TypeAlias = dict[str, np.ndarray[Any, Any]]

STACK_STAKES: Final = 200


def make_env(
    game: str,
    *,
    players: int | None = None,
    stake: int = 10,
    stacks: Sequence[int] | None = None,
    rules: Mapping[str, object] | None = None,
    render_mode: Literal["ansi"] | None = None,
) -> AECEnv[str, Observation, int]:
    """By default the usual players with 200 stakes each. Raises `SetupError` for a bad setting."""
    kind, rules = find_game(game), dict(rules or {})
    if players is None:
        players = kind.usual_players(rules) if stacks is None else len(stacks)
    check_number("the number of players", players, kind.min_players, kind.max_players)
    check_number("the stake", stake, 1, MAX_STAKE)
    if render_mode not in (None, "ansi"):
        raise SetupError(f"the only render mode is 'ansi', not {quote(render_mode)}")
    chips = [STACK_STAKES * stake] * players if stacks is None else list(stacks)

    def deal(rng: Random) -> tuple[AnyGame, int]:
        lot = rng.randrange(players)
        hands = kind.draw_hands(players, rng, rules)
        first = kind.first_lead(hands, rules, None)
        first = lot if first is None else first
        return kind(hands, stake=stake, stacks=chips, first=first, rules=rules), first

    return OrderEnforcingWrapper(_CardEnv(deal, chips, render_mode))


class _CardEnv(AECEnv[str, Observation, int]):
    def __init__(
        self,
        deal: Callable[[Random], tuple[AnyGame, int]],
        stacks: Sequence[int],
        render_mode: str | None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._deal, self._rng, self._first = deal, Random(), 0
        # A first deal checks the settings, and gives the sizes of the spaces.
        game = self._game = deal(self._rng)[0]
        if (encoding := GAMES[game.name].encoding) is None:
            raise SetupError(f"{game.title} has no environment")
        self._encoding: Encoding = resolve_name(encoding)(game.view(0))
        self.metadata = {
            "name": f"{game.name}_v0",
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        size, actions = len(self._encoding.features(game.view(0))), self._encoding.action_count
        most = max(sum(stacks) / game.stake, 1)
        self._action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self._observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, np.float32(most).item(), (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.agents = list(self.possible_agents)
        self._game, self._first = self._deal(self._rng)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_agent()

    def view(self, agent: str) -> View:
        """What a bot in the agent's seat would be given."""
        return self._game.view(self.possible_agents.index(agent))

    def action_for(self, move: Move | str) -> int:
        """The action for a legal move of the selected agent."""
        move = parse_move(move, self._game.verbs) if isinstance(move, str) else move
        agent = self.agent_selection
        action = self._encoding.action(self.view(agent), move)
        if action is None or action not in self._choices(agent):
            raise IllegalMoveError("no_such_move", f"{agent} cannot play {quote(str(move))} now")
        return action

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(self._encoding.action_count, np.int8)
        mask[list(self._choices(agent))] = 1
        features = np.array(self._encoding.features(self.view(agent)), np.float32)
        return {"observation": features, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent, game = self.agent_selection, self._game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)  # type: ignore[arg-type]  # It wants None.
            return
        choices = self._choices(agent)
        if action is None or int(action) not in choices:
            raise IllegalMoveError("no_such_move", f"action {action} is not in {agent}'s mask")
        if move := choices[int(action)]:
            game.apply(self.possible_agents.index(agent), move)
        if game.result:
            stakes = (net / game.stake for net in game.result.net)
            self.rewards = dict(zip(self.agents, stakes, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._select_agent()

    def render(self) -> str | None:
        """What has happened in public, and the cards of the selected agent."""
        if self.render_mode is None:
            return None
        game, agent = self._game, self.agent_selection
        lines = [game.tell(event, self.possible_agents) for event in game.log]
        cards = show_cards(self._encoding.own_cards(self.view(agent)))
        return "\n".join([*lines, f"{agent} holds {cards or 'nothing'}"])

    def close(self) -> None:
        """There is nothing to release."""

    def _choices(self, agent: str) -> Mapping[int, Move | None]:
        if agent != self.agent_selection or self.terminations.get(agent, True):
            return {}
        # PettingZoo does not let an episode end before its first step.
        return {GO_ON: None} if self._game.is_over else self._encoding.moves(self.view(agent))

    def _select_agent(self) -> None:
        """Where all answer at once, they are asked in order from the first lead."""
        first, players = self._first, self._game.players
        seat = min(self._game.to_act, key=lambda seat: (seat - first) % players, default=first)
        self.agent_selection = self.possible_agents[seat]
