"""A game as a PettingZoo environment, in which the agents move one at a time."""

import random
from collections.abc import Mapping
from reprlib import repr as brief
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import Match
from kahvehane.games import find_game
from kahvehane.lab.arena import MAX_MOVES, leads
from kahvehane.lab.encodings import Encoding, Observation


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self, game: str, seats: int | None, options: Mapping[str, object] | None, episode: str, render_mode: str | None
    ) -> None:
        super().__init__()
        if episode not in ("match", "deal"):
            raise ValueError(f"an episode is a match or a deal, not {brief(episode)}")
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode is ansi, human or None, not {brief(render_mode)}")
        self.episode, self.render_mode = episode, render_mode
        self.match = Match(find_game(game), seats, options, manual_chance=True)
        """The match in play. It holds every hand, so it is for you and not for your agents."""
        self.encoding = Encoding(game, self.match.seats)
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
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
        self._seeds: random.Random = random.SystemRandom()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed fixes this episode and those after it. PettingZoo's `options` are not used."""
        if seed is not None:
            self._seeds = random.Random(int(seed))
        self.match = Match(self.match.game, self.match.seats, self.match.options, self._seeds.getrandbits(128))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._moves_in_deal, self._done, self._begun = 0, False, list[int]()
        self._select()

    def view(self, agent: str) -> dict[str, Any]:
        """What the agent's observation is made from. Only the selected agent's has legal moves."""
        if not hasattr(self, "rewards"):
            raise RuntimeError("call reset() first")
        if agent == self.agent_selection and not self._done:
            return self.match.view(self.match.turn[0])
        return self.match.view(self.possible_agents.index(agent)) | {"legal": []}

    def observe(self, agent: str) -> Observation:
        return self.encoding.observe(self.view(agent), self._begun if agent == self.agent_selection else ())

    def step(self, action: int | None) -> None:
        """Raises `IllegalMove`, with nothing changed, for an action that the mask rules out."""
        if not self.agents:
            raise RuntimeError("no episode is under way: call reset() first")
        if self._done:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalMove("malformed", f"{self.agent_selection} is still playing, and needs an action")
        match, deals = self.match, len(self.match.sheet.rows)
        if move := self.encoding.move(self.view(self.agent_selection), action, self._begun):
            match.play(match.turn[0], move)
        self._begun = [] if move else [*self._begun, int(action)]
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._moves_in_deal = self._moves_in_deal + 1 if len(match.sheet.rows) == deals else 0
        ended = match.over or (self.episode == "deal" and len(match.sheet.rows) > 0)
        self._done = ended or self._moves_in_deal >= MAX_MOVES
        if self._done:
            self.terminations, self.truncations = (dict.fromkeys(self.agents, flag) for flag in (ended, not ended))
            self.rewards = dict(zip(self.agents, self._rewards(), strict=True))
            self._accumulate_rewards()
        else:
            self._select()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """As a spectator sees it."""
        if self.render_mode == "human":
            print(self.match, end="\n\n")
        return str(self.match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[self.match.player_of(self.match.turn[0])]

    def _rewards(self) -> list[float]:
        match = self.match
        if self.episode == "deal":
            return [leads(match)[match.sheet.side_of(seat)] for seat in range(match.seats)]
        return [0.0 if not match.winners else 1.0 if seat in match.winners else -1.0 for seat in range(match.seats)]
