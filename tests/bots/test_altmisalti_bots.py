"""The bots of 66."""

import copy
import random

import numpy as np
import pytest

from kahvehane import LEVELS, Bot, Match
from kahvehane.bots.search.rollouts import Search
from kahvehane.bots.tricks.altmisalti import ROLLOUTS
from kahvehane.games.tricks.masks import SIXTY_SIX
from kahvehane.sim.tricks.altmisalti import MOVE
from tests.games.test_altmisalti import deal
from tests.support.answers import answers
from tests.support.matches import play, play_cards

every_level = pytest.mark.parametrize("level", LEVELS)
both_marriage_rules = pytest.mark.parametrize("late", [True, False])


def wander(seed, late=True):
    """A match of one deal, with each move before it is made. Claims and closings are rare, so that it runs long."""
    rng, match = random.Random(seed), Match("altmisalti", options={"deals": 1, "late_marriages": late}, seed=seed)
    while not match.over:
        legal = match.legal(seat := match.turn[0])
        yield match, (move := rng.choices(legal, [0.06 if move in ("declare", "close") else 1 for move in legal])[0])
        match.play(seat, move)


def perfect_lead(match, seat):
    """By trying everything in the rules themselves."""
    if match.over:
        return match.scores[seat] - match.scores[1 - seat]
    mover = match.turn[0]
    leads = [perfect_lead(play(copy.deepcopy(match), move), seat) for move in match.legal(mover)]
    return max(leads) if mover == seat else min(leads)


@both_marriage_rules
def test_the_end_is_valued_exactly_with_the_stock_gone_or_with_a_closed_deals_cards_known(late):
    mattered = set()
    for seed in range(60):
        for match, _ in wander(seed, late):
            view = match.view(0)
            if view["legal"] and sum(view["hand_sizes"]) <= 6 and max(view["counts"]) < 66:
                search, is_closed = Search(ROLLOUTS, view, random.Random(0)), view["closer"] is not None
                search.notes["is_solved"], search.known["hands"][0, 1] = 1, SIXTY_SIX.mask_of(match.view(1)["hand"])
                points, moves = np.empty((1, len(view["legal"]), 2)), np.array([MOVE[move] for move in view["legal"]])
                ROLLOUTS.play_out(search.nets, search.notes, search.known, moves, points)
                leads = [perfect_lead(play(copy.deepcopy(match), move), 0) for move in view["legal"]]
                assert list(points[0] @ (1, -1)) == leads
                mattered.add((is_closed, len(set(leads)) > 1))
    assert len(mattered) == 4


@every_level
def test_no_bot_declares_a_false_sixty_six_or_misses_a_true_one(level):
    rng, bot, met = random.Random(0), Bot("altmisalti", level, seed=1, effort=0.02), set()
    match = Match("altmisalti", options={"target": 21}, seed=1)
    while not match.over:
        view = match.view(seat := match.turn[0])
        move = bot.choose(view) if seat else rng.choice([move for move in view["legal"] if move != "declare"])
        if seat and "declare" in view["legal"]:
            met.add((view["counts"][seat] >= 66, move == "declare"))
        match.play(seat, move)
    assert met == {(True, True), (False, False)}


@every_level
def test_every_bot_shows_the_marriage_that_wins_the_deal(level):
    match = play(play_cards(play(play_cards(deal(), "AS KS"), "swap", "draw"), "TS JS"), "draw")
    assert answers(match, level) == {"marry H"}


def test_a_false_claim_and_a_hopeless_closing_are_appraised_as_blunders():
    match = play_cards(deal(), "9H JH")
    draw, close, declare = Bot("altmisalti", seed=1, effort=0.05).appraise(match.view(1), ["draw", "close", "declare"])
    assert draw == 0
    assert min(close, declare) > 0.1
