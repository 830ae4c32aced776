"""How a deal of tricks is played out: by the policy, or solved."""

from statistics import NormalDist
from typing import Annotated

import numpy as np

from kahvehane.bots.nets.policy import RATINGS, Ratings
from kahvehane.bots.tricks.features import first_run
from kahvehane.bots.tricks.policy import rate, rate_cards
from kahvehane.games.tricks.esli_koz_maca import BAG_PENALTY
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable, inlined, recursive
from kahvehane.sim.contract import NONE, lead, side_of
from kahvehane.sim.records import record_of, scratch, twin
from kahvehane.sim.tricks.phases import prepare
from kahvehane.sim.tricks.play import play_card, put
from kahvehane.sim.tricks.scoring import bags_after, end_deal, of_side, outright_winner, score
from kahvehane.sim.tricks.state import IHALELI, KING, KOZ, MOST_TRICKS, PINIK, PLAY, SEATS, Tricks

SLIP = 2.0
"""In logits, the most that is added to a rival's rating of a card. Rivals are not the policy, so no plan should rest on
their playing just as it would."""
BAG, DEALS_TO_FILL, SPADES_PACE = 9, 6, 60
"""In Eşli Koz Maça: what a bag costs in the end, in a match with so many deals to go; and the scores' pace."""
LESSON, POINTS, PROSPECTS = range(3)
"""What a playout is for: teaching the network, the coach's figures, or a choice in a match."""
CALL_LOGIT = 2.5
"""A logit of a call is worth so many of a card's, since calls differ by more."""
_TRUMP_EDGE = NormalDist(18, 95)
"""Over all hands of King, how much more the best trump game earns its chooser than the best penalty game."""
_LATER_TRUMPS = np.array([[_TRUMP_EDGE.inv_cdf((p + 0.2) / (p + t + 1.4)) for t in range(3)] for p in range(4)])
"""By the penalty and trump games left to a seat that has just chosen trumps: what that choice would have earned with
the best of its hands to come."""
MOST_CALLS = 62


class Notes:
    """What a search tells its playouts and its sampler."""

    purpose: int
    the_match: float
    """In points: more than any lead."""
    is_call: int
    """Whether the choice being tried was made before the play."""
    tries: int
    """How many more cards the solver may try."""
    calls: Annotated[Array, MOST_CALLS]
    telling: int
    """The deal's first calls, as the model's words, and a bit for each that says something of an unseen hand."""
    cards: Annotated[Array, SEATS * MOST_TRICKS]
    cards_read: int
    watched: int
    """The cards played, how many of those are read, and a bit for each seat whose cards say something of its hand."""


NOTES = record_of(Notes)


@compilable
def play(state: Tricks, choice: int, notes: Notes) -> None:
    """A choice is one of the model's words, or a run of cards, of which the lowest is played."""
    notes.is_call = state.phase != PLAY
    if notes.is_call:
        prepare(state, choice)
        return
    play_card(state, choice & -choice)
    if not state.left:
        end_deal(state)


@compilable
def finish(state: Tricks, nets: Array, notes: Notes) -> None:
    """Best play sees every hand and the policy errs, so in an ending each has half of the worlds."""
    ratings, own = scratch(RATINGS), side_of(state, state.viewer)
    while state.phase < PLAY:
        rate(state, nets, notes, ratings)
        prepare(state, _favourite(state, ratings, 0.0 if side_of(state, state.turn) == own else SLIP))
    if state.turn == NONE:
        _settle(state, notes)
    elif notes.tries > 0 and below(state, 2):
        solve(state, notes)
    else:
        while state.left:
            run = state.allowed
            if first_run(state, run) != run:
                rate_cards(state, nets, ratings)
                run = _favourite(state, ratings, 0.0 if side_of(state, state.turn) == own else SLIP)
            put(state, run & -run)
        _settle(state, notes)


@inlined
def _favourite(state: Tricks, ratings: Ratings, slip: float) -> int:
    """One draw settles all of a turn's slips, so that every choice is tried against much the same ones."""
    best, run, draw = np.float32(-np.inf), 0, below(state, 1 << 31)
    for nth in range(ratings.count):
        rating = ratings.scores[nth] + np.float32(draw >> (2 * nth & 31) & 15) * np.float32(slip / 16)
        run, best = ratings.choices[nth] if rating > best else run, max(rating, best)
    return run


@recursive
def solve(state: Tricks, notes: Notes) -> None:
    """Write the points of best play with open hands, in which each side plays for its own lead (max^n)."""
    if not state.left:
        _settle(state, notes)
        return
    side, best, cards = side_of(state, state.turn), -np.inf, state.allowed
    while cards:
        line, run = twin(state), first_run(state, cards)
        cards, card = cards ^ run, run & -run
        notes.tries -= 1
        while card:
            put(line, card)
            card = line.allowed if line.left == 1 else 0
        solve(line, notes)
        if lead(line, side) > best:
            best = lead(line, side)
            for each in range(state.sides):
                state.points[each] = line.points[each]


@compilable
def _settle(state: Tricks, notes: Notes) -> None:
    if state.turn != NONE:
        score(state)
    if notes.is_call and state.game == KING:
        _count_against_par(state)
    if notes.purpose == PROSPECTS:
        _add_prospects(state, notes.the_match)
    elif notes.purpose == LESSON:
        _scale_for_a_lesson(state, notes.is_call != 0)


@compilable
def _scale_for_a_lesson(state: Tricks, is_call: bool) -> None:
    """Whether a contract is made is a noisy teacher of play, so there the tricks count too. So is the bag that
    happens to be the tenth, so each costs the same, which is half of `BAG` since many are never paid for."""
    rate = 0.1 if state.options.scoring else 1.0
    for side in range(state.sides):
        points = rate * state.points[side]
        if state.options.bags:
            extra = max(of_side(state, state.tally, side) - of_side(state, state.bids, side), 0)
            points -= BAG_PENALTY * bags_after(state, side)[0] + BAG / 2 * extra
        if is_call:
            points /= CALL_LOGIT * (3 if state.game == PINIK else 1)
        elif state.game == IHALELI or state.game == PINIK:
            share = 0.6 if state.game == IHALELI else 0.0
            points = share * points + (1 - share) * of_side(state, state.tally, side)
        state.points[side] = points


@compilable
def _count_against_par(state: Tricks) -> None:
    """Every game of King has its turn in the end, so one that is being chosen counts for what it earns beside par, less
    what the same choice would earn with a later hand."""
    chooser, par = state.bidder, (state.points[0] + state.points[1] + state.points[2] + state.points[3]) / SEATS
    forgone = _LATER_TRUMPS[state.penalties_left[chooser], state.trumps_left[chooser]] * (state.contract == KOZ)
    for seat in range(SEATS):
        state.points[seat] += (-forgone if seat == chooser else forgone / (SEATS - 1)) - par


@compilable
def _add_prospects(state: Tricks, the_match: float) -> None:
    """What a result is worth beyond its points."""
    winner, options = outright_winner(state), state.options
    if winner != NONE:
        state.points[winner] += the_match
    if options.bags:
        to_target = options.target - max(state.scores[0] + state.points[0], state.scores[1] + state.points[1])
        deals_left = min(max(np.ceil(to_target / SPADES_PACE), 0), options.deals - state.deals - 1, DEALS_TO_FILL)
        for side in range(state.sides):
            state.points[side] -= BAG * bags_after(state, side)[1] * deals_left / DEALS_TO_FILL
