"""A game as a PettingZoo environment, in which the agents move one at a time."""

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import Match
from kahvehane.games import find_game
from kahvehane.lab.encodings import Encoding, Observation
from kahvehane.lab.episodes import Playthrough, check_arguments, rendered


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self, game: str, seats: int | None, options: Mapping[str, object] | None, episode: str, render_mode: str | None
    ) -> None:
        super().__init__()
        check_arguments(episode, render_mode)
        self.episode, self.render_mode = episode, render_mode
        match = Match(find_game(game), seats, options, manual_chance=True)
        self.encoding = Encoding(game, match.seats)
        self._playthrough = Playthrough(match, self.encoding, episode)
        self.metadata = {"name": f"{game}_v1", "render_modes": ["ansi", "human"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.match.seats)]
        self.agents: list[str] = []
        count, size = len(self.encoding.actions), self.encoding.size
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._seeds: random.Random | None = None

    @property
    def match(self) -> Match:
        """The match in play. It holds every hand, so it is for you and not for your agents."""
        return self._playthrough.match

    @match.setter
    def match(self, match: Match) -> None:
        self._playthrough = Playthrough(match, self.encoding, self.episode)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed fixes this episode and those after it. PettingZoo's `options` are not used."""
        if seed is not None:
            self._seeds = random.Random(int(seed))
        game, seats, settled = self.match.game, self.match.seats, self.match.options
        while True:  # A deal of 31 may end as it is dealt, which is no episode.
            self.match = Match(game, seats, settled, (self._seeds or random.SystemRandom()).getrandbits(128))
            if self._playthrough.player is not None:
                break
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._select()

    def view(self, agent: str) -> dict[str, Any]:
        """What the agent's observation is made from. Only the selected agent's has legal moves."""
        return self._playthrough.view(self._seat_of(agent))

    def observe(self, agent: str) -> Observation:
        return self._playthrough.observe(self._seat_of(agent))

    def step(self, action: int | None) -> None:
        """Raises `IllegalMove`, with nothing changed, for an action that the mask rules out."""
        playthrough = self._playthrough
        if not self.agents:
            raise RuntimeError("no episode is under way: call reset() first")
        if playthrough.player is None:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalMove("malformed", f"{self.agent_selection} is still playing, and needs an action")
        playthrough.act(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        if not self._select():
            self.terminations = dict.fromkeys(self.agents, playthrough.terminated)
            self.truncations = dict.fromkeys(self.agents, playthrough.truncated)
            self.rewards = dict(zip(self.agents, playthrough.rewards(), strict=True))
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return rendered(self.match, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _seat_of(self, agent: str) -> int:
        if not hasattr(self, "rewards"):
            raise RuntimeError("call reset() first")
        return self.possible_agents.index(agent)

    def _select(self) -> bool:
        """Select the agent who is asked next, and say whether there is one."""
        if (player := self._playthrough.player) is not None:
            self.agent_selection: str = self.possible_agents[player]
        return player is not None
