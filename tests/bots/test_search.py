"""The sampler, the search and the match equity that the games share."""

import random
from collections import Counter
from itertools import permutations
from math import prod

import numpy as np
import pytest

from kahvehane import Match
from kahvehane.bots.matching.pisti import COURSE, ROLLOUTS
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import FOR_THE_POINTS, Race, deal_lead, match_equity
from kahvehane.bots.search.rollouts import Search
from kahvehane.bots.search.sampler import Chain, Stride, fitting_order
from kahvehane.sim.contract import Unseen
from kahvehane.sim.matching.pisti import MODEL, STOCK


@pytest.mark.parametrize(
    "weights",
    [
        [[1, 1, 0], [0, 1, 1], [1, 0, 1]],
        [[1, 1, 1, 1], [1, 1, 1, 0], [0, 1, 1, 1], [1, 1, 0, 1]],
        [[4, 1, 0, 1], [1, 2, 1, 0.5]],
    ],
)
def test_the_sampler_meets_every_order_as_often_as_its_weights_say(weights):
    weights, pieces = np.array(weights, float), range(len(weights[0]))
    known, unseen = MODEL.known(Match("pisti").view(0)), Unseen(pieces, [STOCK] * len(pieces), weights)
    worlds = Chain(
        ROLLOUTS.sample, (COURSE.network.shipped, ROLLOUTS.notes), known, unseen, Stride(), random.Random(0)
    ).worlds(20_000)
    met = Counter(map(tuple, worlds["order"][:, -len(pieces) :].tolist()))
    odds = {
        order: prod(row[piece] for row, piece in zip(weights, order, strict=False)) for order in permutations(pieces)
    }
    assert set(met) == {order for order in odds if odds[order]}
    assert [met[order] / 20_000 for order in odds] == pytest.approx(
        np.array([*odds.values()]) / sum(odds.values()), abs=0.015
    )


def test_a_view_that_no_deal_fits_is_refused():
    with pytest.raises(ValueError, match="no deal fits"):
        fitting_order(Unseen([0, 1], [0, 0], np.array([[1.0, 0], [1, 0]])), random.Random(0))


class Rigged(Search):
    """Each choice gains its own number, give or take some noise."""

    def __init__(self, noise):
        self.noise, self.rng, self.playouts = noise, np.random.default_rng(0), 0

    def points(self, choices, worlds):
        self.playouts += worlds * len(choices)
        return np.array(choices) + self.rng.normal(0, self.noise, (worlds, len(choices)))


def test_the_search_finds_the_best_choice_and_stops_early_once_that_is_clear():
    clear, close = Rigged(1), Rigged(60)
    assert clear.best([3, 9, 1, 5], 6000, np.asarray) == close.best([3, 9, 1, 5], 60_000, np.asarray) == 1
    assert 4 * clear.playouts < close.playouts <= 60_010
    assert clear.playouts <= 1000


def test_the_search_does_not_spend_its_all_on_choices_that_come_to_the_same():
    class Alike(Rigged):
        def points(self, choices, worlds):
            return super().points(choices, worlds) + self.rng.normal(0, 30, (worlds, 1))

    (search := Alike(1)).best([5, 5, 5], 100_000, np.asarray)
    assert search.playouts <= 4000


def test_a_search_grows_with_the_effort_but_for_a_plateau_that_ends_at_one():
    assert [*map(up_to_the_knee, (0.01, 0.1, 0.5, 1, 4))] == pytest.approx([0.01, 0.1, 0.1, 0.1, 0.4])


def test_a_bonus_must_be_outweighed_however_long_the_search():
    assert [Rigged(1).best([0, 1], 50_000, np.asarray, bonuses=[bonus, 0]) for bonus in (0.8, 1.2)] == [1, 0]


def test_the_earlier_choice_wins_a_tie_and_a_prior_counts_for_so_many_worlds():
    assert Rigged(0).best([1, 2, 2], 300, np.asarray) == 1
    assert [Rigged(0).best([0, 1], 2, np.asarray, priors=[1, 0], trust=trust) for trust in (0.5, 2)] == [1, 0]


def test_points_past_the_target_are_worth_little_and_the_lowest_score_may_be_the_best():
    worth = match_equity(Match("domino", options={"target": 20}, seed=0).view(0), Race(28, 13))
    even, short, enough, plenty, lost = worth(np.array([[0, 0], [19, 0], [20, 0], [100, 0], [0, 20.0]]))
    assert lost < even < short < enough
    assert plenty - enough == pytest.approx(80 * FOR_THE_POINTS, abs=0.1)
    view, points = Match("maca_kizi", seed=0).view(1), np.array([[3, 0, 20, 3], [3, 20, 0, 3.0]])
    assert list(deal_lead(view)(points)) == pytest.approx([26 / 3, -18])
    assert np.argmax(match_equity(view, Race(9, 8))(points)) == 0


def test_where_two_sides_win_a_safe_second_place_is_worth_more_than_a_gamble_for_the_first():
    view = Match("dost_kazigi", options={"deals": 1}, seed=0).view(0)
    first, second, third = np.array([[0.0, 50, 100, 150], [60, 50, 100, 150], [110, 50, 100, 150]])
    for winners, prefers_safety in ((1, False), (2, True)):
        worths = match_equity(view, Race(80, winners=winners))(np.array([first, second, third]))
        assert (worths[1] > (worths[0] + worths[2]) / 2) == prefers_safety
