"""The tavla kernels against the rules, the bear-off table against plain enumeration, and regard for the score."""

import random
from functools import cache

import numpy as np
import pytest

from kahvehane import Bot, Match
from kahvehane.bots.boards.tavla import COURSE
from kahvehane.bots.boards.tavla_bearoff import ALL_OFF, FIRST_OFF, home_index, rolls_needed
from kahvehane.bots.boards.tavla_equity import Stakes
from kahvehane.bots.boards.tavla_net import DESK, NETWORK, best_replies
from kahvehane.bots.boards.tavla_search import Search, point_weights
from kahvehane.games.boards.tavla_board import OFF, begin_turn
from kahvehane.games.boards.tavla_turns import whole_plays
from kahvehane.lab.train.self_play import SelfPlay
from kahvehane.sim.boards.tavla_plays import DICE, ODDS, list_plays
from tests.support.matches import play, random_play
from tests.support.tavla import position, side


def by_the_rules(mine, theirs, high, low):
    return set(whole_plays(begin_turn(mine, theirs, int(high), int(low), hit_and_run=True)))


def boards_of_random_games(games):
    for seed in range(games):
        for match in random_play(Match("tavla", options={"target": 1}, manual_chance=True), seed):
            if match.chance_due:
                yield tuple(map(tuple, match.view(None)["board"]))


def as_position(board):
    return tuple(map(tuple, board.tolist()))


def test_the_kernel_lists_exactly_the_full_plays_of_the_rules():
    rng, plays = random.Random(0), np.zeros(1, DESK)[0]
    for mine, theirs in boards_of_random_games(6):
        high, low = rng.choice(DICE)
        plays.boards[0] = mine, theirs
        first, end = list_plays(plays, high, low)
        assert set(map(as_position, plays.boards[first:end])) == by_the_rules(mine, theirs, high, low)


def test_the_compiled_reply_to_each_roll_is_a_play_of_the_rules_and_seldom_short_of_their_best():
    stakes, replies, chances = point_weights(False), np.zeros((21, 2, 26), np.int8), np.zeros((21, 5), np.float32)
    losses = []
    for mine, theirs in list(boards_of_random_games(1))[::12]:
        board = np.array((theirs, mine), np.int8)
        best_replies(NETWORK.weights(), np.zeros(1, DESK), rolls_needed(), board, stakes, replies, chances)
        for (high, low), reply in zip(DICE, replies, strict=True):
            worths = Search(stakes).at_a_glance(list(by_the_rules(mine, theirs, high, low)))
            losses.append(max(worths.values()) - worths[as_position(reply)])
    assert np.mean(losses) < 0.005


@pytest.mark.parametrize(
    ("home", "goal", "off"), [({6: 2, 4: 1, 1: 2}, ALL_OFF, 15), ({5: 1, 3: 3}, ALL_OFF, 15), ({3: 15}, FIRST_OFF, 1)]
)
def test_the_bear_off_table_needs_as_few_rolls_as_the_best_play_by_the_rules(home, goal, off):
    @cache
    def rolls(mine):
        if mine[OFF] >= off:
            return 0
        best = [min(rolls(after) for after, _ in by_the_rules(mine, side({1: 1}), *dice)) for dice in DICE]
        return 1 + ODDS @ best

    chances = rolls_needed()[goal, home_index(side(home))]
    assert (chances.sum(), chances @ np.arange(len(chances))) == pytest.approx((1, rolls(side(home))), abs=1e-4)


def test_a_last_roll_is_valued_exactly():
    mine, theirs = side({1: 1}), side({5: 1, 2: 1})
    finish = [any(after[OFF] == 15 for after, _ in by_the_rules(theirs, mine, *dice)) for dice in DICE]
    assert ODDS @ finish == pytest.approx(19 / 36)
    assert Search(point_weights(False)).at_a_glance([(mine, theirs)])[mine, theirs] == pytest.approx(-2 / 36, abs=1e-3)


def test_a_mars_is_worth_nothing_to_who_needs_one_point_and_the_match_to_who_needs_two():
    assert Stakes(25, 25, False).weights() == pytest.approx(point_weights(False), abs=0.03)
    assert Stakes(1, 1, True).weights() == pytest.approx([2, 0, 0, 0, 0])
    assert Stakes(2, 1, False).weights() == pytest.approx([2, 2, 0, 0, 0])


def test_the_usta_plays_otherwise_when_only_a_mars_matters_to_one_side():
    bot, differences = Bot("tavla", seed=0, effort=0.01), 0
    for match in random_play(Match("tavla", options={"target": 1}, seed=1)):
        if match.turn:
            view = match.view(match.turn[0]) | {"options": match.options | {"target": 5}}
            differences += bot.choose(view | {"scores": [3, 4]}) != bot.choose(view | {"scores": [4, 3]})
    assert differences


def test_the_usta_runs_from_a_katmerli_only_where_it_costs_more_than_a_mars():
    stays, runs, theirs = side({24: 1, 6: 8, 5: 6}), side({18: 1, 6: 9, 5: 5}), side({2: 3})
    plain, dear = (Search(point_weights(katmerli)) for katmerli in (False, True))
    assert plain.ahead((stays, theirs), 2) > plain.ahead((runs, theirs), 2)
    assert dear.ahead((stays, theirs), 2) < dear.ahead((runs, theirs), 2)


def test_a_step_costs_what_the_best_play_that_begins_with_it_loses():
    view = play(Match("tavla", manual_chance=True), "opening 2 1", "roll 3 1").view(0)
    first, second, blunder = Bot("tavla", seed=0, effort=0.05).appraise(view, ["move 8 3", "move 6 1", "move 6 3"])
    assert first == second == 0
    assert 0.1 < blunder < 0.5


def test_taking_one_point_for_a_sure_mars_costs_one():
    match = position({24: 2, 13: 13}, {2: 4}, "2 1")
    match.concede(0, "concede oyun")
    assert Bot("tavla").appraise(match.view(1), ["accept", "decline"]) == pytest.approx([1, 0], abs=0.05)


def test_the_shipped_network_already_thinks_what_its_lessons_teach():
    nets, tables = NETWORK.shipped, SelfPlay(COURSE, 20, seed=0, cores=1)
    examples, games = tables.round(nets)
    signals = examples["values"]
    for layer in (layers[0] for layers in NETWORK.layers_of(nets)):
        logits = signals @ layer[:-1] + layer[-1]
        signals = np.maximum(logits, 0)
    errors = 1 / (1 + np.exp(-logits)) - examples["targets"]
    assert (games, len(examples) > 1000) == (20, True)
    assert np.abs(errors[:, 0]).mean() < 0.02
    assert np.abs(errors.mean(axis=0)).max() < 0.01
