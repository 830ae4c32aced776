"""Rules of thumb: how good a tavla position is for the side that has just moved, counted in pips."""

import math

from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF, Side, is_race, pips, rearmost

WON = 1000.0
RACE_SPREAD, CONTACT_SPREAD = 2.0, 6.0
"""Fitted to the network's chances in its own games."""
# fmt: off
HELD = (0,  1.5, 3, 5, 8, 10, 10,  7, 5, 4, 3, 2.5, 1.5,  2, 1, 1, 1.5, 2, 4.5,  4, 6.5, 5.5, 3.5, 2, 1.5,  0)
"""What it is worth to have closed each point."""
# fmt: on
PRIME = (0, 0, 1, 3, 8, 15, 25)
"""What so many closed points in a row are worth, with an enemy checker behind them."""
BURIED = (0, 3.5, 2.5, 1)
"""The cost of each checker on the lowest points, where it takes no more part in the fight."""


def _rolls_reaching(distance: int) -> int:
    """One bit for each of the 36 rolls that can cover this distance."""
    rolls = [(first, second) for first in range(1, 7) for second in range(1, 7)]
    return sum(
        1 << bit
        for bit, (first, second) in enumerate(rolls)
        if distance in (first, second, first + second) or (first == second and distance in (3 * first, 4 * first))
    )


SHOTS = [_rolls_reaching(distance) for distance in range(BAR + 1)]


def judge(mine: Side, theirs: Side) -> float:
    if mine[OFF] == CHECKERS:
        return WON * (1 if theirs[OFF] else 2)
    lead = pips(theirs) - pips(mine)
    if is_race(mine, theirs):
        return lead + _waste(theirs) - _waste(mine) - 4
    return 0.7 * lead + _strength(mine, theirs) - _strength(theirs, mine) - _exposure(mine, theirs)


def win_chance(mine: Side, theirs: Side) -> float:
    """A guess. The longer the game has still to go, the less a lead means."""
    spread = (RACE_SPREAD if is_race(mine, theirs) else CONTACT_SPREAD) * math.sqrt(pips(mine) + pips(theirs))
    return (1 + math.tanh(judge(mine, theirs) / spread)) / 2


def _waste(side: Side) -> float:
    """The pips that a race costs beyond the count: crossings still to make, and dice too big for the last points."""
    crossings = sum(side[point] * ((point - 1) // HOME) for point in range(HOME + 1, BAR + 1))
    in_danger_of_mars = not side[OFF]
    gaps = sum(not side[point] for point in (4, 5, 6)) if crossings else 0
    return 2 * crossings + 2 * side[1] + side[2] + 0.5 * gaps - 1.5 * side[OFF] + 3 * in_danger_of_mars


def _closed_at_home(side: Side) -> int:
    return sum(count > 1 for count in side[1 : HOME + 1])


def _strength(side: Side, other: Side) -> float:
    behind = BAR - rearmost(other)  # Only the points above the other side's last checker can block it.
    total = 2.5 * side[OFF]
    run = longest = 0
    for point in range(1, BAR):
        count = side[point]
        if count > 1 and point > behind:
            total += HELD[point] - 0.5 * max(0, count - 3)
            run += 1
            if point <= 12:
                longest = max(longest, run)
        else:
            run = 0
    if behind <= 12:
        total += PRIME[min(longest, HOME)] - sum(cost * side[point] for point, cost in enumerate(BURIED))
    stragglers = sum(side[BAR - HOME :])
    return total - 2 * stragglers + other[BAR] * (2.5 + 0.4 * _closed_at_home(side) ** 2)


def _exposure(mine: Side, theirs: Side) -> float:
    """What the next roll is expected to cost in checkers hit."""
    blots = [point for point in range(1, BAR) if mine[point] == 1]
    if not blots:
        return 0
    shooters = [BAR - place for place in range(1, BAR + 1) if theirs[place]]
    return_fare = 5 + 0.8 * _closed_at_home(theirs) ** 2
    total = 0.0
    for blot in blots:
        shots = 0
        for shooter in shooters:
            if shooter < blot:
                shots |= SHOTS[blot - shooter]
        # A hit deep in their own home costs them a checker's future, so they seldom take it.
        keenness = 0.35 if blot > BAR - 4 else 1
        total += keenness * shots.bit_count() / 36 * (0.7 * (BAR - blot) + return_fare)
    return total * (0.6 if theirs[BAR] > 1 else 1)
