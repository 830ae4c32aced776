"""The compiled model of 31. An action is a move."""

from itertools import combinations
from math import comb
from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK, Card
from kahvehane.games.matching import otuzbir as rules
from kahvehane.games.matching import otuzbir_hands
from kahvehane.games.matching.otuzbir import MODES, MOST_TAKES, REWARDS, STARTERS, OtuzbirView
from kahvehane.games.matching.otuzbir_hands import BEST, HAND, value
from kahvehane.sim.bits import first, size
from kahvehane.sim.chance import shuffle_pack
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import (
    MOST_SEATS,
    NONE,
    UNDECIDED,
    Hidden,
    Model,
    State,
    Unseen,
    every,
    leaders,
    list_bits,
    relative,
)
from kahvehane.sim.fields import by_seat, mark, number, pieces, pieces_by_seat
from kahvehane.sim.matching.cards import (
    CARDS,
    NUMBER,
    UNSHUFFLED,
    all_but,
    deal_out,
    hands_and_stock,
    mask_of,
    off_the_stock,
)
from kahvehane.sim.records import Record

ACTIONS = (*every("discard", PACK), *every("knock", PACK), "draw", "take", "knock", "pass")
LATE_KNOCK, DRAW, TAKE, KNOCK, PASS = map(ACTIONS.index, (f"knock {PACK[0]}", "draw", "take", "knock", "pass"))
PENALTY, TOKENS, SINGLE = map(MODES.index, ("penalty", "tokens", "single"))
REGAINS, COSTS_ALL, WINNER_STARTS = REWARDS.index("life"), REWARDS.index("all"), STARTERS.index("winner")
HALF_POINTS = np.array(
    [[2 * value(hand, trips) for hand in combinations(PACK, HAND)] for trips in (False, True)], np.uint8
)
"""The rules' value of every hand, by the option `trips` and the hand's number."""
HANDS = comb(CARDS, HAND)
_AHEAD = np.array([[comb(CARDS - 1 - card, HAND - nth) for card in range(CARDS)] for nth in range(HAND)])
"""By place in a hand and card, the ways to choose that place's card and the later ones from beyond it."""

costs = compilable(otuzbir_hands.costs)


class Options:
    mode: int
    lives: int
    limit: int
    tokens: int
    deals: int
    trips: int
    instant: int
    reward: int
    throw_back: int
    late_knock: int
    knock_penalty: int
    ties: int
    starter: int


class Otuzbir(State):
    """`playing`, `last_turns`, `declared` and `highest` have a bit for each seat."""

    options: Options
    dealer: int
    playing: int
    hands: Annotated[Array, MOST_SEATS]
    hand_sizes: Annotated[Array, np.int8, MOST_SEATS]
    order: Annotated[Array, np.int8, CARDS]
    stock: int
    discards: Annotated[Array, np.int8, CARDS]
    discarded: int
    taken: int
    """The card that the seat in turn has just taken from the discards, or `NONE`."""
    takes: int
    knocker: int
    closed: int
    last_turns: int
    declared: int
    highest: int
    """The seats that had the best hand at the last showdown."""
    took: Annotated[Array, MOST_SEATS]
    threw: Annotated[Array, MOST_SEATS]
    last_took: Annotated[Array, np.int8, MOST_SEATS]
    turns: Annotated[Array, np.int16, MOST_SEATS]
    """By seat, how often it has discarded."""
    gains: Annotated[Array, np.int8, MOST_SEATS]
    """By seat, the lives that the showdown gave it, or below zero, took."""


@inlined
def number_of(hand: int) -> int:
    """The place of three cards among all `combinations`, by the combinatorial number system."""
    two = hand & hand - 1
    return int(HANDS - 1 - _AHEAD[0, first(hand)] - _AHEAD[1, first(two)] - _AHEAD[2, first(two & two - 1)])


@inlined
def value_of(state: Otuzbir, hand: int) -> float:
    """Of three cards, or none."""
    return HALF_POINTS[state.options.trips, number_of(hand)] / 2 if hand else 0.0


@inlined
def _full_lives(state: Otuzbir) -> int:
    options = state.options
    return options.limit if options.mode == PENALTY else options.tokens if options.mode == TOKENS else options.lives


@inlined
def _lives(state: Otuzbir, seat: int) -> int:
    if state.options.mode == SINGLE:
        return 1
    return int(state.options.limit - state.scores[seat] if state.options.mode == PENALTY else state.scores[seat])


@inlined
def following(seats: int, seat: int) -> int:
    """The first of some seats after this one, in the order of play."""
    later = seats >> seat + 1 << seat + 1
    return first(later if later else seats)


@compilable
def deal(state: Otuzbir) -> None:
    shuffle_pack(state, UNSHUFFLED, state.order)
    state.stock, state.taken, state.knocker = CARDS, NONE, NONE
    state.playing = state.declared = state.takes = 0
    for seat in range(state.seats):
        state.playing |= (_lives(state, seat) > 0) << seat
        state.hand_sizes[seat] = HAND if _lives(state, seat) else 0
        state.hands[seat] = off_the_stock(state, state.hand_sizes[seat])
        state.declared |= (value_of(state, state.hands[seat]) == BEST) << seat
        state.took[seat] = state.threw[seat] = state.turns[seat] = 0
        state.last_took[seat] = NONE
    state.discards[0], state.discarded = first(off_the_stock(state, 1)), 1
    state.dealer = following(state.playing, state.dealer) if state.deals else state.seats - 1
    starters = state.playing & state.highest if state.options.starter == WINNER_STARTS else 0
    state.turn = following(starters if starters else state.playing, state.dealer)
    state.closed, state.last_turns = state.declared != 0, state.playing & ~state.declared if state.declared else 0
    if state.closed:
        _next_last_turn(state, state.turn - 1)


@inlined
def discardable(state: Otuzbir) -> int:
    """The cards that a seat with four may discard."""
    is_free = state.options.throw_back or state.taken == NONE
    return int(state.hands[state.turn] if is_free else state.hands[state.turn] ^ 1 << state.taken)


@compilable
def legal(state: Otuzbir, listed: Array) -> int:
    if state.hand_sizes[state.turn] == HAND:
        listed[0], listed[1], listed[2] = TAKE, PASS if state.closed else KNOCK, DRAW
        return 3 if state.stock else 2
    count = list_bits(listed, 0, 0, discardable(state))
    may_knock = state.options.late_knock and not state.closed
    return list_bits(listed, count, LATE_KNOCK, discardable(state)) if may_knock else count


@inlined
def step(state: Otuzbir, action: int) -> None:
    seat = state.turn
    if action == DRAW:
        state.hands[seat] |= off_the_stock(state, 1)
        state.hand_sizes[seat], state.takes = HAND + 1, 0
    elif action == TAKE:
        state.discarded -= 1
        state.taken = state.last_took[seat] = state.discards[state.discarded]
        state.hands[seat] |= 1 << state.taken
        state.took[seat] |= 1 << state.taken
        state.hand_sizes[seat], state.takes = HAND + 1, state.takes + 1
    else:
        if action < DRAW:
            _discard(state, seat, action if action < LATE_KNOCK else action - LATE_KNOCK)
        if action == KNOCK or LATE_KNOCK <= action < DRAW:
            state.knocker = seat
        _end_turn(state, seat)


@inlined
def _discard(state: Otuzbir, seat: int, card: int) -> None:
    state.hands[seat] ^= 1 << card
    state.threw[seat] |= 1 << card
    state.discards[state.discarded], state.discarded = card, state.discarded + 1
    state.hand_sizes[seat], state.turns[seat], state.taken = HAND, state.turns[seat] + 1, NONE
    state.declared |= (value_of(state, state.hands[seat]) == BEST) << seat


@inlined
def _end_turn(state: Otuzbir, seat: int) -> None:
    if not state.closed and (state.declared or state.knocker != NONE or not state.stock or state.takes == MOST_TAKES):
        state.closed, state.last_turns = True, state.playing
    if state.closed:
        state.last_turns ^= 1 << seat
        _next_last_turn(state, seat)
    else:
        state.turn = following(state.playing, seat)


@inlined
def _next_last_turn(state: Otuzbir, seat: int) -> None:
    if state.last_turns and not (state.declared and state.options.instant):
        state.turn = following(state.last_turns, seat)
    else:
        _showdown(state)


@compilable
def _showdown(state: Otuzbir) -> None:
    options, values = state.options, state.points
    least, most, tied = np.inf, 0.0, False
    for seat in range(state.seats):
        if state.playing >> seat & 1:
            values[seat] = held = value_of(state, state.hands[seat])
            least, most, tied = min(least, held), max(most, held), held == least or (tied and held > least)
    state.turn, state.last_turns, state.highest, survivors = NONE, 0, 0, 0
    for seat in range(state.seats):
        state.highest |= (values[seat] == most) << seat
        fines, rewards_all = options.knock_penalty != 0, options.reward == COSTS_ALL
        reasons = costs(values[seat], least, most, tied, seat == state.knocker, options.ties, fines, rewards_all)
        state.gains[seat] = -min(int(reasons[0]) + reasons[1] + reasons[2], _lives(state, seat))
        survivors += _lives(state, seat) + state.gains[seat] > 0
    for seat in range(state.seats):
        if not survivors:
            state.gains[seat] = 0
        if options.reward == REGAINS and state.declared >> seat & 1 and _lives(state, seat) < _full_lives(state):
            state.gains[seat] = 1
        state.points[seat] = 2 * values[seat] if options.mode == SINGLE else state.sign * state.gains[seat]
    if options.mode == TOKENS and (survivors == 1 or state.deals + 1 == options.deals):
        _award_pot(state)


@compilable
def _award_pot(state: Otuzbir) -> None:
    pot, most, winner = state.options.tokens * state.seats, 0, NONE
    for seat in range(state.seats):
        left = state.scores[seat] + state.gains[seat]
        pot -= left
        if left >= most:
            most, winner = left, seat if left > most else NONE
    if winner != NONE:
        state.points[winner] += pot


@compilable
def winners(state: Otuzbir) -> int:
    alive = 0
    for seat in range(state.seats):
        alive += _lives(state, seat) > 0
    is_over = state.options.mode == SINGLE or alive == 1 or state.deals == state.options.deals
    return leaders(state) if is_over else UNDECIDED


FIELDS = {
    "hand": pieces(),
    "hand_sizes": by_seat(HAND + 1),
    "dealer": by_seat(),
    "value": number(BEST),
    "top": pieces(piles=1),
    "discards": pieces(),
    "took": pieces_by_seat(),
    "threw": pieces_by_seat(),
    "playing": by_seat(),
    "lives": by_seat(10),
    "knocker": by_seat(),
    "last_turns": by_seat(),
    "stock": number(45),
    "takes": number(24),
}


@compilable
def observe(state: Otuzbir, viewer: int, seen: Record) -> None:
    hand = rest = state.hands[viewer]
    mark(seen.hand, hand)
    while rest:
        spare = 1 << first(rest) if size(hand) > HAND else 0
        seen.value, rest = max(seen.value, value_of(state, hand ^ spare)), rest & rest - 1
    for depth in range(state.discarded):
        seen.discards[state.discards[depth]] = 1
    if state.discarded:
        seen.top[0, state.discards[state.discarded - 1]] = 1
    seen.stock, seen.takes = state.stock, state.takes
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        seen.hand_sizes[place], seen.dealer[place] = state.hand_sizes[seat], seat == state.dealer
        seen.playing[place], seen.lives[place] = state.playing >> seat & 1, _lives(state, seat)
        seen.knocker[place], seen.last_turns[place] = seat == state.knocker, state.last_turns >> seat & 1
        mark(seen.took[place], state.took[seat])
        mark(seen.threw[place], state.threw[seat])


def held_in_sight(view: OtuzbirView) -> list[set[Card]]:
    """By seat, the cards that the viewer knows it to hold."""
    held = [set[Card]() for _ in view["shown"]]
    for event in view["events"]:
        if event["card"]:
            (held[event["seat"]].add if event["verb"] == "take" else held[event["seat"]].discard)(event["card"])
    shown = [view["hand"] if seat == view["seat"] else cards for seat, cards in enumerate(view["shown"])]
    return [set(cards) or taken for cards, taken in zip(shown, held, strict=True)]


def from_view(state: Otuzbir, view: OtuzbirView) -> None:
    """The other hands hold the cards that they are known to."""
    seats, events, discards = view["seats"], view["events"], [NUMBER[card] for card in view["discards"]]
    took, threw, last_took, turns = [0] * MOST_SEATS, [0] * MOST_SEATS, [NONE] * MOST_SEATS, [0] * MOST_SEATS
    for event in events:
        seat, card = event["seat"], NUMBER.get(event["card"] or "", NONE)
        if event["verb"] == "take":
            took[seat], last_took[seat] = took[seat] | 1 << card, card
        elif event["verb"] == "discard":
            threw[seat], turns[seat] = threw[seat] | 1 << card, turns[seat] + 1
    state.took[:], state.threw[:], state.last_took[:], state.turns[:] = took, threw, last_took, turns
    state.hands[:seats], state.hand_sizes[:seats] = [*map(mask_of, held_in_sight(view))], view["hand_sizes"]
    state.discards[: len(discards)], state.discarded = discards, len(discards)
    state.taken = last_took[events[-1]["seat"]] if events and events[-1]["verb"] == "take" else NONE
    state.dealer, state.stock, state.takes = view["dealer"], view["stock"], view["takes"]
    state.knocker, state.closed = NONE if view["knocker"] is None else view["knocker"], bool(view["closed"])
    state.playing = sum(1 << seat for seat in view["playing"])
    state.last_turns = sum(1 << seat for seat in view["last_turns"])
    state.declared = sum(1 << seat for seat, held in enumerate(view["values"]) if held == BEST)


def unseen(view: OtuzbirView) -> Unseen:
    held = held_in_sight(view)
    hands = [seat for seat, size in enumerate(view["hand_sizes"]) for _ in range(size - len(held[seat]))]
    return all_but(mask_of(set(view["discards"]).union(*held)), hands, view["stock"])


@compilable
def lay_out(state: Otuzbir, order: Array, homes: Array) -> int:
    """A 31 that was not declared is a fault."""
    faults = deal_out(state, order, homes)
    for seat in range(state.seats):
        before = state.hands[seat] if state.taken == NONE else state.hands[seat] & ~(1 << state.taken)
        faults += size(before) == HAND and value_of(state, before) == BEST and not state.declared >> seat & 1
    return faults


def impose(table: rules.Otuzbir, world: Otuzbir) -> None:
    table.hands, table.stock = hands_and_stock(world)


MODEL = Model(
    game=rules.GAME,
    state=Otuzbir,
    actions=ACTIONS,
    pieces=PACK,
    most_points=2 * BEST,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
    hidden=Hidden(unseen, lay_out, impose),
)
