"""What each rival at Pişti holds, and how it plays, by Bayes' rule.

A rival's choice depends on no hand but its own. So the deal is replayed with every *holding* that it may have left, by
rank, and each is weighed by how likely a sharp player, or a plain one, would have been to play as it did.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numba import float64, int64

from kahvehane.bots.matching.pisti_network import ALIKE, SLACK, rate
from kahvehane.bots.matching.pisti_playout import ROLLOUTS, play, rate_plainly
from kahvehane.bots.nets.policy import RATINGS, Ratings, chance_of
from kahvehane.bots.search.rollouts import Search
from kahvehane.games.matching.pisti import HAND, TABLE, PistiView, lies_face_down
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable, kernel
from kahvehane.sim.contract import NONE, after
from kahvehane.sim.matching.cards import CARDS, IN_A_SUIT, NUMBER, OF_RANK, RANK_OF, SUIT_COUNT, mask_of
from kahvehane.sim.matching.pisti import Pisti, worth
from kahvehane.sim.records import twin

SHARP, PLAIN = range(2)
STYLES = np.array([0.75, 0.25])
"""How common each is."""
RIVALS_SLACK = 0.7
"""A rival is taken to play a card e times less often for each such loss of rating."""
WHIMS = np.array([0.02, 0.05])
"""By style, how often it is taken to play any card at all."""

_HOLDINGS = [each for cards in range(HAND) for each in combinations_with_replacement(range(IN_A_SUIT), cards)]
RANKS_HELD = np.array([each + (NONE,) * (HAND - len(each)) for each in _HOLDINGS], np.int8)
COPIES = (RANKS_HELD[:, :, None] == np.arange(IN_A_SUIT)).sum(axis=1).astype(float)
"""By holding and rank."""
STARTS = np.searchsorted(COPIES.sum(axis=1), np.arange(HAND + 1))
"""Where the holdings of each size begin."""
HAS = np.minimum(COPIES, 1)
WAYS = np.array([[comb(out, copies) for copies in range(HAND)] for out in range(SUIT_COUNT + 1)], float)
"""By the unseen cards of a rank, the ways to hold so many."""
_COPIES = COPIES.astype(int)
FITTINGS = 3
"""The rounds of proportional fitting."""


@compilable
def _rewind(state: Pisti, turned_up: int, top: int) -> None:
    """To the deal's first turn, in all but the hands."""
    state.seen, state.top, state.pile_size, state.pile_points = turned_up, top, TABLE, worth(turned_up)
    state.to_play, state.stock = CARDS - TABLE, CARDS - TABLE - HAND * state.seats
    state.turn, state.first_capturer, state.last_capturer = after(state, state.dealer), NONE, NONE
    for seat in range(state.seats):
        state.hand_sizes[seat], state.captured[seat] = HAND, 0


@compilable
def _cards_of(holding: int, unseen: int) -> int:
    """Some of the unseen cards that make a holding, or `NONE` if there are too few."""
    cards = nth = 0
    while RANKS_HELD[holding, nth] != NONE:
        left = unseen & ~cards & OF_RANK[RANKS_HELD[holding, nth]]
        if not left:
            return NONE
        cards, nth = cards | 1 << first(left), nth + 1
    return cards


@compilable
def _likelihood(ratings: Ratings, card: int, style: int) -> float:
    return float((1 - WHIMS[style]) * chance_of(ratings, card, RIVALS_SLACK) + WHIMS[style] / ratings.count)


@kernel((*ROLLOUTS.types, RATINGS, int64, int64, int64[::1], float64[:, :, ::1]))
def replay(
    nets: Array,
    all_notes: Array,
    known: Array,
    all_ratings: Array,
    turned_up: int,
    top: int,
    past: Array,
    odds: Array,
) -> None:
    """Multiply `odds`, by seat, style and holding, by the likelihood of each card in `past`. Earlier hands are known,
    and count under the empty holding. It also gives the `known` state its signals, and rates the viewer's choices."""
    now, notes, ratings, state = known[0], all_notes[0], all_ratings[0], twin(known[0])
    unseen, a_hand = ~(now.seen | now.hands[now.viewer] | now.closed), HAND * now.seats
    _rewind(state, turned_up, top)
    for nth in range(len(past)):
        seat, played, later = state.turn, 0, nth
        while later < min(len(past), nth - nth % a_hand + a_hand):
            played, later = played | 1 << past[later], later + state.seats
        left = state.hand_sizes[seat] - size(played)
        for holding in range(STARTS[left], STARTS[left + 1] * (seat != now.viewer)):
            kept = _cards_of(holding, unseen)
            if kept != NONE:
                state.hands[seat] = played | kept
                card = first(state.hands[seat] & ALIKE[past[nth]])
                rate(state, nets, notes, ratings)
                odds[seat, SHARP, holding] *= _likelihood(ratings, card, SHARP)
                rate_plainly(state, notes, ratings)
                odds[seat, PLAIN, holding] *= _likelihood(ratings, card, PLAIN)
        play(state, past[nth], notes)
    for seat in range(now.seats):
        for rank in range(IN_A_SUIT):
            now.signals[seat, rank] = state.signals[seat, rank]
    rate(now, nets, notes, ratings)


def _weights(ways: Array, odds: Array, some: slice) -> Array:
    """By rank, a card's weight under which these holdings have it as often as by their odds (proportional fitting)."""
    wanted, logs = odds @ HAS[some] / odds.sum() + 1e-12, np.zeros(IN_A_SUIT)
    for _ in range(FITTINGS):
        fitted = ways * np.exp(COPIES[some] @ logs)
        logs += np.log(wanted / (fitted @ HAS[some] / fitted.sum() + 1e-12))
    return np.exp(logs)


def read_play(search: Search, view: PistiView, unseen: Sequence[int]) -> tuple[Array, dict[int, float]]:
    """Note each rival's style in a search. It gives each card's weight by seat, and the ratings, best first."""
    # A believed claim is replayed as the pişti that it was taken for.
    past = [NUMBER[each["claim"]["on"] if lies_face_down(each) else str(each["card"])] for each in view["plays"]]
    odds, ratings = np.ones((view["seats"], len(STYLES), len(COPIES))), np.zeros(1, RATINGS)
    table = mask_of(view["turned_up"]), NUMBER[view["turned_up"][-1]]
    replay(search.nets, search.notes, search.known, ratings, *table, np.array(past, np.int64), odds)
    ways = WAYS[np.bincount(RANK_OF[list(unseen)], minlength=IN_A_SUIT), _COPIES].prod(axis=1)
    search.notes["slack"] = RIVALS_SLACK
    weights, plain_chances = np.ones((view["seats"], IN_A_SUIT)), search.notes["plain_chances"][0]
    for seat, held in enumerate(view["hand_sizes"]):
        styles = STYLES * odds[seat, :, 0]
        if seat != view["seat"] and 0 < held < HAND:
            some = slice(STARTS[held], STARTS[held + 1])
            joint = styles[:, None] * odds[seat, :, some] * ways[some]
            styles, weights[seat] = joint.sum(axis=1), _weights(ways[some], joint.sum(axis=0), some)
        plain_chances[seat] = styles[PLAIN] / styles.sum() * (seat != view["seat"])
    count, cards, scores = ratings[0].item()
    best_first = np.argsort(-scores[:count], kind="stable")
    return weights[:, RANK_OF], {int(cards[nth]): SLACK * float(scores[nth]) for nth in best_first}
