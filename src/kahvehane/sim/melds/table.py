"""The state that 101, 51 and Anastra share, and what laying, taking and throwing do to it."""

from typing import Annotated

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import anastra, ellibir, penalties, yuzbir
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, FINISHER, FINISHERS_PARTNER, NOT_OPENED
from kahvehane.sim.bits import first, last
from kahvehane.sim.chance import alphabetical
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, UNDECIDED, highest_score, leaders, side_of
from kahvehane.sim.melds.bags import A_WILD, EVERY_FACE, FACES, SUITS, WILD, Bag, difference, mates, put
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
NEVER = 999
"""The threshold of a way that a game does not have."""
MOST_MELDS = 53
WILDS_IN_PACK = 2

TILE_PACK = alphabetical(TILES, TILE_NAMES)
JOKER_PACK, PLAIN_PACK = (alphabetical(rules.PACKS, CARD_NAMES) for rules in (ellibir, anastra))
MELDS_IN_101, PAIRS_IN_101 = yuzbir.THRESHOLDS["melds"], yuzbir.THRESHOLDS["pairs"]

finish_factor = compilable(penalties.finish_factor)
points_in_101, points_in_51 = compilable(yuzbir.deal_points), compilable(ellibir.deal_points)
take_fine, opening_bonus = compilable(yuzbir.take_fine), compilable(yuzbir.opening_bonus)


class Options:
    deals: int
    target: int
    threshold: int
    rising: int
    pairs: int
    take_fine: int
    swap_fine: int
    discard_fines: int
    opening_bonus: int
    partner_rising: int
    free_finish: int


class Table:
    """The melds, and all else that laying them changes. A pair is a meld of one face."""

    melds: int
    faces: Annotated[Array, MOST_MELDS]
    stood_in: Annotated[Array, MOST_MELDS]
    """The faces that wilds stand for, and `A_WILD` too in a pair of two wilds."""
    owners: Annotated[Array, MOST_MELDS]
    added_at: Annotated[Array, WILDS_IN_PACK]
    added_by: Annotated[Array, WILDS_IN_PACK]
    """For each wild that was added to a meld, its `place_of` or else `NONE`, and its seat. Any other is the owner's."""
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
    thresholds: Annotated[Array, SEATS, 3]
    """By seat and way."""
    just_opened: int
    may_take: int
    debt: int
    """A piece's bit, or 0."""
    has_taken: int
    """In this turn. The piece and its thrower are still there, just above the discards."""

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
        melds, pairs = MELDS_IN_101, PAIRS_IN_101
    elif state.game == ELLIBIR:
        deal_racks(state, JOKER_PACK, ellibir.HAND, 1)
        melds, pairs = state.options.threshold, ellibir.PAIRS_TO_OPEN if state.options.pairs else NEVER
    else:
        deal_racks(state, PLAIN_PACK, anastra.HAND, 0)
        melds, pairs = anastra.THRESHOLD, NEVER
    state.table.melds = state.fits = state.frees = state.just_opened = state.debt = state.has_taken = 0
    state.may_take, state.table.added_at[0], state.table.added_at[1] = 1, NONE, NONE
    for seat in range(state.seats):
        state.ways[seat], state.thresholds[seat, BY_MELDS], state.thresholds[seat, BY_PAIRS] = NOT_OPENED, melds, pairs
        state.table.merits[seat] = state.table.won[seat].one = state.table.won[seat].two = 0


@compilable
def threshold(state: Laying, way: int) -> int:
    """For the seat in turn."""
    needed: int = state.thresholds[state.turn, way]
    return needed


@compilable
def place_of(meld: int, face: int) -> int:
    return meld * FACES + face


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
    state.debt, state.has_taken = 1 << state.pile[state.piled], 1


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
    if wild:
        table.stood_in[meld] |= bit
        free = int(table.added_at[0] != NONE)
        table.added_at[free], table.added_by[free] = place_of(meld, first(bit)), seat
    survey(state)


@compilable
def layer_of(state: Laying, meld: int, face: int) -> int:
    """The seat that put down the wild which stands for this face."""
    seat: int = state.table.owners[meld]
    for nth in range(WILDS_IN_PACK):
        if state.table.added_at[nth] == place_of(meld, face):
            seat = state.table.added_by[nth]
    return seat


@compilable
def swap_at(state: Laying, meld: int, bit: int) -> None:
    table, loser = state.table, layer_of(state, meld, first(bit))
    for nth in range(WILDS_IN_PACK):
        if table.added_at[nth] == place_of(meld, first(bit)):
            table.added_at[nth] = NONE
    if state.options.swap_fine and not are_allies(state, state.turn, loser):
        table.merits[loser] -= yuzbir.FINE
    table.stood_in[meld] ^= table.stood_in[meld] & A_WILD or bit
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
    opener, options, merits, pair_openers = state.turn, state.options, state.table.merits, 0
    state.ways[opener], state.just_opened = way, 1
    if options.take_fine and state.has_taken:
        taken = state.okey if state.pile[state.piled] == WILD else state.pile[state.piled]
        merits[state.throwers[state.piled]] -= take_fine(VALUES[state.grid, taken], way == BY_PAIRS)
    if options.opening_bonus:
        merits[opener] -= opening_bonus(opening_size, way == BY_PAIRS)
    for seat in range(state.seats):
        is_spared = state.game == YUZBIR and not options.partner_rising and seat != opener
        if options.rising and not (is_spared and are_allies(state, seat, opener)):
            state.thresholds[seat, way] = max(state.thresholds[seat, way], opening_size + 1)
        pair_openers += state.ways[seat] == BY_PAIRS
    return state.game == YUZBIR and pair_openers == yuzbir.VOIDING_OPENERS


@compilable
def _copy_table(source: Table, target: Table) -> None:
    target.melds = source.melds
    for meld in range(source.melds):
        target.faces[meld], target.stood_in[meld] = source.faces[meld], source.stood_in[meld]
        target.owners[meld] = source.owners[meld]
    for nth in range(WILDS_IN_PACK):
        target.added_at[nth], target.added_by[nth] = source.added_at[nth], source.added_by[nth]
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
    state.phase, state.piled, state.debt = DRAWING, state.piled_before, 0
    state.may_take = state.has_taken = 0


@compilable
def throw(state: Laying, piece: int) -> None:
    discard(state, piece)
    finishes = not size_of(state, state.turn)
    if state.options.discard_fines and not finishes and (A_WILD | state.fits | state.frees) >> piece & 1:
        state.table.merits[state.turn] -= yuzbir.FINE
    if finishes or not state.stocked:
        _score(state, finishes, piece == WILD)
    else:
        pass_turn(state)
        state.just_opened, state.has_taken, state.may_take = 0, 0, 1


@compilable
def _score(state: Laying, finished: bool, with_wild: bool) -> None:
    finisher, openers = state.turn, 0
    for seat in range(state.seats):
        openers += state.ways[seat] != NOT_OPENED
    elden = state.just_opened != 0 and openers == 1
    factor = finish_factor(with_wild, elden, state.ways[finisher] == BY_PAIRS) if finished else 1
    for seat in range(state.seats):
        (one, two, wilds), standing = hand_of(state, seat), state.ways[seat]
        if finished and are_allies(state, seat, finisher):
            standing = FINISHER if seat == finisher else FINISHERS_PARTNER
        held = penalty = value_of(state.grid, one) + value_of(state.grid, two)
        if state.game == YUZBIR:
            penalty = points_in_101(standing, held, wilds, factor)
        elif state.game == ELLIBIR:
            penalty = points_in_51(standing, held, wilds, factor)
        state.points[side_of(state, seat)] += state.sign * (state.table.merits[seat] - penalty)
    state.turn = NONE
