"""Worlds by the thousand: each is stirred out of the last by swapping unseen cards, leaning towards hands that fit what
their seats have said (a Metropolis chain). What is certain is never broken, and what is likely is never insisted on."""

from typing import Annotated

import numpy as np
from numba import int64

from kahvehane.bots.compiled import Array, below, compilable, inlined, kernel, random_state
from kahvehane.bots.structs import record_of
from kahvehane.bots.tricks.counts import (
    LENGTH,
    in_suit,
    likely_tricks,
    longest_suit,
    meld_points,
    pinik_points,
    pinik_trumps,
)
from kahvehane.bots.tricks.deals import PILES, place_of

NOTHING, TRICKS, BURIED, PINIK_BID, MELDS = range(5)
"""What a clue is about."""
UNNAMED = -1
IMPOSSIBLE = 20
"""The least misfit of a Pinik hand with a meld that its seat did not show."""
_A_TRICK, _A_TRUMP_SHORT, _A_BURIED_WINNER, _PINIK_POINT, _MOST_DOUBT = 1.8, 2.0, 2.5, 1 / 40, 6.0
"""Misfits: each 1 makes a hand e times less likely."""
_ACES_AND_KINGS = 3 << 11
LEAN = 1 / 64
_TOLERANCES = -np.log((np.arange(1024) + 0.5) / 1024)
"""One of these at random is as likely to exceed a misfit as the chain should be to accept it."""


class Clue:
    """About one pile, with the cards that have been played from it."""

    about: int
    lacks: int
    played: int
    trumps: int
    """A suit's number; if it is `UNNAMED`, the hand is counted with its own best."""
    chose: int
    """Whether this seat named them."""
    least: float
    most: float
    """The bounds of its count, in tricks or in Pinik's points."""
    leans: Annotated[Array, 64]
    """By a card's place, the log of how much likelier the seat's plays make it to lie here, in units of `LEAN`."""


CLUE = record_of(Clue)


@compilable
def _misfit(clue: Clue, cards: int) -> float:
    hand, misfit = cards + clue.played, 0.0
    if clue.about == TRICKS:
        best = longest_suit(hand) if clue.chose or clue.trumps == UNNAMED else clue.trumps
        trumps = best if clue.trumps == UNNAMED else clue.trumps
        tricks = likely_tricks(hand, trumps)
        misfit = _A_TRICK * max(clue.least - tricks, tricks - clue.most, 0.0)
        misfit += _A_TRUMP_SHORT * float(LENGTH[in_suit(hand, best)] - LENGTH[in_suit(hand, trumps)])
    elif clue.about == BURIED:
        for suit in range(4):
            winners = in_suit(hand, suit) & (-1 if suit == clue.trumps else _ACES_AND_KINGS)
            misfit += _A_BURIED_WINNER * float(LENGTH[winners])
    elif clue.about == PINIK_BID:
        points = pinik_points(hand, pinik_trumps(hand))
        misfit = min(_PINIK_POINT * max(clue.least - points, points - clue.most, 0.0), _MOST_DOUBT)
    elif clue.about == MELDS:
        misfit = meld_points(hand, clue.trumps) - clue.most
        if clue.chose and pinik_trumps(hand) != clue.trumps:
            misfit += _A_TRUMP_SHORT
    return misfit


@inlined
def _swap(world: Array, cards: Array, homes: Array, one: int, other: int) -> None:
    change = cards[other] - cards[one]
    world[homes[one]] += change
    world[homes[other]] -= change
    cards[one], cards[other] = cards[other], cards[one]


@inlined
def _gain(here: Clue, there: Clue, arrives: int, leaves: int) -> int:
    """In leans, from a swap between two piles."""
    come, go = place_of(arrives), place_of(leaves)
    gain: int = here.leans[come] - here.leans[go] + there.leans[go] - there.leans[come]
    return gain


@kernel((int64[::1], int64[::1], int64[::1], CLUE, int64, int64[:, ::1]))
def stir(world: Array, cards: Array, homes: Array, clues: Array, seed: int, worlds: Array) -> float:
    """Fill `worlds`, and return the worst misfit in the last. The unseen `cards` lie in the piles `homes` of `world`.

    Three cards change places at a time, since three hands that each lack a suit may have no two to swap.
    """
    state, count, misfits, after = random_state(seed), len(cards), np.empty(PILES), np.empty(PILES)
    for pile in range(PILES):
        misfits[pile] = _misfit(clues[pile], world[pile])
    for number in range(len(worlds)):
        for _ in range(count // 2 + min(count, 4)):
            first, second, third = below(state, count), below(state, count), below(state, count)
            one, two, three = clues[homes[first]], clues[homes[second]], clues[homes[third]]
            gain = _gain(one, two, cards[second], cards[first])
            _swap(world, cards, homes, first, second)
            gain += _gain(two, three, cards[third], cards[second])
            _swap(world, cards, homes, second, third)
            if not (cards[first] & one.lacks | cards[second] & two.lacks | cards[third] & three.lacks):
                changed, worse = 1 << homes[first] | 1 << homes[second] | 1 << homes[third], -LEAN * gain
                for pile in range(PILES):
                    matters = changed >> pile & (clues[pile].about != NOTHING)
                    after[pile] = _misfit(clues[pile], world[pile]) if matters else misfits[pile]
                    worse += after[pile] - misfits[pile]
                if worse <= _TOLERANCES[below(state, len(_TOLERANCES))]:
                    for pile in range(PILES):
                        misfits[pile] = after[pile]
                    continue
            _swap(world, cards, homes, second, third)
            _swap(world, cards, homes, first, second)
        for pile in range(PILES):
            worlds[number, pile] = world[pile]
    return float(max(misfits[0], misfits[1], misfits[2], misfits[3]))
