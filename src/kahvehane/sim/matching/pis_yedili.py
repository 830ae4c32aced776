"""The compiled model of Pis Yedili. An action is a move: a card, a jack with its suit, a draw or a pass."""

from itertools import chain
from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK, RANKS, SUITS
from kahvehane.games.matching import pis_yedili as rules
from kahvehane.games.matching.pis_yedili import A_SEVEN, HAND, PENALTIES, PLAYS, PisYediliView
from kahvehane.games.matching.values import by_rank
from kahvehane.sim.bits import first, size
from kahvehane.sim.chance import shuffle, shuffle_pack
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import (
    MOST_SEATS,
    NONE,
    UNDECIDED,
    Hidden,
    Model,
    State,
    highest_score,
    leaders,
    relative,
)
from kahvehane.sim.fields import by_seat, mark, number, one_of, pieces
from kahvehane.sim.matching.cards import (
    CARDS,
    NUMBER,
    OF_RANK,
    OF_SUIT,
    RANK_OF,
    SUIT_COUNT,
    UNSHUFFLED,
    deal_out,
    hands_and_stock,
    mask_of,
    off_the_stock,
    points_of,
)
from kahvehane.sim.matching.pis_yedili_hands import Holdings, has_just_drawn
from kahvehane.sim.records import Record

ACTIONS = (*chain(*PLAYS.values()), "draw", "pass")
DRAW, PASS = ACTIONS.index("draw"), ACTIONS.index("pass")
CARD_OF = np.array([NUMBER[action.split()[1]] for action in ACTIONS[:DRAW]])
SUIT_AFTER = np.array([SUITS.index(action[-1]) for action in ACTIONS[:DRAW]])
PLAY_OF = np.array([ACTIONS.index(PLAYS[card][0]) for card in PACK])
"""By card, the action that plays it. A jack has one more after that for each further suit."""

SEVEN, SKIP, REVERSE, JACK = map(RANKS.index, (rules.SEVEN, rules.SKIP, rules.REVERSE, rules.JACK))
SEVENS, JACKS, STARTERS = int(OF_RANK[SEVEN]), int(OF_RANK[JACK]), mask_of(rules.STARTERS)
CLUBS = SUITS.index("C")
POINTS = np.array([by_rank(PENALTIES)[card[0]] for card in PACK])
UNSEEN = -2
"""In place of the card that another seat has just drawn."""


class Options:
    deals: int
    target: int
    jack_double: int
    free_draw: int
    reshuffles: int


class PisYedili(State):
    """A card comes into a hand only by `_draw`, and leaves it only by `_discard`."""

    options: Options
    dealer: int
    hands: Annotated[Array, MOST_SEATS]
    hand_sizes: Annotated[Array, MOST_SEATS]
    order: Annotated[Array, np.int8, CARDS]
    stock: int
    top: int
    under: int
    """The discards but for the top one."""
    suit: int
    direction: int
    penalty: int
    drawn: int
    """The card that the seat in turn may play or keep, or `NONE`."""
    reshuffles: int
    passes: int
    drew_on: Annotated[Array, np.int8, MOST_SEATS]
    """By seat, the current suit when it last drew with no penalty, or `NONE`."""
    lacks: Annotated[Array, np.int8, MOST_SEATS]
    """The same, but `NONE` once it has drawn a penalty since."""


@compilable
def deal(state: PisYedili) -> None:
    shuffle_pack(state, UNSHUFFLED, state.order)
    while not STARTERS >> state.order[HAND * state.seats] & 1:
        shuffle_pack(state, UNSHUFFLED, state.order)
    state.stock, state.reshuffles = CARDS, state.options.reshuffles
    for seat in range(state.seats):
        state.hands[seat] = state.hand_sizes[seat] = 0
        state.drew_on[seat] = state.lacks[seat] = NONE
        for _ in range(HAND):
            _draw(state, seat)
    state.top, state.suit, state.direction, state.drawn = first(off_the_stock(state, 1)), CLUBS, 1, NONE
    state.under = state.penalty = state.passes = 0
    state.turn, state.dealer = state.deals % state.seats, (state.deals - 1) % state.seats


@inlined
def fitting(state: PisYedili) -> int:
    """The cards that the seat in turn may play."""
    hand = state.hands[state.turn] if state.drawn == NONE else 1 << state.drawn
    return int(hand & (SEVENS if state.penalty else OF_SUIT[state.suit] | OF_RANK[RANK_OF[state.top]] | JACKS))


@inlined
def _can_draw(state: PisYedili) -> bool:
    return state.stock > 0 or (state.reshuffles > 0 and state.under != 0)


@inlined
def without_a_card(state: PisYedili) -> int:
    """The action of a seat that plays no card."""
    return DRAW if state.penalty or (state.drawn == NONE and _can_draw(state)) else PASS


@compilable
def legal(state: PisYedili, listed: Array) -> int:
    cards, count = fitting(state), 0
    while cards:
        for suit in range(SUIT_COUNT if RANK_OF[first(cards)] == JACK else 1):
            listed[count], count = PLAY_OF[first(cards)] + suit, count + 1
        cards &= cards - 1
    if not count or state.penalty or state.drawn != NONE or (state.options.free_draw and _can_draw(state)):
        listed[count], count = without_a_card(state), count + 1
    return count


@inlined
def neighbour(state: PisYedili, seat: int, direction: int) -> int:
    seat += direction
    return 0 if seat == state.seats else state.seats - 1 if seat < 0 else seat


@compilable
def _reshuffle(state: PisYedili) -> None:
    state.stock, place = size(state.under), CARDS - size(state.under)
    for card in UNSHUFFLED:
        if state.under >> card & 1:
            state.order[place], place = card, place + 1
    shuffle(state, state.order, CARDS - state.stock, CARDS)
    state.under, state.reshuffles = 0, state.reshuffles - 1


@inlined
def _draw(state: PisYedili, seat: int) -> int:
    """Give a seat the next card, of which there must be one."""
    if not state.stock:
        _reshuffle(state)
    card = off_the_stock(state, 1)
    state.hands[seat] |= card
    state.hand_sizes[seat] += 1
    return first(card)


@inlined
def _discard(state: PisYedili, seat: int, card: int) -> None:
    state.hands[seat] ^= 1 << card
    state.hand_sizes[seat] -= 1
    state.top, state.under = card, state.under | 1 << state.top


@inlined
def step(state: PisYedili, action: int) -> None:
    seat = state.turn
    state.passes = state.passes + 1 if action == PASS and state.drawn == NONE else 0
    state.drawn = NONE
    if action == PASS:
        if state.passes == state.seats:
            _score(state, 1)
            return
    elif action == DRAW and not state.penalty:
        state.drew_on[seat] = state.lacks[seat] = state.suit
        state.drawn = _draw(state, seat)
        return
    elif action == DRAW:
        for _ in range(state.penalty):
            if _can_draw(state):
                _draw(state, seat)
        state.penalty, state.lacks[seat] = 0, NONE
    else:
        _discard(state, seat, CARD_OF[action])
        state.suit, rank = SUIT_AFTER[action], RANK_OF[state.top]
        if not state.hand_sizes[seat]:
            _score(state, 2 if rank == JACK and state.options.jack_double else 1)
            return
        state.penalty += A_SEVEN if rank == SEVEN else 0
        state.direction = -state.direction if rank == REVERSE else state.direction
        seat = neighbour(state, seat, state.direction) if rank == SKIP else seat
    state.turn = neighbour(state, seat, state.direction)


@inlined
def _score(state: PisYedili, factor: int) -> None:
    for seat in range(state.seats):
        state.points[seat] = factor * points_of(state.hands[seat], POINTS)
    state.turn, state.penalty = NONE, 0


@compilable
def winners(state: PisYedili) -> int:
    is_over = state.deals == state.options.deals or 0 < state.options.target <= highest_score(state)
    return leaders(state) if is_over else UNDECIDED


FIELDS = {
    "hand": pieces(),
    "hand_sizes": by_seat(26),
    "dealer": by_seat(),
    "top": pieces(piles=1),
    "discards": pieces(),
    "drawn": pieces(),
    "suit": one_of(SUITS),
    "last_drew_on": by_seat(each=SUITS),
    "direction": number(),
    "penalty": number(12),
    "stock": number(37),
    "reshuffles": number(9),
    "passes": number(4),
}


@compilable
def observe(state: PisYedili, viewer: int, seen: Record) -> None:
    mark(seen.hand, state.hands[viewer])
    mark(seen.discards, state.under)
    if state.top != NONE:
        seen.top[0, state.top] = seen.discards[state.top] = 1
    if viewer == state.turn and state.drawn != NONE:
        seen.drawn[state.drawn] = 1
    seen.suit[state.suit], seen.direction, seen.penalty = 1, state.direction, state.penalty
    seen.stock, seen.reshuffles, seen.passes = state.stock, state.reshuffles, state.passes
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        seen.hand_sizes[place], seen.dealer[place] = state.hand_sizes[seat], seat == state.dealer
        if state.drew_on[seat] != NONE:
            seen.last_drew_on[state.drew_on[seat], place] = 1


def from_view(state: PisYedili, view: PisYediliView) -> None:
    discards, drew_on, lacks = view["discards"], [NONE] * MOST_SEATS, [NONE] * MOST_SEATS
    for event in view["events"]:
        if event["verb"] == "draw" and event["penalty"]:
            lacks[event["seat"]] = NONE
        elif event["verb"] == "draw":
            drew_on[event["seat"]] = lacks[event["seat"]] = SUITS.index(event["suit"])
    state.drew_on[:], state.lacks[:] = drew_on, lacks
    state.hands[state.viewer], state.hand_sizes[: view["seats"]] = mask_of(view["hand"]), view["hand_sizes"]
    state.top, state.under = NUMBER[discards[-1]] if discards else NONE, mask_of(discards[:-1])
    state.dealer, state.stock, state.suit = view["dealer"], view["stock"], SUITS.index(view["suit"])
    state.direction, state.penalty = view["direction"], view["penalty"]
    state.reshuffles, state.passes = view["reshuffles"], view["passes"]
    is_choosing = view["turn"] and view["events"] and has_just_drawn(view["events"][-1])
    state.drawn = NUMBER[view["drawn"]] if view["drawn"] else UNSEEN if is_choosing else NONE


@compilable
def lay_out(state: PisYedili, order: Array, homes: Array) -> int:
    """A hand's last place holds the card that it drew last."""
    for place in range(len(order) if state.drawn == UNSEEN else 0):
        if homes[place] == state.turn:
            state.drawn = order[place]
    return deal_out(state, order, homes)


def impose(table: rules.PisYedili, world: PisYedili) -> None:
    table.hands, table.stock = hands_and_stock(world)
    table.drawn = None if world.drawn == NONE else PACK[world.drawn]


MODEL = Model(
    game=rules.GAME,
    state=PisYedili,
    actions=ACTIONS,
    pieces=PACK,
    most_points=500,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
    hidden=Hidden(lambda view: Holdings(view).unseen(), lay_out, impose),
)
