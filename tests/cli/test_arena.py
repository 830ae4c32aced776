import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from kahvehane.cli import app
from kahvehane.lab.arena import Contest, Estimate, Result, play_rounds


class First:
    def choose(self, view):
        return view["legal"][0]


class Cheat:
    def __init__(self, game):
        self.game = game

    def choose(self, view):
        return f"win {self.game}"


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments, "--workers", "1"])


@pytest.mark.parametrize(("game", "whole"), [("king", False), ("esli_koz_maca", False), ("domino", True)])
def test_a_player_against_itself_has_no_lead_since_every_side_gets_the_same_luck(game, whole):
    contest = Contest(game, "random", "random", whole_matches=whole)
    result = Result.of(contest, list(play_rounds(contest, 3, workers=1)))
    assert (result.lead.low, result.lead.high) == pytest.approx((0, 0))
    assert result.share.mean == pytest.approx(result.fair_share)


def test_workers_change_nothing_and_a_seed_changes_the_deals():
    contest = Contest("pisti", "cirak", "random")
    alone, shared, other = (
        [each.lead for each in play_rounds(each_contest, 4, workers)]
        for each_contest, workers in ((contest, 1), (contest, 2), (replace(contest, seed=1), 1))
    )
    assert alone == shared != other


def test_a_lead_is_positive_for_the_better_player_also_where_the_lowest_score_wins():
    result = json.loads(arena("maca_kizi", "Çırak", "tests.cli.test_arena:First", "--deals", "20", "--json").output)
    assert 0 < result["lead"]["low"] < result["lead"]["mean"] < result["lead"]["high"]
    assert (result["rounds"], result["fair_share"], result["options"]["target"]) == (20, 0.25, 100)


@pytest.mark.parametrize(("count", "quantile"), [(2, 12.706), (6, 2.571), (31, 2.042)])
def test_an_interval_is_students(count, quantile):
    assert Estimate.of([1] + [0] * (count - 1)).high == pytest.approx((1 + quantile) / count, rel=0.002)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (("poker", "usta", "cirak"), "no game 'poker'"),
        (("pisti", "master", "cirak"), "cirak, kalfa, usta, random, FILE.npz or module:Class"),
        (("pisti", "nowhere:Bot", "cirak"), "No module named 'nowhere'"),
        (("pisti", "json:JSONDecoder", "cirak"), "a method choose(view)"),
        (("pisti", "tests.cli.test_arena:Cheat", "cirak"), "illegal move at seat 0: 'win pisti'"),
        (("pisti", "cirak", "cirak", "--option", "target=0"), "target must be a whole number from 1"),
        (("pisti", "cirak", "cirak", "--effort", "0"), "effort is a number above 0"),
    ],
)
def test_a_bad_contest_names_the_cause(arguments, complaint):
    result = arena(*arguments)
    assert (result.exit_code, complaint in result.output) == (1, True), result.output
