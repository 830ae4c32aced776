"""The state that 101, 51 and Anastra share, and what laying, taking and throwing do to it."""

from typing import Annotated

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import anastra, ellibir, yuzbir
from kahvehane.sim.bits import first, last
from kahvehane.sim.chance import alphabetical
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, UNDECIDED, highest_score, leaders, side_of
from kahvehane.sim.melds.bags import A_WILD, EVERY_FACE, SUITS, WILD, Bag, difference, mates, put
from kahvehane.sim.melds.packing import VALUES, value_of
from kahvehane.sim.melds.racks import (
    CARD_NAMES,
    DRAWING,
    SEATS,
    TILE_NAMES,
    Racks,
    deal_racks,
    discard,
    give_up,
    hand_of,
    pass_turn,
    receive,
    size_of,
    take,
)

GAMES = (yuzbir.GAME, ellibir.GAME, anastra.GAME)
YUZBIR, ELLIBIR, ANASTRA = range(len(GAMES))
UNOPENED, BY_MELDS, BY_PAIRS = range(3)
NEVER = 999
"""The threshold of a way that a game does not have."""
MOST_MELDS = 53

TILE_PACK = alphabetical(TILES, TILE_NAMES)
JOKER_PACK, PLAIN_PACK = (alphabetical(rules.PACKS, CARD_NAMES) for rules in (ellibir, anastra))
MELDS_IN_101, PAIRS_IN_101 = yuzbir.THRESHOLDS["melds"], yuzbir.THRESHOLDS["pairs"]


class Options:
    deals: int
    target: int
    threshold: int
    rising: int


class Table:
    """The melds, and all else that laying them changes. A pair is a meld of one face."""

    melds: int
    faces: Annotated[Array, MOST_MELDS]
    stood_in: Annotated[Array, MOST_MELDS]
    """The faces that wilds stand for, and `A_WILD` too in a pair of two wilds."""
    owners: Annotated[Array, MOST_MELDS]
    merits: Annotated[Array, SEATS]
    """By seat, its points so far, turned so that more is better."""
    won: Annotated[Array, Bag, SEATS]


class Laying(Racks):
    options: Options
    game: int
    table: Table
    fits: int
    frees: int
    """The faces that could be added somewhere, and those that could be swapped for a wild."""
    ways: Annotated[Array, SEATS]
    thresholds: Annotated[Array, 3]
    """By way."""
    just_opened: int
    may_take: int
    debt: int
    """A piece's bit, or 0."""

    before: Table
    known_before: Bag
    piled_before: int
    """These three are what an `undo` brings back."""

    picks: int
    picked: int
    picked_wild: int
    """The pieces that have left the hand for an unfinished move: how many, and their `faces` and `stood_in`."""
    opening_way: int
    opening_size: int
    """Of the melds that an unfinished opening has laid."""


@compilable
def deal(state: Laying) -> None:
    if state.game == YUZBIR:
        deal_racks(state, TILE_PACK, yuzbir.HAND, 1)
        state.thresholds[BY_MELDS], state.thresholds[BY_PAIRS] = MELDS_IN_101, PAIRS_IN_101
    elif state.game == ELLIBIR:
        deal_racks(state, JOKER_PACK, ellibir.HAND, 1)
        state.thresholds[BY_MELDS], state.thresholds[BY_PAIRS] = state.options.threshold, NEVER
    else:
        deal_racks(state, PLAIN_PACK, anastra.HAND, 0)
        state.thresholds[BY_MELDS], state.thresholds[BY_PAIRS] = anastra.THRESHOLD, NEVER
    state.table.melds = state.fits = state.frees = state.just_opened = state.debt = 0
    state.may_take = 1
    for seat in range(state.seats):
        state.ways[seat] = UNOPENED
        state.table.merits[seat] = state.table.won[seat].one = state.table.won[seat].two = 0


@compilable
def winners(state: Laying) -> int:
    has_won = state.game == ANASTRA and highest_score(state) >= state.options.target
    return leaders(state) if has_won or state.deals == state.options.deals else UNDECIDED


@compilable
def is_run(faces: int) -> bool:
    return first(faces) // SUITS != last(faces) // SUITS


@compilable
def room_of(faces: int) -> int:
    """The faces that can be added to a meld."""
    if is_run(faces):
        return ((faces & -faces) >> SUITS | 1 << last(faces) + SUITS) & EVERY_FACE
    return mates(faces) & ~faces if faces & faces - 1 else 0


@compilable
def survey(state: Laying) -> None:
    state.fits = state.frees = 0
    for meld in range(state.table.melds):
        state.fits |= room_of(state.table.faces[meld])
        state.frees |= state.table.stood_in[meld] & EVERY_FACE


@compilable
def are_allies(state: Laying, seat: int, other: int) -> bool:
    return side_of(state, seat) == side_of(state, other)


@compilable
def owe(state: Laying, depth: int) -> None:
    """Take so many discards. The deepest is the debt."""
    take(state, depth)
    state.debt = 1 << state.pile[state.piled]


@compilable
def spend(state: Laying, pieces: int) -> None:
    """These leave the hand for the table."""
    if state.debt:
        put(state.known_before, pieces & ~state.known[state.turn].one)
    give_up(state, pieces)
    state.debt &= ~pieces


@compilable
def put_down(state: Laying, faces: int, stood_in: int) -> None:
    """A new meld, of pieces that have been spent. So are those of the next two functions."""
    table, meld = state.table, state.table.melds
    table.faces[meld], table.stood_in[meld], table.owners[meld], table.melds = faces, stood_in, state.turn, meld + 1
    state.fits |= room_of(faces)
    state.frees |= stood_in & EVERY_FACE
    if state.game == ANASTRA:
        table.merits[state.turn] += value_of(state.grid, faces)


@compilable
def add_to(state: Laying, meld: int, bit: int, wild: bool) -> None:
    table, seat, captured = state.table, state.turn, capture_by(state, meld, bit)
    if state.game == ANASTRA:
        earned = value_of(state.grid, captured if is_run(table.faces[meld]) else bit)
        table.merits[seat] += earned
        table.merits[table.owners[meld]] += VALUES[state.grid, first(bit)] - earned
        put(table.won[seat], captured)
    table.faces[meld] ^= bit | captured
    table.stood_in[meld] |= bit if wild else 0
    survey(state)


@compilable
def swap_at(state: Laying, meld: int, bit: int) -> None:
    state.table.stood_in[meld] ^= state.table.stood_in[meld] & A_WILD or bit
    receive(state, A_WILD)
    survey(state)


@compilable
def capture_by(state: Laying, meld: int, bit: int) -> int:
    """The card that this one would take the place of, at the end of another side's run in Anastra; or 0."""
    faces = state.table.faces[meld]
    if state.game != ANASTRA or not is_run(faces) or are_allies(state, state.turn, state.table.owners[meld]):
        return 0
    return bit >> SUITS if bit > faces else bit << SUITS


@compilable
def record_opening(state: Laying, way: int, opening_size: int) -> bool:
    """Give whether that makes the deal void."""
    state.ways[state.turn], state.just_opened, by_pairs = way, 1, 0
    if state.options.rising:
        state.thresholds[way] = max(state.thresholds[way], opening_size + 1)
    for seat in range(state.seats):
        by_pairs += state.ways[seat] == BY_PAIRS
    return state.game == YUZBIR and by_pairs == yuzbir.SEATS


@compilable
def _copy_table(source: Table, target: Table) -> None:
    target.melds = source.melds
    for meld in range(source.melds):
        target.faces[meld], target.stood_in[meld] = source.faces[meld], source.stood_in[meld]
        target.owners[meld] = source.owners[meld]
    for seat in range(SEATS):
        target.merits[seat] = source.merits[seat]
        target.won[seat].one, target.won[seat].two = source.won[seat].one, source.won[seat].two


@compilable
def remember(state: Laying) -> None:
    """Before a take that may be undone."""
    _copy_table(state.table, state.before)
    known, state.piled_before = state.known[state.turn], state.piled
    state.known_before.one, state.known_before.two = known.one, known.two


@compilable
def undo(state: Laying) -> None:
    hand, known = state.hands[state.turn], state.known[state.turn]
    hand.one, hand.two = difference(hand.one, hand.two, known.one, known.two)
    known.one = known.two = 0
    receive(state, state.known_before.one)
    receive(state, state.known_before.two)
    for place in range(state.piled, state.piled_before):
        put(state.thrown[state.throwers[place]], 1 << state.pile[place])
    _copy_table(state.before, state.table)
    survey(state)
    state.phase, state.piled, state.debt, state.may_take = DRAWING, state.piled_before, 0, 0


@compilable
def throw(state: Laying, piece: int) -> None:
    discard(state, piece)
    finishes = not size_of(state, state.turn)
    if state.game == YUZBIR and not finishes and (A_WILD | state.fits | state.frees) >> piece & 1:
        state.table.merits[state.turn] -= yuzbir.FINE
    if finishes or not state.stocked:
        _score(state, finishes, piece == WILD)
    else:
        pass_turn(state)
        state.just_opened, state.may_take = 0, 1


@compilable
def _score(state: Laying, finished: bool, with_wild: bool) -> None:
    finisher, openers, is_101 = state.turn, 0, state.game == YUZBIR
    for seat in range(state.seats):
        openers += state.ways[seat] != UNOPENED
    elden = state.just_opened * (openers == 1)
    factor = 1 << with_wild + elden + (state.ways[finisher] == BY_PAIRS) if finished else 1
    for seat in range(state.seats):
        one, two, wilds = hand_of(state, seat)
        held = value_of(state.grid, one) + value_of(state.grid, two)
        own_factor = factor * (2 if state.ways[seat] == BY_PAIRS else 1)
        if state.game == ANASTRA:
            penalty = held
        elif finished and are_allies(state, seat, finisher):
            penalty = yuzbir.FINISH * factor if is_101 and seat == finisher else 0
        elif state.ways[seat] == UNOPENED:
            penalty = (yuzbir.UNOPENED if is_101 else ellibir.UNOPENED) * factor
        elif is_101:
            penalty = held * own_factor + yuzbir.OKEY_IN_HAND * wilds
        else:
            penalty = (held + ellibir.JOKER_IN_HAND * wilds) * own_factor
        state.points[side_of(state, seat)] += state.sign * (state.table.merits[seat] - penalty)
    state.turn = NONE
