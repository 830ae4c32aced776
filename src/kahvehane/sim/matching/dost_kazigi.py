"""The compiled model of Dost Kazığı. An action is a card."""

from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK
from kahvehane.games.matching import dost_kazigi as rules
from kahvehane.games.matching.dost_kazigi import HAND, OPEN, PENALTY, SEATS, WINNERS, DostKazigiView
from kahvehane.sim.bits import first, places
from kahvehane.sim.chance import shuffle_pack
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE, UNDECIDED, Hidden, Model, State, Unseen, after, every, list_bits, relative
from kahvehane.sim.fields import by_seat, mark, number, pieces, pieces_by_seat
from kahvehane.sim.matching.cards import (
    CARDS,
    NUMBER,
    OF_RANK,
    RANK_OF,
    STOCK,
    UNSHUFFLED,
    WHOLE_PACK,
    deal_out,
    hands_and_stock,
    mask_of,
    off_the_stock,
)
from kahvehane.sim.records import Record, twin

POINTS = np.array([PENALTY[card[0]] for card in PACK])
DISCARDS = SEATS
"""The discards are one more pile, after the seats'."""


class Options:
    deals: int


class DostKazigi(State):
    """Its `points` are always what the penalty piles count."""

    options: Options
    dealer: int
    hands: Annotated[Array, SEATS]
    hand_sizes: Annotated[Array, SEATS]
    order: Annotated[Array, np.int8, CARDS]
    stock: int
    to_play: int
    """The cards in the hands and the stock."""
    open_cards: int
    seen: int
    piles: Annotated[Array, np.int8, SEATS + 1, CARDS]
    heights: Annotated[Array, SEATS + 1]
    showing: Annotated[Array, SEATS + 1]
    """By pile, the rank on top, or `NONE`."""
    tie_breaks: Annotated[Array, SEATS]
    """They order the seats as their rows of the sheet do, from the latest back. A view does not hold them."""


@compilable
def deal(state: DostKazigi) -> None:
    shuffle_pack(state, UNSHUFFLED, state.order)
    state.stock, state.to_play = CARDS, CARDS - OPEN
    _deal_hands(state, 0)
    state.open_cards = state.seen = off_the_stock(state, OPEN)
    for pile in range(SEATS + 1):
        state.heights[pile], state.showing[pile] = 0, NONE
    state.turn, state.dealer = state.deals % SEATS, (state.deals - 1) % SEATS


@compilable
def _deal_hands(state: DostKazigi, start: int) -> None:
    for nth in range(SEATS):
        seat = (start + nth) % SEATS
        state.hands[seat], state.hand_sizes[seat] = off_the_stock(state, HAND), HAND


@compilable
def legal(state: DostKazigi, listed: Array) -> int:
    return list_bits(listed, 0, 0, state.hands[state.turn])


@inlined
def seat_showing(state: DostKazigi, rank: int) -> int:
    """The first seat whose penalty pile has this rank on top, or `NONE`."""
    found = NONE
    for seat in range(SEATS - 1, -1, -1):
        found = seat if state.showing[seat] == rank else found
    return found


@inlined
def on_top(state: DostKazigi, pile: int) -> int:
    """How many cards of one rank lie together on top of a pile."""
    depth = state.heights[pile]
    while depth and RANK_OF[state.piles[pile, depth - 1]] == state.showing[pile]:
        depth -= 1
    return int(state.heights[pile] - depth)


@inlined
def _put(state: DostKazigi, pile: int, card: int) -> None:
    state.piles[pile, state.heights[pile]], state.showing[pile] = card, RANK_OF[card]
    state.heights[pile] += 1


@inlined
def _lift(state: DostKazigi, pile: int) -> int:
    state.heights[pile] = height = state.heights[pile] - 1
    state.showing[pile] = RANK_OF[state.piles[pile, height - 1]] if height else NONE
    return int(state.piles[pile, height])


@compilable
def step(state: DostKazigi, card: int) -> None:
    seat, rank = state.turn, RANK_OF[card]
    state.hands[seat] ^= 1 << card
    state.hand_sizes[seat] -= 1
    state.to_play -= 1
    state.seen |= 1 << card
    state.turn = after(state, seat)
    matched = state.open_cards & OF_RANK[rank]
    state.open_cards ^= matched
    if state.showing[DISCARDS] == rank:
        matched |= 1 << _lift(state, DISCARDS)
    while state.showing[seat] == rank:
        matched |= 1 << _lift(state, seat)
        state.points[seat] -= POINTS[card]
    victim = state.turn if matched else seat_showing(state, rank)
    while matched:
        _put(state, victim, first(matched))
        state.points[victim] += POINTS[card]
        matched &= matched - 1
    _put(state, DISCARDS if victim == NONE else victim, card)
    if victim != NONE:
        state.points[victim] += POINTS[card]
    if not state.to_play:
        state.turn = NONE
    elif state.to_play == state.stock:
        _deal_hands(state, state.turn)


@compilable
def winners(state: DostKazigi) -> int:
    earlier, ahead = twin(state).tie_breaks, 0
    for seat in range(SEATS):
        state.tie_breaks[seat] = int(state.points[seat]) * SEATS
        for rival in range(SEATS):
            state.tie_breaks[seat] += earlier[rival] < earlier[seat]
    for seat in range(SEATS):
        place, standing = 0, (state.scores[seat], state.tie_breaks[seat], seat)
        for rival in range(SEATS):
            place += (state.scores[rival], state.tie_breaks[rival], rival) < standing
        ahead |= (place < WINNERS) << seat
    return ahead if state.deals == state.options.deals else UNDECIDED


FIELDS = {
    "hand": pieces(),
    "hand_sizes": by_seat(HAND),
    "dealer": by_seat(),
    "open_cards": pieces(),
    "top_discards": pieces(piles=2),
    "discards": pieces(),
    "tops": pieces_by_seat(),
    "piles": pieces_by_seat(),
    "on_top": by_seat(4),
    "penalties": by_seat(400),
    "stock": number(32),
}


@compilable
def observe(state: DostKazigi, viewer: int, seen: Record) -> None:
    mark(seen.hand, state.hands[viewer])
    mark(seen.open_cards, state.open_cards)
    seen.stock = state.stock
    for depth in range(state.heights[DISCARDS]):
        card = state.piles[DISCARDS, state.heights[DISCARDS] - 1 - depth]
        seen.discards[card] = 1
        if depth < len(seen.top_discards):
            seen.top_discards[depth, card] = 1
    for seat in range(SEATS):
        place, height = relative(state, viewer, seat), state.heights[seat]
        seen.hand_sizes[place], seen.dealer[place] = state.hand_sizes[seat], seat == state.dealer
        seen.on_top[place], seen.penalties[place] = on_top(state, seat), state.points[seat]
        for depth in range(height):
            seen.piles[place, state.piles[seat, depth]] = 1
        if height:
            seen.tops[place, state.piles[seat, height - 1]] = 1


def _shown(view: DostKazigiView) -> int:
    return mask_of([*view["opened"], *(play["card"] for play in view["plays"])])


def from_view(state: DostKazigi, view: DostKazigiView) -> None:
    state.dealer, state.stock, state.to_play = view["dealer"], view["stock"], view["stock"] + sum(view["hand_sizes"])
    state.hands[state.viewer], state.hand_sizes[:] = mask_of(view["hand"]), view["hand_sizes"]
    state.open_cards, state.seen, state.points[:SEATS] = mask_of(view["open_cards"]), _shown(view), view["penalties"]
    piles = [[NUMBER[card] for card in pile] for pile in (*view["piles"], view["discards"])]
    state.heights[:] = [len(pile) for pile in piles]
    state.showing[:] = [RANK_OF[pile[-1]] if pile else NONE for pile in piles]
    for row, pile in zip(state.piles, piles, strict=True):
        row[: len(pile)] = pile


def unseen(view: DostKazigiView) -> Unseen:
    cards = places(WHOLE_PACK & ~(_shown(view) | mask_of(view["hand"])))
    hands = [seat for seat, size in enumerate(view["hand_sizes"]) if seat != view["seat"] for _ in range(size)]
    return Unseen(cards, hands + [STOCK] * view["stock"], np.ones((len(hands), CARDS)))


def impose(table: rules.DostKazigi, world: DostKazigi) -> None:
    table.hands, table.stock = hands_and_stock(world)


MODEL = Model(
    game=rules.GAME,
    state=DostKazigi,
    actions=tuple(every("play", PACK)),
    pieces=PACK,
    most_points=2000,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
    hidden=Hidden(unseen, deal_out, impose),
)
