"""Looking ahead in tavla: every roll, answered by the play that the network likes best."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from kahvehane.bots.boards.tavla_bearoff import rolls_needed
from kahvehane.bots.boards.tavla_equity import Stakes, averaged, efficiency, turned
from kahvehane.bots.boards.tavla_judgement import judge
from kahvehane.bots.boards.tavla_net import DESK, NETWORK, OUTCOMES, SWAPPED, WIN, best_replies, judge_all
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, OFF
from kahvehane.games.boards.tavla_turns import Position
from kahvehane.sim.boards.tavla_plays import DICE
from kahvehane.sim.compiled import Array

FILTERS = {1: (12, 0.12), 2: (5, 0.05)}
"""By depth in rolls: at most so many plays are looked into, and only those within so many points of the best so far.
Wider filters cost more and seldom change the play."""
TIE_BREAK = 0.00005
"""When the game is all but decided the network sees no difference between plays, and rules of thumb still do."""
CUBELESS_SHARE = 0.01
"""Plays that all let the rival cash are alike by the cube, but the rival may fail to."""


def point_weights(katmerli: bool) -> Array:
    """What each of the network's chances is worth, in points, above losing one."""
    return np.array([2.0, 1, -1, katmerli, -katmerli])


class Search:
    """It values plays by `weights` on the network's chances, or if there is a cube by the `stakes` of their player.

    Either way the replies that it foresees are picked by the weights alone. A position has the side that has just moved
    first.
    """

    def __init__(self, weights: Array, stakes: Stakes | None = None) -> None:
        self._desks = np.zeros(1, DESK)
        self._tools = NETWORK.weights(), self._desks, rolls_needed()
        self._weights, self._stakes = weights, stakes if stakes and stakes.has_cube else None
        self._their_weights = -weights[SWAPPED]
        self._their_weights[WIN] = weights[WIN]

    @property
    def work(self) -> int:
        """How many positions have been valued in looking ahead."""
        return int(self._desks[0].valued)

    def at_a_glance(self, plays: Sequence[Position]) -> dict[Position, float]:
        worths = self._worths(self._judged(plays), 0, plays[0])
        return {play: float(worth) + TIE_BREAK * judge(*play) for play, worth in zip(plays, worths, strict=True)}

    def ahead(self, play: Position, depth: int) -> float:
        """What a play is worth after the next `depth` rolls."""
        return self.worth(play, self.chances(play, depth)) + TIE_BREAK * judge(*play)

    def worth(self, play: Position, chances: Array) -> float:
        """From the play's `chances`, at any depth."""
        return float(self._worths(chances, chances.ndim - 1, play))

    def chances(self, position: Position, depth: int, theirs: bool = True) -> Array:
        """For the side that has just moved, with an axis for each of the next `depth` rolls, if the game goes on.

        `theirs` says whether the first of those is the rival's.
        """
        if not depth or position[0][OFF] == CHECKERS:
            return np.asarray(self._judged([position])[0])
        return self._after_rolls(np.array(position, np.int8), depth, theirs)

    def best(self, plays: Sequence[Position], budget: float) -> Position:
        """The likelier plays are looked into first, and a depth is begun only if two of them can be afforded."""
        worths, cost = self.at_a_glance(plays), 0.0
        for depth, (most, window) in FILTERS.items():
            ranked = sorted(worths, key=worths.__getitem__, reverse=True)
            close = [play for play in ranked[:most] if worths[play] > worths[ranked[0]] - window]
            if len(close) == 1 or self.work + 2 * cost > budget:
                break
            worths, began = {}, self.work
            for play in close:
                worths[play] = self.ahead(play, depth)
                cost = (self.work - began) / len(worths)
                if len(worths) > 1 and self.work + cost > budget:
                    break
            cost *= len(DICE)
        return max(worths, key=worths.__getitem__)

    def _worths(self, chances: Array, rolls: int, position: Position) -> Any:
        cubeless = (averaged(chances) if rolls else chances) @ self._weights - 1
        if not self._stakes:
            return cubeless
        theirs = self._stakes.theirs.before_roll(turned(chances), rolls, efficiency(*position))
        return CUBELESS_SHARE * cubeless + (1 - CUBELESS_SHARE) * self._stakes.normalised(1 - theirs)

    def _judged(self, plays: Sequence[Position]) -> Array:
        chances = np.empty((len(plays), OUTCOMES), np.float32)
        judge_all(*self._tools, np.array(plays, np.int8), chances)
        return chances.astype(np.float64)

    def _after_rolls(self, board: Array, depth: int, theirs: bool) -> Array:
        replies, first = np.empty((len(DICE), 2, BAR + 1), np.int8), np.empty((len(DICE), OUTCOMES), np.float32)
        best_replies(*self._tools, board, self._their_weights if theirs else self._weights, replies, first)
        if depth == 1:
            return turned(first.astype(np.float64))
        chances = np.empty((len(DICE),) * depth + (OUTCOMES,))
        for roll, reply in enumerate(replies):
            chances[roll] = (
                first[roll] if reply[0, OFF] == CHECKERS else self._after_rolls(reply, depth - 1, not theirs)
            )
        return turned(chances)
