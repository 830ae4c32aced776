"""The kinds of player that a seat at Blöf may turn out to be. Each has one habit of doubting and one of throwing."""

from itertools import product
from math import comb, prod
from typing import Any

import numpy as np

from kahvehane.games.matching.blof import MOST
from kahvehane.sim.compiled import Array

HELD = np.arange(MOST + 1)
"""How many cards of one rank a hand may have, and how many a turn may throw."""
OVERCLAIMED = MOST + 1
"""Piles of this size or more count alike."""
NEARLY_OUT = 2
SURE = 256
"""Kernels have chances in 256ths."""
A_HAND = 0.3
"""About the share of the unseen cards that one rival holds."""

# A habit of doubting is one of each of these, which come with how common they are.
WHIMS = {0.01: 0.25, 0.07: 0.15, 0.15: 0.2, 0.3: 0.15, 0.5: 0.1, 0.75: 0.05, 0.99: 0.1}
"""The chance of calling a throw for no reason."""
REASONS = {"none": 0.17, "impossible": 0.38, "overclaimed": 0.25, "barely possible": 0.1, "big": 0.1}
WATCHFUL = {0.0: 0.7, 0.8: 0.3}
"""The chance of calling a thrower that is nearly out."""
INSIGHTS = {0.0: 0.8, 0.5: 0.2}
"""The chance of seeing through a bluff, as one does who remembers the cards."""

# And so is a habit of throwing.
BLUFFS = {0.01: 0.25, 0.25: 0.25, 0.55: 0.25, 0.97: 0.25}
"""The chance of throwing without a card of the rank."""
PADS = {0.01: 0.65, 0.3: 0.23, 0.9: 0.12}
"""The chance of throwing stray cards though it has true ones."""
STRAYS = {(0.94, 0.04, 0.01, 0.01): 0.55, (0.45, 0.35, 0.15, 0.05): 0.33, (0.05, 0.1, 0.15, 0.7): 0.12}
"""The chances of one to four stray cards."""
WILD = 0.03
"""How common it is to throw with no regard for the rank."""


def _doubts(whim: float, reason: str, watchful: float, insight: float) -> Array:
    held, count, pile, nearly_out, false = np.indices((len(HELD), len(HELD), OVERCLAIMED + 1, 2, 2), sparse=True)
    impossible = held + count > MOST
    has_reason = {
        "none": held < 0,
        "impossible": impossible,
        "overclaimed": held + pile > MOST,
        "barely possible": held + count >= MOST,
        "big": impossible | (count >= 3),
    }[reason]
    lets_be = (1 - whim) * (1 - 0.96 * has_reason) * (1 - watchful * nearly_out) * (1 - insight * false)
    return np.broadcast_to(np.minimum(1 - lets_be, 0.995), np.broadcast(held, count, pile, nearly_out, false).shape)


def _throws(bluff: float, pad: float, strays: tuple[float, ...]) -> Array:
    """By cards of the rank held, cards thrown and true cards among them, on a pile that another started."""
    chances = np.zeros((len(HELD),) * 3)
    chances[0, 0, 0], chances[0, 1:, 0] = 1 - bluff, np.multiply(bluff, strays)
    for held in range(1, len(HELD)):
        chances[held, 0, 0] = 0.03
        chances[held, held, held] += 0.9 * (1 - pad)
        chances[held, 1, 1] += 0.07 * (1 - pad)
        for count, chance in enumerate(strays, 1):
            chances[held, min(MOST, held + count), held] += 0.6 * pad * chance
            chances[held, count, 0] += 0.37 * pad * chance
    return chances


def _with_leads(follows: Array, chosen: list[float]) -> Array:
    """One that leads cannot pass, and has `chosen` the rank by how many it holds, which tells of that too."""
    held, count, true = np.indices(follows.shape)
    # Nothing is ruled out, since people do all sorts of things.
    follows = follows + 0.002 * ((true <= held) & (true <= count))
    follows /= follows.sum(axis=(1, 2), keepdims=True)
    leads = follows * (count > 0)
    leads *= (chosen / (_binomial(MOST) @ chosen) / leads.sum(axis=(1, 2)))[:, None, None]
    return np.array([follows, leads])


def _wild() -> Array:
    chances = np.zeros((len(HELD),) * 3)
    chances[..., 0], chances[1:, 1:, 1] = 0.2, 0.03
    return _with_leads(chances, [1.0] * len(HELD))


def _binomial(unseen: int) -> Array:
    return np.array([comb(unseen, held) * A_HAND**held * (1 - A_HAND) ** (unseen - held) for held in range(len(HELD))])


def _commonness(*traits: dict[Any, float]) -> Array:
    return np.array([prod(shares) for shares in product(*(trait.values() for trait in traits))])


def evenly(chances: Array) -> Array:
    """`SURE` places in `chances`, in which each has its share."""
    shares = np.cumsum(chances)
    return np.asarray(shares.searchsorted((np.arange(SURE) + 0.5) / SURE * shares[-1]))


DOUBTS = np.array([_doubts(*habit) for habit in product(WHIMS, REASONS, WATCHFUL, INSIGHTS)])
"""The chance of a call: by habit, cards of the rank held, cards thrown, the pile's size with them, whether the thrower
is nearly out, and whether the throw is false."""
RISKS = np.einsum("oh,dh...->do...", np.array([_binomial(MOST - own) for own in range(len(HELD))]), DOUBTS)
"""The same as the thrower sees it, by the cards of the rank that it holds itself."""
THROWS = np.array(
    [
        *(
            _with_leads(_throws(bluff, pad, strays), [0.003 + 0.05 * pad, 0.1, 0.4, 0.8, 1])
            for bluff, pad, strays in product(BLUFFS, PADS, STRAYS)
        ),
        _wild(),
    ]
)
"""The chance of a turn: by habit, whether it leads, cards of the rank held, cards thrown, and true cards among them."""
USUAL_DOUBTS = _commonness(WHIMS, REASONS, WATCHFUL, INSIGHTS)
USUAL_THROWS = np.append(_commonness(BLUFFS, PADS, STRAYS) * (1 - WILD), WILD)
_THROWN = np.einsum("h,tlhcr->tlcr", _binomial(MOST), THROWS)[:, :, 1:]
LIES = 1 - np.trace(_THROWN, 1, 2, 3) / _THROWN.sum(axis=(2, 3))
"""The share of throws that are false, by habit and whether it leads."""
