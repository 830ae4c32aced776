"""Each game in numbers: a fixed list of actions, and an observation made from one seat's view alone."""

from collections.abc import Mapping
from operator import index
from reprlib import repr as brief
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import Match
from kahvehane.games import find_game
from kahvehane.lab.encodings import boards, matching, melds, tricks
from kahvehane.lab.encodings.sketch import Field, Sketch

SCHEMES = tricks.SCHEMES | melds.SCHEMES | matching.SCHEMES | boards.SCHEMES


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Sketched:
    """It needs no PettingZoo, so a trained agent can use it in the arena or at a table."""

    def __init__(self, game: str, seats: int | None = None) -> None:
        blank = Match(find_game(game), seats, manual_chance=True)
        self.game, self.seats = game, blank.seats
        self._scheme = SCHEMES[game]
        self.actions: tuple[str, ...] = tuple(self._scheme.actions())
        """What each action's number stands for."""
        self._number = {action: number for number, action in enumerate(self.actions)}
        sketch = self._sketch(blank.view(0))
        self.size = sketch.size
        self.fields: dict[str, Field] = sketch.fields()
        """The parts of an observation, by name."""

    def observe(self, view: Mapping[str, Any], begun: object = ()) -> Observation:
        mask = np.zeros(len(self.actions), np.int8)
        mask[list(self.moves(view))] = 1
        return {"observation": self._sketch(view).numbers(), "action_mask": mask}

    def moves(self, view: Mapping[str, Any]) -> dict[int, str]:
        """The view's legal moves, by action."""
        if (view["game"], view["seats"]) != (self.game, self.seats) or view["seat"] is None:
            raise ValueError(f"this encoding is for a seat's view of {self.game} with {self.seats} seats")
        return {self._number[self._scheme.action_for(move, view)]: move for move in view["legal"]}

    def move(self, view: Mapping[str, Any], action: int, begun: object = ()) -> str:
        """Raises `IllegalMove` for an action that the mask rules out."""
        number = index(action)
        if (move := self.moves(view).get(number)) is not None:
            return move
        if number not in range(len(self.actions)):
            raise IllegalMove("malformed", f"an action is from 0 to {len(self.actions) - 1}, not {brief(number)}")
        raise IllegalMove("not_now", f"action {number}, {self.actions[number]!r}, is masked out")

    def _sketch(self, view: Mapping[str, Any]) -> Sketch:
        sketch = Sketch(view, self._scheme.pack)
        sketch.seats("turn", view["turn"])
        sketch.by_seat("scores", view["scores"], self._scheme.most_points)
        sketch.number("deals", view["deals"], 25)
        self._scheme.draw(view, sketch)
        return sketch

    def actions_of(self, view: Mapping[str, Any], move: str) -> list[int]:
        return [self._number[self._scheme.action_for(move, view)]]

    def choose(self, view: Mapping[str, Any], agent: Any) -> str:
        return self.move(view, agent(self.observe(view)))
