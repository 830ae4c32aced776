"""Match equity in tavla: what a game's chances are worth at the present score, with the cube or without.

A cubeful equity is Janowski's blend of two models: a dead cube, which is never turned, and a live one, which is turned
at just the right moment. The match-equity table is that same blend at the opening position, score by score.
"""

from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np

from kahvehane.bots.boards.tavla_net import KATMERLI, MARS, SWAPPED, WIN
from kahvehane.games.boards.tavla_board import Side, is_race
from kahvehane.games.boards.tavla_cube import game_score, is_crawford, may_double
from kahvehane.sim.boards.tavla_plays import ODDS
from kahvehane.sim.compiled import Array

MARS_RATE, KATMERLI_RATE = 0.27, 0.01
"""How many games between ustas end in a mars or more, and in a katmerli."""
OPENING_SWING = 0.025
"""How far the first rolls usually move the chance of winning from a half."""
USUAL_EFFICIENCY = 2 / 3

Owner = Literal["nobody", "me", "them"]
_OTHER: dict[Owner, Owner] = {"nobody": "nobody", "me": "them", "them": "me"}


def turned(chances: Array) -> Array:
    """The network's chances, along the last axis, as the other side has them."""
    theirs: Array = chances[..., SWAPPED]
    theirs[..., WIN] = 1 - theirs[..., WIN]
    return theirs


def averaged(chances: Array) -> Array:
    """Over every roll, of chances that have an axis for each."""
    return averaged(ODDS @ chances) if chances.ndim > 1 else chances


def efficiency(mine: Side, theirs: Side) -> float:
    """The live model's share of the blend. A race swings further in a roll, so the right moment is easier to miss."""
    return 0.6 if is_race(mine, theirs) else USUAL_EFFICIENCY


def chances_of(win: Any, mars_rate: float = MARS_RATE, marsed_rate: float = MARS_RATE) -> Array:
    """The network's five chances, from that of winning and the shares of wins and of losses that are a mars."""
    mars, marsed, triple = win * mars_rate, (1 - win) * marsed_rate, KATMERLI_RATE / MARS_RATE
    return np.stack([win, mars, marsed, mars * triple, marsed * triple], axis=-1)


class Stakes(NamedTuple):
    """What a game is played for, from one side. An equity is that side's chance of winning the match.

    Chances may have any axes before their last, so that a whole tree of rolls is valued at once.
    """

    needed: int
    they_need: int
    katmerli: bool = False
    has_cube: bool = False
    crawford: bool = False
    cube: int = 1
    owner: Owner = "nobody"

    @property
    def theirs(self) -> "Stakes":
        return self._replace(needed=self.they_need, they_need=self.needed, owner=_OTHER[self.owner])

    @property
    def doubled(self) -> "Stakes":
        """Once my double has been taken."""
        return self._replace(cube=2 * self.cube, owner="them")

    @property
    def may_double(self) -> bool:
        return self.has_cube and may_double(self.cube, self.owner == "them", self.crawford, self.needed)

    def won(self, worth: int) -> float:
        """The equity after winning a game of this worth."""
        left = self.needed - game_score(min(worth, 2 + self.katmerli), self.cube)
        # Scores are counted down from a target of 0.
        crawford = is_crawford(-min(self.needed, self.they_need), -min(left, self.they_need), 0)
        return match_equity(Stakes(left, self.they_need, self.katmerli, self.has_cube, crawford))

    def lost(self, worth: int) -> float:
        return 1 - self.theirs.won(worth)

    def normalised(self, equity: Any) -> Any:
        """An equity on the scale where winning a plain game is 1, and losing one is -1."""
        won, lost = self.won(1), self.lost(1)
        return (2 * equity - won - lost) / (won - lost)

    def weights(self) -> Array:
        """What each of the chances is worth if the cube stays as it is, when a plain win and loss are two apart."""
        won, lost = [self.won(worth) for worth in (1, 2, 3)], [self.lost(worth) for worth in (1, 2, 3)]
        steps = [won[0] - lost[0], won[1] - won[0], lost[1] - lost[0], won[2] - won[1], lost[2] - lost[1]]
        weights: Array = 2 * np.array(steps) / steps[WIN]
        return weights

    def before_roll(self, chances: Array, rolls: int, live: float) -> Any:
        """My equity when I am to roll, and double first if I should. The chances have an axis for each of `rolls`."""
        held = self.rolling(chances, rolls, live)
        if not self.may_double:
            return held
        return np.maximum(held, np.minimum(self.doubled.rolling(chances, rolls, live), self.won(1)))

    def rolling(self, chances: Array, rolls: int, live: float) -> Any:
        """My equity when I roll with the cube as it is."""
        if rolls:
            return (1 - self.theirs.before_roll(turned(chances), rolls - 1, live)) @ ODDS
        if self.needed <= self.cube and self.theirs.may_double:
            # A double costs them nothing, so they will not wait for the right moment.
            return 1 - self.theirs.before_roll(turned(chances), 0, live)
        return self._blend(chances, live)

    def _blend(self, chances: Array, live: float) -> Any:
        win, theirs = chances[..., WIN], self.theirs
        low, high = 1 - theirs._average_win(turned(chances)), self._average_win(chances)
        dead = low + win * (high - low)
        # A live cube's equity runs straight between the points at which each side would cash.
        start, at_start = self._drop_point(chances)
        end, at_end = (self._cash_point(chances), self.won(1)) if self.may_double else (1, high)
        straight = low + (at_start - low) * _share(win, 0, start) + (at_end - at_start) * _share(win, start, end)
        return dead + live * (straight + (high - at_end) * _share(win, end, 1) - dead)

    def _average_win(self, chances: Array) -> Any:
        """My equity given that I win, as often by a mars as the chances have it."""
        mars, katmerli = (_share(chances[..., kind], 0, chances[..., WIN]) for kind in (MARS, KATMERLI))
        return self.won(1) + mars * (self.won(2) - self.won(1)) + katmerli * (self.won(3) - self.won(2))

    def _drop_point(self, chances: Array) -> tuple[Any, Any]:
        """The chance of winning at which I am as good as beaten with a live cube, and my equity there."""
        if self.theirs.may_double:
            return 1 - self.theirs._cash_point(turned(chances)), self.lost(1)
        return 0, 1 - self.theirs._average_win(turned(chances))

    def _cash_point(self, chances: Array) -> Any:
        """The chance of winning above which they must drop my double."""
        start, at_start = self.doubled._drop_point(chances)
        return start + (1 - start) * _share(self.won(1), at_start, self.doubled._average_win(chances))


def _share(value: Any, start: Any, end: Any) -> Any:
    """How far a value is from `start` towards `end`, from 0 to 1."""
    return np.minimum(np.maximum((value - start) / np.maximum(end - start, 1e-12), 0), 1)


@cache
def match_equity(stakes: Stakes) -> float:
    """The match-equity table: the chance of winning the match between equal players, as a game begins."""
    if min(stakes.needed, stakes.they_need) <= 0:
        return float(stakes.needed <= 0)
    if stakes.needed > stakes.they_need:
        return 1 - match_equity(stakes.theirs)
    openings = chances_of(0.5 + np.array([-OPENING_SWING, OPENING_SWING]))
    return float(stakes.rolling(openings, 0, USUAL_EFFICIENCY).mean())
