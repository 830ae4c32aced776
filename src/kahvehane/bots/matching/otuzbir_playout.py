"""31 for kernels: its rules, and a rule of thumb that sees only the hand in turn and the top discard."""

import numba
import numpy as np

from kahvehane.bots.compiled import Array, below, compilable, kernel
from kahvehane.bots.matching.cards import CARDS, NONE
from kahvehane.bots.matching.otuzbir_hands import AFTER_A_DRAW, AFTER_TWO, ALWAYS_ENOUGH, NOW, POINT
from kahvehane.bots.matching.search import KNOWN, TRIAL, WORLD, Deal, layout, luck_of, signature
from kahvehane.games.matching.otuzbir import MOST_TAKES
from kahvehane.games.matching.otuzbir_hands import BEST, HAND, POINTS
from kahvehane.sim.bits import first, size

DRAW, TAKE, KNOCK, PASS = -1, -2, -3, -4
LATE_KNOCK = 64
"""A discard is its card, with this added if it is a knock too."""
TIES = ("all", "knocker", "none")
REWARDS = ("none", "life", "all")
ALL_LOSE, ALL_BUT_KNOCKER = TIES.index("all"), TIES.index("knocker")
REGAINS, COSTS_ALL = REWARDS.index("life"), REWARDS.index("all")
THIRTY_ONE = BEST * POINT
CARD_POINTS = np.array([POINTS[card[0]] for card in CARDS])
TRIES = 20
"""At a guess that no other seat's clashes with. After that, the cards that clash are replaced from the stock."""
PLAIN_IN_TEN = 7
DEAL = layout(
    "seats single instant throw_back late_knock knock_penalty ties reward full_lives"
    " turn top taken takes in_stock knocker closed last_turns declared over",
    hands=6,
    lives=6,
    turns=6,
    knocks_on=6,
    rise=6,
    wary=6,
    collects=6,
    values=6,
    points=6,
    stock=52,
)
"""`last_turns` has a bit a seat, and the stock is drawn from its end. A seat knocks on `knocks_on`, plus `rise` for
each of its `turns` so far. It `collects` the suit that it last took, and is `wary` of feeding the next seat's by so
many eighths for each point of the card."""


@compilable
def worth_of(hand: int, worth: Array, when: int) -> int:
    two = hand & hand - 1
    return int(worth[when, first(hand), first(two), first(two & two - 1)])


@compilable
def _next(seats: int, seat: int) -> int:
    return first(seats >> seat + 1 << seat + 1 or seats)


@compilable
def spare(deal: Deal, four: int, kept: int, worth: Array, when: int) -> int:
    """The card, other than `kept`, that four can best do without: of equals the lowest."""
    following = _next(deal.last_turns, deal.turn)
    wanted = NONE if following == deal.turn else deal.collects[following]
    best, most, rest = NONE, -THIRTY_ONE, four
    while rest:
        card = first(rest)
        rest &= rest - 1
        left = worth_of(four ^ 1 << card, worth, when) - (card & 3 == wanted) * deal.wary[deal.turn] * CARD_POINTS[card]
        if left >= most and card != kept:
            best, most = card, left
    return best


@compilable
def favourite(deal: Deal, worth: Array) -> int:
    seat = deal.turn
    hand, when = deal.hands[seat], NOW if deal.closed else AFTER_A_DRAW
    enough = min(ALWAYS_ENOUGH * POINT, deal.knocks_on[seat] + deal.rise[seat] * deal.turns[seat])
    if size(hand) > HAND:
        card = spare(deal, hand, NONE if deal.throw_back else deal.taken, worth, when)
        knocks = deal.late_knock and not deal.closed and worth_of(hand ^ 1 << card, worth, NOW) >= enough
        return card + LATE_KNOCK if knocks else card
    four = hand | 1 << deal.top
    with_top = worth_of(four ^ 1 << spare(deal, four, deal.top, worth, when), worth, when)
    if deal.closed and not deal.in_stock:
        return TAKE if with_top > worth_of(hand, worth, NOW) else PASS
    if not deal.closed and not deal.late_knock and with_top < THIRTY_ONE and worth_of(hand, worth, NOW) >= enough:
        return KNOCK
    return TAKE if with_top > worth_of(hand, worth, AFTER_A_DRAW if deal.closed else AFTER_TWO) else DRAW


@compilable
def play(deal: Deal, move: int, worth: Array) -> None:
    seat = deal.turn
    if move == DRAW:
        deal.in_stock -= 1
        deal.hands[seat] |= 1 << deal.stock[deal.in_stock]
        deal.taken, deal.takes = NONE, 0
        return
    if move == TAKE:
        deal.hands[seat] |= 1 << deal.top
        deal.taken, deal.takes, deal.collects[seat] = deal.top, deal.takes + 1, deal.top & 3
        return
    if move >= 0:
        deal.top = move % LATE_KNOCK
        deal.hands[seat] ^= 1 << deal.top
        deal.declared |= worth_of(deal.hands[seat], worth, NOW) == THIRTY_ONE
    if move == KNOCK or move >= LATE_KNOCK:
        deal.knocker = seat
    _end_turn(deal)


@compilable
def _end_turn(deal: Deal) -> None:
    seat = deal.turn
    deal.turns[seat] += 1
    deal.closed |= deal.declared or deal.knocker != NONE or not deal.in_stock or deal.takes == MOST_TAKES
    if deal.closed:
        deal.last_turns &= ~(1 << seat)
    deal.over = not deal.last_turns or (deal.declared and deal.instant)
    if not deal.over:
        deal.turn = _next(deal.last_turns, seat)


@compilable
def score(deal: Deal, worth: Array) -> None:
    """Into `points`: the lives gained, or in a single deal twice each hand."""
    least, lowest = THIRTY_ONE, 0
    for seat in range(deal.seats):
        held = deal.values[seat] = worth_of(deal.hands[seat], worth, NOW) if deal.lives[seat] else THIRTY_ONE
        lowest = 1 << seat if held < least else lowest | (held == least != THIRTY_ONE) << seat
        least = min(least, held)
    if size(lowest) > 1 and deal.ties != ALL_LOSE:
        spared = 0 if deal.knocker == NONE else 1 << deal.knocker
        lowest = lowest & ~spared if deal.ties == ALL_BUT_KNOCKER else 0
    survivors = 0
    for seat in range(deal.seats):
        lost = (lowest >> seat & 1) * (2 if deal.knock_penalty and seat == deal.knocker else 1)
        if deal.declared and deal.reward == COSTS_ALL and deal.values[seat] != THIRTY_ONE:
            lost = max(1, lost)
        deal.points[seat] = -min(lost, deal.lives[seat])
        survivors += lost < deal.lives[seat]
    for seat in range(deal.seats):
        if deal.single:
            deal.points[seat] = 2 * deal.values[seat] // POINT
        elif deal.reward == REGAINS and deal.values[seat] == THIRTY_ONE and 0 < deal.lives[seat] < deal.full_lives:
            deal.points[seat] = 1
        elif not survivors:
            deal.points[seat] = 0


@compilable
def lay_out(deal: Deal, pack: Array, guesses: Array) -> None:
    """Each rival gets one of its guesses, and perhaps a plain player's habit. The rest of the pack is the stock."""
    dealt, start = 0, below(deal.luck, deal.seats)
    for step in range(deal.seats):
        seat = (start + step) % deal.seats
        for _ in range(TRIES):
            deal.hands[seat] = guesses[seat, below(deal.luck, guesses.shape[1])]
            if not deal.hands[seat] & dealt:
                break
        deal.hands[seat] &= ~dealt
        dealt |= deal.hands[seat]
        if seat != deal.turn and below(deal.luck, 10) < PLAIN_IN_TEN:
            deal.knocks_on[seat], deal.rise[seat], deal.wary[seat] = POINT * (24 + below(deal.luck, 5)), 0, 0
    for place in range(len(pack)):
        if not dealt >> pack[place] & 1:
            deal.stock[deal.in_stock] = pack[place]
            deal.in_stock += 1
    for seat in range(deal.seats):
        while deal.lives[seat] and size(deal.hands[seat]) < HAND:
            deal.in_stock -= 1
            deal.hands[seat] |= 1 << deal.stock[deal.in_stock]


@kernel(signature(DEAL, numba.uint8[:, :, :, ::1], numba.int64[:, ::1]))
def play_out(deals: Array, packs: Array, moves: Array, points: Array, seed: int, worth: Array, guesses: Array) -> None:
    for world in range(len(packs)):
        deals[WORLD] = deals[KNOWN]
        deals[WORLD].luck[0] = luck_of(seed, world)
        lay_out(deals[WORLD], packs[world], guesses)
        for move in range(len(moves)):
            deals[TRIAL] = deals[WORLD]
            deal = deals[TRIAL]
            play(deal, moves[move], worth)
            while not deal.over:
                play(deal, favourite(deal, worth), worth)
            score(deal, worth)
            for seat in range(deal.seats):
                points[world, move, seat] = deal.points[seat]
