"""What the models of the four meld games share: hands, a stock and the discards, and what everyone can tell of them."""

from collections.abc import Iterable, Sequence
from typing import Annotated

import numpy as np

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import ellibir
from kahvehane.games.melds.pieces import CARDS, Pieces, tiles
from kahvehane.games.melds.racks import Discard, RackState, RackView
from kahvehane.sim import model_of
from kahvehane.sim.bits import first, places, size
from kahvehane.sim.chance import shuffle_pack
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, Hidden, State, Unseen, after, relative
from kahvehane.sim.fields import Spec, by_seat, number, one_of, pieces, pieces_by_seat
from kahvehane.sim.melds.bags import (
    A_WILD,
    EVERY_FACE,
    FACES,
    SUITS,
    WILD,
    Bag,
    Hand,
    Masks,
    as_hand,
    bag_of,
    difference,
    face_numbers,
    names,
    numbers,
    put,
    remove,
)
from kahvehane.sim.melds.packing import GRIDS, OF_CARDS
from kahvehane.sim.records import Record

SEATS = 4
MOST_PIECES = 112
"""Room for a pack, in whole words so that the fields after it stay aligned."""
STOCK = SEATS
"""The home of an unseen piece that is in no hand."""
DRAWING, LAYING = range(2)
"""The phases of a turn."""

TILE_NAMES, CARD_NAMES = (tuple(dict.fromkeys(pack)) for pack in (TILES, ellibir.PACKS))
SLOTS = np.array(
    [
        [*map((CARD_NAMES if grid == OF_CARDS else TILE_NAMES).index, face_numbers(GRIDS[grid])), FACES]
        for grid in range(len(GRIDS))
    ]
)
"""By grid and face, its place among the names, which is the order of actions and observations. `F` or `JK` is last."""
IN_SLOT = SLOTS.argsort()


class Racks(State):
    grid: int
    okey: int
    """The face whose tiles are wild, and which a false okey plays as; or `WILD`, with cards."""
    indicator: int
    starter: int
    phase: int
    hands: Annotated[Array, Bag, SEATS]
    hidden: Annotated[Array, SEATS]
    """How many more pieces a hand has, in a state that was made from another seat's view."""
    known: Annotated[Array, Bag, SEATS]
    """The part of a hand that everyone has seen."""
    thrown: Annotated[Array, Bag, SEATS]
    """A seat's discards that still lie there."""
    concealed: Bag
    """The stock, and the parts of the hands that are not known."""
    stocked: int
    piled: int
    stock: Annotated[Array, np.int8, MOST_PIECES]
    """Its top is last, as is that of the discards."""
    pile: Annotated[Array, np.int8, MOST_PIECES]
    throwers: Annotated[Array, np.int8, MOST_PIECES]


@compilable
def _exchanged(state: Racks, piece: int) -> int:
    """The okey's face is on the wild, and so the piece that plays as that face has the last name."""
    return WILD if piece == state.okey else state.okey if piece == WILD else piece


@compilable
def slot_of(state: Racks, piece: int) -> int:
    slot: int = SLOTS[state.grid, _exchanged(state, piece)]
    return slot


@compilable
def piece_in(state: Racks, slot: int) -> int:
    return _exchanged(state, IN_SLOT[state.grid, slot])


@compilable
def hand_of(state: Racks, seat: int) -> Hand:
    return as_hand(state.hands[seat].one, state.hands[seat].two)


@compilable
def size_of(state: Racks, seat: int) -> int:
    held: int = size(state.hands[seat].one) + size(state.hands[seat].two) + state.hidden[seat]
    return held


@compilable
def unseen_by(state: Racks, seat: int) -> Masks:
    """What lies in the stock, or in other hands for all that the seat knows."""
    hand, known = state.hands[seat], state.known[seat]
    one, two = difference(hand.one, hand.two, known.one, known.two)
    return difference(state.concealed.one, state.concealed.two, one, two)


@compilable
def deal_racks(state: Racks, pack: Array, hand: int, extra: int) -> None:
    """From a pack of slots. A starter who gets an `extra` piece plays as if it had just drawn."""
    order, dealt, has_indicator = state.pile, state.seats * hand + extra, state.grid != OF_CARDS
    shuffle_pack(state, pack, order)
    while has_indicator and order[dealt] == FACES:
        shuffle_pack(state, pack, order)
    state.indicator = IN_SLOT[state.grid, order[dealt]] if has_indicator else NONE
    state.okey = (state.indicator + SUITS) % FACES if has_indicator else WILD
    state.turn = state.starter = state.deals % state.seats
    state.phase, state.piled, state.stocked = LAYING if extra else DRAWING, 0, len(pack) - dealt - has_indicator
    state.concealed.one = state.concealed.two = place = 0
    for seat in range(state.seats):
        state.hands[seat].one = state.known[seat].one = state.thrown[seat].one = state.hidden[seat] = 0
        state.hands[seat].two = state.known[seat].two = state.thrown[seat].two = 0
        for _ in range(hand + extra * (seat == state.starter)):
            bit, place = 1 << piece_in(state, order[place]), place + 1
            put(state.hands[seat], bit)
            put(state.concealed, bit)
    for place in range(state.stocked):
        state.stock[place] = piece_in(state, order[len(pack) - 1 - place])
        put(state.concealed, 1 << state.stock[place])


@compilable
def list_slots(state: Racks, listed: Array, count: int, start: int, mask: int) -> int:
    """`list_bits`, for actions that go by the pieces' names."""
    while mask:
        listed[count], count, mask = start + slot_of(state, first(mask)), count + 1, mask & mask - 1
    return count


@compilable
def draw(state: Racks) -> None:
    state.stocked, state.phase = state.stocked - 1, LAYING
    put(state.hands[state.turn], 1 << state.stock[state.stocked])


@compilable
def receive(state: Racks, mask: int) -> None:
    """The seat in turn gets these, in sight of all."""
    put(state.hands[state.turn], mask)
    put(state.known[state.turn], mask)


@compilable
def take(state: Racks, depth: int) -> None:
    for _ in range(depth):
        state.piled -= 1
        receive(state, 1 << state.pile[state.piled])
        remove(state.thrown[state.throwers[state.piled]], 1 << state.pile[state.piled])
    state.phase = LAYING


@compilable
def give_up(state: Racks, mask: int) -> None:
    """These leave the hand of the seat in turn, face up."""
    remove(state.concealed, mask & ~state.known[state.turn].one)
    remove(state.known[state.turn], mask)
    remove(state.hands[state.turn], mask)


@compilable
def discard(state: Racks, piece: int) -> None:
    give_up(state, 1 << piece)
    put(state.thrown[state.turn], 1 << piece)
    state.pile[state.piled], state.throwers[state.piled] = piece, state.turn
    state.piled += 1


@compilable
def pass_turn(state: Racks) -> None:
    state.turn, state.phase = after(state, state.turn), DRAWING


def rack_fields(of_tiles: bool) -> dict[str, Spec]:
    return {
        "phase": one_of(("draw", "discard")),
        "hand": pieces(copies=2),
        **dict.fromkeys(("indicator", "okey") if of_tiles else (), pieces(copies=2)),
        "latest_discards": pieces(4 if of_tiles else 12, copies=2),
        "discards": pieces_by_seat(2),
        "known": pieces_by_seat(2),
        "hand_sizes": by_seat(65),
        "stock": number(80),
        "starter": by_seat(),
        "partner": by_seat(),
    }


@compilable
def mark_pieces(state: Racks, row: Array, mask: int) -> None:
    while mask:
        row[slot_of(state, first(mask))] += 1
        mask &= mask - 1


@compilable
def mark_bag(state: Racks, row: Array, bag: Bag) -> None:
    mark_pieces(state, row, bag.one)
    mark_pieces(state, row, bag.two)


@compilable
def observe_racks(state: Racks, viewer: int, seen: Record) -> None:
    if state.turn != NONE:
        seen.phase[state.phase] = 1
    mark_bag(state, seen.hand, state.hands[viewer])
    for back in range(min(len(seen.latest_discards), state.piled)):
        seen.latest_discards[back, slot_of(state, state.pile[state.piled - 1 - back])] = 1
    seen.stock, seen.partner[2] = state.stocked, state.sides < state.seats
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        mark_bag(state, seen.discards[place], state.thrown[seat])
        mark_bag(state, seen.known[place], state.known[seat])
        seen.hand_sizes[place], seen.starter[place] = size_of(state, seat), seat == state.starter


@compilable
def observe_indicator(state: Racks, seen: Record) -> None:
    if state.indicator != NONE:
        seen.indicator[SLOTS[state.grid, state.indicator]] = seen.okey[SLOTS[state.grid, state.okey]] = 1


def pieces_of_deal(indicator: str | None) -> Pieces:
    return tiles(indicator) if indicator else CARDS


def write_pile(state: Racks, pieces: Pieces, start: int, discards: Sequence[Discard]) -> None:
    number, stop = numbers(pieces), start + len(discards)
    state.pile[start:stop] = [number[each["piece"]] for each in discards]
    state.throwers[start:stop] = [each["seat"] for each in discards]


def _concealed(view: RackView, pieces: Pieces, laid: Iterable[str], jokers: bool) -> Masks:
    shown = [*laid, *(each["piece"] for each in view["discards"]), *(piece for some in view["known"] for piece in some)]
    one, two = bag_of(pieces, [*shown, view["indicator"]] if view["indicator"] else shown)
    pack = EVERY_FACE | A_WILD * jokers
    return pack & ~two, pack & ~one


def read_racks(state: Racks, view: RackView, laid: Iterable[str] = (), jokers: bool = True) -> None:
    """`from_view`'s part. `laid` are the pieces that lie face up, beside the discards and the indicator."""
    pieces, seats, viewer, discards = pieces_of_deal(view["indicator"]), view["seats"], state.viewer, view["discards"]
    face = face_numbers(pieces.grid)
    state.indicator, state.okey = face.get(view["indicator"] or "", NONE), face.get(pieces.wild, WILD)
    state.starter, state.phase = view["starter"], DRAWING if view["phase"] == "draw" else LAYING
    hands = [view["hand"] if seat == viewer else known for seat, known in enumerate(view["known"])]
    state.hands[:seats] = [bag_of(pieces, hand) for hand in hands]
    state.hidden[:seats] = [held - len(hand) for held, hand in zip(view["hand_sizes"], hands, strict=True)]
    state.known[:seats] = [bag_of(pieces, known) for known in view["known"]]
    thrown = ([each["piece"] for each in discards if each["seat"] == seat] for seat in range(seats))
    state.thrown[:seats] = [bag_of(pieces, some) for some in thrown]
    state.concealed = _concealed(view, pieces, laid, jokers)  # type: ignore[assignment]
    state.stocked, state.piled = view["stock"], len(discards)
    write_pile(state, pieces, 0, discards)


def unseen_in(state: Racks) -> Unseen:
    """`Hidden.unseen`, from the state that a view gives. Any unseen piece may lie anywhere."""
    one, two = unseen_by(state, state.viewer)
    hands = [seat for seat, count in enumerate(state.hidden.tolist()) for _ in range(count)]
    return Unseen(places(one) + places(two), hands + [STOCK] * state.stocked, np.ones((len(hands), FACES + 1)))


@compilable
def lay_out(state: Racks, order: Array, homes: Array) -> int:
    for place in range(len(order)):
        if homes[place] == STOCK:
            state.stock[len(order) - 1 - place] = order[place]
        else:
            put(state.hands[homes[place]], 1 << order[place])
            state.hidden[homes[place]] = 0
    return 0


def impose(table: RackState, world: Racks) -> None:
    if table.turn:  # After a void deal every hand has been shown.
        name = names(table.pieces)
        hands = world.hands[: world.seats].tolist()
        table.racks.hands = [[name[piece] for piece in places(one) + places(two)] for one, two in hands]
        table.racks.stock = [name[piece] for piece in world.stock[: world.stocked].tolist()[::-1]]


def hidden_of(game: str) -> Hidden:
    return Hidden(lambda view: unseen_in(model_of(game).known(view)[0]), lay_out, impose)
