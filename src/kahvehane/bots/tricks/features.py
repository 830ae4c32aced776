"""What the policy sees: only what its seat could. Each fact names one row of the network's weights.

The rows of the table and the whole hand are the same for all of a turn's choices. Then come those of a choice's suit,
and those of the card or the call itself.
"""

from typing import NamedTuple

import numpy as np

from kahvehane.bots.nets.blocks import blocks_of, row_in
from kahvehane.bots.tricks.counts import LENGTHS
from kahvehane.games.tricks.maca_kizi import QUEEN
from kahvehane.games.tricks.pinik import LOWEST_BID
from kahvehane.sim.bits import first, last
from kahvehane.sim.compiled import inlined
from kahvehane.sim.contract import NONE, after, relative, side_of
from kahvehane.sim.tricks.play import CARD_VALUES
from kahvehane.sim.tricks.scoring import of_side
from kahvehane.sim.tricks.state import (
    ASIDE,
    ESLI_IHALELI,
    ESLI_KOZ_MACA,
    HEARTS,
    IHALELI,
    KOZ_MACA,
    MACA_KIZI,
    PINIK,
    PLAY,
    SEATS,
    WIDTH,
    Tricks,
    kinds,
    suit_at,
)

BLOCKS = blocks_of(
    *((4, 4, 2, 2, 2), (16, 14), (16, 4), (16, 14), (8, 10), (24,), (4, 16, 4, 2), (2, 2, 2, 2)),
    *((5, 3, 3, 5), (4, 3, 2, 5, 4), (3, 3, 2, 4, 3), (3, 3, 2, 4, 3)),
    *((8, 12, 2), (4, 4, 4), (4, 2, 2), (2, 4, 3, 2, 3), (2, 3, 3, 2, 3)),
    *((8, 8, 2, 2), (4, 4, 4, 2, 2), (14, 2, 2, 2), (5, 5, 5, 2)),
    *((18,), (3, 32), (5, 4), (20, 4)),
)
TRICK, OWN, WINNER, MOOD, KEY_LENGTHS, STAKE, SEAT, HOUSE_RULES = BLOCKS[:8]
KEY_TOP, SIDE_TOP, KEY_BOTTOM, SIDE_BOTTOM = BLOCKS[8:12]
LENGTH, HOLDERS, OPEN_HAND, TOP, BOTTOM = BLOCKS[12:17]
RANK, PLACE, VALUE, THREAT = BLOCKS[17:21]
CALL, MARGIN, JUMP, TOTAL = BLOCKS[21:]
FACTS = 19 + 5 + 4
LEADING, FOLLOWING, VOID, CALLING, KINDS_OF_TURN = range(5)
"""Each kind of turn, in each contract, has a net of its own."""

_AT_THE_BRINK, _MET, _SUNK, _NIL_BROKEN, _NIL, _UNSPOKEN = 1, 3, 11, 13, 14, 15


class Unplayed(NamedTuple):
    """The cards that may yet be played against the seat in turn: all of them, and what each other seat may hold, in
    the order of play."""

    cards: int
    second: int
    third: int
    fourth: int


class Suit(NamedTuple):
    """One suit as the seat in turn sees it, moved down to the lowest bits."""

    at: int
    own: int
    out: int
    """Still to be played by others."""
    winning: int
    counted: int


@inlined
def suit_of(state: Tricks, cards: int) -> Suit:
    """That of the lowest of these cards."""
    at, hand = suit_at(state, cards), state.hands[state.turn]
    own, out = holding(state, hand, at), holding(state, state.live - hand, at)
    return Suit(at, own, out, holding(state, state.winning, at), holding(state, state.counted, at))


@inlined
def run_in(state: Tricks, suit: Suit, cards: int) -> int:
    """The lowest of a holding, with those above it that play alike: no card still out lies between them, and they
    score and win alike."""
    card = cards & -cards
    unlike = suit.out | (~suit.counted if card & suit.counted else suit.counted)
    unlike = (unlike | (0 if card & suit.winning else suit.winning)) & -card
    return cards & (unlike & -unlike) - 1 if state.step == 1 else card


@inlined
def first_run(state: Tricks, cards: int) -> int:
    suit = suit_of(state, cards)
    return run_in(state, suit, holding(state, cards, suit.at)) << suit.at


@inlined
def holding(state: Tricks, cards: int, at: int) -> int:
    """The cards of one suit, moved down to the lowest bits."""
    return cards >> at & state.suit


@inlined
def length(state: Tricks, suit: int) -> int:
    return int(LENGTHS[state.step >> 1, np.uint64(suit)])


@inlined
def key_at(state: Tricks) -> int:
    """The place of the suit that matters most: trumps, or else hearts."""
    return first(state.trumps) if state.trumps else WIDTH * HEARTS


@inlined
def net_of(state: Tricks) -> int:
    turn = LEADING if not state.led else FOLLOWING if state.allowed & state.led else VOID
    return (state.contract - state.game) * KINDS_OF_TURN + (turn if state.phase == PLAY else CALLING)


@inlined
def _shown_seat(state: Tricks) -> int:
    """In eşli, the other seat whose hand the seat in turn can see."""
    if state.contract != ESLI_IHALELI or state.phase != PLAY:
        return NONE
    return state.bidder if state.turn == state.bidder ^ 2 else state.bidder ^ 2


@inlined
def unplayed(state: Tricks) -> Unplayed:
    """A bidder's own kitty is no threat, and nor is the other hand of the player who moves two."""
    out, shown = state.live - state.hands[state.turn], _shown_seat(state)
    if state.seats < SEATS and state.turn == state.bidder:
        out -= state.hands[ASIDE + state.turn]
    seen = state.hands[shown] if shown != NONE else 0
    hidden, second = kinds(state, out - seen), after(state, state.turn)
    third = after(state, second)
    fourth = after(state, third)
    return Unplayed(
        out - seen if shown == state.turn ^ 2 else out,
        seen if shown == second else hidden & ~state.denied[second],
        seen if shown == third else hidden & ~state.denied[third],
        seen if shown == fourth else hidden & ~state.denied[fourth] if state.seats == SEATS else 0,
    )


@inlined
def _promise_standing(state: Tricks, seat: int) -> int:
    """In the games of Koz Maça: from the brink up by the tricks to spare, and from `_MET` up by those needed."""
    need: int = state.bids[seat] - state.tally[seat]
    if not state.spoken >> seat & 1:
        return _UNSPOKEN
    if state.bids[seat] == 0:
        return _NIL_BROKEN if need else _NIL
    if need > 0:
        return _SUNK if need > state.left else min(_MET + need, _SUNK - 1)
    spare = state.options.overshoot + need
    return 0 if not state.options.overshoot else spare if spare >= _AT_THE_BRINK else _SUNK


@inlined
def _standing(state: Tricks, seat: int) -> tuple[int, int]:
    """How a seat stands towards its aim, and what it has staked."""
    if state.game <= ESLI_KOZ_MACA:
        return _promise_standing(state, seat), state.bids[seat] - 2
    if state.game != IHALELI and state.game != PINIK:
        return state.tally[seat] if state.game == MACA_KIZI else 0, int(seat == state.bidder and state.trumps != 0)
    role = 3 if seat == state.bidder else 2 if state.bids[seat] else state.spoken >> seat & 1
    if state.game == PINIK:
        return (state.bids[seat] - LOWEST_BID) // 30 + 1, role
    taken = of_side(state, state.tally, side_of(state, seat))
    return state.high_bid - taken if side_of(state, seat) == side_of(state, state.bidder) else min(taken, 2), role


@inlined
def _mood(state: Tricks, out: int) -> tuple[int, int]:
    """What is being played for at the table as a whole."""
    seat, scorers, options = state.turn, state.scorers, state.options
    if state.contract == KOZ_MACA:
        spare = state.left
        for each in range(SEATS):
            spare -= max(state.bids[each] - state.tally[each], 0)
        return options.overshoot, spare + 6
    if state.contract == ESLI_KOZ_MACA:
        return _need(state, seat) + 3, _need(state, seat ^ 1) + 3
    if state.game == IHALELI and state.bidder != NONE:
        need = state.high_bid - of_side(state, state.tally, side_of(state, state.bidder))
        return state.high_bid, state.left - need + 1 if need > 0 else 13
    if state.trumps:
        return 0, 0
    worst = QUEEN if state.contract == MACA_KIZI else state.counted
    moon = 4 if scorers & scorers - 1 else 3 if scorers >> seat & 1 else 2 if scorers >> state.winner & 1 else 1
    gone = state.tally[0] + state.tally[1] + state.tally[2] + state.tally[3]
    holder = 2 if state.hands[seat] & worst else int(out & worst != 0)
    return holder * 5 + (moon if scorers else 0), gone % 13 if state.contract == MACA_KIZI else gone


@inlined
def _need(state: Tricks, seat: int) -> int:
    need: int = state.bids[seat] + state.bids[seat ^ 2] - state.tally[seat] - state.tally[seat ^ 2]
    return need


@inlined
def _from_the_top(state: Tricks, own: int, out: int) -> tuple[int, int, int, int]:
    """How many of a holding lie above the highest card still out, how many more above the next, and the next, and how
    many are left."""
    ranks = kinds(state, out)
    one = last(ranks | 1)
    two = last(ranks & (1 << one) - 1 | 1)
    three = last(ranks & (1 << two) - 1 | 1)
    a, b, c = length(state, own >> one), length(state, own >> two), length(state, own >> three)
    return a, b - a, c - b, length(state, own) - min(a, 3) - min(b - a, 2) - min(c - b, 1)


@inlined
def _from_the_bottom(state: Tricks, own: int, out: int) -> tuple[int, int, int, int]:
    """Likewise below the lowest."""
    one = kinds(state, out)
    two = one & one - 1
    three = two & two - 1
    a, b = length(state, own & (one & -one) - 1), length(state, own & (two & -two) - 1)
    c = length(state, own & (three & -three) - 1)
    return a, b - a, c - b, length(state, own) - c


@inlined
def _who_counts(state: Tricks, own: int, out: int, at: int) -> int:
    """Whether the seat holds a card of the suit that scores, or only the others do."""
    counted = holding(state, state.counted, at)
    return 2 if own & counted else int(out & counted != 0)


@inlined
def _side_suit_rows(state: Tricks, out: Unplayed, nth: int) -> tuple[int, int]:
    at = key_at(state) + nth * state.width
    at -= 4 * state.width * (at >= 4 * state.width)
    own, theirs, suit = holding(state, state.hands[state.turn], at), holding(state, out.cards, at), state.suit << at
    is_ruffed = _would_ruff(state, out.second, suit) | _would_ruff(state, out.fourth, suit)
    is_ruffed |= _would_ruff(state, out.third, suit) & (state.sides == state.seats)
    rounds = 0 if is_ruffed else 1 + length(state, theirs) // 4
    bottom = (*_from_the_bottom(state, own, theirs), _who_counts(state, own, theirs, at))
    return row_in(SIDE_TOP, (*_from_the_top(state, own, theirs), rounds)), row_in(SIDE_BOTTOM, bottom)


@inlined
def _would_ruff(state: Tricks, may_hold: int, suit: int) -> bool:
    return bool((may_hold & suit == 0) & (may_hold & state.trumps != 0))


@inlined
def _seat_row(state: Tricks, nth: int, may_hold: int) -> int:
    seat = state.turn + nth - state.seats * (state.turn + nth >= state.seats)
    return row_in(SEAT, (nth, *_standing(state, seat), may_hold & state.suit << key_at(state) != 0))


@inlined
def _house_rules_row(state: Tricks) -> int:
    """No game has two of the options that share a digit."""
    rules = state.options
    duties = rules.must_break | rules.must_beat | rules.overtrump, rules.strict | rules.must_trump | rules.auction
    return row_in(HOUSE_RULES, (*duties, rules.scoring | rules.bags | rules.moon, rules.nil > 50))


@inlined
def table_rows(state: Tricks, out: Unplayed) -> tuple[int, ...]:
    hand, at = state.hands[state.turn], key_at(state)
    own, theirs = holding(state, hand, at), holding(state, out.cards, at)
    can_be_beaten, is_trumped = state.winning & out.cards & state.led != 0, ~state.winning & state.trumps != 0
    winner = relative(state, state.turn, state.winner)
    return (
        row_in(TRICK, (state.to_come, winner, can_be_beaten, is_trumped, state.led >> at & 1)),
        row_in(OWN, (_standing(state, state.turn)[0], state.left - 1)),
        row_in(WINNER, _standing(state, state.winner)),
        row_in(MOOD, _mood(state, out.cards)),
        row_in(KEY_LENGTHS, (length(state, own), length(state, theirs))),
        row_in(STAKE, (state.stake,)),
        _house_rules_row(state),
        _seat_row(state, 0, hand),
        _seat_row(state, 1, out.second),
        _seat_row(state, 2, out.third),
        _seat_row(state, 3, out.fourth),
        row_in(KEY_TOP, _from_the_top(state, own, theirs)),
        row_in(KEY_BOTTOM, (*_from_the_bottom(state, own, theirs), _who_counts(state, own, theirs, at))),
        *_side_suit_rows(state, out, 1),
        *_side_suit_rows(state, out, 2),
        *_side_suit_rows(state, out, 3),
    )


@inlined
def _holder(state: Tricks, may_hold: int, suit: int, top: int) -> int:
    """Whether a seat would ruff a suit, is out of it, may hold some of it, or may hold its highest card."""
    return 2 + (may_hold & top != 0) if may_hold & suit else int(may_hold & state.trumps == 0)


@inlined
def suit_rows(state: Tricks, suit: Suit, out: Unplayed) -> tuple[int, ...]:
    own, theirs, is_key = suit.own, holding(state, out.cards, suit.at), suit.at == key_at(state)
    mask, top, shown = state.suit << suit.at, 1 << suit.at + last(kinds(state, theirs) | 1), _shown_seat(state)
    other = holding(state, state.hands[shown], suit.at) if shown != NONE else 0
    second, third = _holder(state, out.second, mask, top), _holder(state, out.third, mask, top)
    return (
        row_in(LENGTH, (length(state, own), length(state, theirs), is_key)),
        row_in(HOLDERS, (second, third, _holder(state, out.fourth, mask, top))),
        row_in(OPEN_HAND, (length(state, other), other > theirs & ~other, other > own)),
        row_in(TOP, (is_key, *_from_the_top(state, own, theirs))),
        row_in(BOTTOM, (is_key, *_from_the_bottom(state, own, theirs)[:3], _who_counts(state, own, theirs, suit.at))),
    )


@inlined
def _threat(may_hold: int, led: int, beaters: int, is_to_come: bool) -> int:
    """Whether a seat cannot take the trick, must follow under it, may follow over it, must do so, or may ruff it."""
    follows = may_hold & led
    threat = 1 + (follows & beaters != 0) + (follows & ~beaters == 0) if follows else 4 * (may_hold & beaters != 0)
    return threat * is_to_come


@inlined
def card_rows(state: Tricks, suit: Suit, out: Unplayed, run: int) -> tuple[int, ...]:
    """For the lowest card of a run in that suit."""
    theirs, card, mask = holding(state, out.cards, suit.at), run & -run, state.suit << suit.at
    below, above = card - 1, -(card << state.step)
    wins, counted = card & suit.winning != 0, theirs & suit.counted
    lower, higher = suit.own & below, suit.own & above & ~run
    is_nearest = (lower & suit.winning if wins else higher & ~suit.winning) == 0
    equals, value = length(state, suit.own - lower - higher), CARD_VALUES[state.contract, suit.at + first(card)]
    led = state.led or mask
    beaters = above << suit.at & mask | state.trumps & ~mask if wins or not state.led else state.winning
    second = _threat(out.second, led, beaters, state.to_come > 0)
    third = _threat(out.third, led, beaters, state.to_come > 1)
    return (
        row_in(RANK, (length(state, theirs & above), length(state, theirs & below), wins, suit.at == key_at(state))),
        row_in(PLACE, (length(state, higher), length(state, lower), equals, wins, is_nearest)),
        row_in(VALUE, (value, wins, counted & below != 0, counted & above != 0)),
        row_in(THREAT, (second, third, _threat(out.fourth, led, beaters, state.to_come > 2), wins)),
    )
