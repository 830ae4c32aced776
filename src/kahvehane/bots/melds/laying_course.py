"""How the two nets of 101, 51 and Anastra learn by self-play: the lead that a turn's outcome ends with, by TD(λ), and
what a throw gave away. The second is taken out of the first's targets, which spares them its noise."""

from dataclasses import replace
from typing import Annotated

from kahvehane.bots.melds.describing import INPUTS, SURVEY, THROW_INPUTS, describe_table, describe_throw, survey_hand
from kahvehane.bots.melds.playout import DRAW
from kahvehane.bots.melds.policy import (
    A_LAYING,
    FEEDING_NET,
    FINISHING,
    HAND_NET,
    NO_THROW,
    SHAPE,
    Notes,
    best_score,
    describe_left,
    merit_lead,
    play,
    rate,
    rollouts_of,
    spread_of,
)
from kahvehane.bots.nets.lessons import Course
from kahvehane.bots.nets.policy import RATINGS, Ratings, drawn_by_softmax, favourite
from kahvehane.sim.bits import first
from kahvehane.sim.chance import uniform
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, lead, side_of
from kahvehane.sim.melds.bags import WILD
from kahvehane.sim.melds.racks import DRAWING, hand_of, size_of
from kahvehane.sim.melds.table import ELLIBIR, Laying, throw
from kahvehane.sim.records import Record, record_of, scratch, twin

LAMBDA = 0.4
SLACK, SLACK_IN_51 = 2.0, 0.7
"""A choice is made e times less often for each such loss of points."""
BOLD, BOLDNESS = 0.05, 10
"""In this share of the choices the slack is so many times that, so that the nets meet what they would avoid."""
MOST_TURNS = 1000


class Turn:
    seat: int
    example: int
    """The place of its outcome among the examples."""
    best: float
    """The rating of the best choice that it had."""
    chosen: float
    merit: float
    """After the throw."""
    fed: float


class Turns:
    turns: Annotated[Array, Turn, MOST_TURNS]
    returns: Annotated[Array, float, 4]


TURNS = record_of(Turns)


@compilable
def _explored(state: Laying, ratings: Ratings) -> int:
    slack = (SLACK_IN_51 if state.game == ELLIBIR else SLACK) * (BOLDNESS if uniform(state) < BOLD else 1)
    return drawn_by_softmax(state, ratings, slack)


@compilable
def _worth_of(state: Laying, nets: Array, notes: Notes, depth: int) -> float:
    """The lead to expect once the seat has seen what it gets in this way, which is the true one if it finishes."""
    trial, ratings = twin(state), scratch(RATINGS)
    play(trial, depth, notes)
    rate(trial, nets, notes, ratings)
    if best_score(ratings) < FINISHING / 2:
        return best_score(ratings)
    play(trial, favourite(ratings), notes)
    return lead(trial, side_of(state, state.turn))


@compilable
def _describe(state: Laying, notes: Notes, piece: int, hand: Record, offer: Record) -> None:
    survey = scratch(SURVEY)
    survey_hand(state, notes.packer, hand_of(state, state.turn), survey)
    describe_table(hand.values, state, survey)
    describe_left(hand.values, state, notes.packer, survey, 0 if piece == NO_THROW else 1 << piece)
    describe_table(offer.values, state, survey)
    describe_throw(offer.values, state, survey, min(piece, WILD - 1))
    for unused in range(THROW_INPUTS, INPUTS):
        offer.values[unused] = 0
    hand.net, offer.net, offer.targets[0] = HAND_NET, FEEDING_NET, 0


@compilable
def teach(state: Laying, nets: Array, notes: Notes, examples: Array) -> int:
    """A throw makes two examples: the hand that it leaves, and the offer. A draw in place of a take makes one."""
    ratings, log, count, played, share = scratch(RATINGS), scratch(TURNS), 0, 0, 1 / (state.sides - 1)
    while state.turn != NONE and played < MOST_TURNS:
        seat = state.viewer = state.turn
        turn, gain, offer, took = log.turns[played], 0.0, count - 1, False
        if state.phase == DRAWING:
            rate(state, nets, notes, ratings)
            depth = ratings.choices[_explored(state, ratings)]
            if ratings.count > 1:
                _describe(state, notes, NO_THROW, examples[count], examples[count + 1])
                drawn = _worth_of(state, nets, notes, DRAW) - merit_lead(state, seat)
                examples[count].targets[0] = drawn / spread_of(state)
                best, took, count = best_score(ratings), depth != DRAW, count + 1
                gain = (_worth_of(state, nets, notes, depth) if best > FINISHING / 2 else best) - ratings.scores[0]
            play(state, depth, notes)
        rate(state, nets, notes, ratings)
        nth, thrower = _explored(state, ratings), log.turns[max(played - 1, 0)]
        choice, fined = ratings.choices[nth], state.table.merits[thrower.seat] if played else 0
        piece = choice % A_LAYING
        play(state, choice - piece + NO_THROW, notes)
        if played:
            fined = (fined - state.table.merits[thrower.seat]) * took * state.options.take_fine
            thrower.fed = share * gain + (1 - share * share) * fined
            examples[offer].targets[0] = thrower.fed / share
        if state.turn == NONE:
            break
        held = state.hands[seat].one
        piece = piece if held >> piece & 1 else first(held)
        if size_of(state, seat) > 1:
            _describe(state, notes, piece, examples[count], examples[count + 1])
            turn.seat, turn.example, turn.best, turn.chosen = seat, count, best_score(ratings), ratings.scores[nth]
            played, count = played + 1, count + 1 + (state.stocked > 0)
        throw(state, piece)
        turn.merit, turn.fed = merit_lead(state, seat), 0.0
    for seat in range(state.seats):
        log.returns[seat] = lead(state, side_of(state, seat))
    for back in range(played - 1, -1, -1):
        turn = log.turns[back]
        later = log.returns[turn.seat]
        examples[turn.example].targets[0] = (later - turn.merit + turn.fed) / spread_of(state)
        log.returns[turn.seat] = turn.best + LAMBDA * (later - turn.chosen)
    return count


def course_of(game: str, deals: int) -> Course:
    model, notes = rollouts_of(game).model, rollouts_of(game).notes
    return Course(model, replace(SHAPE, game=game), teach, "values", deals, rate=0.004, batch=1024, notes=notes)
