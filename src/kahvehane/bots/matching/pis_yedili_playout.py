"""Pis Yedili for kernels: its rules, and a rule of thumb that sees only what the seat in turn may see."""

from typing import NamedTuple

import numpy as np

from kahvehane.bots.compiled import Array, below, compilable, kernel
from kahvehane.bots.matching.cards import CARDS, FIRST_SUIT, NONE, RANK
from kahvehane.bots.matching.search import KNOWN, TRIAL, WORLD, Deal, deal_hidden, layout, luck_of, signature
from kahvehane.games.matching import pis_yedili
from kahvehane.games.matching.pis_yedili import A_SEVEN, PENALTIES
from kahvehane.games.matching.values import by_rank
from kahvehane.sim.bits import first, size

SEVEN, SKIP = RANK[pis_yedili.SEVEN], RANK[pis_yedili.SKIP]
REVERSE, JACK = RANK[pis_yedili.REVERSE], RANK[pis_yedili.JACK]
SEVENS, JACKS = 15 << 4 * SEVEN, 15 << 4 * JACK
POINTS = np.array([by_rank(PENALTIES)[card[0]] for card in CARDS])
DRAW, PASS = -1, -2
"""Any other move is four times a card, plus the suit that is current after it."""
DEAL = layout(
    "seats jack_double turn sharp direction top suit under penalty drawn reshuffles passes in_stock factor",
    hands=4,
    hidden=4,
    lacks=4,
    stock=52,
)
"""`under` is the discards but for the top one, and the stock is drawn from its end. `lacks` is the suit that a seat
last drew on, `sharp` has a bit for each seat that plays `SHARP`, and `factor` is 0 until the deal ends."""


class Style(NamedTuple):
    """What playing a card is worth to a player. Danger is 1 when a seat has one card left, and less with more."""

    points: float
    points_in_danger: float
    suit_left: float
    """For each card of the suit that stays in the hand."""
    suit_emptied: float
    rank_left: float
    suit_gone: float
    next_lacks: float
    next_lacks_in_danger: float
    jack: float
    jack_in_danger: float
    jack_of_few: float
    seven: float
    seven_at_danger: float
    seven_of_two: float
    skip: float
    skip_at_danger: float
    skip_to_myself: float
    reverse_from_danger: float


PLAIN = Style(1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, -40.0, 0.0, 0.0, 3.0, 3.0, 0.0, 1.0, 0.0, 0.0, 0.0)
SHARP = Style(
    points=1.1,
    points_in_danger=1.9,
    suit_left=2.0,
    suit_emptied=-4.0,
    rank_left=1.9,
    suit_gone=2.2,
    next_lacks=10.0,
    next_lacks_in_danger=-6.0,
    jack=-63.0,
    jack_in_danger=70.0,
    jack_of_few=-123.0,
    seven=-15.0,
    seven_at_danger=42.0,
    seven_of_two=-12.0,
    skip=0.6,
    skip_at_danger=6.0,
    skip_to_myself=14.5,
    reverse_from_danger=2.5,
)
"""Tuned as a whole against plain players, so no number means much alone."""


@compilable
def _after(deal: Deal, seat: int, direction: int) -> int:
    seat += direction
    return 0 if seat == deal.seats else deal.seats - 1 if seat < 0 else seat


@compilable
def fitting(deal: Deal) -> int:
    hand = deal.hands[deal.turn] if deal.drawn == NONE else 1 << deal.drawn
    return int(hand & (SEVENS if deal.penalty else FIRST_SUIT << deal.suit | 15 << (deal.top & ~3) | JACKS))


@compilable
def _draw(deal: Deal) -> int:
    """The next card of the stock, or `NONE`."""
    if not deal.in_stock and deal.reshuffles and deal.under:
        deal.reshuffles -= 1
        while deal.under:
            place = below(deal.luck, deal.in_stock + 1)
            deal.stock[deal.in_stock] = deal.stock[place]
            deal.stock[place] = first(deal.under)
            deal.under &= deal.under - 1
            deal.in_stock += 1
    if not deal.in_stock:
        return NONE
    deal.in_stock -= 1
    deal.hands[deal.turn] |= 1 << deal.stock[deal.in_stock]
    return int(deal.stock[deal.in_stock])


@compilable
def play(deal: Deal, move: int) -> None:
    seat = deal.turn
    deal.passes = deal.passes + 1 if move == PASS and deal.drawn == NONE else 0
    deal.drawn = NONE
    if move == PASS:
        deal.factor = int(deal.passes == deal.seats)
    elif move == DRAW and not deal.penalty:
        deal.drawn, deal.lacks[seat] = _draw(deal), deal.suit
        return
    elif move == DRAW:
        for _ in range(deal.penalty):
            _draw(deal)
        deal.penalty, deal.lacks[seat] = 0, NONE
    else:
        deal.under |= 1 << deal.top
        deal.top, deal.suit, rank = move >> 2, move & 3, move >> 4
        deal.hands[seat] ^= 1 << deal.top
        if not deal.hands[seat]:
            deal.factor = 2 if rank == JACK and deal.jack_double else 1
        deal.penalty += A_SEVEN * (rank == SEVEN)
        deal.direction = -deal.direction if rank == REVERSE else deal.direction
        seat = _after(deal, seat, deal.direction) if rank == SKIP else seat
    deal.turn = _after(deal, seat, deal.direction)


@compilable
def _best_suit(plain: int, lacked: int) -> int:
    """For a jack to name: the longest, and of those one that the next seat lacks."""
    best, most = 0, -1
    for suit in range(4):
        length = 2 * size(plain & FIRST_SUIT << suit) + (suit == lacked)
        if length > most:
            best, most = suit, length
    return best


@compilable
def favourite(deal: Deal, style: Style) -> int:
    seat, rest = deal.turn, fitting(deal)
    if not rest:
        can_draw = deal.in_stock or (deal.reshuffles and deal.under)
        return DRAW if deal.penalty or (can_draw and deal.drawn == NONE) else PASS
    if not rest & (rest - 1 | JACKS):
        return 4 * first(rest) + (first(rest) & 3)
    hand, ahead, behind = deal.hands[seat], _after(deal, seat, deal.direction), _after(deal, seat, -deal.direction)
    at_next, at_last = 1 / size(deal.hands[ahead]), 1 / size(deal.hands[behind])
    danger = max(at_next, at_last, 1 / size(deal.hands[seat ^ 2]) if deal.seats == 4 else 0.0)
    best, most = NONE, -np.inf
    while rest:
        card = first(rest)
        rest &= rest - 1
        rank, left = card >> 2, hand ^ 1 << card
        suit = _best_suit(left & ~JACKS, deal.lacks[ahead]) if rank == JACK else card & 3
        in_suit, of_rank = size(left & ~JACKS & FIRST_SUIT << suit), size(left & 15 << 4 * rank)
        appeal = style.suit_left * in_suit + style.suit_emptied * (not in_suit) + style.rank_left * of_rank
        appeal += style.suit_gone * size(deal.under & FIRST_SUIT << suit)
        appeal += (style.points + style.points_in_danger * danger) * POINTS[card]
        if rank == JACK:
            appeal += style.jack + style.jack_in_danger * danger + style.jack_of_few / size(hand)
        if rank == SEVEN:
            appeal += style.seven + style.seven_at_danger * at_next + style.seven_of_two * (of_rank > 0)
        elif rank == SKIP:
            appeal += style.skip + style.skip_at_danger * at_next + style.skip_to_myself * (ahead == behind) * in_suit
        elif rank == REVERSE:
            appeal += style.reverse_from_danger * (at_next - at_last)
        elif deal.lacks[ahead] == suit:
            appeal += style.next_lacks + style.next_lacks_in_danger * at_next
        if appeal > most:
            best, most = 4 * card + suit, appeal
    return best


@compilable
def penalty(deal: Deal, seat: int) -> int:
    hand, total = deal.hands[seat], 0
    while hand:
        total += POINTS[first(hand)]
        hand &= hand - 1
    return int(total * deal.factor)


@compilable
def lay_out(deal: Deal, pack: Array) -> None:
    """The pack has the hidden hands and then the stock."""
    deal_hidden(deal.hands, deal.hidden, pack)
    for depth in range(deal.in_stock):
        deal.stock[depth] = pack[len(pack) - 1 - depth]


@kernel(signature(DEAL))
def play_out(deals: Array, packs: Array, moves: Array, points: Array, seed: int) -> None:
    for world in range(len(packs)):
        deals[WORLD] = deals[KNOWN]
        lay_out(deals[WORLD], packs[world])
        deals[WORLD].sharp |= (seed + world) & (seed + world) >> 4  # Each rival is sharp in one world of four.
        deals[WORLD].luck[0] = luck_of(seed, world)
        for move in range(len(moves)):
            deals[TRIAL] = deals[WORLD]
            deal = deals[TRIAL]
            play(deal, moves[move])
            while not deal.factor:
                play(deal, favourite(deal, SHARP if deal.sharp >> deal.turn & 1 else PLAIN))
            for seat in range(deal.seats):
                points[world, move, seat] = -penalty(deal, seat)
