"""Pişti's network. It rates a seat's cards, and between two hands it values what each side carries into the next."""

import numpy as np

from kahvehane.bots.nets.blocks import blocks_of, row_in, rows_in
from kahvehane.bots.nets.inference import add_rows, at_rest, item, outputs
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import Policy, Ratings
from kahvehane.games.matching.pisti import HAND, JACK_RANK
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE, after, relative, side_of
from kahvehane.sim.matching.cards import CARDS, IN_A_SUIT, OF_RANK, RANK_OF, WHOLE_PACK
from kahvehane.sim.matching.pisti import POINTS, Pisti
from kahvehane.sim.records import Record, fill

BLOCKS = blocks_of(
    *((5, 4, 2, 5), (3, 4, 3, 5), (7, 6, 4)),
    *((3, 7, 6, 4), (12, 7, 6), (3, 4, 3, 3, 4), (6, 5, 4, 4), (3, 3, 4, 3, 4), (3, 5, 3, 2, 2)),
    *((4, 7, 8), (4, 3, 5, 3), (4, 6, 5, 3), (4, 6, 4, 3), (21, 3, 2), (15, 3, 2, 2)),
)
HELD, TURN, PILE, TAKE, RISK, RANK, OTHERS, TIMING, RACE, HEAP, TOP, JACKS, MATCHES, MARGIN, COUNT = BLOCKS
"""Three of a seat's situation, six of a card that it may play, and six of a side's prospects."""
NETWORK = Network("pisti", (32, 1), rows=rows_in(BLOCKS), picked=12, nets=4, fixed_point=True)
"""For two, three and four seats, and for partners."""
SLACK = 0.2
"""The points that one unit of its output stands for."""
LAY, MATCH, JACK = range(3)
"""What a card does."""
NO_SIGNAL, UNLIKELY, LAID, LAID_ALONE, PASSED_UP = range(5)
"""A seat's `signals`. It is unlikely to hold a rank that was safer than one it laid, and likely to hold a pair to that.
For jacks the signal is instead the richest pile that it has left, from 0 to 3."""
ALIKE = ((RANK_OF[:, None] == RANK_OF) & (POINTS[:, None] == POINTS)) @ (1 << np.arange(CARDS))
"""By card, those of its rank and its worth."""
KIND = np.where(RANK_OF == JACK_RANK, 4, 1 + np.minimum(POINTS, 2))
"""Of a card held: by its points, or a jack. 0 is for no card."""
PILE_SIZES = np.searchsorted([0, 1, 2, 3, 5, 8], np.arange(CARDS + 1))
"""One of seven, by the cards in the pile."""
STAKES = np.searchsorted([0, 3, 6, 11, 18], np.arange(3 * CARDS))
"""One of six, by the pile's cards plus four for each of its points."""
_SHARES = np.minimum(np.c_[:4] / np.maximum(np.arange(CARDS + 1), 1), 1)
_HOLDS = np.array([1 - (1 - _SHARES) ** held for held in range(HAND + 1)])
RISKS = np.searchsorted([0, 0.03, 0.05, 0.075, 0.1, 0.14, 0.19, 0.25, 0.33, 0.45, 0.65], _HOLDS).astype(np.int8)
"""One of twelve, by a hand's size, the unseen cards of a rank and all unseen cards: the chance that it has the rank."""


@inlined
def _unseen(state: Pisti) -> int:
    """By the seat in turn."""
    known = state.seen | state.hands[state.turn] | (state.closed if state.first_capturer == state.turn else 0)
    return int(WHOLE_PACK & ~known)


@inlined
def _stake(state: Pisti, more: int) -> int:
    return int(STAKES[state.pile_size + 4 * (state.pile_points + more)])


@inlined
def _hands_left(state: Pisti) -> int:
    """To be dealt: none, one, or more."""
    return int(state.stock > 0) + int(state.stock > HAND * state.seats)


@inlined
def _place(state: Pisti, seat: int) -> int:
    """In the order in which a hand is played."""
    return relative(state, after(state, state.dealer), seat)


@inlined
def _before(state: Pisti) -> int:
    return state.turn - 1 if state.turn else state.seats - 1


@inlined
def _margin(state: Pisti, side: int) -> int:
    """In cards captured, over the rival with the most."""
    most = 0
    for other in range(state.sides):
        most = max(most, state.captured[other] * (other != side))
    return int(state.captured[side] - most)


@inlined
def _took_last(state: Pisti, side: int) -> bool:
    return state.last_capturer != NONE and side_of(state, state.last_capturer) == side


@inlined
def _held(state: Pisti, cards: int, unseen: int) -> int:
    """The row of the first of some cards in the hand."""
    if not cards:
        return HELD[0]
    rank = RANK_OF[first(cards)]
    out, has_pair = size(unseen & OF_RANK[rank]), size(state.hands[state.turn] & OF_RANK[rank]) > 1
    return row_in(HELD, (KIND[first(cards)], out, has_pair, state.signals[_before(state), rank]))


@compilable
def _situation(state: Pisti) -> tuple[int, ...]:
    """The rows that all of a seat's choices share."""
    seat, hand, unseen = state.turn, state.hands[state.turn], _unseen(state)
    second = hand & hand - 1
    third, jacks_out = second & second - 1, size(unseen & OF_RANK[JACK_RANK])
    return (
        _held(state, hand, unseen),
        _held(state, second, unseen),
        _held(state, third, unseen),
        _held(state, third & third - 1, unseen),
        row_in(TURN, (state.hand_sizes[seat] - 2, _place(state, seat), _hands_left(state), jacks_out)),
        row_in(PILE, (PILE_SIZES[state.pile_size], state.pile_points, state.signals[after(state, seat), JACK_RANK])),
    )


@inlined
def _choice(state: Pisti, card: int) -> tuple[int, ...]:
    """The rows of one card, in a hand that has others."""
    seat, rank, unseen, next_ = state.turn, RANK_OF[card], _unseen(state), after(state, state.turn)
    does = MATCH if state.top != NONE and rank == RANK_OF[state.top] else JACK if rank == JACK_RANK else LAY
    out, own = size(unseen & OF_RANK[rank]), size(state.hands[seat] & OF_RANK[rank]) - 1
    later, hands_left, is_empty = state.hand_sizes[seat] - 2, _hands_left(state), state.top == NONE
    stake, side = 0 if is_empty else _stake(state, POINTS[card]), side_of(state, seat)
    setting, risk = (hands_left == 0) * 2 + is_empty, RISKS[state.hand_sizes[next_], out, size(unseen)]
    signals = (state.signals[_before(state), rank], state.signals[after(state, next_), rank])
    return (
        row_in(TAKE, (does, PILE_SIZES[state.pile_size], state.pile_points, POINTS[card])),
        row_in(RISK, (risk, state.signals[next_, rank] if does == LAY else PASSED_UP + does, stake)),
        row_in(RANK, (does, out, own, later, setting)),
        row_in(OTHERS, (signals[0] if does == LAY else PASSED_UP + 1, signals[1], out, setting)),
        row_in(TIMING, (does, later, _place(state, seat), hands_left, size(unseen & OF_RANK[JACK_RANK]))),
        row_in(RACE, (does, (_margin(state, side) + 10) // 4, later, _took_last(state, side), hands_left)),
    )


@inlined
def _net(state: Pisti) -> int:
    return state.seats - 2 + (state.sides < state.seats)


@compilable
def choices(state: Pisti, notes: Record, listed: Array) -> int:
    hand, count = state.hands[state.turn], 0
    while hand:
        listed[count], count = first(hand), count + 1
        hand &= ~ALIKE[first(hand)]
    return count


@compilable
def describe(state: Pisti, card: int, notes: Record, inputs: Record) -> None:
    inputs.net = _net(state)
    fill(inputs.rows, 0, _situation(state) + _choice(state, card))


@compilable
def rate(state: Pisti, nets: Array, notes: Record, ratings: Ratings) -> None:
    """The situation is added up once for all cards."""
    ratings.count, ratings.scores[0] = choices(state, notes, ratings.choices), 0
    if ratings.count > 1:
        net = nets[_net(state)]
        shared = add_rows(at_rest(net), net, _situation(state))
        for nth in range(ratings.count):
            ratings.scores[nth] = item(outputs(add_rows(shared, net, _choice(state, ratings.choices[nth])), net), 0)


POLICY = Policy(NETWORK, choices, describe, rate)


@compilable
def describe_prospects(state: Pisti, side: int, inputs: Record) -> None:
    """Of a side, once new hands have been dealt and before any seat has seen its own."""
    place, hands_left, stake = _place(state, side) % state.sides, _hands_left(state), _stake(state, 0)
    pile, jacks_out = PILE_SIZES[state.pile_size], size(~state.seen & OF_RANK[JACK_RANK])
    out = 0 if state.top == NONE else size(~state.seen & OF_RANK[RANK_OF[state.top]])
    top = 4 if pile == 1 and RANK_OF[state.top] == JACK_RANK and out else out
    rows = (
        row_in(HEAP, (place, pile, state.pile_points)),
        row_in(TOP, (place, pile, top, hands_left)),
        row_in(JACKS, (place, stake, jacks_out, hands_left)),
        row_in(MATCHES, (place, stake, out, hands_left)),
        row_in(MARGIN, ((_margin(state, side) + 21) // 2, hands_left, pile > 4)),
        row_in(COUNT, (state.captured[side] // 2, hands_left, _took_last(state, side), state.first_capturer == NONE)),
    )
    inputs.net = _net(state)
    fill(inputs.rows, 0, rows + rows)  # Twice, since every input has as many rows as a choice.


@inlined
def note_signals(state: Pisti, card: int) -> None:
    """Note what the seat in turn gives away by playing this card."""
    seat, rank, signals = state.turn, RANK_OF[card], state.signals
    top = NONE if state.top == NONE else RANK_OF[state.top]
    if rank == top:
        return
    if top != NONE and top != JACK_RANK:
        signals[seat, top] = PASSED_UP
    if rank == JACK_RANK:
        return
    richest = max(signals[seat, JACK_RANK], _stake(state, 0) - 2)
    gone = size(state.seen & OF_RANK[rank])
    for other in range(IN_A_SUIT):
        if signals[seat, other] == NO_SIGNAL and size(state.seen & OF_RANK[other]) > gone:
            signals[seat, other] = UNLIKELY
    signals[seat, rank], signals[seat, JACK_RANK] = (
        max(signals[seat, rank], LAID_ALONE if top == NONE else LAID),
        richest,
    )
