"""A deal of 66 in whole numbers, for kernels: its rules, and the exact value of its end.

Cards are numbered so that trumps come first, each suit from the nine up. A deal is an array whose places are named
below. It draws from an order: seat 0's hand, seat 1's, the stock from the top, and the turn-up.
"""

import numpy as np
from numba import njit

from kahvehane.bots.bits import first
from kahvehane.bots.compiled import Array, compilable
from kahvehane.games.tricks.altmisalti import GOAL, HALFWAY, LAST_TRICK

RANKS = "9JQKTA"
SUIT, CARDS = 6, 24
PACK, TRUMPS, TRUMP_NINE = (1 << CARDS) - 1, (1 << SUIT) - 1, 1
QUEEN, PAIR, QUEENS = 2, 0b001100, 0b000100_000100_000100_000100
POINTS = np.array([0, 2, 3, 4, 10, 11] * 4)
SUIT_OF = np.array([TRUMPS << card - card % SUIT for card in range(CARDS)])
ABOVE = np.array([SUIT_OF[card] & -(2 << card) for card in range(CARDS)])
BEATERS = np.array([ABOVE[card] | TRUMPS * (card >= SUIT) for card in range(CARDS)])
PAIR_OF = np.array([PAIR << card - card % SUIT for card in range(CARDS)])
STOCK_TOP, TURN_UP_PLACE = 2 * SUIT, CARDS - 1

# A move is a card, or one of these. `MARRY` and the three after it show the marriage of each suit.
MARRY, DRAW, SWAP, CLOSE, DECLARE, PASS = 24, 28, 29, 30, 31, 32

# A tally is a seat's points, with this bit set once it has a trick.
TOOK = 256
WON = TOOK + GOAL
MOST = 3

HAND, TALLY = 0, 2  # each by seat
TURN, LED, GONE, TURN_UP, TOP, STRICT, DRAW_DUE, MAY_DECLARE, MARRIED, ANSWERING, LATE_MARRIAGES = range(4, 15)
STAKE = 15  # what a failed closing costs seat 0, or the negative of what it costs seat 1
RESULT = 16  # seat 0's game points less seat 1's
NONE = -1  # as `LED`, or as `TURN` once the deal is over


@compilable
def dealt(order: Array, leader: int, late_marriages: int) -> Array:
    deal = np.zeros(RESULT + 1, np.int64)
    for place in range(STOCK_TOP):
        deal[HAND + place // SUIT] |= 1 << order[place]
    deal[TURN], deal[LED], deal[TOP], deal[TURN_UP] = leader, NONE, STOCK_TOP, 1 << order[TURN_UP_PLACE]
    deal[LATE_MARRIAGES] = late_marriages
    return deal


@compilable
def married_queens(hand: int) -> int:
    return hand & hand >> 1 & QUEENS


@compilable
def best_marriage(hand: int) -> int:
    queens = married_queens(hand)
    return 40 if queens & TRUMPS else 20 if queens else 0


@compilable
def strict_replies(hand: int, led: int) -> int:
    bound: int = hand & ABOVE[led] or hand & SUIT_OF[led] or hand & TRUMPS or hand
    return bound


@compilable
def legal(deal: Array) -> int:
    """As a mask of moves."""
    seat = deal[TURN]
    hand: int = deal[HAND + seat]
    swap = (hand & TRUMP_NINE) << SWAP
    if deal[ANSWERING]:
        return swap | 1 << PASS
    if deal[LED] != NONE:
        return strict_replies(hand, deal[LED]) if deal[STRICT] else hand
    moves: int = deal[MAY_DECLARE] << DECLARE
    if deal[MARRIED] or not hand:
        return moves | (hand & deal[MARRIED] or 1 << PASS)
    if not deal[STRICT]:
        moves |= 1 << CLOSE | (swap if deal[TALLY + seat] & TOOK else 0)
    if deal[DRAW_DUE]:
        return moves | 1 << DRAW
    queens = married_queens(hand) if deal[LATE_MARRIAGES] or not deal[STRICT] else 0
    while queens:
        moves |= 1 << MARRY + first(queens) // SUIT
        queens &= queens - 1
    return moves | hand


@compilable
def sensible(deal: Array) -> int:
    """The legal moves worth a thought: no false 66 or missed one, no nine kept back, no marriage led unshown."""
    moves, tally, hand = legal(deal), deal[TALLY + deal[TURN]], deal[HAND + deal[TURN]]
    if moves >> DECLARE & 1 and tally >= WON:
        return 1 << DECLARE
    if moves >> SWAP & 1:
        return 1 << SWAP
    if moves >> MARRY & 0b1111:
        queens = married_queens(hand)
        if tally + best_marriage(hand) >= WON:
            return 1 << MARRY + first(queens) // SUIT
        moves &= ~(queens | queens << 1)
    return moves & ~(1 << DECLARE)


@compilable
def prize(loser: int, stake: int) -> int:
    """For winning against this tally. Here and below, `stake` is seen from the side of the seat in question."""
    if stake < 0:
        return -stake
    return 1 if loser >= TOOK + HALFWAY else 2 if loser >= TOOK else MOST


@compilable
def played_out(tally: int, other: int, stake: int) -> int:
    if stake:
        ahead = tally >= WON if stake > 0 else other < WON
    elif tally == other:
        return 0
    else:
        ahead = tally > other
    return prize(other, stake) if ahead else -prize(tally, -stake)


@compilable
def _end(deal: Array, declared: bool) -> None:
    seat = deal[TURN]
    sign = 1 - 2 * seat
    tally, other, stake = deal[TALLY + seat], deal[TALLY + 1 - seat], sign * deal[STAKE]
    if not declared:
        points = played_out(tally, other, stake)
    elif tally >= WON:
        points = prize(other, stake)
    else:
        points = -stake if stake > 0 else -2 if other & TOOK else -MOST
    deal[RESULT], deal[TURN] = sign * points, NONE


@compilable
def _put(deal: Array, card: int) -> None:
    seat, led = deal[TURN], deal[LED]
    deal[HAND + seat] ^= 1 << card
    deal[GONE] |= 1 << card
    if led == NONE:
        deal[LED], deal[TURN], deal[MARRIED] = card, 1 - seat, 0
        return
    winner = seat if BEATERS[led] >> card & 1 else 1 - seat
    deal[TALLY + winner] += POINTS[led] + POINTS[card] + (LAST_TRICK if deal[GONE] == PACK else 0)
    deal[TALLY + winner] |= TOOK
    deal[LED], deal[TURN], deal[MAY_DECLARE], deal[DRAW_DUE] = NONE, winner, 1, 1 - deal[STRICT]


@compilable
def play(deal: Array, order: Array, move: int) -> None:
    seat = deal[TURN]
    deal[MAY_DECLARE] = 0
    if move < MARRY:
        _put(deal, move)
    elif move < DRAW:
        deal[MARRIED], deal[MAY_DECLARE] = PAIR << (move - MARRY) * SUIT, 1
        deal[TALLY + seat] += best_marriage(deal[MARRIED])
    elif move == DRAW:
        deal[HAND + seat] |= 1 << order[deal[TOP]]
        if deal[TOP] + 1 == TURN_UP_PLACE:
            deal[HAND + 1 - seat] |= deal[TURN_UP]
            deal[TURN_UP], deal[STRICT] = 0, 1
        else:
            deal[HAND + 1 - seat] |= 1 << order[deal[TOP] + 1]
        deal[TOP], deal[DRAW_DUE] = deal[TOP] + 2, 0
    elif move == CLOSE:
        deal[STAKE] = (1 - 2 * seat) * (2 if deal[TALLY + 1 - seat] & TOOK else MOST)
        deal[STRICT], deal[DRAW_DUE], deal[ANSWERING], deal[TURN] = 1, 0, 1, 1 - seat
    elif move == SWAP or deal[ANSWERING]:
        if move == SWAP:
            deal[HAND + seat] ^= TRUMP_NINE | deal[TURN_UP]
            deal[TURN_UP] = TRUMP_NINE
        deal[TURN], deal[ANSWERING] = seat ^ deal[ANSWERING], 0
    else:
        _end(deal, move == DECLARE)


@njit(error_model="numpy")
def _solve(hand: int, theirs: int, tally: int, other: int, stake: int, marriages: int, floor: int, ceiling: int) -> int:
    """The leader's game points when suit must be followed, by alpha-beta. `marriages` says whether they count."""
    floor, ceiling = max(floor, -prize(tally, -stake)), min(ceiling, prize(other, stake))
    if tally + marriages * best_marriage(hand) >= WON or floor >= ceiling:
        return ceiling
    is_last = not hand & hand - 1
    leads = hand
    while leads and floor < ceiling:
        led = first(leads & TRUMPS or leads)
        leads ^= 1 << led
        shown = tally + marriages * (PAIR_OF[led] >> led & 1) * best_marriage(hand & PAIR_OF[led])
        replies, worst = strict_replies(theirs, led), ceiling
        while replies and worst > floor:
            reply = first(replies)
            replies &= replies - 1
            trick = POINTS[led] + POINTS[reply] + (LAST_TRICK if is_last and not stake else 0)
            rest, their_rest = hand ^ 1 << led, theirs ^ 1 << reply
            is_lost = BEATERS[led] >> reply & 1
            own, rivals = (shown, other + trick | TOOK) if is_lost else (shown + trick | TOOK, other)
            if is_last:
                value = -played_out(rivals, own, -stake) if is_lost else played_out(own, rivals, stake)
            elif is_lost:
                value = -_solve(their_rest, rest, rivals, own, -stake, marriages, -worst, -floor)
            else:
                value = _solve(rest, their_rest, own, rivals, stake, marriages, floor, worst)
            worst = min(worst, value)
        floor = max(floor, worst)
    return floor


@njit(error_model="numpy")
def exact(deal: Array, order: Array) -> int:
    """The `RESULT` of a deal that is over or strict, if both see every card and make no mistake."""
    # A constant would make Numba compile the recursion a second time, for that value, which its cache cannot load.
    seat, best = deal[TURN], int(np.int64(-MOST))
    if seat == NONE:
        return int(deal[RESULT])
    sign, moves = int(1 - 2 * seat), sensible(deal)
    if deal[LED] == NONE and not deal[MARRIED] and not moves >> SWAP:
        hand, theirs = deal[HAND + seat], deal[HAND + 1 - seat]
        tally, other = deal[TALLY + seat], deal[TALLY + 1 - seat]
        return sign * _solve(hand, theirs, tally, other, sign * deal[STAKE], deal[LATE_MARRIAGES], best, -best)
    while moves:
        after = deal.copy()
        play(after, order, first(moves))
        best = max(best, sign * exact(after, order))
        moves &= moves - 1
    return sign * int(best)
