"""The compiled model of Pis Yedili. An action is a move: a card, a jack with its suit, a draw, a pass, or a play
with its call. With two packs, a set of cards is two masks: those of which it has any copy, and those of which both."""

from itertools import chain
from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK, RANKS, SUITS, Card
from kahvehane.games.matching import pis_yedili as rules
from kahvehane.games.matching.pis_yedili import A_SEVEN, HAND, PENALTIES, PLAYS, TEK, PisYediliView
from kahvehane.games.matching.values import by_rank
from kahvehane.sim.bits import first, size
from kahvehane.sim.chance import shuffle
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
    WHOLE_PACK,
    cards_of,
    mask_of,
    points_of,
)
from kahvehane.sim.matching.pis_yedili_hands import Holdings, has_just_drawn
from kahvehane.sim.records import Record

ACTIONS = (*chain(*PLAYS.values()), "draw", "pass", *(move + TEK for move in chain(*PLAYS.values())))
DRAW, PASS = ACTIONS.index("draw"), ACTIONS.index("pass")
CALLED = PASS + 1
"""What the call adds to a play's action."""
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
BOTH_PACKS = 2 * CARDS

packs_for = compilable(rules.packs_for)


class Options:
    deals: int
    target: int
    jack_double: int
    free_draw: int
    reshuffles: int
    tek: int


class PisYedili(State):
    """A card comes into a hand only by `_hold`, and leaves it only by `_discard`."""

    options: Options
    dealer: int
    hands: Annotated[Array, MOST_SEATS]
    held_twice: Annotated[Array, MOST_SEATS]
    hand_sizes: Annotated[Array, MOST_SEATS]
    order: Annotated[Array, np.int8, BOTH_PACKS]
    stock: int
    """The stock is so many cards at the end of `order`, top first."""
    top: int
    under: int
    """The discards but for the top one."""
    under_twice: int
    suit: int
    direction: int
    penalty: int
    drawn: int
    """The card that the seat in turn may play or keep, or `NONE`."""
    reshuffles: int
    passes: int
    silent: int
    """A bit for each seat that did not call."""
    drew_on: Annotated[Array, np.int8, MOST_SEATS]
    """By seat, the current suit when it last drew with no penalty, or `NONE`."""
    lacks: Annotated[Array, np.int8, MOST_SEATS]
    """The same, but `NONE` once it has drawn since for a penalty or for its silence."""


@compilable
def deal(state: PisYedili) -> None:
    second_pack = WHOLE_PACK if packs_for(state.seats) == 2 else 0
    _shuffle_into_stock(state, WHOLE_PACK, second_pack)
    while not STARTERS >> state.order[BOTH_PACKS - state.stock + HAND * state.seats] & 1:
        _shuffle_into_stock(state, WHOLE_PACK, second_pack)
    for seat in range(state.seats):
        state.hands[seat] = state.held_twice[seat] = state.hand_sizes[seat] = 0
        state.drew_on[seat] = state.lacks[seat] = NONE
        for _ in range(HAND):
            _draw(state, seat)
    state.top, state.suit, state.direction, state.drawn = _off_the_stock(state), CLUBS, 1, NONE
    state.under = state.under_twice = state.penalty = state.passes = state.silent = 0
    state.turn, state.dealer = state.deals % state.seats, (state.deals - 1) % state.seats
    state.reshuffles = state.options.reshuffles


@inlined
def fitting(state: PisYedili) -> int:
    """The cards that the seat in turn may play."""
    if state.silent >> state.turn & 1:
        return 0
    hand = state.hands[state.turn] if state.drawn == NONE else 1 << state.drawn
    return int(hand & (SEVENS if state.penalty else OF_SUIT[state.suit] | OF_RANK[RANK_OF[state.top]] | JACKS))


@inlined
def must_call(state: PisYedili) -> bool:
    return state.options.tek != 0 and state.hand_sizes[state.turn] == 2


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
    for nth in range(count if must_call(state) else 0):
        listed[count], count = listed[nth] + CALLED, count + 1
    if not count or state.penalty or state.drawn != NONE or (state.options.free_draw and _can_draw(state)):
        listed[count], count = without_a_card(state), count + 1
    return count


@inlined
def neighbour(state: PisYedili, seat: int, direction: int) -> int:
    seat += direction
    return 0 if seat == state.seats else state.seats - 1 if seat < 0 else seat


@compilable
def _shuffle_into_stock(state: PisYedili, cards: int, twice: int) -> None:
    state.stock = size(cards) + size(twice)
    place = BOTH_PACKS - state.stock
    for card in UNSHUFFLED:
        for _ in range((cards >> card & 1) + (twice >> card & 1)):
            state.order[place], place = card, place + 1
    shuffle(state, state.order, BOTH_PACKS - state.stock, BOTH_PACKS)


@inlined
def _off_the_stock(state: PisYedili) -> int:
    state.stock -= 1
    return int(state.order[BOTH_PACKS - state.stock - 1])


@inlined
def _hold(state: PisYedili, seat: int, card: int) -> None:
    state.held_twice[seat] |= state.hands[seat] & 1 << card
    state.hands[seat] |= 1 << card


@inlined
def _draw(state: PisYedili, seat: int) -> int:
    """Give a seat the next card, of which there must be one."""
    if not state.stock:
        _shuffle_into_stock(state, state.under, state.under_twice)
        state.under, state.under_twice, state.reshuffles = 0, 0, state.reshuffles - 1
    card = _off_the_stock(state)
    _hold(state, seat, card)
    state.hand_sizes[seat] += 1
    return card


@inlined
def held_after(state: PisYedili, seat: int, card: int) -> int:
    """The cards of which a seat has a copy left once it has played this one."""
    return int(state.hands[seat] & ~(1 << card) | state.held_twice[seat])


@inlined
def _discard(state: PisYedili, seat: int, card: int) -> None:
    state.hands[seat] = held_after(state, seat, card)
    state.held_twice[seat] &= ~(1 << card)
    state.hand_sizes[seat] -= 1
    state.under_twice |= state.under & 1 << state.top
    state.top, state.under = card, state.under | 1 << state.top


@inlined
def step(state: PisYedili, action: int) -> None:
    seat = state.turn
    was_silent, state.silent = state.silent >> seat & 1, state.silent & ~(1 << seat)
    state.passes = state.passes + 1 if action == PASS and state.drawn == NONE and not was_silent else 0
    state.drawn = NONE
    if action == PASS:
        if state.passes == state.seats:
            _score(state, 1)
            return
    elif action == DRAW and not state.penalty:
        state.drew_on[seat], state.lacks[seat] = state.suit, NONE if was_silent else state.suit
        state.drawn = _draw(state, seat)
        return
    elif action == DRAW:
        for _ in range(state.penalty):
            if _can_draw(state):
                _draw(state, seat)
        state.penalty, state.lacks[seat] = 0, NONE
    else:
        if action >= CALLED:
            action -= CALLED
        elif must_call(state):
            state.silent |= 1 << seat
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
        state.points[seat] = factor * (points_of(state.hands[seat], POINTS) + points_of(state.held_twice[seat], POINTS))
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
    "hand_twice": pieces(),
    "discards_twice": pieces(),
    "silent": by_seat(),
}


@compilable
def observe(state: PisYedili, viewer: int, seen: Record) -> None:
    mark(seen.hand, state.hands[viewer])
    mark(seen.hand_twice, state.held_twice[viewer])
    mark(seen.discards, state.under)
    mark(seen.discards_twice, state.under_twice)
    if state.top != NONE:
        seen.discards_twice[state.top] = seen.discards[state.top]
        seen.top[0, state.top] = seen.discards[state.top] = 1
    if viewer == state.turn and state.drawn != NONE:
        seen.drawn[state.drawn] = 1
    seen.suit[state.suit], seen.direction, seen.penalty = 1, state.direction, state.penalty
    seen.stock, seen.reshuffles, seen.passes = state.stock, state.reshuffles, state.passes
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        seen.hand_sizes[place], seen.dealer[place] = state.hand_sizes[seat], seat == state.dealer
        seen.silent[place] = state.silent >> seat & 1
        if state.drew_on[seat] != NONE:
            seen.last_drew_on[state.drew_on[seat], place] = 1


def _masks_of(cards: list[Card]) -> tuple[int, int]:
    distinct = set(cards)
    twice = [card for card in distinct if cards.count(card) > 1] if len(distinct) < len(cards) else []
    return mask_of(distinct), mask_of(twice)


def from_view(state: PisYedili, view: PisYediliView) -> None:
    discards, drew_on, lacks = view["discards"], [NONE] * MOST_SEATS, [NONE] * MOST_SEATS
    for event in view["events"]:
        if event["verb"] == "draw" and event["penalty"]:
            lacks[event["seat"]] = NONE
        elif event["verb"] == "draw":
            drew_on[event["seat"]] = suit = SUITS.index(event["suit"])
            lacks[event["seat"]] = NONE if "tek" in event else suit
    state.drew_on[:], state.lacks[:] = drew_on, lacks
    state.hands[state.viewer], state.held_twice[state.viewer] = _masks_of(view["hand"])
    state.under, state.under_twice = _masks_of(discards[:-1])
    state.top, state.hand_sizes[: view["seats"]] = NUMBER[discards[-1]] if discards else NONE, view["hand_sizes"]
    state.silent = sum(1 << seat for seat in view["silent"])
    state.dealer, state.stock, state.suit = view["dealer"], view["stock"], SUITS.index(view["suit"])
    state.direction, state.penalty = view["direction"], view["penalty"]
    state.reshuffles, state.passes = view["reshuffles"], view["passes"]
    is_choosing = view["turn"] and view["events"] and has_just_drawn(view["events"][-1])
    state.drawn = NUMBER[view["drawn"]] if view["drawn"] else UNSEEN if is_choosing else NONE


@compilable
def lay_out(state: PisYedili, order: Array, homes: Array) -> int:
    """A hand's last place holds the card that it drew last."""
    held, is_choosing = len(order) - state.stock, state.drawn == UNSEEN
    for place in range(held):
        _hold(state, homes[place], order[place])
        if is_choosing and homes[place] == state.turn:
            state.drawn = order[place]
    for place in range(held, len(order)):
        state.order[BOTH_PACKS - len(order) + place] = order[place]
    return 0


def impose(table: rules.PisYedili, world: PisYedili) -> None:
    table.hands = [cards_of(world.hands[seat]) + cards_of(world.held_twice[seat]) for seat in range(world.seats)]
    table.stock = [PACK[card] for card in world.order[BOTH_PACKS - world.stock :]]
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
