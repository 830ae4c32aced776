"""What a seat in a playout may do at each step of its turn. An action is a number, and the choice of them a mask.

To get a piece it is 0 for the stock, or else how deep to take. To throw it is the piece.
"""

from kahvehane.bots.compiled import inner
from kahvehane.bots.melds.bits import WILD, beside, count, lowest, near, plus, thirds
from kahvehane.bots.melds.packing import Hand, after, left_by, pack, pack_with, pieces_of, points_of, shape_of, value_of
from kahvehane.bots.melds.world import (
    ANASTRA,
    BY_MELDS,
    BY_PAIRS,
    GET,
    LAY,
    NONE,
    OPEN,
    THROW,
    UNOPENED,
    draw,
    hand_of,
    lay_meld,
    lay_off,
    lay_pair,
    record_opening,
    size_of,
    swap,
    take,
    throw,
)
from kahvehane.bots.structs import Record

DRAW = 0
OPEN_ALL, OPEN_LEAST, OPEN_PAIRS, WAIT = range(4)
LAY_ALL, LAY_PLAIN, HOLD = range(3)
"""`LAY_PLAIN` keeps the wilds."""
DEEPEST_DIVE, PLAIN_DIVE = 40, 8
FEW_LOOSE = 2
"""With no more loose pieces than this, breaking up a meld is worth a thought."""


@inner
def pairs_in(hand: Hand) -> int:
    return count(hand[1]) + min(hand[2], count(hand[0] & ~hand[1]))


@inner
def _packing(packer: Record, hand: Hand, debt: int) -> int:
    return pack(packer, hand) if debt == NONE else pack_with(packer, hand, debt)


@inner
def _can_pair(hand: Hand, debt: int) -> bool:
    return debt == NONE or hand[1] >> debt & 1 != 0 or hand[2] > 0


@inner
def _ways_to_open(world: Record, packer: Record, hand: Hand, debt: int) -> int:
    ways, packing, size = 0, _packing(packer, hand, debt), count(hand[0]) + count(hand[1]) + hand[2]
    # A hand that is all melds must keep a piece back, and perhaps its highest meld.
    needed = world.thresholds[BY_MELDS] + 3 * packer.values[WILD - 1] * (pieces_of(packing) == size)
    if points_of(packing) >= needed:
        ways |= 1 << OPEN_ALL | 1 << OPEN_LEAST
    if min(pairs_in(hand), (size - 1) // 2) >= world.thresholds[BY_PAIRS] and _can_pair(hand, debt):
        ways |= 1 << OPEN_PAIRS
    return ways


@inner
def _takes(world: Record, packer: Record) -> int:
    """The depths from which the seat could pay its debt."""
    (one, two, wilds), way, takes = hand_of(world, world.seat), world.way[world.seat], 0
    deepest = (
        1 if world.game != ANASTRA or way == UNOPENED else DEEPEST_DIVE if world.seat == world.hero else PLAIN_DIVE
    )
    for depth in range(1, min(deepest, world.piled) + 1):
        piece = int(world.pile[world.piled - depth])
        if piece == WILD:
            return int(way != UNOPENED or _ways_to_open(world, packer, (one, two, wilds + 1), NONE) != 0) << 1
        one, two = plus(one, two, 1 << piece)
        if way == UNOPENED:
            usable = _ways_to_open(world, packer, (one, two, wilds), piece) != 0
        elif (world.fits | world.frees) >> piece & 1:
            usable = True
        elif way == BY_PAIRS:
            usable = _can_pair((one, two, wilds), piece) and size_of(world, world.seat) > 1
        else:
            makes_meld = (thirds(one) if not wilds else near(one) if wilds == 1 else one) >> piece & 1 != 0
            usable = makes_meld and size_of(world, world.seat) + depth > 3
        takes |= int(usable) << depth
    return takes


@inner
def loose_in(world: Record, packer: Record) -> Hand:
    """What the seat's melds, or its pairs if it opened with those, leave over."""
    hand = hand_of(world, world.seat)
    if world.way[world.seat] == BY_PAIRS:
        return hand[0] & ~hand[1], 0, hand[2]
    return left_by(packer, hand, pack(packer, hand))


@inner
def _throws(world: Record, packer: Record) -> int:
    hand = hand_of(world, world.seat)
    plain = hand[0] & ~(world.fits | world.frees) or hand[0]
    loose = loose_in(world, packer)[0] & plain
    for_pairs = world.way[world.seat] == UNOPENED and pairs_in(hand) + 1 >= world.thresholds[BY_PAIRS]
    if count(loose) <= FEW_LOOSE and not (loose and world.way[world.seat] != UNOPENED):
        return plain or 1 << WILD
    return loose | (plain & ~hand[1] if for_pairs else 0)


@inner
def choices(world: Record, packer: Record) -> int:
    """A seat that may not have another turn holds nothing back."""
    hand, has_time = hand_of(world, world.seat), int(world.stocked >= world.seats)
    if world.step == GET:
        return 1 << DRAW | _takes(world, packer)
    if world.step == OPEN:
        ways = _ways_to_open(world, packer, hand, world.debt)
        may_wait = not ways or (world.debt == NONE and (has_time != 0 or ways == 1 << OPEN_PAIRS))
        return ways | int(may_wait) << WAIT
    if world.step == LAY:
        one, two, wilds = hand
        plain = one & world.fits | (two if world.way[world.seat] == BY_PAIRS else one & thirds(one))
        return 1 << LAY_ALL | has_time * (int(wilds > 0) << LAY_PLAIN | int(plain != 0) << HOLD)
    return _throws(world, packer)


@inner
def _lay_packing(world: Record, packer: Record, hand: Hand, packing: int, spare: int) -> int:
    """Lay its melds, lowest first, but for some that are worth `spare` points at most. Give the points laid."""
    laid = 0
    while packing:
        shape = shape_of(packing)
        span, plain = packer.span[shape], packer.plain[shape]
        if count(span) == size_of(world, world.seat):  # One piece must be left to throw.
            span, plain = span & span - 1, plain & span - 1
        points = value_of(packer, span)
        if points <= spare and world.debt == NONE:
            spare -= points
        elif count(span) >= 3:
            lay_meld(world, packer, span, plain)
            laid += points
        hand = after(packer, hand, shape)
        packing = pack(packer, hand)
    return laid


@inner
def _lay_pairs(world: Record, wild_pairs: int) -> int:
    """Every twin, and then the highest lone pieces with so many wilds. Give the pairs laid."""
    seat, laid = world.seat, 0
    while size_of(world, seat) > 2:
        twins, lone = world.two[seat], world.one[seat] & ~world.fits or world.one[seat]
        if not twins and not (wild_pairs > 0 and world.wilds[seat] and lone):
            break
        while lone & lone - 1:
            lone &= lone - 1
        lay_pair(world, lowest(twins or lone))
        laid, wild_pairs = laid + 1, wild_pairs - (not twins)
    return laid


@inner
def _open(world: Record, packer: Record, action: int) -> None:
    one, two, wilds = hand_of(world, world.seat)
    if action == OPEN_PAIRS:
        paid = int(world.debt != NONE)
        if paid:
            lay_pair(world, world.debt)
        lacking = world.thresholds[BY_PAIRS] - paid - count(world.two[world.seat])
        record_opening(world, BY_PAIRS, paid + _lay_pairs(world, lacking))
        return
    used = wilds if action == OPEN_ALL else 0
    while True:
        packing = _packing(packer, (one, two, used), world.debt)
        spare = points_of(packing) - world.thresholds[BY_MELDS]
        if spare >= 0 or used == wilds:
            break
        used += 1
    laid = _lay_packing(world, packer, (one, two, used), packing, spare if action == OPEN_LEAST else 0)
    record_opening(world, BY_MELDS, laid)


@inner
def _settle(world: Record, packer: Record) -> None:
    """Pay the debt, and win every wild that can be won: a wild does all that the piece could."""
    seat, debt = world.seat, world.debt
    if debt != NONE and not world.frees >> debt & 1:
        hand, fits = hand_of(world, seat), world.fits >> debt & 1
        if world.way[seat] == BY_PAIRS and not (fits and (size_of(world, seat) <= 2 or not hand[1] >> debt & 1)):
            lay_pair(world, debt)
        elif world.way[seat] == BY_MELDS:
            packing = pack_with(packer, (hand[0], hand[1], 0), debt)
            if not packing and not fits:
                packing = pack_with(packer, hand, debt)
            if packing and not (fits and points_of(packing) < points_of(pack(packer, (hand[0], hand[1], 0)))):
                lay_meld(world, packer, packer.span[shape_of(packing)], packer.plain[shape_of(packing)])
        if world.debt != NONE and fits:
            lay_off(world, packer, debt, False)
    while world.one[seat] & world.frees:
        swap(world, lowest(world.one[seat] & world.frees))
    world.debt = NONE


@inner
def _lay(world: Record, packer: Record, with_wilds: bool) -> None:
    """Melds, and then what fits the table. Wilds go where they bring plain pieces along, and then anywhere."""
    seat = world.seat
    for wilds_too in range(1 + int(with_wilds and world.wilds[seat] > 0)):
        one, two, wilds = hand_of(world, seat)
        if world.way[seat] == BY_PAIRS:
            _lay_pairs(world, wilds * wilds_too)
        else:
            hand = one, two, wilds * int(wilds_too or with_wilds)
            _lay_packing(world, packer, hand, pack(packer, hand), 0)
        while size_of(world, seat) > 1:
            plain = world.one[seat] & world.fits
            if not plain and not (wilds_too and world.wilds[seat] and world.fits):
                break
            bridges = world.fits & beside(world.one[seat], 1)
            lay_off(world, packer, lowest(plain or bridges or world.fits), not plain)


@inner
def act(world: Record, packer: Record, action: int) -> None:
    step = world.step
    if step == GET:
        if action == DRAW:
            draw(world)
        else:
            take(world, action)
        world.step = OPEN if world.way[world.seat] == UNOPENED else LAY
    elif step == THROW:
        throw(world, packer, action)
    elif action == (WAIT if step == OPEN else HOLD):
        world.step, world.debt = THROW, NONE
    elif step == OPEN:
        _open(world, packer, action)
    if world.step == LAY:
        _settle(world, packer)
        if step == LAY:
            _lay(world, packer, action == LAY_ALL)
            world.step = THROW
