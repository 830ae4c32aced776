"""Pinik's melds in the compiled model, from the rules' table of them."""

import numpy as np

from kahvehane.games.tricks.pinik_melds import KINDS
from kahvehane.sim.compiled import compilable
from kahvehane.sim.tricks.state import PINIK_BIT, SUIT_NAMES

_CARDS = np.array([[sum(map(PINIK_BIT.__getitem__, kind.cards)) for kind in KINDS[suit]] for suit in SUIT_NAMES])
_POINTS = np.array([(0, *kind.points) for kind in KINDS["S"]])
_RUN, _TRUMP_MARRIAGE = map([kind.code for kind in KINDS["S"]].index, ("run", "trump_marriage"))


@compilable
def _copies(hand: int, cards: int) -> int:
    """How many times over a hand holds all of these cards."""
    once, twice, thrice = hand | hand >> 1 | hand >> 2, hand >> 1 | hand >> 2, hand & hand >> 1 | hand >> 2
    return (not cards & ~once) + (not cards & ~twice) + (not cards & ~thrice) + (not cards & ~hand >> 2)


@compilable
def meld_points(hand: int, trumps: int) -> int:
    points, runs = 0, _copies(hand, _CARDS[trumps, _RUN])
    for kind in range(len(_POINTS)):
        points += _POINTS[kind, _copies(hand, _CARDS[trumps, kind]) - runs * (kind == _TRUMP_MARRIAGE)]
    return points


@compilable
def meld_cards(hand: int, trumps: int) -> int:
    """The fewest cards that make a hand's melds."""
    shown = 0
    for copy in range(4):
        layer = 0
        for cards in _CARDS[trumps]:
            layer |= cards if _copies(hand, cards) > copy else 0
        shown += layer
    return shown
