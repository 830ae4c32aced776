"""What the networks of 101, 51 and Anastra are told: the position, and then one action in it.

Only what the seat in turn can see goes in. After any change here the networks must be trained again.
"""

from kahvehane.bots.compiled import Array, inner
from kahvehane.bots.melds.actions import DRAW, act, choices, pairs_in
from kahvehane.bots.melds.bits import EVERY_FACE, Bag, beside, copies, count, lowest, minus, near, plus, thirds
from kahvehane.bots.melds.net import fill
from kahvehane.bots.melds.packing import Hand, pack, points_of, value_of
from kahvehane.bots.melds.reading import read_wish
from kahvehane.bots.melds.world import BY_MELDS, BY_PAIRS, GET, NONE, THROW, UNOPENED, are_allies, hand_of, size_of
from kahvehane.bots.structs import Record

POSITION_INPUTS = 24


@inner
def _unseen(world: Record) -> Bag:
    one, two = plus(world.shown_one, world.shown_two, world.one[world.seat])
    one, two = plus(one, two, world.two[world.seat])
    for seat in range(world.seats):
        one, two = plus(one, two, 0 if seat == world.seat else world.known[seat])
    return EVERY_FACE & ~two, EVERY_FACE & ~one


@inner
def _in_sight(world: Record) -> tuple[int, int]:
    """The faces in the discards, and those that the other seats are known to hold."""
    pile = known = 0
    for seat in range(world.seats):
        pile, known = pile | world.thrown[seat], known | (0 if seat == world.seat else world.known[seat])
    return pile, known


@inner
def _shortfall(world: Record, packer: Record) -> int:
    """The points that the seat's melds lack for an opening; 0 once it has opened."""
    if world.way[world.seat] != UNOPENED:
        return 0
    return int(world.thresholds[BY_MELDS] - points_of(pack(packer, hand_of(world, world.seat))))


@inner
def describe_position(inputs: Array, world: Record, packer: Record, loose: Hand) -> None:
    seat, hand, following = world.seat, hand_of(world, world.seat), (world.seat + 1) % world.seats
    unopened, opened_rivals, fewest, ally = int(world.way[seat] == UNOPENED), 0, 16, 0
    for other in range(world.seats):
        if world.way[other] != UNOPENED and not are_allies(world, seat, other):
            opened_rivals, fewest = opened_rivals + 1, min(fewest, size_of(world, other))
        elif world.way[other] != UNOPENED and other != seat:
            ally = max(1, 12 - size_of(world, other))
    short = _shortfall(world, packer)
    turns, stuck = world.stocked // world.seats, ~world.fits
    counts = (
        unopened,
        int(world.way[seat] == BY_PAIRS),
        max(0, short),
        int(short > 0),
        max(0, pairs_in(hand) + 3 - world.thresholds[BY_PAIRS]) * unopened,
        min(turns, 12),
        int(turns == 0),
        min(turns, 2),
        size_of(world, seat),
        copies(loose[0], loose[1], stuck),
        min(copies(loose[0], loose[1], stuck), 4),
        value_of(packer, loose[0] & stuck) + value_of(packer, loose[1] & stuck),
        hand[2],
        opened_rivals,
        fewest,
        min(fewest, 4),
        int(world.way[following] != UNOPENED) * int(world.stocked > 0),
        int(world.way[following] == UNOPENED) * int(world.stocked > 0),
        min(size_of(world, following), 14),
        world.partners,
        ally,
        world.seats,
        world.rising,
        world.thresholds[BY_MELDS],
    )
    fill(inputs, 0, counts)


@inner
def describe_throw(inputs: Array, world: Record, packer: Record, loose: Hand, face: int) -> None:
    (one, two, wilds), (live, twice), bit = hand_of(world, world.seat), _unseen(world), 1 << face
    following, value, melded = (world.seat + 1) % world.seats, packer.values[face], one & ~loose[0]
    (pile, known), completing = _in_sight(world), thirds(one) & ~thirds(one & ~bit)
    short = _shortfall(world, packer)
    outs = copies(live, twice, thirds(loose[0]) & ~thirds(minus(loose[0], loose[1], bit)[0]))
    counts = (
        value,
        int(not loose[0] & bit),
        count(two & bit),
        count(live & bit),
        outs,
        outs * value,
        outs * (0 < short <= 3 * value),
        copies(live, twice, completing),
        count(completing & pile),
        count(near(bit) & loose[0]) * wilds,
        count(beside(bit, 1) & world.fits),
        count(live & bit) * (world.way[following] == BY_PAIRS),
        count(near(bit) & pile),
        count(bit & thirds(pile)),
        count(bit & thirds(pile | known)),
        copies(loose[0], loose[1], near(bit)),
        copies(live, twice, near(bit)),
        copies(live, twice, beside(bit, 1) & world.fits),
        copies(live, twice, beside(bit, 1) & thirds(melded)),
        count(near(bit) & melded),
    )
    signs = world.thrown[following], world.thrown[world.seat], world.known[following], live, twice
    read_wish(inputs, fill(inputs, POSITION_INPUTS, counts), face, signs)


@inner
def describe_outcome(inputs: Array, world: Record, trial: Record, packer: Record, action: int) -> int:
    """An action other than a throw, by what it lays and by what the seat would hold if it then laid all it could.

    Gives 1 if that is a finish, 2 if it is one with a wild, and else 0.
    """
    seat, kind, size, wilds, steps = world.seat, min(action, 3), 0, 0, 0
    draws = world.step == GET and action == DRAW
    while not draws and trial.step < THROW:
        act(trial, packer, lowest(choices(trial, packer)) if steps else action)
        if not steps:
            size, wilds = size_of(trial, seat), trial.wilds[seat]
        steps += 1
    (one, two, kept), (live, twice) = hand_of(trial, seat), _unseen(world)
    (pile, known), left = _in_sight(trial), size_of(trial, seat)
    counts = (
        int(kind == 0),
        int(kind == 1),
        int(kind == 2),
        action,
        size,
        wilds,
        left,
        min(left, 5),
        int(left == 2),
        int(left == 3),
        int(left == 4),
        kept,
        value_of(packer, one) + value_of(packer, two),
        int(trial.way[seat] == BY_PAIRS),
        trial.merits[seat] - world.merits[seat],
        trial.melds - world.melds,
        copies(live, twice, trial.fits),
        copies(live, twice, trial.fits & ~world.fits),
        copies(live, twice, trial.frees & ~world.frees),
        copies(live, twice, thirds(one)),
        copies(one, two, near(one)),
        count(one & ~two & live),
        count(one & beside(trial.fits, 1)),
        copies(live, twice, thirds(one)) * (left <= 5),
        copies(live, twice, trial.fits) * (left == 2),
        count(pile & thirds(one)),
        count(pile & thirds(pile)),
        count(pile & trial.fits),
        count(known & trial.fits & ~world.fits),
        min(trial.piled, 12),
        world.opened_now,
        int(world.debt != NONE),
    )
    fill(inputs, POSITION_INPUTS, counts)
    return 1 + kept if left == 1 and not draws else 0
