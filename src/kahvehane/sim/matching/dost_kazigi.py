"""The compiled model of Dost Kazığı. An action is a card."""

from itertools import groupby
from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK
from kahvehane.games.matching import dost_kazigi as rules
from kahvehane.games.matching.dost_kazigi import HAND, OPEN, PENALTY, SEATS, WINNERS, DostKazigiView
from kahvehane.sim.bits import size
from kahvehane.sim.chance import shuffle_pack
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE, UNDECIDED, Hidden, Model, State, Unseen, after, every, list_bits, relative
from kahvehane.sim.fields import by_seat, mark, number, pieces, pieces_by_seat
from kahvehane.sim.matching.cards import (
    CARDS,
    NUMBER,
    OF_RANK,
    RANK_OF,
    UNSHUFFLED,
    all_but,
    deal_hands,
    deal_out,
    hands_and_stock,
    mask_of,
    off_the_stock,
    other_hands,
)
from kahvehane.sim.records import Record, twin

POINTS = np.array([PENALTY[card[0]] for card in PACK])
MOST_RUNS = CARDS // 2 + 1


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
    discards: Annotated[Array, np.int8, CARDS]
    discarded: int
    runs: Annotated[Array, SEATS, MOST_RUNS]
    """A penalty pile is its runs, each the set of cards of one rank that lie together. They begin with an empty one."""
    tops: Annotated[Array, np.int8, SEATS, MOST_RUNS]
    """The uppermost card of each run."""
    depths: Annotated[Array, SEATS]
    """By seat, the place of the run on top."""
    tie_breaks: Annotated[Array, SEATS]
    """They order the seats as their rows of the sheet do, from the latest back. A view does not hold them."""


@compilable
def deal(state: DostKazigi) -> None:
    shuffle_pack(state, UNSHUFFLED, state.order)
    state.stock, state.to_play = CARDS, CARDS - OPEN
    deal_hands(state, 0, HAND)
    state.open_cards = state.seen = off_the_stock(state, OPEN)
    state.discarded = 0
    for seat in range(SEATS):
        state.depths[seat] = 0
    state.turn, state.dealer = state.deals % SEATS, (state.deals - 1) % SEATS


@compilable
def legal(state: DostKazigi, listed: Array) -> int:
    return list_bits(listed, 0, 0, state.hands[state.turn])


@inlined
def on_top(state: DostKazigi, seat: int) -> int:
    """The run on top of a seat's penalty pile."""
    return int(state.runs[seat, state.depths[seat]])


@inlined
def top_discard(state: DostKazigi) -> int:
    """As a set, which may be empty."""
    return 1 << int(state.discards[state.discarded - 1]) if state.discarded else 0


@inlined
def seat_showing(state: DostKazigi, cards: int) -> int:
    """The first seat whose penalty pile has any of these cards on top, or `NONE`."""
    found = NONE
    for seat in range(SEATS - 1, -1, -1):
        found = seat if on_top(state, seat) & cards else found
    return found


@inlined
def _load(state: DostKazigi, victim: int, matched: int, card: int) -> None:
    run = on_top(state, victim) & OF_RANK[RANK_OF[card]]
    state.depths[victim] = depth = state.depths[victim] + (not run)
    state.runs[victim, depth], state.tops[victim, depth] = run | matched | 1 << card, card
    state.points[victim] += POINTS[card] * (size(matched) + 1)


@inlined
def step(state: DostKazigi, card: int) -> None:
    seat, alike = state.turn, OF_RANK[RANK_OF[card]]
    state.hands[seat] ^= 1 << card
    state.hand_sizes[seat] -= 1
    state.to_play -= 1
    state.seen |= 1 << card
    state.turn = after(state, seat)
    opened, discard, shed = state.open_cards & alike, top_discard(state) & alike, on_top(state, seat) & alike
    state.open_cards ^= opened
    state.discarded -= discard != 0
    state.depths[seat] -= shed != 0
    state.points[seat] -= POINTS[card] * size(shed)
    matched = opened | discard | shed
    victim = state.turn if matched else seat_showing(state, alike)
    if victim == NONE:
        state.discards[state.discarded], state.discarded = card, state.discarded + 1
    else:
        _load(state, victim, matched, card)
    if not state.to_play:
        state.turn = NONE
    elif state.to_play == state.stock:
        deal_hands(state, state.turn, HAND)


@compilable
def winners(state: DostKazigi) -> int:
    """The two lowest totals. It brings the `tie_breaks` up to date."""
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
    for depth in range(state.discarded):
        card = state.discards[state.discarded - 1 - depth]
        seen.discards[card] = 1
        if depth < len(seen.top_discards):
            seen.top_discards[depth, card] = 1
    for seat in range(SEATS):
        place, depth = relative(state, viewer, seat), state.depths[seat]
        seen.hand_sizes[place], seen.dealer[place] = state.hand_sizes[seat], seat == state.dealer
        seen.on_top[place], seen.penalties[place] = size(on_top(state, seat)), state.points[seat]
        for run in range(depth + 1):
            mark(seen.piles[place], state.runs[seat, run])
        if depth:
            seen.tops[place, state.tops[seat, depth]] = 1


def _shown(view: DostKazigiView) -> int:
    return mask_of([*view["opened"], *(play["card"] for play in view["plays"])])


def from_view(state: DostKazigi, view: DostKazigiView) -> None:
    state.dealer, state.stock, state.to_play = view["dealer"], view["stock"], view["stock"] + sum(view["hand_sizes"])
    state.hands[state.viewer], state.hand_sizes[:] = mask_of(view["hand"]), view["hand_sizes"]
    state.open_cards, state.seen, state.points[:SEATS] = mask_of(view["open_cards"]), _shown(view), view["penalties"]
    discards = [NUMBER[card] for card in view["discards"]]
    state.discards[: len(discards)], state.discarded = discards, len(discards)
    for seat, pile in enumerate(view["piles"]):
        runs = [list(run) for _, run in groupby(pile, key=lambda card: card[0])]
        state.runs[seat, 1 : len(runs) + 1], state.depths[seat] = [mask_of(run) for run in runs], len(runs)
        state.tops[seat, 1 : len(runs) + 1] = [NUMBER[run[-1]] for run in runs]


def unseen(view: DostKazigiView) -> Unseen:
    return all_but(_shown(view) | mask_of(view["hand"]), other_hands(view), view["stock"])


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
