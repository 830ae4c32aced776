"""The last tricks, solved: with all hands open, each side plays for the best lead over the others."""

import numpy as np
from numba import float64, int64

from kahvehane.bots.compiled import Array, compilable, kernel
from kahvehane.bots.tricks.deals import DEAL, PILES, Deal, first_run, put

LAST_TRICKS = 4
_DEPTH = LAST_TRICKS * PILES + 1


@compilable
def _lead(end: Deal, seat: int, payoffs: Array, radix: int) -> float:
    sides, own, total = len(payoffs), 0.0, 0.0
    for side in range(sides):
        payoff = payoffs[side, end.tally[side] + radix * end.tally[side ^ 2]]
        own, total = payoff if side == seat or side + sides == seat else own, total + payoff
    return own * sides - total


@compilable
def _solve(line: Array, best: Array, leads: Array, payoffs: Array, radix: int) -> int:
    """From `line[0]`, leave the end of best play in `best[0]`, and return the cards tried.

    A recursion unrolled: `line` is its stack, in which `allowed` keeps the cards yet to try.
    """
    depth, tried = 0, 0
    leads[0] = -np.inf
    while True:
        deal = line[depth]
        if deal.left and deal.allowed:
            run = first_run(deal, deal.allowed)
            deal.allowed ^= run
            depth, tried = depth + 1, tried + 1
            line[depth], leads[depth] = deal, -np.inf
            put(line[depth], run & -run)
            while line[depth].left == 1:
                put(line[depth], line[depth].allowed)
            continue
        if not deal.left:
            best[depth] = deal
        if not depth:
            return tried
        depth -= 1
        lead = _lead(best[depth + 1], line[depth].turn, payoffs, radix)
        if lead > leads[depth]:
            best[depth], leads[depth] = best[depth + 1], lead


@kernel((DEAL, int64[::1], float64[:, ::1], int64, int64, DEAL))
def solve(deals: Array, cards: Array, payoffs: Array, radix: int, work: int, ends: Array) -> int:
    """Write in `ends`, card after card, how each deal ends. It stops once it has tried `work` cards, and returns how
    many deals it has solved. None may have more than `LAST_TRICKS` left.

    `payoffs` has a row for each side, by the tally of its first seat plus `radix` times that of the seat opposite.
    """
    line, best, leads = np.empty(_DEPTH, DEAL), np.empty(_DEPTH, DEAL), np.empty(_DEPTH)
    for number in range(len(deals)):
        for place in range(len(cards)):
            line[0] = deals[number]
            put(line[0], cards[place])
            work -= _solve(line, best, leads, payoffs, radix)
            ends[place * len(deals) + number] = best[0]
        if work <= 0:
            return number + 1
    return len(deals)
