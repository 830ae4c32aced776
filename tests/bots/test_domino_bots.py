"""The bots of Domino, and their kernel beside the rules."""

import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from kahvehane import Bot, Match
from kahvehane.bots.bits import places
from kahvehane.bots.boards import domino_deal as kernel
from kahvehane.bots.boards.domino import match_chances
from kahvehane.bots.boards.domino_worlds import Worlds, mask, number
from kahvehane.bots.shuffles import fitting_order, stirred
from kahvehane.games.boards.domino import TILES
from tests.games.test_domino import domino
from tests.support.answers import answers
from tests.support.matches import play

every_table = pytest.mark.parametrize(
    ("seats", "options"),
    [(2, {}), (2, {"opener": "winner"}), (3, {"blocked": "difference"}), (4, {}), (4, {"partners": True})],
)


def deals(seats, options):
    """Each deal of a random match: its true order, the view and the move at each turn, and what each side scored."""
    rng, match = random.Random(0), Match("domino", seats, {"target": 400, **options}, manual_chance=True)
    while not match.over:
        play(match, deal := match.draw_chance(rng))
        turns, before = [], match.sheet.totals
        while match.turn:
            view = match.view(match.turn[0])
            turns.append((view, move := rng.choice(view["legal"])))
            play(match, move)
        order = np.array([TILES.index(word) for word in deal.split() if word in TILES])
        yield order, turns, [now - then for now, then in zip(match.sheet.totals, before, strict=True)]


@every_table
def test_the_kernels_rules_agree_with_the_games_move_for_move(seats, options):
    blocked = 0
    for order, turns, gains in deals(seats, options):
        deal = kernel.dealt(order, Worlds(turns[0][0], random.Random(0)).terms)
        for view, move in turns:
            assert deal[kernel.TURN] == view["turn"][0]
            assert places(kernel.legal(deal)) == sorted(map(number, view["legal"]))
            assert not deal[kernel.LACKS + view["seat"]] & mask(view["hand"][: -1 if deal[kernel.DRAWS] else None])
            kernel.play(deal, order, number(move))
        assert deal[kernel.TURN] == kernel.NONE
        assert [deal[kernel.SCORE] * (side == deal[kernel.SCORER]) for side in range(len(gains))] == gains
        blocked += move == "pass"
    assert blocked


@every_table
def test_the_true_deal_is_never_ruled_out_and_a_sampled_one_replays_legally_to_the_same_view(seats, options):
    for order, turns, _ in deals(seats, options):
        for nth, (view, _) in list(enumerate(turns))[::5]:
            worlds = Worlds(view, random.Random(nth))
            assert (worlds.allowed >> order & 1).all()
            assert list(worlds.past) == [number(move) for _, move in turns[:nth]]
            deal = kernel.dealt(worlds.order, worlds.terms)
            for move in worlds.past:
                assert kernel.legal(deal) >> move & 1
                kernel.play(deal, worlds.order, move)
            assert deal[kernel.HAND + view["seat"]] == mask(view["hand"])


@pytest.mark.parametrize("allowed", [[0b011, 0b110, 0b101], [0b1111, 0b0111, 0b1110, 0b1011]])
def test_stirring_meets_every_fitting_order_about_equally_often(allowed):
    order, allowed, hidden = fitting_order(allowed, random.Random(0)), np.array(allowed), np.arange(len(allowed))
    dice = np.ones(1, np.uint64)
    with np.errstate(over="ignore"):
        met = Counter(tuple(order := stirred(order, allowed, hidden, dice)) for _ in range(600))
    assert set(met) == {each for each in permutations(hidden) if (allowed >> each & 1).all()}
    assert max(met.values()) < 2 * min(met.values())


def test_a_view_that_no_deal_fits_is_refused():
    with pytest.raises(ValueError, match="no deal fits"):
        fitting_order([0b01, 0b01], random.Random(0))


def test_the_kalfa_closes_both_ends_on_the_number_that_its_rival_failed_on():
    match = domino("6-6 6-1 5-1 4-4 5-5 5-4 4-2 | 0-0 1-0 1-1 2-0 2-1 2-2 3-0 | 6-5")
    play(match, "play 6-6", "draw", "play 6-5 6", "play 5-1 5", "play 1-1 1")
    assert answers(match, "kalfa") == {"play 6-1 1"}


def test_the_usta_makes_its_rival_draw_the_whole_pool_and_appraises_any_other_move_as_a_blunder():
    match = domino("6-6 5-4 6-3 6-2 6-0 1-1 2-1 | 6-5 6-4 3-2 6-1 1-0 5-5 4-4")
    play(match, "play 6-6", "play 6-5 6", "play 5-4 5", "play 6-4 4", "play 6-3 6", "play 3-2 3", "play 6-2 2")
    play(match, "play 6-1 6", "play 1-1 1", "play 1-0 1")
    # The ends are 6 and 0, and the 6-0 is the last six.
    assert answers(match, "usta", effort=0.02) == {"play 6-0 0"}
    shut, left_open = Bot("domino", seed=1, effort=0.02).appraise(match.view(0), ["play 6-0 0", "play 6-0 6"])
    assert shut == 0 < 20 < left_open


def test_points_past_the_target_are_worth_nothing_more():
    chances = match_chances(domino("6-6", target=20).view(0))
    assert chances[0, 0] == pytest.approx(0.5)
    assert chances[0, 0] < chances[0, 19] < 0.9
    assert (chances[0, 20], chances[0, 100], chances[1, 20]) == pytest.approx((1, 1, 0), abs=1e-6)
