"""The compiled model of Blöf. An action is a move: a card put down, a claim, a pass, a challenge or an acceptance."""

from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK, RANKS
from kahvehane.games.matching import blof as rules
from kahvehane.games.matching.blof import MOST, SIZES, BlofView, last_throw
from kahvehane.sim.bits import size
from kahvehane.sim.chance import below, shuffle_pack
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE, Hidden, Model, State, after, every, leaders, list_bits, relative
from kahvehane.sim.fields import by_seat, mark, number, one_of, pieces, pieces_by_seat
from kahvehane.sim.matching.blof_past import impose
from kahvehane.sim.matching.blof_trails import IN_PILE, LAST_THROW, OUT_OF_PLAY, SEATS, unseen
from kahvehane.sim.matching.cards import ALL_RANKS, CARDS, OF_RANK, UNSHUFFLED, mask_of, off_the_stock
from kahvehane.sim.records import Record

ACTIONS = (*every("put", PACK), *every("claim", RANKS), "pass", "challenge", "accept")
CLAIM, PASS, CHALLENGE, ACCEPT = map(ACTIONS.index, (f"claim {RANKS[0]}", "pass", "challenge", "accept"))
DEALT = np.array([[*SIZES.get(seats, ()), *[0] * SEATS][:SEATS] for seats in range(SEATS + 1)])
"""By the number of seats, each one's cards."""


class Options:
    piles: int


class Blof(State):
    options: Options
    hands: Annotated[Array, SEATS]
    hand_sizes: Annotated[Array, SEATS]
    """These and the hands include the `unclaimed` cards."""
    order: Annotated[Array, np.int8, CARDS]
    stock: int
    unclaimed: int
    """The cards that the seat in turn has put down."""
    rank: int
    """That of the pile, or `NONE` if there is none."""
    pile_size: int
    in_pile: Annotated[Array, SEATS]
    """By seat, the cards that it threw on this pile."""
    thrown: Annotated[Array, SEATS]
    """By seat, how many those are."""
    passed: int
    """A bit for each seat that has passed on this pile."""
    thrower: int
    last_throw: int
    last_count: int
    is_true: int
    can_challenge: int
    seen_taken: Annotated[Array, SEATS]
    """By seat, the cards that it took when they were last shown."""
    piles: int
    """How many are finished."""


@compilable
def deal(state: Blof) -> None:
    shuffle_pack(state, UNSHUFFLED, state.order)
    state.stock, state.unclaimed, state.piles = CARDS, 0, 0
    for seat in range(SEATS):
        state.hand_sizes[seat], state.seen_taken[seat] = DEALT[state.seats, seat], 0
        state.hands[seat] = off_the_stock(state, state.hand_sizes[seat])
    _clear_pile(state)
    state.turn = 0 if state.seats == 3 else below(state, state.seats)


@inlined
def _clear_pile(state: Blof) -> None:
    state.rank = state.thrower = NONE
    state.pile_size = state.passed = state.last_throw = state.last_count = state.can_challenge = 0
    for seat in range(SEATS):
        state.in_pile[seat] = state.thrown[seat] = 0


@inlined
def faces_last_cards(state: Blof) -> bool:
    return state.can_challenge != 0 and state.hand_sizes[state.thrower] == 0


@compilable
def legal(state: Blof, listed: Array) -> int:
    if faces_last_cards(state):
        listed[0], listed[1] = CHALLENGE, ACCEPT
        return 2
    count = list_bits(listed, 0, 0, state.hands[state.turn] ^ state.unclaimed if size(state.unclaimed) < MOST else 0)
    if state.unclaimed:
        return list_bits(listed, count, CLAIM, ALL_RANKS if state.rank == NONE else 1 << state.rank)
    if state.rank != NONE:
        listed[count], count = PASS, count + 1
    if state.can_challenge:
        listed[count], count = CHALLENGE, count + 1
    return count


@inlined
def throw(state: Blof, cards: int, rank: int) -> None:
    """Put these cards down, with any that are put already among them, and claim a rank."""
    seat, count = state.turn, size(cards)
    state.hands[seat] ^= cards
    state.hand_sizes[seat] -= count
    state.in_pile[seat] |= cards
    state.thrown[seat] += count
    state.pile_size += count
    state.unclaimed, state.rank, state.can_challenge, state.is_true = 0, rank, True, not cards & ~OF_RANK[rank]
    state.thrower, state.last_throw, state.last_count, state.turn = seat, cards, count, after(state, seat)


@inlined
def answer(state: Blof, action: int) -> None:
    """Pass, challenge or accept."""
    seat, starter = state.turn, state.thrower
    if action == CHALLENGE:
        starter, taker = (state.thrower, seat) if state.is_true else (seat, state.thrower)
        for each in range(SEATS):
            state.hands[taker] |= state.in_pile[each]
            state.seen_taken[each] &= ~state.last_throw
        state.seen_taken[taker] |= state.last_throw
        state.hand_sizes[taker] += state.pile_size
    elif action == PASS and after(state, seat) != state.thrower:
        state.turn, state.passed, state.can_challenge = after(state, seat), state.passed | 1 << seat, False
        return
    _clear_pile(state)
    state.turn, state.piles = starter, state.piles + 1
    if not state.hand_sizes[starter] or state.piles == state.options.piles:
        score(state)


@compilable
def score(state: Blof) -> None:
    for seat in range(state.seats):
        state.points[seat] = state.hand_sizes[seat]
    state.turn = NONE


@compilable
def step(state: Blof, action: int) -> None:
    if action < CLAIM:
        state.unclaimed |= 1 << action
    elif action < PASS:
        throw(state, state.unclaimed, action - CLAIM)
    else:
        answer(state, action)


FIELDS = {
    "hand": pieces(),
    "hand_sizes": by_seat(CARDS),
    "dealer": by_seat(),
    "put": pieces(),
    "own_in_pile": pieces(),
    "rank": one_of(RANKS),
    "pile_size": number(CARDS),
    "thrown": by_seat(16),
    "last_throw": by_seat(MOST),
    "passed": by_seat(),
    "seen_taken": pieces_by_seat(),
    "piles": number(200),
}


@compilable
def observe(state: Blof, viewer: int, seen: Record) -> None:
    put = state.unclaimed if viewer == state.turn else 0
    mark(seen.hand, state.hands[viewer] ^ put)
    mark(seen.put, put)
    mark(seen.own_in_pile, state.in_pile[viewer])
    if state.rank != NONE:
        seen.rank[state.rank], seen.last_throw[relative(state, viewer, state.thrower)] = 1, state.last_count
    seen.pile_size, seen.piles = state.pile_size, state.piles
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        seen.hand_sizes[place], seen.dealer[place] = state.hand_sizes[seat], seat == state.seats - 1
        seen.thrown[place], seen.passed[place] = state.thrown[seat], state.passed >> seat & 1
        mark(seen.seen_taken[place], state.seen_taken[seat])


def from_view(state: Blof, view: BlofView) -> None:
    state.hands[state.viewer], state.unclaimed = mask_of(view["hand"] + view["put"]), mask_of(view["put"])
    state.hand_sizes[: view["seats"]], state.piles = view["hand_sizes"], len(view["finished"])
    takers = {card: pile["taker"] for pile in view["finished"] for card in pile["shown"]}
    state.seen_taken[:] = [mask_of(card for card in takers if takers[card] == seat) for seat in range(SEATS)]
    state.rank = state.thrower = NONE
    if pile := view["pile"]:
        turns, last = pile["turns"], last_throw(pile)
        state.rank, state.pile_size = RANKS.index(pile["rank"]), view["pile_size"]
        state.can_challenge = last is turns[-1]
        state.thrower, state.last_throw, state.last_count = last["seat"], mask_of(last["cards"]), last["count"]
        state.is_true = all(card[0] == pile["rank"] for card in last["cards"])
        state.in_pile[state.viewer] = mask_of(card for turn in turns for card in turn["cards"])
        state.thrown[:] = [sum(turn["count"] for turn in turns if turn["seat"] == seat) for seat in range(SEATS)]
        state.passed = sum({1 << turn["seat"] for turn in turns if not turn["count"]})


@compilable
def lay_out(state: Blof, order: Array, homes: Array) -> int:
    for place in range(len(order)):
        card, home = 1 << order[place], homes[place]
        if home < IN_PILE:
            state.hands[home] |= card
        elif home == LAST_THROW:
            state.last_throw |= card
            state.in_pile[state.thrower] |= card
        elif home != OUT_OF_PLAY:
            state.in_pile[home - IN_PILE] |= card
    state.is_true = state.rank != NONE and not state.last_throw & ~OF_RANK[state.rank]
    return 0


MODEL = Model(
    game=rules.GAME,
    state=Blof,
    actions=ACTIONS,
    pieces=PACK,
    most_points=CARDS,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=leaders,
    observe=observe,
    from_view=from_view,
    hidden=Hidden(unseen, lay_out, impose),
)
