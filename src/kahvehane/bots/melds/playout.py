"""What a seat in a playout of 101, 51 or Anastra may do in its turn: get a piece, open, lay, and throw.

Each of those is a number, and the choice of them a mask. To get a piece it is 0 for the stock, or else how deep to
take. To throw it is the piece. Here a wild that is taken is no debt, since it can nearly always be laid.
"""

from kahvehane.bots.melds.sorting import SORTED, best_to_pack, room_on_table, sort_for_laying, spare_of
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import NONE
from kahvehane.sim.melds.bags import (
    A_WILD,
    EVERY_FACE,
    SUITS,
    WILD,
    Hand,
    beside,
    near,
    pieces_in,
    plus,
    put,
    remove,
    thirds,
)
from kahvehane.sim.melds.packing import (
    BOUNDS,
    PLAIN,
    SPAN,
    VALUES,
    Packer,
    joined,
    pack,
    pieces_of,
    points_of,
    shape_of,
    value_of,
    without_shape,
)
from kahvehane.sim.melds.picking import pairs_suffice
from kahvehane.sim.melds.racks import draw, hand_of, size_of
from kahvehane.sim.melds.table import (
    ANASTRA,
    NEVER,
    Laying,
    add_to,
    capture_by,
    opening_bonus,
    owe,
    put_down,
    record_opening,
    room_of,
    spend,
    swap_at,
    threshold,
)
from kahvehane.sim.records import scratch

DRAW = 0
WAIT, OPEN_ALL, OPEN_LEAST, OPEN_PAIRS = range(4)
"""`WAIT` is also all that a seat which has opened can do about opening."""
HOLD, LAY_OFF, KEEP_SPARE, KEEP_WILDS, KEEP_A_WILD, WILDS_LAST, LAY_ALL = range(7)
"""How much to lay. `LAY_OFF` holds the melds. `KEEP_SPARE` keeps the wilds and one piece that could be laid, since a
finish needs one to throw. `WILDS_LAST` breaks no plain meld for a wild's sake."""
DEEPEST_DIVE, PLAIN_DIVE = 40, 8
"""For the seat that searches, and for the others."""
FEW_LOOSE = 2
"""With no more loose pieces than this, breaking up a meld is worth a thought."""


@compilable
def pairs_in(hand: Hand) -> int:
    return size(hand[1]) + min(hand[2], size(hand[0] & ~hand[1]))


@compilable
def pack_with(packer: Packer, hand: Hand, debt: int) -> int:
    """The best packing whose first shape has the debt, if there is one, and leaves a piece in hand; or 0."""
    if not debt:
        return pack(packer, hand)
    one, grid, best = hand[0], packer.grid, 0
    starts = one & (near(debt) | debt >> 3 * SUITS | debt >> 4 * SUITS | debt) & (debt | debt - 1)
    while starts:
        start, starts = first(starts), starts & starts - 1
        for shape in range(BOUNDS[grid, start, 0], BOUNDS[grid, start, hand[2] + 1]):
            plain = PLAIN[grid, shape]
            if plain & debt and not plain & ~one and size(SPAN[grid, shape]) < pieces_in(hand):
                best = max(best, joined(grid, shape, pack(packer, without_shape(grid, hand, shape))))
    return best


@compilable
def _ways_to_open(state: Laying, packer: Packer, hand: Hand, debt: int) -> int:
    ways, packing, held = 0, pack_with(packer, hand, debt), pieces_in(hand)
    # A hand that is all melds must keep a piece back, and perhaps its highest meld.
    needed = threshold(state, BY_MELDS) + 3 * VALUES[state.grid, WILD - 1] * (pieces_of(packing) == held)
    if points_of(packing) >= needed:
        has_bonus = state.options.opening_bonus != 0 and opening_bonus(points_of(packing), False) != 0
        ways |= 1 << OPEN_ALL | (not has_bonus) << OPEN_LEAST
    if pairs_suffice(hand, threshold(state, BY_PAIRS), debt):
        ways |= 1 << OPEN_PAIRS
    return ways


@compilable
def takes(state: Laying, packer: Packer) -> int:
    """The depths from which the seat could pay its debt."""
    (one, two, wilds), way, takes = hand_of(state, state.turn), state.ways[state.turn], 0
    dive = DEEPEST_DIVE if state.turn == state.viewer else PLAIN_DIVE
    for depth in range(1, min(dive if state.game == ANASTRA and way != NOT_OPENED else 1, state.piled) + 1):
        debt = 1 << state.pile[state.piled - depth] & EVERY_FACE
        (one, two), wilds = plus(one, two, debt), wilds + (not debt)
        if way == NOT_OPENED:
            usable = _ways_to_open(state, packer, (one, two, wilds), debt) != 0
        elif debt & (state.fits | state.frees) or (not debt and state.fits):
            usable = True
        elif way == BY_PAIRS:
            usable = pairs_suffice((one, two, wilds), 1, debt)
        else:
            makes_meld = (thirds(one) if not wilds else near(one) if wilds == 1 else one) & debt != 0
            usable = makes_meld and size_of(state, state.turn) + depth > 3
        takes |= usable << depth
    return takes


@compilable
def goes_for_pairs(state: Laying) -> bool:
    nearly = pairs_in(hand_of(state, state.turn)) + 1 >= threshold(state, BY_PAIRS)
    return bool(state.ways[state.turn] == NOT_OPENED and nearly)


@compilable
def throws(state: Laying, loose: int) -> int:
    """`loose` are the faces that its melds leave over."""
    one, two, _ = hand_of(state, state.turn)
    plain = one & ~(state.fits | state.frees) or one
    loose &= plain
    if size(loose) <= FEW_LOOSE and not (loose and state.ways[state.turn] != NOT_OPENED):
        return plain or A_WILD
    return loose | (plain & ~two if goes_for_pairs(state) else 0)


@compilable
def openings(state: Laying, packer: Packer) -> int:
    """A seat that may not have another turn holds nothing back, here and in `layings`."""
    if state.ways[state.turn] != NOT_OPENED:
        return 1 << WAIT
    ways = _ways_to_open(state, packer, hand_of(state, state.turn), state.debt)
    may_wait = not ways or (not state.debt and (state.stocked >= state.seats or ways == 1 << OPEN_PAIRS))
    return ways | may_wait << WAIT


@compilable
def layings(state: Laying) -> int:
    if state.ways[state.turn] == NOT_OPENED:
        return 1 << HOLD
    wilds, has_time = hand_of(state, state.turn)[2], state.stocked >= state.seats
    sparing = 1 << HOLD | 1 << LAY_OFF | 1 << KEEP_SPARE | (wilds > 0) << KEEP_WILDS | (wilds > 1) << KEEP_A_WILD
    return int(1 << LAY_ALL | (wilds > 0) << WILDS_LAST | has_time * sparing)


@compilable
def _lay_meld(state: Laying, faces: int, plain: int) -> None:
    spend(state, plain)
    for _ in range(size(faces & ~plain)):
        spend(state, A_WILD)
    put_down(state, faces, faces & ~plain)


@compilable
def _lay_pair(state: Laying, bit: int) -> None:
    """With a wild, if the twin is not held."""
    twin = state.hands[state.turn].two & bit
    spend(state, bit)
    spend(state, twin or A_WILD)
    put_down(state, bit, bit - twin)


@compilable
def _lay_off(state: Laying, bit: int, piece: int) -> None:
    """On a meld where another of the seat's pieces can follow it, or else where it is worth the most."""
    chosen, best = 0, -NEVER
    for meld in range(state.table.melds):
        faces = state.table.faces[meld]
        if room_of(faces) & bit:
            follows = room_of(faces | bit) & ~room_of(faces) & state.hands[state.turn].one != 0
            worth = value_of(state.grid, capture_by(state, meld, bit) or bit) + NEVER * follows
            if worth > best:
                chosen, best = meld, worth
    spend(state, piece)
    add_to(state, chosen, bit, piece != bit)


@compilable
def _lay_packing(state: Laying, packer: Packer, hand: Hand, packing: int, spare: int) -> int:
    """Lay its melds, lowest first, but for some that are worth `spare` points at most. Give the points laid."""
    laid, grid = 0, state.grid
    while packing:
        shape = shape_of(packing)
        faces, plain = SPAN[grid, shape], PLAIN[grid, shape]
        if size(faces) == size_of(state, state.turn):  # One piece must be left to throw.
            faces, plain = faces & faces - 1, plain & faces - 1
        points = value_of(grid, faces)
        if points <= spare and not state.debt:
            spare -= points
        elif size(faces) >= 3:
            _lay_meld(state, faces, plain)
            laid += points
        hand = without_shape(grid, hand, shape)
        packing = pack(packer, hand)
    return laid


@compilable
def _lay_pairs(state: Laying, wild_pairs: int) -> int:
    """Every twin, and then the highest lone pieces with so many wilds. Give the pairs laid."""
    laid = 0
    while size_of(state, state.turn) > 2:
        one, twins, wilds = hand_of(state, state.turn)
        if not twins and not (wild_pairs > 0 and wilds and one):
            break
        _lay_pair(state, twins & -twins or 1 << last(one & ~state.fits or one))
        laid, wild_pairs = laid + 1, wild_pairs - (not twins)
    return laid


@compilable
def _open(state: Laying, packer: Packer, action: int) -> bool:
    """Give whether that makes the deal void."""
    one, two, wilds = hand_of(state, state.turn)
    if action == OPEN_PAIRS:
        way, laid = BY_PAIRS, size(state.debt)
        if state.debt:
            _lay_pair(state, state.debt)
        laid += _lay_pairs(state, threshold(state, way) - laid - size(hand_of(state, state.turn)[1]))
    else:
        way, used = BY_MELDS, wilds if action == OPEN_ALL else 0
        while True:
            packing = pack_with(packer, (one, two, used), state.debt)
            spare = points_of(packing) - threshold(state, way)
            if spare >= 0 or used == wilds:
                break
            used += 1
        laid = _lay_packing(state, packer, (one, two, used), packing, spare if action == OPEN_LEAST else 0)
    return record_opening(state, way, laid)


@compilable
def _pay(state: Laying, packer: Packer) -> None:
    """Lay the debt in a new meld, or else lay it off."""
    seat, debt = state.turn, state.debt
    hand, fits = hand_of(state, seat), state.fits & debt
    if state.ways[seat] == BY_MELDS:
        plain = hand[0], hand[1], 0
        packing = pack_with(packer, plain, debt)
        if not packing and not fits:
            packing = pack_with(packer, hand, debt)
        if packing and not (fits and points_of(packing) < points_of(pack(packer, plain))):
            _lay_meld(state, SPAN[state.grid, shape_of(packing)], PLAIN[state.grid, shape_of(packing)])
    elif not fits or (size_of(state, seat) > 2 and hand[1] & debt):
        _lay_pair(state, debt)
    if state.debt & fits:
        _lay_off(state, debt, debt)


@compilable
def _settle(state: Laying, packer: Packer) -> None:
    """Pay the debt, and win every wild that can be won: a wild does all that the piece could."""
    if state.debt & ~state.frees:
        _pay(state, packer)
    while state.hands[state.turn].one & state.frees:
        bit, meld = 1 << first(state.hands[state.turn].one & state.frees), 0
        while not state.table.stood_in[meld] & bit:
            meld += 1
        spend(state, bit)
        swap_at(state, meld, bit)
    state.debt = 0


@compilable
def _lay_melds(state: Laying, packer: Packer, with_wilds: bool) -> None:
    one, two, wilds = hand_of(state, state.turn)
    if state.ways[state.turn] == BY_PAIRS:
        _lay_pairs(state, wilds * with_wilds)
    else:
        hand = best_to_pack(packer, (one, two, wilds * with_wilds), room_on_table(state))
        _lay_packing(state, packer, hand, pack(packer, hand), 0)


@compilable
def _lay_off_all(state: Laying, faces: int) -> None:
    """Of these faces, what fits the table. If the wild is one, wilds go where they bring plain pieces along, and then
    anywhere."""
    while size_of(state, state.turn) > 1:
        held = state.hands[state.turn].one & faces
        plain = held & state.fits
        if not plain and not (held & A_WILD and state.fits):
            break
        bit = 1 << first(plain or state.fits & beside(held & EVERY_FACE, 1) or state.fits)
        _lay_off(state, bit, bit if plain else A_WILD)


@compilable
def lay(state: Laying, packer: Packer, laying: int) -> None:
    if laying == HOLD:
        return
    seat, kept = state.turn, A_WILD * (laying == KEEP_A_WILD)
    if laying in (LAY_OFF, KEEP_SPARE):
        (one, two, _), held, room = hand_of(state, seat), scratch(SORTED), room_on_table(state)
        sort_for_laying(state, packer, (one, two, 0), room, held)
        if laying == LAY_OFF:
            _lay_off_all(state, held.one)
            return
        spare = spare_of(held, room)
        kept = spare & -spare
    remove(state.hands[seat], kept)
    state.hidden[seat] = kept != 0
    for stage in range(1 + (laying >= KEEP_A_WILD and hand_of(state, seat)[2] > 0)):
        _lay_melds(state, packer, stage > 0 or laying == LAY_ALL)
        _lay_off_all(state, EVERY_FACE | A_WILD * stage)
    put(state.hands[seat], kept)
    state.hidden[seat] = 0


@compilable
def _skip_draw(state: Laying) -> None:
    """Put the stock's top at its bottom, so that one seat's take does not change what the others draw.

    The stock is in random order, so that is fair, and compared playouts differ less.
    """
    top = state.stock[state.stocked - 1]
    for place in range(state.stocked - 1, 0, -1):
        state.stock[place] = state.stock[place - 1]
    state.stock[0] = top


@compilable
def get(state: Laying, depth: int) -> None:
    if depth == DRAW:
        draw(state)
    else:
        owe(state, depth)
        _skip_draw(state)
        state.debt &= EVERY_FACE


@compilable
def open_up(state: Laying, packer: Packer, opening: int) -> None:
    """It leaves no debt, and no wild on the table that the seat could win. It may make the deal void."""
    if opening != WAIT and _open(state, packer, opening):
        state.turn = NONE
    elif state.ways[state.turn] != NOT_OPENED:
        _settle(state, packer)
    state.debt = 0
