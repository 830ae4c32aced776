"""What the networks of 101, 51 and Anastra are told: the position, and then one action in it.

Only what the seat in turn can see goes in. After any change here the networks must be trained again.
"""

from kahvehane.bots.melds.playout import DRAW, GET, THROW, act, actions_at, pairs_in, step_of
from kahvehane.bots.melds.reading import read_wish
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, after
from kahvehane.sim.melds.bags import EVERY_FACE, Hand, beside, copies, minus, near, thirds
from kahvehane.sim.melds.packing import VALUES, Packer, pack, points_of, value_of
from kahvehane.sim.melds.racks import hand_of, size_of, unseen_by
from kahvehane.sim.melds.table import YUZBIR, Laying, are_allies, threshold
from kahvehane.sim.records import fill, twin

POSITION_INPUTS, INPUTS = 24, 56
TURNS_IN_101 = 5
"""The most that a table of four has left. Its nets take the longer stock of a smaller table for that."""


@compilable
def _in_sight(state: Laying) -> tuple[int, int]:
    """The faces in the discards, and those that the other seats are known to hold."""
    pile = known = 0
    for seat in range(state.seats):
        pile, known = pile | state.thrown[seat].one, known | (0 if seat == state.turn else state.known[seat].one)
    return pile & EVERY_FACE, known & EVERY_FACE


@compilable
def _shortfall(state: Laying, packer: Packer) -> int:
    """The points that the seat's melds lack for an opening; 0 once it has opened."""
    if state.ways[state.turn] != NOT_OPENED:
        return 0
    return int(threshold(state, BY_MELDS) - points_of(pack(packer, hand_of(state, state.turn))))


@compilable
def describe_position(inputs: Array, state: Laying, packer: Packer, loose: Hand) -> None:
    seat, hand, following = state.turn, hand_of(state, state.turn), after(state, state.turn)
    unopened, opened_rivals, fewest, ally = int(state.ways[seat] == NOT_OPENED), 0, 16, 0
    for other in range(state.seats):
        if state.ways[other] != NOT_OPENED and not are_allies(state, seat, other):
            opened_rivals, fewest = opened_rivals + 1, min(fewest, size_of(state, other))
        elif state.ways[other] != NOT_OPENED and other != seat:
            ally = max(1, 12 - size_of(state, other))
    short = _shortfall(state, packer)
    turns, stuck = state.stocked // state.seats, ~state.fits
    counts = (
        unopened,
        state.ways[seat] == BY_PAIRS,
        max(0, short),
        short > 0,
        max(0, pairs_in(hand) + 3 - threshold(state, BY_PAIRS)) * unopened,
        min(turns, TURNS_IN_101 if state.game == YUZBIR else 12),
        turns == 0,
        min(turns, 2),
        size_of(state, seat),
        copies(loose[0], loose[1], stuck),
        min(copies(loose[0], loose[1], stuck), 4),
        value_of(state.grid, loose[0] & stuck) + value_of(state.grid, loose[1] & stuck),
        hand[2],
        opened_rivals,
        fewest,
        min(fewest, 4),
        int(state.ways[following] != NOT_OPENED) * int(state.stocked > 0),
        int(state.ways[following] == NOT_OPENED) * int(state.stocked > 0),
        min(size_of(state, following), 14),
        state.sides < state.seats,
        ally,
        state.seats,
        state.options.rising,
        threshold(state, BY_MELDS),
    )
    fill(inputs, 0, counts)


@compilable
def _describe_throw(inputs: Array, state: Laying, packer: Packer, loose: Hand, face: int) -> None:
    (one, two, wilds), (live, twice), bit = hand_of(state, state.turn), unseen_by(state, state.turn), 1 << face
    following, value, melded = after(state, state.turn), VALUES[state.grid, face], one & ~loose[0]
    (pile, known), completing = _in_sight(state), thirds(one) & ~thirds(one & ~bit)
    short = _shortfall(state, packer)
    outs = copies(live, twice, thirds(loose[0]) & ~thirds(minus(loose[0], loose[1], bit)[0]))
    counts = (
        value,
        not loose[0] & bit,
        size(two & bit),
        size(live & bit),
        outs,
        outs * value,
        outs * (0 < short <= 3 * value),
        copies(live, twice, completing),
        size(completing & pile),
        size(near(bit) & loose[0]) * wilds,
        size(beside(bit, 1) & state.fits),
        size(live & bit) * (state.ways[following] == BY_PAIRS),
        size(near(bit) & pile),
        size(bit & thirds(pile)),
        size(bit & thirds(pile | known)),
        copies(loose[0], loose[1], near(bit)),
        copies(live, twice, near(bit)),
        copies(live, twice, beside(bit, 1) & state.fits),
        copies(live, twice, beside(bit, 1) & thirds(melded)),
        size(near(bit) & melded),
    )
    signs = state.thrown[following].one, state.thrown[state.turn].one, state.known[following].one, live, twice
    read_wish(inputs, fill(inputs, POSITION_INPUTS, counts), face, signs)


@compilable
def _describe_outcome(inputs: Array, state: Laying, packer: Packer, action: int) -> int:
    """An action other than a throw, by what it lays and by what the seat would hold if it then laid all it could.

    Gives 1 if that is a finish, 2 if it is one with a wild, and else 0.
    """
    trial, seat, kind, held, wilds, steps = twin(state), state.turn, min(action, 3), 0, 0, 0
    draws = step_of(state) == GET and action == DRAW
    while not draws and trial.turn != NONE and step_of(trial) != THROW:
        act(trial, packer, first(actions_at(trial, packer)) if steps else action)
        if not steps:
            held, wilds = size_of(trial, seat), hand_of(trial, seat)[2]
        steps += 1
    trial.turn = seat
    (one, two, kept), (live, twice) = hand_of(trial, seat), unseen_by(state, state.turn)
    (pile, known), left = _in_sight(trial), size_of(trial, seat)
    counts = (
        kind == 0,
        kind == 1,
        kind == 2,
        action,
        held,
        wilds,
        left,
        min(left, 5),
        left == 2,
        left == 3,
        left == 4,
        kept,
        value_of(state.grid, one) + value_of(state.grid, two),
        trial.ways[seat] == BY_PAIRS,
        trial.table.merits[seat] - state.table.merits[seat],
        trial.table.melds - state.table.melds,
        copies(live, twice, trial.fits),
        copies(live, twice, trial.fits & ~state.fits),
        copies(live, twice, trial.frees & ~state.frees),
        copies(live, twice, thirds(one)),
        copies(one, two, near(one)),
        size(one & ~two & live),
        size(one & beside(trial.fits, 1)),
        copies(live, twice, thirds(one)) * (left <= 5),
        copies(live, twice, trial.fits) * (left == 2),
        size(pile & thirds(one)),
        size(pile & thirds(pile)),
        size(pile & trial.fits),
        size(known & trial.fits & ~state.fits),
        min(trial.piled, 12),
        state.just_opened,
        state.debt != 0,
    )
    fill(inputs, POSITION_INPUTS, counts)
    return 1 + kept if left == 1 and not draws else 0


@compilable
def describe_action(inputs: Array, state: Laying, packer: Packer, loose: Hand, action: int) -> int:
    """The inputs after the position's. It gives the finish that the action leads to, as `_describe_outcome` does."""
    if step_of(state) != THROW:
        return _describe_outcome(inputs, state, packer, action)
    _describe_throw(inputs, state, packer, loose, action)
    return 0
