"""The one match equity: what a deal's points do for the chance of winning the match.

The deals still to come add a spread of luck that grows as the root of their number, and each side's chance is a
softmax of the totals on that scale. Points are arrays whose last axis is the side, as the score sheet has them.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kahvehane.sim.compiled import Array, kernel
from kahvehane.sim.contract import View

Worth = Callable[[Array], Array]
"""From points to what each result is worth to the viewer, in points. More is better."""

SOFTNESS = 0.6
"""Of the spread of the deals to come: the scale of the logistic curve that turns a lead into a chance of winning."""
FOR_THE_POINTS = 0.07
"""What a point is worth in itself, beside one that bears on an even match. It keeps play sane when all is decided."""
NO_LIMIT = 1e9


class Race(NamedTuple):
    """How a game's scores move."""

    spread: float
    """The standard deviation of a side's lead in one deal."""
    pace: float = 1
    """How fast the highest total grows a deal, where there is a target."""
    target: float | None = None
    deals: float | None = None
    """The total and the number of deals that end a match, if not the options of those names."""
    winners: int = 1
    """How many sides win: one, or two."""


def deal_lead(view: View) -> Worth:
    """The viewer's side's points over the average rival's."""

    def lead(points: Array) -> Array:
        sides, sign = points.shape[-1], -1 if view["lowest_wins"] else 1
        return np.asarray(points @ (sign * np.where(np.arange(sides) == view["seat"] % sides, 1, -1 / (sides - 1))))

    return lead


def own_points(view: View) -> Worth:
    """The viewer's side's points, turned so that more is better."""
    return lambda points: points[..., view["seat"] % points.shape[-1]] * (-1 if view["lowest_wins"] else 1)


def match_equity(view: View, race: Race) -> Worth:
    """The viewer's chance of winning the match, scaled so that in an even match a point is worth about 1."""
    target = float(race.target or view["options"].get("target") or NO_LIMIT)
    to_come = float(race.deals or view["options"].get("deals") or NO_LIMIT) - view["deals"] - 1
    scale, sign, lead = SOFTNESS * race.spread, -1 if view["lowest_wins"] else 1, deal_lead(view)
    stake = 4 * scale * math.sqrt(1 + min(max((target - max(view["scores"])) / race.pace, 0), to_come))

    def worth(points: Array) -> Array:
        sides = points.shape[-1]
        totals, chances = (points + view["scores"][:sides]).reshape(-1, sides), np.empty(points.shape[:-1])
        win_chances(
            totals, view["seat"] % sides, sign, scale, race.pace, target, to_come, race.winners, chances.ravel()
        )
        return np.asarray(stake * chances + FOR_THE_POINTS * lead(points))

    return worth


@kernel("(float64[:, ::1], int64, int64, float64, float64, float64, float64, int64, float64[::1])")
def win_chances(
    totals: Array,
    side: int,
    sign: int,
    scale: float,
    pace: float,
    target: float,
    to_come: float,
    winners: int,
    chances: Array,
) -> None:
    odds = np.empty(totals.shape[1])
    for result in range(len(totals)):
        highest = -np.inf
        for each in range(totals.shape[1]):
            highest = max(highest, totals[result, each])
        left = min(0.5 + (target - highest) / pace, to_come) if highest < target else 0.0
        steepness, total = sign / (scale * math.sqrt(left + 0.005)), 0.0
        for each in range(totals.shape[1]):
            gap = (totals[result, each] - totals[result, side]) * steepness
            odds[each] = 1.0 if each == side else math.exp(min(gap, 30.0))
            total += odds[each]
        chances[result] = 1 / total
        # To come second is to be first among the rest, once a rival has been.
        for rival in range(totals.shape[1] if winners > 1 else 0):
            if rival != side:
                chances[result] += odds[rival] / total / (total - odds[rival])
