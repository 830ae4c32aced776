"""Blöf for kernels: its rules, rivals that play by their habits, and a rule of thumb that knows those habits.

Suits do not matter, so cards are a tally: four bits a rank, which hold how many there are of it.
"""

from typing import NamedTuple

import numba
import numpy as np

from kahvehane.bots.compiled import Array, below, compilable, kernel
from kahvehane.bots.matching import blof_habits
from kahvehane.bots.matching.blof_habits import NEARLY_OUT, OVERCLAIMED, SURE, evenly
from kahvehane.bots.matching.cards import CARDS, FIRST_SUIT, NONE
from kahvehane.bots.matching.search import KNOWN, TRIAL, WORLD, Deal, layout, luck_of, signature
from kahvehane.games.matching.blof import MOST
from kahvehane.sim.bits import first

PASS, CHALLENGE = -1, -2
CLAIM = len(CARDS)
"""A throw is its tally, with the rank claimed from this bit up."""
DOUBTS = (blof_habits.DOUBTS * SURE).astype(np.uint8)
RISKS = (blof_habits.RISKS * SURE).astype(np.uint8)
THROWS = np.apply_along_axis(evenly, -1, blof_habits.THROWS.reshape(*blof_habits.THROWS.shape[:3], -1)).astype(np.uint8)
"""Turns to draw from, each five times the cards thrown plus the true ones."""
LIES = blof_habits.LIES
DEAL = layout(
    "seats me turn piles_left rank pile pile_size hidden_in_pile thrower thrown truth over",
    hands=4,
    sizes=4,
    doubting=4,
    throwing=4,
)
"""`thrown` is how many cards may be challenged, and `truth` whether they are true: in `KNOWN`, the chance of it."""


class Style(NamedTuple):
    """What things are worth to a player, beside a pass."""

    true_throw: float
    true_card: float
    true_called: float
    bluff: float
    stray_card: float
    caught: float
    caught_a_card: float
    right_call: float
    right_call_a_card: float
    right_call_in_danger: float
    wrong_call: float
    wrong_call_a_card: float
    true_lead: float = 0.0
    one_set_left: float = 0.0
    """Of a throw after which the hand can go in one."""
    overclaimed: float = 0.0
    """How many times more suspect a throw is when the pile is too large to be all true."""


SHARP = Style(
    true_throw=8.0,
    true_card=-0.2,
    true_called=24.0,
    bluff=6.0,
    stray_card=1.0,
    caught=3.6,
    caught_a_card=0.05,
    right_call=0.5,
    right_call_a_card=1.1,
    right_call_in_danger=38.0,
    wrong_call=-1.5,
    wrong_call_a_card=1.7,
    true_lead=-8.5,
    one_set_left=6.0,
    overclaimed=45.0,
)
"""Tuned as a whole against plain players, so no number means much alone."""


@compilable
def true_worth(cards: int, risk: float, style: Style) -> float:
    return style.true_throw + style.true_card * cards + style.true_called * risk


@compilable
def bluff_worth(strays: int, risk: float, pile: int, style: Style) -> float:
    return (1 - risk) * (style.bluff + style.stray_card * strays) - risk * (style.caught + style.caught_a_card * pile)


@compilable
def call_worth(truth: float, pile: int, thrower_holds: int, style: Style) -> float:
    right = style.right_call + style.right_call_a_card * pile + style.right_call_in_danger / thrower_holds
    return (1 - truth) * right - truth * (style.wrong_call + style.wrong_call_a_card * pile)


@compilable
def play(deal: Deal, move: int) -> None:
    seat = deal.turn
    deal.turn = starter = seat + 1 if seat + 1 < deal.seats else 0
    if move >= 0:
        cards, deal.rank, deal.thrower = move & (1 << CLAIM) - 1, move >> CLAIM, seat
        deal.thrown = cards % 15  # The sum of its digits, as sixteen leaves one over.
        deal.truth = cards == deal.thrown << 4 * deal.rank
        deal.hands[seat] -= cards
        deal.sizes[seat] -= deal.thrown
        deal.pile += cards
        deal.pile_size += deal.thrown
        return
    deal.thrown = 0
    if move == CHALLENGE:
        starter, taker = (deal.thrower, seat) if deal.truth else (seat, deal.thrower)
        deal.hands[taker] += deal.pile
        deal.sizes[taker] += deal.pile_size
    elif starter != deal.thrower:
        return
    deal.turn, deal.rank, deal.pile, deal.pile_size = starter, NONE, 0, 0
    deal.piles_left -= 1
    deal.over = not deal.sizes[starter] or not deal.piles_left


@compilable
def _set_of(hand: int, largest: bool, start: int) -> int:
    """The rank of a largest or smallest set: the first from the bit `start` on, and round."""
    ones, twos, fours = hand & FIRST_SUIT, hand >> 1 & FIRST_SUIT, hand >> 2 & FIRST_SUIT
    sets = (fours or ones & twos or twos or ones) if largest else (ones & ~twos or twos & ~ones or ones or fours)
    return first(sets >> start << start or sets) >> 2


@compilable
def _strays(hand: int, wanted: int, start: int) -> int:
    """So many cards, or all that there are, from the smallest sets."""
    cards = 0
    for _ in range(wanted):
        if cards != hand:
            cards += 1 << 4 * _set_of(hand - cards, False, start)
    return cards


@compilable
def by_habit(deal: Deal, rank: int, start: int) -> int:
    seat, leads = deal.turn, int(deal.rank == NONE)
    held = deal.hands[seat] >> 4 * rank & 15
    if deal.thrown:
        pile, nearly_out = min(deal.pile_size, OVERCLAIMED), int(deal.sizes[deal.thrower] <= NEARLY_OUT)
        if below(deal.luck, SURE) < DOUBTS[deal.doubting[seat], held, deal.thrown, pile, nearly_out, 1 - deal.truth]:
            return CHALLENGE
    cards, true = divmod(int(THROWS[deal.throwing[seat], leads, held, below(deal.luck, SURE)]), MOST + 1)
    if not cards:
        return PASS
    return (rank << CLAIM) + (true << 4 * rank) + _strays(deal.hands[seat] & ~(15 << 4 * rank), cards - true, start)


@compilable
def by_thumb(deal: Deal, rank: int, kept: int, start: int, style: Style) -> int:
    """It never bluffs with the set that it has `kept` to go out on."""
    hand, size, pile = deal.hands[deal.turn], deal.sizes[deal.turn], deal.pile_size
    held, habit = hand >> 4 * rank & 15, deal.doubting[(deal.turn + 1) % deal.seats]
    best, most = PASS, 0.0 if pile else -np.inf
    if deal.thrown:
        lies = LIES[deal.throwing[deal.thrower], int(pile == deal.thrown)]
        suspicion = lies / (1 - lies) * (1.0 if pile + held <= MOST else style.overclaimed) * deal.thrown / 2
        truth = 0.0 if deal.thrown + held > MOST else 1 / (1 + suspicion)
        worth = call_worth(truth, pile, deal.sizes[deal.thrower], style)
        if worth > most:
            best, most = CHALLENGE, worth
    spare = hand & ~(15 << 4 * rank | 15 << 4 * kept)
    spares = size - held - (hand >> 4 * kept & 15) * (kept != rank)
    for cards in range(1, MOST + 1):
        claimed, nearly_out = min(pile + cards, OVERCLAIMED), int(size - cards <= NEARLY_OUT)
        if cards == held:
            worth = true_worth(cards, RISKS[habit, held, cards, claimed, nearly_out, 0] / SURE, style)
            worth += style.true_lead * (not pile) + style.one_set_left * (not spare)
            if worth > most:
                best, most = (rank << CLAIM) + (held << 4 * rank), worth
        if cards <= spares:
            risk = RISKS[habit, held, cards, claimed, nearly_out, 1] / SURE
            worth = bluff_worth(cards, risk, pile, style)
            worth += style.one_set_left * (1 - risk) * (cards == spares and (kept == rank or not held))
            if worth > most:
                best, most = (rank << CLAIM) + _strays(spare, cards, start), worth
    return best


@compilable
def favourite(deal: Deal, style: Style) -> int:
    if deal.thrown and not deal.sizes[deal.thrower]:
        return CHALLENGE
    hand, start = deal.hands[deal.turn], below(deal.luck, CLAIM)
    largest = _set_of(hand, True, start)
    rank = largest if deal.rank == NONE else deal.rank
    if not hand & ~(15 << 4 * rank):
        return int((rank << CLAIM) + hand)
    return by_thumb(deal, rank, largest, start, style) if deal.turn == deal.me else by_habit(deal, rank, start)


@compilable
def lay_out(deal: Deal, pack: Array, habits: Array) -> None:
    """The pack has the hidden hands, what rivals threw on the pile, and then the cards that have left play."""
    place = 0
    for seat in range(deal.seats):
        deal.doubting[seat] = habits[seat, 0, below(deal.luck, SURE)]
        deal.throwing[seat] = habits[seat, 1, below(deal.luck, SURE)]
        for _ in range(0 if seat == deal.me else deal.sizes[seat]):
            deal.hands[seat] += 1 << (pack[place] & ~3)
            place += 1
    for depth in range(deal.hidden_in_pile):
        deal.pile += 1 << (pack[place + depth] & ~3)
    deal.truth = below(deal.luck, SURE) < deal.truth


@kernel(signature(DEAL, numba.int64[:, :, ::1]))
def play_out(deals: Array, packs: Array, moves: Array, points: Array, seed: int, habits: Array) -> None:
    for world in range(len(packs)):
        deals[WORLD] = deals[KNOWN]
        deals[WORLD].luck[0] = luck_of(seed, world)
        lay_out(deals[WORLD], packs[world], habits)
        for move in range(len(moves)):
            deals[TRIAL] = deals[WORLD]
            deal = deals[TRIAL]
            play(deal, moves[move])
            while not deal.over:
                play(deal, favourite(deal, SHARP))
            for seat in range(deal.seats):
                points[world, move, seat] = -deal.sizes[seat]
