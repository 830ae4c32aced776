"""The coach's appraisal of moves in the meld games."""

import random

import pytest

from kahvehane import Bot, Match
from tests.games.test_okey import MELDS
from tests.support.matches import play
from tests.support.melds import diving, fifty_one, okey, yuzbir

OPENING = "open R11 Y11 B11 | R12 Y12 B12 | R13 Y13 B13"
ENOUGH = "R11 Y11 B11 R12 Y12 B12 R13 Y13 B13 K1 K4 Y2 Y7 B3 B8 R1 R9 K9 Y5 K6 B5"


def costs(match, *moves):
    return Bot(match.game.id, seed=1, effort=0.1).appraise(match.view(match.turn[0]), moves)


def test_in_okey_passing_up_a_finish_costs_points():
    right, wrong = costs(okey(f"{MELDS} K2"), "finish K2", "discard B12")
    assert right == 0 < 0.3 < wrong


def test_in_okey_throwing_the_okey_costs_more_than_throwing_a_lone_tile():
    right, wrong = costs(okey("R6 Y1 Y2 Y3 B7 B8 K7 K11 K12 R9 Y9 B4 R2 Y13 K5"), "discard Y13", "discard R6")
    assert right == 0 < 0.3 < wrong


def test_in_okey_leaving_the_tile_that_finishes_costs_points():
    right, wrong = costs(play(okey(f"B12 | {MELDS.replace('B12', 'K2')}"), "discard B12"), "take", "draw")
    assert right == 0 < 0.3 < wrong


def test_in_101_a_playable_throw_costs_about_its_fine():
    right, wrong = costs(play(yuzbir(f"{ENOUGH} K11"), OPENING), "discard K9", "discard K11")
    assert right == 0
    assert 70 < wrong < 140


def test_in_101_an_opening_that_is_not_listed_is_appraised_and_a_false_one_is_refused():
    match = yuzbir(f"{ENOUGH} R6")
    assert OPENING not in match.legal(0)
    assert costs(match, OPENING, "discard R6")[1] > 70
    with pytest.raises(ValueError, match="an opening needs 101"):
        costs(match, "open R11 Y11 B11")


def test_in_51_throwing_a_joker_costs_more_than_throwing_a_lone_card():
    right, wrong = costs(fifty_one("JK KS KH QS QD 9C 9D 8C 2H 4S 5D 7H 3C 6S AD"), "discard 2H", "discard JK")
    assert right == 0 < 5 < wrong


def test_in_anastra_throwing_out_of_a_high_meld_costs_more_than_throwing_a_lone_card():
    match = play(diving("AS AD AC KS KD KC 2C 4H 7D 9S 5S 3D 8H", stock="6C"), "draw")
    right, wrong = costs(match, "discard 2C", "discard AS")
    assert right == 0 < 10 < wrong


@pytest.mark.parametrize("game", ["okey", "yuzbir", "ellibir", "anastra"])
def test_every_kind_of_move_can_be_appraised_at_every_moment(game):
    rng, bot, verbs = random.Random(1), Bot(game, seed=1, effort=0.005), set()
    kalfa, match = Bot(game, "kalfa"), Match(game, options={"deals": 2}, seed=1)
    while not match.over:
        view = match.view(match.turn[0])
        moves = [kalfa.choose(view), rng.choice(view["legal"])]
        assert 0 == min(spent := bot.appraise(view, moves)) <= max(spent) < 2000
        verbs |= {move.split()[0] for move in moves}
        match.play(match.turn[0], moves[view["phase"] == "draw" and rng.random() < 0.2])
    assert verbs >= {"draw", "take", "discard", *(("finish",) if game == "okey" else ("open", "meld", "add", "undo"))}
