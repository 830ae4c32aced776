"""What the networks of 101, 51 and Anastra are told: the table as a seat leaves it, and then its hand or its throw.

Only what the seat in turn can see goes in. After any change here the networks must be trained again.
"""

from typing import Annotated

from kahvehane.bots.melds.playout import pairs_in
from kahvehane.bots.melds.reading import read_wish
from kahvehane.bots.melds.sorting import (
    Gains,
    Sorted,
    find_gains,
    laid_off,
    left_over,
    room_on_table,
    sort_for_laying,
    sort_hand,
)
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import after
from kahvehane.sim.melds.bags import (
    A_WILD,
    EVERY_FACE,
    SUITS,
    Hand,
    beside,
    copies,
    mates,
    minus,
    near,
    thirds,
)
from kahvehane.sim.melds.packing import VALUES, Packer, value_of
from kahvehane.sim.melds.racks import DRAWING, SEATS, size_of, unseen_by
from kahvehane.sim.melds.table import ANASTRA, NEVER, Laying, are_allies, threshold
from kahvehane.sim.records import fill, record_of

TABLE_INPUTS, THROW_INPUTS, INPUTS = 46, 72, 104
"""Where the table's inputs end, and after them those of a throw, or else those of a hand."""
LOW_FACES = (1 << 6 * SUITS) - 1
"""Those that a seat which has not opened throws first."""


class Survey:
    """What is worked out once for all the throws from a hand."""

    live: int
    twice: int
    """The bag of unseen pieces."""
    pile: int
    """The faces that could be dived for."""
    room: Annotated[Array, 3]
    """The table's `Room`."""
    plain: Sorted
    """The hand as it would be laid without its wilds."""
    dearest: Sorted
    gains: Gains
    """Until the seat opens: the hand for the most points, and what would add to those."""


SURVEY = record_of(Survey)


@compilable
def survey_hand(state: Laying, packer: Packer, hand: Hand, survey: Survey) -> None:
    room, survey.pile = room_on_table(state), 0
    survey.live, survey.twice = unseen_by(state, state.turn)
    for seat in range(state.seats if state.game == ANASTRA else 0):
        survey.pile |= state.thrown[seat].one
    fill(survey.room, 0, room)
    sort_for_laying(state, packer, (hand[0], hand[1], 0), room, survey.plain)
    if state.ways[state.turn] == NOT_OPENED:
        sort_hand(packer, hand, survey.dearest)
        find_gains(state.grid, hand[0], survey.dearest, survey.gains)


@compilable
def _describe_seat(inputs: Array, start: int, state: Laying, seat: int, is_there: int) -> int:
    way, held, known = state.ways[seat], size_of(state, seat), state.known[seat].one
    counts = (
        is_there * (way != NOT_OPENED),
        is_there * (way == BY_PAIRS),
        is_there * held,
        is_there * max(7 - held, 0),
        is_there * (held == 1),
        is_there * (held == 2),
        is_there * size(known & (A_WILD | state.fits)),
        is_there * (way == NOT_OPENED) * (last(state.thrown[seat].one) // SUITS + 1),
    )
    return fill(inputs, start, counts)


@compilable
def describe_table(inputs: Array, state: Laying, survey: Survey) -> None:
    seat, live, twice, options, at_stake = state.turn, survey.live, survey.twice, state.options, 0
    for meld in range(state.table.melds if options.swap_fine else 0):
        at_stake |= state.table.stood_in[meld] * are_allies(state, seat, state.table.owners[meld])
    counts = (
        state.phase == DRAWING,
        state.ways[seat] == NOT_OPENED,
        state.ways[seat] == BY_PAIRS,
        state.stocked // state.seats,
        min(state.stocked, 24),
        min(state.stocked, 8),
        state.stocked == 0,
        state.stocked < state.seats,
        SEATS - state.seats,
        state.sides < state.seats,
        options.rising,
        options.take_fine,
        options.discard_fines,
        options.opening_bonus,
        threshold(state, BY_PAIRS) < NEVER,
        threshold(state, BY_MELDS) / 20,
        copies(live, twice, at_stake & EVERY_FACE),
        copies(live, twice, state.fits),
        copies(live, twice, survey.room[0] | survey.room[1]),
        copies(live, twice, state.frees),
        copies(live, twice, A_WILD),
        min(state.piled, 12) * (state.game == ANASTRA),
    )
    start, other = fill(inputs, 0, counts), seat
    for step in range(1, SEATS):
        other = after(state, other)
        start = _describe_seat(inputs, start, state, other, step < state.seats)


@compilable
def describe_throw(inputs: Array, state: Laying, survey: Survey, face: int) -> None:
    """As the next seat is offered it."""
    following, bit, pile, live, twice = after(state, state.turn), 1 << face, survey.pile, survey.live, survey.twice
    known, thrown, mine = state.known[following].one & EVERY_FACE, state.thrown[following].one, state.thrown[state.turn]
    value, on_table = VALUES[state.grid, face], 0
    for meld in range(state.table.melds):
        on_table |= state.table.faces[meld] * (state.table.owners[meld] == following)
    counts = (
        value,
        size(bit & (state.fits | state.frees)),
        size(near(bit) & on_table),
        size(near(bit) & pile),
        size(bit & thirds(pile)),
        size(bit & thirds(pile | known)),
        size(bit & thirds(known)),
        size(pile & thirds(pile | known | bit)),
        size(pile & state.fits),
        value_of(state.grid, pile) / 10,
        size(beside(bit, 1) & state.fits),
        size(live & bit) * (state.ways[following] != BY_MELDS),
        size(bit & known),
        face // SUITS < last(thrown) // SUITS,
    )
    start = fill(inputs, TABLE_INPUTS, counts)
    read_wish(inputs, start, face, (thrown, mine.one, known, live & EVERY_FACE, twice & EVERY_FACE))


@compilable
def _would_fit(faces: int) -> int:
    """The faces that could be laid off on a run of three of these."""
    runs = faces & faces >> SUITS & faces >> 2 * SUITS
    return (runs >> SUITS | runs << 3 * SUITS) & EVERY_FACE


@compilable
def _describe_finishing(inputs: Array, state: Laying, packer: Packer, survey: Survey, bit: int, wilds: int) -> int:
    """The pieces that are *stuck*, since they can neither be melded nor laid off, and the draws that would help."""
    held, live, twice, grid, by_pairs = (
        survey.plain,
        survey.live,
        survey.twice,
        state.grid,
        state.ways[state.turn] == BY_PAIRS,
    )
    one, two = minus(held.one, held.two, bit)
    room = survey.room[0] | held.room[0], survey.room[1] | held.room[1], survey.room[2] | held.room[2]
    laid, (above, below, fourths) = laid_off(one, room)
    (one, two), spare = minus(one, two, laid), laid | held.spare
    left, stuck = (one, two, wilds), size(one) + size(two)
    if wilds and not by_pairs:
        left = left_over(packer, left)
    bridged = left[0] if by_pairs else left[0] & (above << SUITS | below >> SUITS)
    last_ones = size(left[0]) + size(left[1]) - min(left[2], size(bridged))
    # Drawn, each of these would go to the table: alone, with a stuck piece, and with two.
    with_two = 0 if by_pairs else thirds(one)
    with_one = above & one >> SUITS | below & one << SUITS | (one if by_pairs else thirds(one | spare) & near(one))
    alone = above | below | fourths | with_one | (0 if by_pairs else thirds(spare))
    finishing = alone if last_ones == 1 else with_one & near(left[0]) | left[0] * by_pairs if last_ones == 2 else 0
    finishing = EVERY_FACE if not last_ones else thirds(left[0]) & with_two if last_ones == 3 else finishing
    if last_ones == 2 and not spare and wilds == 0:
        finishing &= ~with_two | state.fits
    with_wild = (alone if stuck == 0 else with_one if stuck == 1 else with_two if stuck == 2 else 0) * (wilds > 0)
    counts = (
        stuck,
        min(stuck, 6),
        stuck <= 1,
        stuck == 2,
        stuck == 3,
        (value_of(grid, one) + value_of(grid, two)) / 10,
        min(last_ones, 5),
        last_ones == 0,
        last_ones == 1,
        last_ones == 2,
        spare != 0,
        size(laid),
        size(laid & live),
        held.points / 10,
        copies(live, twice, alone),
        copies(live, twice, with_one),
        copies(live, twice, with_two),
        copies(live, twice, with_two & ~state.fits),
        min(copies(live, twice, finishing), 30),
        min(copies(live, twice, finishing & ~state.fits), 12),
        copies(live, twice, with_wild),
        copies(live, twice, near(one)),
        copies(one, two, near(one)),
        size(one & (above << SUITS | below >> SUITS)),
        size(one & (above << 2 * SUITS | below >> 2 * SUITS)),
        size(one & _would_fit(live & EVERY_FACE)) + size(one & _would_fit(twice & EVERY_FACE)),
        size(one & ~mates(EVERY_FACE & ~live)) + size(one & ~mates(EVERY_FACE & ~twice)),
        size(two),
    )
    return fill(inputs, TABLE_INPUTS, counts)


@compilable
def _describe_opening(inputs: Array, start: int, state: Laying, survey: Survey, bit: int, hand: Hand) -> None:
    """How far the hand is from either way of opening, and the draws that would bring it there."""
    held, gains, live, twice, grid = survey.dearest, survey.gains, survey.live, survey.twice, state.grid
    surplus = held.points - threshold(state, BY_MELDS)
    short, faces, whole, half, third, total, most = max(-surplus, 0), gains.faces, 0, 0, 0, 0, 0
    while faces:
        face, faces = first(faces), faces & faces - 1
        way = int(gains.needs[face, 0] & bit != 0)
        gain = gains.points[face, way] * (gains.needs[face, way] & bit == 0)
        whole, half, third = (
            whole | (gain >= short) << face,
            half | (2 * gain >= short) << face,
            third | (3 * gain >= short) << face,
        )
        total, most = total + min(gain, short) * ((live >> face & 1) + (twice >> face & 1)), max(most, gain)
    whole |= (A_WILD | held.stood_in) * (most >= short)
    loose, promise = minus(held.one, held.two, bit)[0], 0
    while loose:
        face, loose = first(loose), loose & loose - 1
        promise += VALUES[grid, face] * copies(live, twice, near(1 << face))
    lacking, singles, is_short = threshold(state, BY_PAIRS) - pairs_in(hand), hand[0] & ~hand[1], short > 0
    counts = (
        short / 10,
        min(short, 30) / 10,
        not is_short,
        min(max(surplus, 0), 60) / 10,
        is_short * copies(live, twice, whole),
        is_short * copies(live, twice, whole & ~state.fits),
        is_short * copies(live, twice, whole & ~state.fits & LOW_FACES),
        is_short * copies(live, twice, half),
        is_short * copies(live, twice, third),
        total / max(short, 1),
        total / 50,
        is_short * copies(live, twice, held.stood_in),
        most / 10,
        promise / 100,
        max(4 - lacking, 0),
        lacking <= 0,
        lacking == 1,
        size(singles & live) * (lacking == 1),
        size(singles & live) * (lacking == 2),
        value_of(grid, singles & ~state.fits) * (lacking <= 1) / 10,
    )
    fill(inputs, start, counts)


@compilable
def describe_hand(inputs: Array, state: Laying, packer: Packer, survey: Survey, hand: Hand, bit: int) -> None:
    """The survey is of this hand with one more loose piece, `bit`; or of just this hand, if that is 0."""
    (one, two, wilds), start = hand, _describe_finishing(inputs, state, packer, survey, bit, hand[2])
    pile = survey.pile | (state.hands[state.turn].one ^ one | state.hands[state.turn].two ^ two) * (
        state.game == ANASTRA
    )
    counts = (
        wilds,
        wilds > 1,
        size(one) + size(two),
        (value_of(state.grid, one) + value_of(state.grid, two)) / 10,
        size(two),
        size(pile & thirds(one)),
        size(pile & thirds(pile)),
        size(pile & state.fits),
        size(pile & near(one)),
        copies(survey.live, survey.twice, thirds(pile | one)) * (pile != 0),
    )
    start = fill(inputs, start, counts)
    if state.ways[state.turn] == NOT_OPENED:
        _describe_opening(inputs, start, state, survey, bit, hand)
    else:
        for unused in range(start, INPUTS):
            inputs[unused] = 0
