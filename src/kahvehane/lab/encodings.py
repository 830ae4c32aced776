"""Each game in numbers: a fixed list of actions, and an observation made from one seat's view alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypedDict

from kahvehane.sim import model_of
from kahvehane.sim.batch import masked_out
from kahvehane.sim.contract import Model
from kahvehane.sim.tables import WAIT, Tables


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Encoding:
    """It needs no PettingZoo, so a trained agent can use it in the arena or at a table.

    Where a move takes several actions, `begun` are those that the seat has made of it so far.
    """

    def __init__(self, game: str, seats: int | None = None) -> None:
        self._model = model = model_of(game)
        self.game, self.seats = game, model.game.settle(seats, None)[0]
        self.actions = model.actions
        """What each action's number stands for."""
        self.spells_moves = model.spelling is not None
        """Whether a move may take several actions."""
        self.size, self.fields = model.layout.size, model.layout.fields

    def observe(self, view: Mapping[str, Any], begun: Sequence[int] = ()) -> Observation:
        self._check_view(view)
        numbers, mask = np.empty((1, self.size), np.float32), np.zeros((1, len(self.actions)), np.int8)
        self._table(view, begun).observe(slice(None), np.array([view["seat"]]), numbers, mask)
        return {"observation": numbers[0], "action_mask": mask[0]}

    def move(self, view: Mapping[str, Any], action: int, begun: Sequence[int] = ()) -> str:
        """The move that an action makes, or "" if it needs more. Raises `IllegalMove` for one that is masked out."""
        self._check_view(view)
        action, model = index(action), self._model
        _check(self.actions, self._table(view, begun).legal(0) if model.spelling else self._listed(view), action)
        return model.move_of(view, [*begun, action]) or ""

    def actions_of(self, view: Mapping[str, Any], move: str) -> list[int]:
        """The actions that make a move which the rules allow."""
        return list(self._model.actions_of(view, move))

    def choose(self, view: Mapping[str, Any], agent: Callable[[Observation], int]) -> str:
        """The move of an agent that is asked for one action after another."""
        begun: list[int] = []
        while not (move := self.move(view, action := agent(self.observe(view, begun)), begun)):
            begun.append(index(action))
        return move

    def _check_view(self, view: Mapping[str, Any]) -> None:
        if (view["game"], view["seats"]) != (self.game, self.seats) or view["seat"] is None:
            raise ValueError(f"this encoding is for a seat's view of {self.game} with {self.seats} seats")

    def _listed(self, view: Mapping[str, Any]) -> list[int]:
        """The legal actions of a game in which each is a move."""
        return [self._model.number[move] for move in view["legal"]]

    def _table(self, view: Mapping[str, Any], begun: Sequence[int]) -> Tables:
        model = self._model
        table = Tables(model, model.known(view), _blank(model, self.seats, tuple(view["options"].items())))
        if not model.spelling:
            table.counts[0] = len(view["legal"])
            table.listed[0, : len(view["legal"])] = self._listed(view)
        elif view["legal"]:
            table.play(WAIT)
        for made, action in enumerate(begun, 1):
            _check(self.actions, table.legal(0), index(action))
            if model.move_of(view, begun[:made]):
                raise ValueError(f"the actions {list(begun[:made])} are a whole move, not the beginning of one")
            table.play(action)
        return table


@lru_cache(maxsize=64)
def _blank(model: Model, seats: int, options: tuple[tuple[str, Any], ...]) -> NDArray[np.float32]:
    return model.layout.blank(seats, dict(options))


def _check(actions: tuple[str, ...], legal: list[int], action: int) -> None:
    if action not in legal:
        raise masked_out(actions, action)
