"""A game as a Gymnasium environment: one agent, among players who move by themselves."""

import warnings
from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import Match
from kahvehane.games import find_game
from kahvehane.lab.encodings import Encoding
from kahvehane.lab.episodes import Playthrough, check_arguments, rendered
from kahvehane.lab.players import make_player
from kahvehane.sim import model_of
from kahvehane.sim.compiled import Array


class GymEnvironment(gymnasium.Env[Array, np.int64]):
    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        opponents: str,
        seats: int | None,
        options: Mapping[str, object] | None,
        episode: str,
        effort: float,
        render_mode: str | None,
    ) -> None:
        check_arguments(episode, render_mode)
        self.opponents, self.episode, self.effort, self.render_mode = opponents, episode, effort, render_mode
        self.match = Match(find_game(game), seats, options, manual_chance=True)
        """The match in play. It holds every hand, so it is for you and not for your agent."""
        self.encoding = Encoding(game, self.match.seats)
        self.seat = self.match.seats - 1
        """The agent's. Each episode moves it on by one."""
        self.action_space = spaces.Discrete(len(self.encoding.actions))
        self.observation_space = spaces.Box(-1, 1, (self.encoding.size,), np.float32)
        self._players = [make_player(opponents, game, 0, effort)]
        self._playthrough: Playthrough | None = None
        self._mask = np.zeros(len(self.encoding.actions), bool)

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[Array, dict[str, Any]]:
        """A seed fixes this episode and those after it, with their seats. Gymnasium's `options` are not used."""
        super().reset(seed=seed)
        game, seats = self.match.game, self.match.seats
        self.seat = (self.seat + 1 if seed is None else seed) % seats
        while True:  # The others may end a deal before the agent's first turn.
            dealing, *thinking = self.np_random.integers(1 << 62, size=1 + seats).tolist()
            self.match = Match(game, seats, self.match.options, dealing)
            self._players = [make_player(self.opponents, game.id, each, self.effort) for each in thinking]
            self._playthrough = playthrough = Playthrough(self.match, self.encoding, self.episode)
            observation, info = self._let_the_others_move(playthrough)
            if playthrough.player is not None:
                return observation, info

    def action_masks(self) -> Array:
        """True for each legal action."""
        return self._mask.copy()

    def step(self, action: int | np.int64) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """Gymnasium allows any action of the space, so a masked one is no error: it forfeits the episode, and warns."""
        if (playthrough := self._playthrough) is None:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset() first")
        try:
            playthrough.act(action)  # type: ignore[arg-type]
        except IllegalMove as error:
            if error.code == "malformed":
                raise
            warnings.warn("a masked action forfeits its episode; choose by action_masks()", stacklevel=2)
            observation, info = self._let_the_others_move(playthrough)
            worst, self._playthrough = 1 if self.episode == "match" else model_of(self.match.game.id).most_points, None
            return observation, -float(worst), True, False, info | {"illegal": str(error)}
        observation, info = self._let_the_others_move(playthrough)
        if playthrough.player is not None:
            return observation, 0.0, False, False, info
        self._playthrough = None
        return observation, playthrough.rewards()[self.seat], playthrough.terminated, playthrough.truncated, info

    def render(self) -> Any:
        return rendered(self.match, self.render_mode)

    def _let_the_others_move(self, playthrough: Playthrough) -> tuple[Array, dict[str, Any]]:
        while (player := playthrough.player) is not None and player != self.seat:
            playthrough.play(self._players[player].choose(playthrough.view(player)))
        if self.render_mode == "human":
            self.render()
        seen = playthrough.observe(self.seat)
        self._mask = seen["action_mask"].astype(bool)
        return seen["observation"], {"seat": self.seat, "action_mask": seen["action_mask"]}
