"""The trick games' network: it rates the calls, and the cards in runs that play alike. Its outputs are logits."""

from dataclasses import replace

from kahvehane.bots.nets.blocks import rows_in
from kahvehane.bots.nets.inference import Units, add_rows, at_rest, item, outputs
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import Policy, Ratings
from kahvehane.bots.tricks.calls import call_rows, calls, is_call, suppose
from kahvehane.bots.tricks.features import (
    BLOCKS,
    FACTS,
    KINDS_OF_TURN,
    Unplayed,
    card_rows,
    first_run,
    holding,
    key_at,
    net_of,
    run_in,
    suit_of,
    suit_rows,
    table_rows,
    unplayed,
)
from kahvehane.bots.tricks.plain import plain_move
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.records import Record, fill, twin
from kahvehane.sim.tricks.state import BID, PLAY, Tricks

SHAPE = Network("", widths=(32, 1), rows=rows_in(BLOCKS), picked=FACTS, fixed_point=True)
"""Of every game's nets."""


def policy_of(game: str, contracts: int) -> Policy:
    return Policy(replace(SHAPE, game=game, nets=contracts * KINDS_OF_TURN), choices, describe, rate)


@compilable
def choices(state: Tricks, notes: Record, listed: Array) -> int:
    """Cards are passed, traded and buried plainly."""
    if is_call(state):
        return calls(state, listed)
    if state.phase != PLAY:
        listed[0] = plain_move(state)
        return 1
    cards, count = state.allowed, 0
    while cards:
        listed[count] = first_run(state, cards)
        cards, count = cards ^ listed[count], count + 1
    return count


@compilable
def describe(state: Tricks, choice: int, notes: Record, inputs: Record) -> None:
    seen, is_card = twin(state), state.phase == PLAY
    count = 0.0 if is_card else suppose(seen, choice)
    out, suit, inputs.net = unplayed(seen), suit_of(seen, choice if is_card else 1 << key_at(seen)), net_of(seen)
    own_rows = card_rows(seen, suit, out, choice >> suit.at) if is_card else call_rows(seen, count, choice)
    fill(inputs.rows, 0, table_rows(seen, out) + suit_rows(seen, suit, out) + own_rows)


@compilable
def rate(state: Tricks, nets: Array, notes: Record, ratings: Ratings) -> None:
    """What the network makes of each `describe`, with the rows that choices share added up only once."""
    if state.phase == PLAY:
        rate_cards(state, nets, ratings)
    else:
        ratings.count, ratings.scores[0] = choices(state, notes, ratings.choices), 0
        if ratings.count > 1:
            rate_calls(state, nets, ratings)


@compilable
def _for_the_table(state: Tricks, net: Record, out: Unplayed) -> Units:
    return add_rows(at_rest(net), net, table_rows(state, out))


@compilable
def rate_calls(state: Tricks, nets: Array, ratings: Ratings) -> None:
    """Those that are listed. All of a seat's bids have the same game in mind."""
    together = ratings.count if state.phase == BID else 1
    for start in range(0, ratings.count, together):
        seen = twin(state)
        count = suppose(seen, ratings.choices[start])
        net, out = nets[net_of(seen)], unplayed(seen)
        for_suit = add_rows(_for_the_table(seen, net, out), net, suit_rows(seen, suit_of(seen, 1 << key_at(seen)), out))
        for nth in range(start, start + together):
            units = add_rows(for_suit, net, call_rows(seen, count, ratings.choices[nth]))
            ratings.scores[nth] = item(outputs(units, net), 0)


@compilable
def rate_cards(state: Tricks, nets: Array, ratings: Ratings) -> None:
    net, out, cards, count = nets[net_of(state)], unplayed(state), state.allowed, 0
    for_table = _for_the_table(state, net, out)
    while cards:
        suit = suit_of(state, cards)
        for_suit = add_rows(for_table, net, suit_rows(state, suit, out))
        held = holding(state, cards, suit.at)
        cards ^= held << suit.at
        while held:
            run = run_in(state, suit, held)
            units = add_rows(for_suit, net, card_rows(state, suit, out, run))
            ratings.choices[count], ratings.scores[count] = run << suit.at, item(outputs(units, net), 0)
            held, count = held ^ run, count + 1
    ratings.count = count
