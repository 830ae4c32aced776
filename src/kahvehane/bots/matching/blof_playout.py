"""How Blöf is played out: rivals go by their habits, and the searcher by a rule of thumb that knows those habits.

A choice is a whole throw, as its cards with the rank claimed in the bits above them; or else `PASSING` or `CALLING`.
"""

from typing import Annotated, NamedTuple

import numpy as np

from kahvehane.bots.matching import blof_habits
from kahvehane.bots.matching.blof_habits import NEARLY_OUT, OVERCLAIMED, SURE, evenly
from kahvehane.games.matching.blof import MOST
from kahvehane.sim.bits import first, size
from kahvehane.sim.chance import below, uniform
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE, after
from kahvehane.sim.matching.blof import CHALLENGE, PASS, Blof, answer, faces_last_cards, score, throw
from kahvehane.sim.matching.blof_trails import SEATS
from kahvehane.sim.matching.cards import CARDS, IN_A_SUIT, OF_RANK, WHOLE_PACK, ranks_in

PASSING, CALLING = -PASS, -CHALLENGE
DOUBTS = (blof_habits.DOUBTS * SURE).astype(np.uint8)
RISKS = (blof_habits.RISKS * SURE).astype(np.uint8)
THROWS = np.apply_along_axis(evenly, -1, blof_habits.THROWS.reshape(*blof_habits.THROWS.shape[:3], -1)).astype(np.uint8)
"""Turns to draw from, each five times the cards thrown plus the true ones."""
LIES = blof_habits.LIES


class Notes:
    horizon: int
    """A playout stops when so many piles are finished."""
    truth: float
    """The chance that the last throw was true. The odds know that better than a world's single cards do."""
    doubts: Annotated[Array, np.int16, SEATS, SURE]
    throws: Annotated[Array, np.int16, SEATS, SURE]
    """By seat, habits to draw from."""
    doubting: Annotated[Array, SEATS]
    throwing: Annotated[Array, SEATS]
    """By seat, the habits drawn for the present playout."""


class Style(NamedTuple):
    """What things are worth to a player, beside a pass."""

    true_throw: float
    true_card: float
    true_called: float
    bluff: float
    stray_card: float
    caught: float
    caught_a_card: float
    right_call: float
    right_call_a_card: float
    right_call_in_danger: float
    wrong_call: float
    wrong_call_a_card: float
    true_lead: float = 0.0
    one_set_left: float = 0.0
    """Of a throw after which the hand can go in one."""
    overclaimed: float = 0.0
    """How many times more suspect a throw is when the pile is too large to be all true."""


SHARP = Style(
    true_throw=8.0,
    true_card=-0.2,
    true_called=24.0,
    bluff=6.0,
    stray_card=1.0,
    caught=3.6,
    caught_a_card=0.05,
    right_call=0.5,
    right_call_a_card=1.1,
    right_call_in_danger=38.0,
    wrong_call=-1.5,
    wrong_call_a_card=1.7,
    true_lead=-8.5,
    one_set_left=6.0,
    overclaimed=45.0,
)
"""Tuned as a whole against plain players, so no number means much alone."""


@compilable
def true_worth(cards: int, risk: float, style: Style) -> float:
    return style.true_throw + style.true_card * cards + style.true_called * risk


@compilable
def bluff_worth(strays: int, risk: float, pile: int, style: Style) -> float:
    return (1 - risk) * (style.bluff + style.stray_card * strays) - risk * (style.caught + style.caught_a_card * pile)


@compilable
def call_worth(truth: float, pile: int, thrower_holds: int, style: Style) -> float:
    right = style.right_call + style.right_call_a_card * pile + style.right_call_in_danger / thrower_holds
    return (1 - truth) * right - truth * (style.wrong_call + style.wrong_call_a_card * pile)


@inlined
def _set_of(hand: int, largest: bool, start: int) -> int:
    """The rank of a largest or smallest set: the first from the rank `start` on, and round."""
    spades, hearts, diamonds, clubs = ranks_in(hand, 0), ranks_in(hand, 1), ranks_in(hand, 2), ranks_in(hand, 3)
    # The binary digits of each rank's count.
    ones, fours = spades ^ hearts ^ diamonds ^ clubs, spades & hearts & diamonds & clubs
    twos = (spades & hearts) ^ (diamonds & clubs) ^ ((spades ^ hearts) & (diamonds ^ clubs))
    sets = (fours or ones & twos or twos or ones) if largest else (ones & ~twos or twos & ~ones or ones or fours)
    return first(sets >> start << start or sets)


@compilable
def _strays(hand: int, wanted: int, start: int) -> int:
    """So many cards, or all that there are, from the smallest sets."""
    rest = hand
    for _ in range(min(wanted, size(hand))):
        rest ^= 1 << first(rest & OF_RANK[_set_of(rest, False, start)])
    return hand ^ rest


@inlined
def _by_habit(state: Blof, notes: Notes, rank: int, start: int) -> int:
    seat, hand, leads = state.turn, state.hands[state.turn], int(state.rank == NONE)
    true_cards = hand & OF_RANK[rank]
    held = size(true_cards)
    if state.can_challenge:
        pile, nearly_out = min(state.pile_size, OVERCLAIMED), int(state.hand_sizes[state.thrower] <= NEARLY_OUT)
        if (
            below(state, SURE)
            < DOUBTS[notes.doubting[seat], held, state.last_count, pile, nearly_out, 1 - state.is_true]
        ):
            return CALLING
    count, true = divmod(int(THROWS[notes.throwing[seat], leads, held, below(state, SURE)]), MOST + 1)
    if not count:
        return PASSING
    for _ in range(held - true):
        true_cards &= true_cards - 1
    return int(rank << CARDS | true_cards | _strays(hand & ~OF_RANK[rank], count - true, start))


@inlined
def _by_thumb(state: Blof, notes: Notes, rank: int, kept: int, start: int) -> int:
    """It never bluffs with the set that it has `kept` to go out on."""
    hand, pile, habit = state.hands[state.turn], state.pile_size, notes.doubting[after(state, state.turn)]
    held, spare = size(hand & OF_RANK[rank]), hand & ~(OF_RANK[rank] | OF_RANK[kept])
    best, most = PASSING, 0.0 if pile else -np.inf
    if state.can_challenge:
        lies = LIES[notes.throwing[state.thrower], int(pile == state.last_count)]
        suspicion = lies / (1 - lies) * (1.0 if pile + held <= MOST else SHARP.overclaimed) * state.last_count / 2
        truth = 0.0 if state.last_count + held > MOST else 1 / (1 + suspicion)
        worth = call_worth(truth, pile, state.hand_sizes[state.thrower], SHARP)
        if worth > most:
            best, most = CALLING, worth
    strays = 0
    for count in range(1, MOST + 1):
        claimed, nearly_out = min(pile + count, OVERCLAIMED), int(size(hand) - count <= NEARLY_OUT)
        if count == held:
            worth = true_worth(count, RISKS[habit, held, count, claimed, nearly_out, 0] / SURE, SHARP)
            worth += SHARP.true_lead * (not pile) + SHARP.one_set_left * (not spare)
            if worth > most:
                best, most, strays = rank << CARDS | hand & OF_RANK[rank], worth, 0
        if count <= size(spare):
            risk = RISKS[habit, held, count, claimed, nearly_out, 1] / SURE
            worth = bluff_worth(count, risk, pile, SHARP)
            worth += SHARP.one_set_left * (1 - risk) * (count == size(spare) and (kept == rank or not held))
            if worth > most:
                most, strays = worth, count
    return rank << CARDS | _strays(spare, strays, start) if strays else best


@inlined
def _favourite(state: Blof, notes: Notes) -> int:
    if faces_last_cards(state):
        return CALLING
    hand, start = state.hands[state.turn], below(state, IN_A_SUIT)
    largest = _set_of(hand, True, start)
    rank = largest if state.rank == NONE else state.rank
    if not hand & ~OF_RANK[rank]:
        return int(rank << CARDS | hand)
    if state.turn == state.viewer:
        return _by_thumb(state, notes, rank, largest, start)
    return _by_habit(state, notes, rank, start)


@inlined
def _make(state: Blof, choice: int) -> None:
    if choice < 0:
        answer(state, -choice)
    else:
        throw(state, choice & WHOLE_PACK, choice >> CARDS)


@compilable
def play(state: Blof, choice: int, notes: Notes) -> None:
    state.is_true = uniform(state) < notes.truth
    _make(state, choice)


@compilable
def finish(state: Blof, nets: Array, notes: Notes) -> None:
    for seat in range(state.seats):
        notes.doubting[seat] = notes.doubts[seat, below(state, SURE)]
        notes.throwing[seat] = notes.throws[seat, below(state, SURE)]
    while state.turn != NONE and state.piles < notes.horizon:
        _make(state, _favourite(state, notes))
    score(state)
