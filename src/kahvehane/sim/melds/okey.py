"""The compiled model of Okey. An action is a move."""

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import okey as rules
from kahvehane.games.melds.okey import COSTS, HAND, MOST_TAKES, OkeyView
from kahvehane.sim.bits import size
from kahvehane.sim.chance import alphabetical
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, UNDECIDED, Model, every, leaders, relative, side_of
from kahvehane.sim.fields import by_seat
from kahvehane.sim.melds.bags import WILD, Hand, as_hand, copies, minus, put, remove
from kahvehane.sim.melds.packing import OF_OKEY, PACKER, begin_exact, meldable, pack, pieces_of
from kahvehane.sim.melds.racks import (
    DRAWING,
    TILE_NAMES,
    Racks,
    deal_racks,
    discard,
    draw,
    hand_of,
    hidden_of,
    list_slots,
    observe_indicator,
    observe_racks,
    pass_turn,
    piece_in,
    rack_fields,
    read_racks,
    take,
)
from kahvehane.sim.records import Record, scratch

ACTIONS = (*every("discard", TILES), *every("finish", TILES), "draw", "take", "show")
FINISH, DRAW, TAKE, SHOW = len(TILE_NAMES), *map(ACTIONS.index, ("draw", "take", "show"))
UNSHUFFLED = alphabetical(TILES, TILE_NAMES)
PAIRS = HAND // 2
SHOWN = COSTS["shown"]
FINISHES = tuple(COSTS[f"{pairs}{okey}finish"] for pairs in ("", "pairs_") for okey in ("", "okey_"))
MOST_WITH_A_WILD = 4
"""The plain tiles that one wild brings into a meld, beyond those that would lie in one without it."""


class Options:
    deals: int
    gosterge: int


class Okey(Racks):
    options: Options
    yet_to_move: int
    """A bit for each seat."""
    shown_by: int
    takes_in_a_row: int


@compilable
def deal(state: Okey) -> None:
    deal_racks(state, UNSHUFFLED, HAND, 1)
    state.yet_to_move, state.shown_by, state.takes_in_a_row = (1 << state.seats) - 1, NONE, 0


@compilable
def is_in_pairs(rack: Hand) -> bool:
    return size(rack[1]) + rack[2] >= PAIRS


@compilable
def finish_points(with_pairs: bool, with_okey: bool) -> int:
    return FINISHES[2 * with_pairs + with_okey]


@compilable
def _finishing_throws(state: Okey) -> int:
    """A mask. Few racks are near enough to a finish to be worth the solver's time."""
    one, two, wilds = whole = hand_of(state, state.turn)
    loose = copies(one, two, ~meldable(OF_OKEY, one, 0))
    if loose > 1 + MOST_WITH_A_WILD * wilds and not is_in_pairs(whole):
        return 0
    packer, hand, throws = scratch(PACKER), state.hands[state.turn], 0
    begin_exact(packer, OF_OKEY)
    tiles = hand.one
    while tiles:
        bit, tiles = tiles & -tiles, tiles & tiles - 1
        one, two = minus(hand.one, hand.two, bit)
        rack = as_hand(one, two)
        may_meld = not rack[0] & ~meldable(OF_OKEY, rack[0], rack[2])
        if is_in_pairs(rack) or (may_meld and pieces_of(pack(packer, rack)) == HAND):
            throws |= bit
    return throws


@compilable
def legal(state: Okey, listed: Array) -> int:
    hand, listed[0] = state.hands[state.turn].one, SHOW
    count = state.options.gosterge & state.yet_to_move >> state.turn & hand >> state.indicator
    if state.phase == DRAWING:
        listed[count], listed[count + 1] = DRAW, TAKE
        return count + 2  # type: ignore[no-any-return]
    count = list_slots(state, listed, count, 0, hand)
    return list_slots(state, listed, count, FINISH, _finishing_throws(state))


@compilable
def step(state: Okey, action: int) -> None:
    seat = state.turn
    state.yet_to_move &= ~(1 << seat)
    if action == SHOW:
        state.shown_by = seat
        put(state.known[seat], 1 << state.indicator)
        remove(state.concealed, 1 << state.indicator)
    elif action == DRAW:
        draw(state)
        state.takes_in_a_row = 0
    elif action == TAKE:
        take(state, 1)
        state.takes_in_a_row += 1
    else:
        tile = piece_in(state, action % FINISH)
        discard(state, tile)
        if action >= FINISH:
            end(state, finish_points(is_in_pairs(hand_of(state, seat)), tile == WILD))
        elif not state.stocked or state.takes_in_a_row == MOST_TAKES:
            end(state, 0)
        else:
            pass_turn(state)


@compilable
def end(state: Okey, finish: int) -> None:
    """End the deal, with a finish of so many points by the seat in turn."""
    for side in range(state.sides):
        shown = state.shown_by != NONE and side != side_of(state, state.shown_by)
        state.points[side] = -SHOWN * shown - finish * (side != side_of(state, state.turn))
    state.turn = NONE


@compilable
def winners(state: Okey) -> int:
    is_over = state.deals == state.options.deals
    for side in range(state.sides):
        is_over |= state.scores[side] <= 0
    return leaders(state) if is_over else UNDECIDED


@compilable
def observe(state: Okey, viewer: int, seen: Record) -> None:
    observe_racks(state, viewer, seen)
    observe_indicator(state, seen)
    if state.shown_by != NONE:
        seen.shown_by[relative(state, viewer, state.shown_by)] = 1


def from_view(state: Okey, view: OkeyView) -> None:
    read_racks(state, view)
    seats, shown_by, throws = view["seats"], view["shown_by"], len(view["discards"]) + sum(map(len, view["takes"]))
    begun = throws + (throws > 0 and view["phase"] == "discard")
    waiting = {(view["starter"] + later) % seats for later in range(begun, seats)} - {shown_by}
    state.yet_to_move, state.takes_in_a_row = sum(1 << seat for seat in waiting), view["takes_in_a_row"]
    state.shown_by = NONE if shown_by is None else shown_by


MODEL = Model(
    game=rules.GAME,
    state=Okey,
    actions=ACTIONS,
    pieces=TILE_NAMES,
    most_points=99,
    fields=rack_fields(of_tiles=True) | {"shown_by": by_seat()},
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
    hidden=hidden_of("okey"),
    constants={"grid": OF_OKEY},
)
