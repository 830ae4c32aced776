"""What the bots of Domino and Dokuz Taş work out."""

import random

import pytest

from kahvehane import LEVELS, Match
from kahvehane.bots.boards.domino import Search, lacking
from kahvehane.games.boards.domino import HALVES
from tests.games.test_dokuz_tas import placed
from tests.games.test_domino import domino
from tests.support.answers import answers
from tests.support.matches import play, random_play

every_level = pytest.mark.parametrize("level", LEVELS)


def test_domino_closes_both_ends_on_the_number_that_its_rival_failed_on():
    match = domino("6-6 6-1 5-1 4-4 5-5 5-4 4-2 | 0-0 1-0 1-1 2-0 2-1 2-2 3-0 | 6-5")
    assert "play 6-1 6" in play(match, "play 6-6", "draw", "play 6-5 6").legal(0)
    play(match, "play 5-1 5", "play 1-1 1")
    assert answers(match, "kalfa") == {"play 6-1 1"}


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_domino_infers_nothing_false_and_samples_hands_that_fit_what_it_infers(seats):
    rng, inferred = random.Random(0), 0
    for match in random_play(Match("domino", seats, seed=3)):
        view = match.view(match.turn[0]) if match.turn else None
        if view:
            slots = lacking(view)
            sampled, _ = Search(view, slots, rng).sample()
            for seat, own in enumerate(slots):
                inferred += len(lacked := set.intersection(*own))
                for hand in (match.view(seat)["hand"], sampled[seat]):
                    assert len(hand) == len(own)
                    assert not any(lacked.intersection(HALVES[tile]) for tile in hand)
    assert inferred


@every_level
def test_dokuz_tas_blocks_a_mill_and_closes_its_own(level):
    assert answers(placed("a7 b4 d7"), level, effort=0.001) == {"place g7"}
    assert answers(placed("a7 b4 d7 e3"), level, effort=0.001) == {"place g7"}


@every_level
def test_dokuz_tas_takes_a_stone_of_the_mill_that_threatens(level):
    assert answers(placed("a7 b6 d7 b4 c3 e3 g7"), level, effort=0.001) <= {"take b6", "take b4"}


@pytest.mark.parametrize("level", ["kalfa", "usta"])
def test_dokuz_tas_searches_far_enough_to_force_a_mill_with_a_fork(level):
    match = placed("a7 c4 g1 f6")
    play(match, answers(match, level).pop())
    for _ in range(4):
        if not match.view(None)["taking"]:
            play(match, answers(match, level).pop())
    assert (match.view(None)["taking"], match.turn) == (True, (0,))
