"""How 66 is played at a glance by a seat that sees only its own cards. Appeals are in game points."""

from pathlib import Path

from kahvehane.bots.bits import first, size
from kahvehane.bots.compiled import Array, compilable
from kahvehane.bots.instincts import Traits, weighed
from kahvehane.bots.tricks.altmisalti_deal import (
    ABOVE,
    BEATERS,
    CLOSE,
    DRAW,
    DRAW_DUE,
    GONE,
    HAND,
    LED,
    MARRY,
    NONE,
    PACK,
    POINTS,
    QUEEN,
    STAKE,
    STOCK_TOP,
    STRICT,
    SUIT,
    SUIT_OF,
    TALLY,
    TOOK,
    TOP,
    TRUMP_NINE,
    TRUMPS,
    TURN,
    TURN_UP,
    best_marriage,
    exact,
    play,
    sensible,
)
from kahvehane.games.tricks.altmisalti import GOAL

WEIGHTS = Path(__file__).with_suffix(".npz")
# The kinds of move. A lead and a reply are each of three: with the stock open, by the closer, and by the other.
LEADING, REPLYING, CLOSING, DRAWING = 0, 3, 6, 7
TRAITS, VALUES = 7, 512
SHAPE = (TRAITS, (DRAWING + 1) * VALUES)
LAST_CARDS = 3
STEPS = 13


@compilable
def _step(tally: int) -> int:
    """Which of `STEPS` a tally has reached. One begins at 33, and the last at 66."""
    return min(tally % TOOK, GOAL) * 2 // 11


@compilable
def _face(card: int) -> int:
    return card % SUIT + SUIT * (card < SUIT)


@compilable
def masters(hand: int, unseen: int) -> tuple[int, int]:
    """The cards that no unseen card of their suit beats, and their points."""
    cards = points = 0
    while hand:
        card = first(hand)
        hand &= hand - 1
        if not unseen & ABOVE[card]:
            cards, points = cards | 1 << card, points + POINTS[card]
    return cards, points


@compilable
def _closing(hand: int, unseen: int, tally: int, other: int, draws: int, is_due: int) -> tuple[int, ...]:
    sure, sure_points = masters(hand, unseen)
    shown, trumps_out = tally % TOOK + best_marriage(hand), size(unseen & TRUMPS)
    likely = min(shown + sure_points + 2 * size(sure), 88) * 2 // 11
    at_most = min(shown + masters(hand, 0)[1], 99) // 6
    control = min(max(size(hand & TRUMPS) - trumps_out + 3, 0), 5)
    return (
        (likely * 6 + control) * 2 + is_due,
        (hand & TRUMPS) * 6 + trumps_out,
        ((_step(shown) * 6 + draws) * 2 + is_due) * 2 + (best_marriage(hand) > 0),
        ((_step(other) * 2 + other // TOOK) * 2 + tally // TOOK) * 6 + draws,
        (at_most * 7 + size(sure)) * 4 + min(size(sure & TRUMPS), 3),
        (likely * 6 + draws) * 5 + min(trumps_out, 4),
        likely * STEPS + _step(other),
    )


@compilable
def traits(deal: Array, move: int) -> Traits:
    seat, led, draws = deal[TURN], deal[LED], (deal[TOP] - STOCK_TOP) // 2
    hand, tally, other = deal[HAND + seat], deal[TALLY + seat], deal[TALLY + 1 - seat]
    unseen = PACK & ~(hand | deal[GONE] | deal[TURN_UP])
    if move == CLOSE:
        return CLOSING * VALUES, _closing(hand, unseen, tally, other, draws, deal[DRAW_DUE])
    if move >= DRAW:
        return DRAWING * VALUES, (draws, draws, draws, draws, draws, draws, draws)
    card = move if move < MARRY else (move - MARRY) * SUIT + QUEEN
    # The ace and the ten are mates, as are the king and the queen.
    mate = 1 << (card ^ 1)
    face, mate_is = _face(card), 0 if hand & mate else 1 if unseen & mate else 2 if deal[GONE] & mate else 3
    length, trumps = min(size(hand & SUIT_OF[card]), 4) - 1, min(size(hand & TRUMPS), 3)
    higher = min(size(unseen & ABOVE[card]), 2)
    role = 0 if not deal[STAKE] else 1 if (deal[STAKE] < 0) == seat else 2
    if led == NONE:
        if role:
            power = (card < SUIT) * 2 + (higher > 0)
            in_reach = tally % TOOK + masters(hand, unseen)[1]
            plan = ((power * 4 + trumps) * 4 + min(size(unseen & TRUMPS), 3)) * 6 + size(unseen & SUIT_OF[card])
            timing = (power * STEPS + _step(tally + POINTS[card])) * 7 + _step(in_reach) // 2
        else:
            plan = ((face * 4 + trumps) * 2 + (higher > 0)) * 2 + tally // TOOK
            timing = (face * 6 + first(deal[TURN_UP])) * 6 + draws
        return (LEADING + role) * VALUES, (
            (face * 4 + mate_is) * 6 + draws,
            (face * 4 + length) * 6 + size(unseen & SUIT_OF[card]),
            (face * 3 + higher) * 6 + size(unseen & TRUMPS),
            (face * 3 + higher) * STEPS + _step(tally),
            (face * STEPS + _step(other)) * 2 + other // TOOK,
            plan,
            timing,
        )
    wins, trick = BEATERS[led] >> card & 1, POINTS[led] + POINTS[card]
    way, rest = wins * (1 + (card < SUIT)), hand ^ 1 << card
    own, rivals = tally + wins * trick, other + (1 - wins) * trick
    in_sight = own % TOOK + best_marriage(rest)
    in_reach = in_sight + masters(rest & TRUMPS, unseen)[1]
    return (REPLYING + role) * VALUES, (
        ((face * 4 + mate_is) * 2 + wins) * 3 + draws // 2,
        (face * 12 + _face(led)) * 2 + wins,
        ((way * STEPS + _step(in_sight)) * 3 + best_marriage(rest) // 20) * 2 + tally // TOOK,
        ((way * 6 + draws) * 6 + first(deal[TURN_UP])) * 2 + (rest & TRUMP_NINE),
        ((face * 2 + wins) * 4 + (trumps if card < SUIT else length)) * 3 + higher,
        (way * STEPS + _step(own)) * STEPS + _step(rivals),
        ((way * STEPS + _step(in_reach)) * 4 + trumps) * 3 + size(unseen & TRUMPS) // 2,
    )


@compilable
def appeal(deal: Array, move: int, weights: Array) -> float:
    return weighed(traits(deal, move), weights)


@compilable
def instinct(deal: Array, weights: Array) -> int:
    moves = sensible(deal)
    if not moves & moves - 1:
        return first(moves)
    best, most = NONE, 0.0
    while moves:
        move = first(moves)
        moves &= moves - 1
        worth = appeal(deal, move, weights)
        if best == NONE or worth > most:
            best, most = move, worth
    return best


@compilable
def is_guesswork(deal: Array) -> bool:
    """Until the stock is gone, or a closed deal is down to its last cards.

    Solving a deal from its closing on would let the closer see the rival's hand, and make closing look too good.
    """
    if deal[TURN] == NONE:
        return False
    return not deal[STRICT] or (deal[STAKE] != 0 and size(deal[HAND + deal[TURN]]) > LAST_CARDS)


@compilable
def finish(deal: Array, order: Array, weights: Array) -> int:
    """Seat 0's game points less seat 1's, with instinct playing while it is guesswork, and exact play after."""
    while is_guesswork(deal):
        play(deal, order, instinct(deal, weights))
    return exact(deal, order)
