"""Looking ahead in tavla: every roll, answered by the play that the network likes best."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from kahvehane.bots.boards.tavla_bearoff import rolls_needed
from kahvehane.bots.boards.tavla_judgement import judge
from kahvehane.bots.boards.tavla_net import DESK, NETWORK, OUTCOMES, SWAPPED, WIN, best_replies, judge_all
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, OFF, Side
from kahvehane.sim.boards.tavla_plays import DICE, ODDS
from kahvehane.sim.compiled import Array

Position = tuple[Side, Side]
"""The side that has just moved, then the other."""

WINDOWS = {1: 0.14, 2: 0.07}
"""By depth in rolls: only plays that are within so many points of the best so far are looked into."""
TIE_BREAK = 0.00005
"""When the game is all but decided the network sees no difference between plays, and rules of thumb still do."""
MARS_RATE = 0.27
"""How many games between ustas end in a mars."""


@cache
def match_chance(needed: int, they_need: int) -> float:
    """Of winning the match, between games, for equal players who need so many points."""
    if min(needed, they_need) <= 0:
        return float(needed <= 0)
    return sum(
        odds * (match_chance(needed - points, they_need) + match_chance(needed, they_need - points)) / 2
        for points, odds in ((1, 1 - MARS_RATE), (2, MARS_RATE))
    )


def point_stakes(katmerli: bool) -> Array:
    """What each of the network's chances is worth, in points, above losing one."""
    return np.array([2.0, 1, -1, katmerli, -katmerli])


def match_stakes(needed: int, they_need: int, katmerli: bool) -> Array:
    """The same for the chance of winning the match, scaled so that a plain win and loss are still two apart."""
    won = [match_chance(needed - points, they_need) for points in (1, 2, 2 + katmerli)]
    lost = [match_chance(needed, they_need - points) for points in (1, 2, 2 + katmerli)]
    steps: Array = np.array([won[0] - lost[0], won[1] - won[0], lost[1] - lost[0], won[2] - won[1], lost[2] - lost[1]])
    steps *= 2 / steps[WIN]
    return steps


class Search:
    def __init__(self, stakes: Array) -> None:
        self._desks = np.zeros(1, DESK)
        self._tools = NETWORK.weights(), self._desks, rolls_needed()
        self._stakes = stakes
        self._their_stakes = -stakes[SWAPPED]
        self._their_stakes[WIN] = stakes[WIN]

    @property
    def work(self) -> int:
        """How many positions have been valued in looking ahead."""
        return int(self._desks[0].valued)

    def at_a_glance(self, plays: Sequence[Position]) -> dict[Position, float]:
        return {play: self.worth(play, each) for play, each in zip(plays, self._glance(plays), strict=True)}

    def _glance(self, plays: Sequence[Position]) -> Array:
        chances = np.empty((len(plays), OUTCOMES), np.float32)
        judge_all(*self._tools, np.array(plays, np.int8), chances)
        return chances

    def ahead(self, play: Position, depth: int) -> float:
        """What a play is worth after the next `depth` rolls."""
        return self.worth(play, self.chances(play, depth))

    def chances(self, play: Position, depth: int) -> Array:
        """Of the side that has made a play, after the next `depth` rolls."""
        if play[0][OFF] == CHECKERS:
            return np.asarray(self._glance([play])[0])
        return self._chances(np.array(play, np.int8), depth, theirs=True)

    def best(self, plays: Sequence[Position], budget: float) -> Position:
        """The likelier plays are looked into first, and a depth is begun only if two of them can be afforded."""
        worths, cost = self.at_a_glance(plays), 0.0
        for depth, window in WINDOWS.items():
            ranked = sorted(worths, key=worths.__getitem__, reverse=True)
            close = [play for play in ranked if worths[play] > worths[ranked[0]] - window]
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

    def worth(self, play: Position, chances: Array) -> float:
        return float(self._stakes @ chances) - 1 + TIE_BREAK * judge(*play)

    def _chances(self, board: Array, depth: int, theirs: bool) -> Array:
        """For the side that has just moved. `theirs` says whose roll it is."""
        replies, chances = np.empty((len(DICE), 2, BAR + 1), np.int8), np.empty((len(DICE), OUTCOMES), np.float32)
        stakes = self._their_stakes if theirs else self._stakes
        best_replies(*self._tools, board, stakes, replies, chances)
        for roll, reply in enumerate(replies) if depth > 1 else ():
            if reply[0, OFF] < CHECKERS:
                chances[roll] = self._chances(reply, depth - 1, not theirs)
        turned: Array = (ODDS @ chances)[SWAPPED]
        turned[WIN] = 1 - turned[WIN]
        return turned
