"""The trick games' network: it rates the cards allowed, in runs that play alike. Its outputs are logits."""

from dataclasses import replace

from kahvehane.bots.nets.inference import add_rows, at_rest, item, outputs
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import Policy, Ratings
from kahvehane.bots.tricks.features import (
    FACTS,
    KINDS_OF_TURN,
    ROWS,
    card_rows,
    first_run,
    holding,
    net_of,
    run_in,
    suit_of,
    suit_rows,
    threats,
    trick_rows,
)
from kahvehane.bots.tricks.plain import varied_move
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.records import Record, fill
from kahvehane.sim.tricks.state import PLAY, Tricks

SHAPE = Network("", widths=(32, 1), rows=ROWS, picked=FACTS, fixed_point=True)
"""Of every game's nets."""


def policy_of(game: str, contracts: int) -> Policy:
    return Policy(replace(SHAPE, game=game, nets=contracts * KINDS_OF_TURN), choices, describe)


@compilable
def choices(state: Tricks, notes: Record, listed: Array) -> int:
    if state.phase != PLAY:
        listed[0] = varied_move(state)
        return 1
    cards, count = state.allowed, 0
    while cards:
        listed[count] = first_run(state, cards)
        cards, count = cards ^ listed[count], count + 1
    return count


@compilable
def describe(state: Tricks, run: int, notes: Record, inputs: Record) -> None:
    out, suit, inputs.net = threats(state), suit_of(state, run), net_of(state)
    fill(
        inputs.rows,
        0,
        trick_rows(state, out) + suit_rows(state, suit, out) + card_rows(state, suit, out, run >> suit.at),
    )


@inlined
def rate_cards(state: Tricks, nets: Array, ratings: Ratings) -> None:
    """The policy's `rate`, made quick by adding up the rows of the trick, and of each suit, only once."""
    net, out, cards, count = nets[net_of(state)], threats(state), state.allowed, 0
    for_trick = add_rows(at_rest(net), net, trick_rows(state, out))
    while cards:
        suit = suit_of(state, cards)
        for_suit = add_rows(for_trick, net, suit_rows(state, suit, out))
        held = holding(state, cards, suit.at)
        cards ^= held << suit.at
        while held:
            run = run_in(state, suit, held)
            units = add_rows(for_suit, net, card_rows(state, suit, out, run))
            ratings.choices[count], ratings.scores[count] = run << suit.at, item(outputs(units, net), 0)
            held, count = held ^ run, count + 1
    ratings.count = count
