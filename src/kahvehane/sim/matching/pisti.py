"""The compiled model of Pişti. An action is a card."""

from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK
from kahvehane.games.matching import pisti as rules
from kahvehane.games.matching.pisti import HAND, JACK_RANK, MOST_CARDS, TABLE, PistiView
from kahvehane.sim.bits import places
from kahvehane.sim.chance import shuffle_pack
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import (
    NONE,
    UNDECIDED,
    Hidden,
    Model,
    State,
    Unseen,
    after,
    every,
    highest_score,
    leaders,
    list_bits,
    relative,
    side_of,
)
from kahvehane.sim.fields import by_seat, mark, number, pieces
from kahvehane.sim.matching.cards import (
    CARDS,
    NUMBER,
    RANK_OF,
    STOCK,
    UNSHUFFLED,
    WHOLE_PACK,
    cards_of,
    hands_and_stock,
    mask_of,
    off_the_stock,
    points_of,
)
from kahvehane.sim.records import Record

SEATS = max(rules.GAME.seats)
POINTS = np.array([rules.CARD_POINTS.get(card, 0) for card in PACK])
CLOSED = STOCK + 1
"""One more home of unseen cards."""

captures, pisti_points = compilable(rules.captures), compilable(rules.pisti_points)


class Options:
    target: int
    jack_pisti: int
    last_pisti: int


class Pisti(State):
    """Until the deal ends, its `points` leave out the `closed` cards."""

    options: Options
    dealer: int
    hands: Annotated[Array, SEATS]
    hand_sizes: Annotated[Array, SEATS]
    order: Annotated[Array, np.int8, CARDS]
    stock: int
    """The stock is so many cards at the end of `order`, top first."""
    to_play: int
    """The cards in the hands and the stock."""
    top: int
    pile: int
    """The cards that lie face up."""
    pile_size: int
    pile_points: int
    closed: int
    """The cards that were dealt face down and never turned up. Only the first to capture sees them."""
    seen: int
    """The cards that everyone has seen."""
    first_capturer: int
    last_capturer: int
    captured: Annotated[Array, SEATS]
    is_deciding: int
    """Whether the target had been reached, by a tie, before this deal."""


@compilable
def worth(cards: int) -> int:
    return points_of(cards, POINTS)


@compilable
def deal(state: Pisti) -> None:
    table, jacks = HAND * state.seats, TABLE
    while jacks == TABLE:
        shuffle_pack(state, UNSHUFFLED, state.order)
        jacks = 0
        while jacks < TABLE and RANK_OF[state.order[table + jacks]] == JACK_RANK:
            jacks += 1
    state.stock, state.to_play = CARDS, CARDS - TABLE
    for seat in range(state.seats):
        state.captured[seat] = 0
        _take_hand(state, seat)
    state.seen = state.closed = 0
    for depth in range(TABLE):
        if depth <= jacks:
            state.seen |= 1 << state.order[table + depth]
        else:
            state.closed |= 1 << state.order[table + depth]
    state.stock, state.top = state.stock - TABLE, state.order[table + jacks]
    state.pile, state.pile_size, state.pile_points = 1 << state.top, TABLE, worth(state.seen)
    state.first_capturer = state.last_capturer = NONE
    state.turn, state.dealer = state.deals % state.seats, (state.deals - 1) % state.seats
    state.is_deciding = highest_score(state) >= state.options.target


@compilable
def _take_hand(state: Pisti, seat: int) -> None:
    state.hands[seat], state.hand_sizes[seat] = off_the_stock(state, HAND), HAND


@compilable
def legal(state: Pisti, listed: Array) -> int:
    return list_bits(listed, 0, 0, state.hands[state.turn])


@compilable
def step(state: Pisti, card: int) -> None:
    seat, top, under = state.turn, state.top, state.pile_size
    state.hands[seat] ^= 1 << card
    state.hand_sizes[seat] -= 1
    state.to_play -= 1
    state.seen |= 1 << card
    state.top, state.pile, state.pile_size = card, state.pile | 1 << card, under + 1
    state.pile_points += POINTS[card]
    if top != NONE and captures(RANK_OF[card], RANK_OF[top]):
        if state.to_play or state.options.last_pisti:
            state.pile_points += pisti_points(RANK_OF[card], RANK_OF[top], under, state.options.jack_pisti)
        _take_pile(state, seat)
    state.turn = seat = after(state, seat)
    if not state.to_play:
        _score(state)
    elif state.to_play == state.stock:
        for _ in range(state.seats):
            _take_hand(state, seat)
            seat = after(state, seat)


@compilable
def _take_pile(state: Pisti, seat: int) -> None:
    state.points[side_of(state, seat)] += state.pile_points
    state.captured[side_of(state, seat)] += state.pile_size
    state.top, state.last_capturer = NONE, seat
    state.pile = state.pile_size = state.pile_points = 0
    if state.first_capturer == NONE:
        state.first_capturer = seat


@compilable
def _score(state: Pisti) -> None:
    _take_pile(state, state.last_capturer)
    state.points[side_of(state, state.first_capturer)] += worth(state.closed)
    most, holder = 0, NONE
    for side in range(state.sides):
        if state.captured[side] >= most:
            most, holder = state.captured[side], side if state.captured[side] > most else NONE
    if holder != NONE:
        state.points[holder] += MOST_CARDS
    state.turn = NONE


@compilable
def winners(state: Pisti) -> int:
    ahead = leaders(state)
    has_won = highest_score(state) >= state.options.target and not ahead & ahead - 1
    return ahead if has_won or state.is_deciding else UNDECIDED


FIELDS = {
    "hand": pieces(),
    "hand_sizes": by_seat(HAND),
    "dealer": by_seat(),
    "top": pieces(piles=1),
    "pile": pieces(),
    "pile_size": number(20),
    "lone_card": number(),
    "seen": pieces(),
    "stock": number(40),
    "partner": by_seat(),
    "last_capturer": by_seat(),
    "captured": by_seat(CARDS),
    "points": by_seat(CARDS),
}


@compilable
def observe(state: Pisti, viewer: int, seen: Record) -> None:
    closed = state.closed if viewer == state.first_capturer else 0
    mark(seen.hand, state.hands[viewer])
    mark(seen.pile, state.pile)
    mark(seen.seen, state.seen | closed)
    if state.top != NONE:
        seen.top[0, state.top] = 1
    seen.pile_size, seen.lone_card, seen.stock = state.pile_size, state.pile_size == 1, state.stock
    seen.partner[2] = state.sides < state.seats
    for seat in range(state.seats):
        place, side = relative(state, viewer, seat), side_of(state, seat)
        seen.hand_sizes[place], seen.captured[place] = state.hand_sizes[seat], state.captured[side]
        seen.dealer[place], seen.last_capturer[place] = seat == state.dealer, seat == state.last_capturer
        seen.points[place] = state.points[side] + (worth(closed) if side == side_of(state, viewer) else 0)


def _shown(view: PistiView) -> int:
    return mask_of([*view["turned_up"], *(play["card"] for play in view["plays"])])


def from_view(state: Pisti, view: PistiView) -> None:
    pile, sides = view["pile"], len(view["sides"])
    state.dealer, state.stock, state.to_play = view["dealer"], view["stock"], view["stock"] + sum(view["hand_sizes"])
    state.hands[state.viewer], state.hand_sizes[: view["seats"]] = mask_of(view["hand"]), view["hand_sizes"]
    state.top, state.pile = NUMBER[pile[-1]] if pile else NONE, mask_of(pile)
    state.pile_size = len(pile) + view["face_down"]
    state.pile_points = worth(mask_of(pile + view["turned_up"][:-1] if view["face_down"] else pile))
    state.seen = seen = _shown(view)
    state.closed = closed = mask_of(view["closed_cards"]) & ~seen
    capturers = [play["seat"] for play in view["plays"] if play["captured"]] or [NONE]
    state.first_capturer, state.last_capturer = capturers[0], capturers[-1]
    state.captured[:sides], state.points[:sides] = view["captured"], view["points"]
    state.points[capturers[0] % sides] -= worth(closed)
    state.is_deciding = max(view["scores"]) >= int(view["options"]["target"])


def unseen(view: PistiView) -> Unseen:
    cards = places(WHOLE_PACK & ~(_shown(view) | mask_of(view["hand"] + view["closed_cards"])))
    hands = [seat for seat, size in enumerate(view["hand_sizes"]) if seat != view["seat"] for _ in range(size)]
    closed = [CLOSED] * (len(cards) - len(hands) - view["stock"])
    return Unseen(cards, hands + closed + [STOCK] * view["stock"], np.ones((len(hands), CARDS)))


@compilable
def lay_out(state: Pisti, order: Array, homes: Array) -> int:
    for place in range(len(order)):
        if homes[place] == STOCK:
            state.order[CARDS - len(order) + place] = order[place]
        elif homes[place] == CLOSED:
            state.closed |= 1 << order[place]
        else:
            state.hands[homes[place]] |= 1 << order[place]
    return 0


def impose(table: rules.Pisti, world: Pisti) -> None:
    table.hands, table.stock = hands_and_stock(world)
    if world.viewer != world.first_capturer:
        face_down = [card for card in table.closed if card not in table.turned_up]
        anew = dict(zip(face_down, cards_of(world.closed), strict=True))
        table.closed = [anew.get(card, card) for card in table.closed]
        table.won = [[anew.get(card, card) for card in won] for won in table.won]


MODEL = Model(
    game=rules.GAME,
    state=Pisti,
    actions=tuple(every("play", PACK)),
    pieces=PACK,
    most_points=500,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
    hidden=Hidden(unseen, lay_out, impose),
)
