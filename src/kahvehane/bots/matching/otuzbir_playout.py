"""How 31 is played out: by a rule of thumb that sees only the hand in turn, the top discard and what others took."""

from typing import Annotated

import numpy as np

from kahvehane.bots.matching.otuzbir_hands import AFTER_A_DRAW, AFTER_TWO, ALWAYS_ENOUGH, NOW, POINT
from kahvehane.engine.cards import PACK
from kahvehane.games.matching.otuzbir_hands import BEST, HAND, POINTS
from kahvehane.sim.bits import first
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import MOST_SEATS, NONE
from kahvehane.sim.matching.cards import IN_A_SUIT, OF_SUIT, RANK_OF, SUIT_OF
from kahvehane.sim.matching.otuzbir import (
    DRAW,
    HANDS,
    KNOCK,
    LATE_KNOCK,
    PASS,
    SINGLE,
    TAKE,
    Otuzbir,
    discardable,
    following,
    number_of,
    step,
)

THIRTY_ONE = BEST * POINT
CARD_POINTS = np.array([POINTS[card[0]] for card in PACK])
PLAIN_KNOCKS_ON = np.array([24, 25, 26, 27, 28] * 7 + [0] * 15) * POINT
"""To draw a rival's habit from: seven in ten knock on a fixed value, and 0 stands for a sharp player."""


class Notes:
    """Values are in eighths of a point."""

    worths: Annotated[Array, np.uint8, AFTER_TWO + 1, HANDS]
    doubts: Annotated[Array, np.float32, MOST_SEATS, HANDS]
    knocks_on: int
    rise: int
    """A sharp player knocks on the first, plus this for each of its turns so far."""
    wary: int
    """It is so loth to feed the suit that the next seat last took, for each point of the card."""
    habits: Annotated[Array, MOST_SEATS]
    """By seat, what was drawn from `PLAIN_KNOCKS_ON` for the present playout."""


@inlined
def _worth(notes: Notes, hand: int, when: int) -> int:
    return int(notes.worths[when, number_of(hand)])


@inlined
def _spare(state: Otuzbir, notes: Notes, four: int, among: int, when: int) -> int:
    """Of some of four cards, the one that they can best do without: of equals the lowest."""
    next_ = following(state.last_turns if state.closed else state.playing, state.turn)
    is_wary = next_ != state.turn and state.last_took[next_] != NONE and not notes.habits[state.turn]
    wanted, best, most = OF_SUIT[SUIT_OF[state.last_took[next_]]] if is_wary else 0, NONE, -THIRTY_ONE * IN_A_SUIT
    while among:
        card, among = first(among), among & among - 1
        left = _worth(notes, four ^ 1 << card, when) - (wanted >> card & 1) * notes.wary * CARD_POINTS[card]
        merit = left * IN_A_SUIT + RANK_OF[card]
        if merit > most:
            best, most = card, merit
    return best


@inlined
def _favourite(state: Otuzbir, notes: Notes) -> int:
    seat, closed, late_knock = state.turn, state.closed, state.options.late_knock
    hand, when = state.hands[seat], NOW if closed else AFTER_A_DRAW
    enough = notes.habits[seat] or min(ALWAYS_ENOUGH * POINT, notes.knocks_on + notes.rise * state.turns[seat])
    if state.hand_sizes[seat] > HAND:
        card = _spare(state, notes, hand, discardable(state), when)
        knocks = late_knock and not closed and _worth(notes, hand ^ 1 << card, NOW) >= enough
        return card + LATE_KNOCK if knocks else card
    four = hand | 1 << state.discards[state.discarded - 1]
    with_top = _worth(notes, four ^ 1 << _spare(state, notes, four, hand, when), when)
    if closed and not state.stock:
        return TAKE if with_top > _worth(notes, hand, NOW) else PASS
    if not closed and not late_knock and with_top < THIRTY_ONE and _worth(notes, hand, NOW) >= enough:
        return KNOCK
    return TAKE if with_top > _worth(notes, hand, AFTER_A_DRAW if closed else AFTER_TWO) else DRAW


@compilable
def finish(state: Otuzbir, nets: Array, notes: Notes) -> None:
    """Its points leave out the pot, which only follows the lives."""
    for seat in range(state.seats):
        notes.habits[seat] = 0 if seat == state.viewer else PLAIN_KNOCKS_ON[below(state, len(PLAIN_KNOCKS_ON))]
    while state.turn != NONE:
        step(state, _favourite(state, notes))
    for seat in range(0 if state.options.mode == SINGLE else state.seats):
        state.points[seat] = state.sign * state.gains[seat]


@compilable
def doubt(world: Otuzbir, nets: Array, notes: Notes) -> float:
    total = 0.0
    for seat in range(world.seats):
        if world.hand_sizes[seat] == HAND:
            total += notes.doubts[seat, number_of(world.hands[seat])]
    return total
