"""The bots of 66, and their kernel beside the rules."""

import copy
import random

import numpy as np
import pytest

from kahvehane import LEVELS, Bot, Match
from kahvehane.bots.bits import places
from kahvehane.bots.tricks import altmisalti_deal as kernel
from kahvehane.bots.tricks.altmisalti import GAINS, match_chance, worth_of_gains
from kahvehane.bots.tricks.altmisalti_worlds import Worlds, numbers
from tests.games.test_altmisalti import deal, stock_out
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


def true_order(match):
    number, state = numbers(match.view(None)["trump"]), match._state
    cards = [*match.view(0)["hand"], *match.view(1)["hand"], *state.stock, state.turn_up]
    return [number[f"play {card}"] for card in cards]


def perfect_lead(match, seat):
    """By trying everything in the rules themselves."""
    if match.over:
        return match.scores[seat] - match.scores[1 - seat]
    mover = match.turn[0]
    leads = [perfect_lead(play(copy.deepcopy(match), move), seat) for move in match.legal(mover)]
    return max(leads) if mover == seat else min(leads)


@both_marriage_rules
def test_the_kernels_rules_agree_with_the_games_move_for_move(late):
    endings = set()
    for seed in range(150):
        mirror = None
        for match, move in wander(seed, late):
            if mirror is None:
                order, number = true_order(match), numbers(match.view(None)["trump"])
                mirror = kernel.dealt(order, 0, late)
            assert mirror[kernel.TURN] == match.turn[0]
            assert places(kernel.legal(mirror)) == sorted(map(number.get, match.legal(match.turn[0])))
            kernel.play(mirror, order, number[move])
        assert (mirror[kernel.TURN], mirror[kernel.RESULT]) == (kernel.NONE, match.scores[0] - match.scores[1])
        endings |= {item.code for cell in match.sheet.rows[0] for item in cell}
    assert endings >= {"won", "failed_closing", "false_claim"}


def test_sampled_deals_replay_to_the_view_and_never_rule_out_the_rivals_true_hand():
    narrowed = 0
    for seed in range(40):
        for match, _ in wander(seed):
            view = match.view(seat := match.turn[0])
            worlds = Worlds(view, random.Random(seed))
            assert places(kernel.legal(worlds.deal)) == sorted(map(worlds.number.get, view["legal"]))
            own, rivals = ({worlds.number[f"play {card}"] for card in match.view(s)["hand"]} for s in (seat, 1 - seat))
            sampled = set(places(worlds.deal[kernel.HAND + 1]))
            assert (set(places(worlds.deal[kernel.HAND])), len(sampled)) == (own, len(rivals))
            assert sampled - set(places(worlds.unseen)) == rivals - set(places(worlds.unseen))
            possible = set(places(worlds.allowed[kernel.SUIT] & worlds.unseen))
            assert (rivals | sampled) & set(places(worlds.unseen)) <= possible
            narrowed += possible != set(places(worlds.unseen))
    assert narrowed


@both_marriage_rules
def test_the_end_is_valued_exactly_with_the_stock_gone_or_with_a_closed_deals_cards_known(late):
    mattered = set()
    for seed in range(60):
        order = None
        for match, _ in wander(seed, late):
            order, view = order or true_order(match), match.view(0)
            if view["legal"] and sum(view["hand_sizes"]) <= 6 and max(view["counts"]) < 66:
                worlds = Worlds(view, random.Random(0))
                if is_closed := view["closer"] is not None:
                    worlds.order, worlds.unseen = np.array(order), 0
                leads = [perfect_lead(play(copy.deepcopy(match), move), 0) for move in view["legal"]]
                assert list(worlds.results(view["legal"], 1) @ GAINS) == leads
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


def test_one_game_point_is_as_good_as_three_when_it_wins_the_match():
    worth = dict(zip(GAINS.tolist(), worth_of_gains(stock_out(target=1).view(0)), strict=True))
    assert worth[3] - worth[1] < 0.1 < 0.9 < worth[1] - worth[-1]
    assert match_chance(7, 7, 50) == pytest.approx(0.5)
    assert match_chance(3, 7, 1) > match_chance(3, 7, 50) > 0.5
