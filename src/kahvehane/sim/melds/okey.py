"""The compiled model of Okey. An action is a move."""

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import okey as rules
from kahvehane.games.melds import okey_scoring
from kahvehane.games.melds.okey import HAND, MOST_TAKES, OkeyView
from kahvehane.games.melds.okey_scoring import CEZALI
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.chance import alphabetical
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, UNDECIDED, Model, every, leaders, relative, side_of
from kahvehane.sim.fields import by_seat
from kahvehane.sim.melds.bags import FIRST_RANK, FIRST_SUIT, SUITS, WILD, Hand, as_hand, minus, put, remove
from kahvehane.sim.melds.packing import OF_OKEY, PACKER, Packer, begin_exact, pack, points_of, spare_pieces, value_of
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

compilable(okey_scoring.colour_factor)
finish_factor, rack_count = compilable(okey_scoring.finish_factor), compilable(okey_scoring.rack_count)
finish_points, show_points = compilable(okey_scoring.finish_points), compilable(okey_scoring.show_points)


class Options:
    deals: int
    gosterge: int
    scoring: int
    one_colour: int


class Okey(Racks):
    options: Options
    yet_to_move: int
    """A bit for each seat."""
    shown_by: int
    takes_in_a_row: int
    outright: int
    """A bit for the side that has won the match with the whole run."""


@compilable
def deal(state: Okey) -> None:
    deal_racks(state, UNSHUFFLED, HAND, 1)
    state.yet_to_move, state.shown_by, state.takes_in_a_row = (1 << state.seats) - 1, NONE, 0


@compilable
def is_in_pairs(rack: Hand) -> bool:
    return size(rack[1]) + rack[2] >= PAIRS


@compilable
def is_in_one_colour(rack: Hand) -> bool:
    return not rack[0] & ~(FIRST_SUIT << first(rack[0]) % SUITS)


@compilable
def is_whole_run(rack: Hand) -> bool:
    """In one colour, only the 1 comes twice."""
    return is_in_one_colour(rack) and not rack[1] & ~FIRST_RANK


@compilable
def factor_of(rack: Hand, thrown: int, one_colour: int) -> int:
    """Of a finish. `one_colour` is the option."""
    return finish_factor(is_in_pairs(rack), thrown == WILD, one_colour != 0 and is_in_one_colour(rack))


@compilable
def count_of(packer: Packer, rack: Hand) -> int:
    """What a rack counts with `cezali`. In pairs its wilds go with its highest lone tiles."""
    one, two, wilds = rack
    lone = one & ~two
    for _ in range(min(wilds, size(lone))):
        lone ^= 1 << last(lone)
    whole = value_of(OF_OKEY, one) + value_of(OF_OKEY, two)
    return rack_count(whole - points_of(pack(packer, rack)), value_of(OF_OKEY, lone))


@compilable
def finishing_throws(grid: int, one: int, two: int) -> int:
    """A mask of the pieces of a bag of fifteen."""
    throws, tiles = spare_pieces(grid, one, two), one if is_in_pairs(as_hand(one, two)) else 0
    while tiles:
        bit, tiles = tiles & -tiles, tiles & tiles - 1
        rest_one, rest_two = minus(one, two, bit)
        throws |= bit * is_in_pairs(as_hand(rest_one, rest_two))
    return throws


@compilable
def legal(state: Okey, listed: Array) -> int:
    hand, listed[0] = state.hands[state.turn].one, SHOW
    count = state.options.gosterge & state.yet_to_move >> state.turn & hand >> state.indicator
    if state.phase == DRAWING:
        listed[count], listed[count + 1] = DRAW, TAKE
        return count + 2  # type: ignore[no-any-return]
    count = list_slots(state, listed, count, 0, hand)
    return list_slots(state, listed, count, FINISH, finishing_throws(state.grid, hand, state.hands[state.turn].two))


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
            _finish(state, tile)
        elif not state.stocked or state.takes_in_a_row == MOST_TAKES:
            _end(state)
        else:
            pass_turn(state)


@compilable
def _finish(state: Okey, thrown: int) -> None:
    rack, options, packer = hand_of(state, state.turn), state.options, scratch(PACKER)
    factor, winner = factor_of(rack, thrown, options.one_colour), side_of(state, state.turn)
    state.outright = (options.one_colour != 0 and is_whole_run(rack)) << winner
    begin_exact(packer, state.grid)
    for side in range(state.sides):
        count = 0
        for seat in range(side, state.seats if options.scoring == CEZALI else 0, state.sides):
            count += count_of(packer, hand_of(state, seat))
        state.points[side] = finish_points(options.scoring, state.indicator % SUITS, factor, side == winner, count)
    _end(state)


@compilable
def _end(state: Okey) -> None:
    for side in range(state.sides if state.shown_by != NONE else 0):
        has_shown = side == side_of(state, state.shown_by)
        state.points[side] += show_points(state.options.scoring, state.indicator % SUITS, has_shown)
    state.turn = NONE


@compilable
def winners(state: Okey) -> int:
    is_over = state.deals == state.options.deals
    for side in range(state.sides if state.options.scoring != CEZALI else 0):
        is_over |= state.scores[side] <= 0
    return state.outright or (leaders(state) if is_over else UNDECIDED)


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
