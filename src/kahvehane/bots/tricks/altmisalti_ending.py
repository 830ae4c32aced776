"""The end of a deal of 66, solved exactly, and the moves that are worth a thought at all."""

from kahvehane.games.tricks import altmisalti as rules
from kahvehane.games.tricks.altmisalti import GOAL, LAST_TRICK, MOST_GAME_POINTS
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import compilable, recursive
from kahvehane.sim.contract import NONE
from kahvehane.sim.records import twin
from kahvehane.sim.tricks.altmisalti import (
    DECLARE,
    MARRY,
    PAIR_OF,
    POINTS,
    SUIT,
    SWAP,
    SixtySix,
    beaters,
    best_marriage,
    count_of,
    make,
    married_queens,
    moves_of,
    strict_replies,
)

TOOK = 256
"""The solver's tally is a seat's points, with this bit set once it has a trick."""
WON = TOOK + GOAL


@compilable
def sensible(state: SixtySix) -> int:
    """The legal moves worth a thought: no false 66 or missed one, no nine kept back, no marriage led unshown."""
    moves, count, hand = moves_of(state), count_of(state, state.turn), state.hands[state.turn]
    if moves >> DECLARE & 1 and count >= GOAL:
        return 1 << DECLARE
    if moves >> SWAP & 1:
        return 1 << SWAP
    if moves >> MARRY & 0b1111:
        queens = married_queens(hand)
        if state.taken[state.turn] and count + best_marriage(hand, state.trumps) >= GOAL:
            return 1 << MARRY + first(queens & state.trumps or queens) // SUIT
        moves &= ~(queens | queens << 1)
    return moves & ~(1 << DECLARE)


@compilable
def _prize(loser: int, stake: int) -> int:
    """For winning against this tally. Here and below, `stake` is what failing costs the seat in question if it closed,
    or the negative of what that costs its rival."""
    return -stake if stake < 0 else rules.prize(loser % TOOK, loser // TOOK)


@compilable
def _played_out(tally: int, other: int, stake: int) -> int:
    if stake:
        ahead = tally >= WON if stake > 0 else other < WON
    elif tally == other:
        return 0
    else:
        ahead = tally > other
    return _prize(other, stake) if ahead else -_prize(tally, -stake)


@recursive
def _solve(
    state: SixtySix, hand: int, theirs: int, tally: int, other: int, stake: int, floor: int, ceiling: int
) -> int:
    """The leader's game points when suit must be followed, by alpha-beta. `state` gives only trumps and options."""
    trumps, marriages = state.trumps, state.options.late_marriages
    floor, ceiling = max(floor, -_prize(tally, -stake)), min(ceiling, _prize(other, stake))
    if tally + marriages * best_marriage(hand, trumps) >= WON or floor >= ceiling:
        return ceiling
    is_last = not hand & hand - 1
    leads = hand
    while leads and floor < ceiling:
        led = first(leads & trumps or leads)
        leads ^= 1 << led
        shown = tally + marriages * (PAIR_OF[led] >> led & 1) * best_marriage(hand & PAIR_OF[led], trumps)
        replies, worst = strict_replies(theirs, led, trumps), ceiling
        while replies and worst > floor:
            reply = first(replies)
            replies &= replies - 1
            trick = POINTS[led] + POINTS[reply] + (LAST_TRICK if is_last and not stake else 0)
            rest, their_rest = hand ^ 1 << led, theirs ^ 1 << reply
            is_lost = beaters(led, trumps) >> reply & 1
            own, rivals = (shown, other + trick | TOOK) if is_lost else (shown + trick | TOOK, other)
            if is_last:
                value = -_played_out(rivals, own, -stake) if is_lost else _played_out(own, rivals, stake)
            elif is_lost:
                value = -_solve(state, their_rest, rest, rivals, own, -stake, -worst, -floor)
            else:
                value = _solve(state, rest, their_rest, own, rivals, stake, floor, worst)
            worst = min(worst, value)
        floor = max(floor, worst)
    return floor


@compilable
def _tally(state: SixtySix, seat: int) -> int:
    return int(state.tallies[seat] + (TOOK if state.taken[seat] else 0))


@recursive
def exact(state: SixtySix) -> int:
    """Seat 0's game points less seat 1's in a deal that is over or strict, if both see every card and never err."""
    seat = state.turn
    if seat == NONE:
        return int(state.points[0] - state.points[1])
    sign, moves, best = 1 - 2 * seat, sensible(state), 0 * seat - MOST_GAME_POINTS  # Which is then no literal.
    if state.led == NONE and not state.married and not moves >> SWAP:
        stake = 0 if state.closer == NONE else state.stake if state.closer == seat else -state.stake
        hand, theirs = state.hands[seat], state.hands[1 - seat]
        return sign * _solve(state, hand, theirs, _tally(state, seat), _tally(state, 1 - seat), stake, best, -best)
    while moves:
        after = twin(state)
        make(after, first(moves))
        best = max(best, sign * exact(after))
        moves &= moves - 1
    return sign * best
