"""Positions in which no level may go wrong."""

import random
from functools import partial
from itertools import islice

import pytest

from kahvehane import LEVELS, Bot, Match
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks.koz_maca import TRUMPS, playable
from kahvehane.games.tricks.masks import SUIT, mask_of
from tests.games.test_koz_maca import bidden
from tests.support.matches import dealt, play, play_cards, random_play
from tests.support.tavla import position

every_level = pytest.mark.parametrize("level", LEVELS)


def choice(match, level):
    return Bot(match.game.id, level, seed=1, effort=0.2).choose(match.view(match.turn[0]))


def whole_turn(match, level):
    while match.turn:
        play(match, choice(match, level))
    return match.view(None)["board"]


@every_level
def test_no_bot_passes_up_a_pisti(level):
    chances = 0
    for match in random_play(Match("pisti", 2, {"target": 301}, seed=1)):
        view = match.view(match.turn[0] if match.turn else None)
        if len(view["pile"]) + view["face_down"] == 1 and any(card[0] == view["pile"][0][0] for card in view["hand"]):
            chances += 1
            assert choice(match, level)[-2] == view["pile"][0][0]
    assert chances > 10


@every_level
def test_no_bot_wastes_a_jack_on_an_empty_table(level):
    match = play_cards(dealt("pisti", "7H | JC 7D 7C 4C | 7S", [4, 4, 4, 40], seats=2), "7H")
    assert choice(match, level) != "play JC"


@every_level
def test_a_hand_of_top_trumps_bids_high(level):
    match = dealt("koz_maca", "AS KS QS JS TS 9S 8S AH AD AC 2H 2D 2C", [13] * 4)
    assert choice(match, level) in ("bid 9", "bid 10")


def test_a_seat_knows_of_voids_and_of_failures_to_beat():
    known = Knowledge(play_cards(bidden(), "3H QH 6S 2H KS AS").view(0), TRUMPS, partial(playable, must_break=False))
    assert known.lacks[2] & SUIT["H"] == SUIT["H"]
    known = Knowledge(play_cards(bidden(), "TD 4D").view(2), TRUMPS, partial(playable, must_break=False))
    assert known.lacks[1] == mask_of(["AD", "KD", "QD", "JD"])


def test_sampled_hands_fit_all_that_the_seat_knows_and_so_do_the_real_ones():
    rng = random.Random(0)
    for match in islice(random_play(Match("koz_maca", options={"must_break": True}, seed=2)), 300):
        view = match.view(match.turn[0])
        known = Knowledge(view, TRUMPS, partial(playable, must_break=True))
        for hands in (known.deal(rng), match._state.cards.hands):
            assert [hand.bit_count() for hand in hands] == view["hand_sizes"]
            assert sum(hands) == known.unseen | known.hand
            assert not any(hand & lacks for hand, lacks in zip(hands, known.lacks, strict=True))


@every_level
@pytest.mark.parametrize(("roll", "point"), [("3 1", 5), ("6 1", 7), ("4 2", 4)])
def test_the_opening_rolls_that_make_a_point_make_it(level, roll, point):
    match = play(Match("tavla", manual_chance=True), "opening 2 1", f"roll {roll}")
    assert whole_turn(match, level)[0][point] == 2


@every_level
def test_no_bot_misses_a_finish_in_tavla(level):
    assert whole_turn(position({5: 1, 2: 1}, {1: 2}, "5 2"), level)[0][0] == 15


@every_level
def test_a_bot_takes_a_single_game_unless_it_sees_a_mars(level):
    even, hopeless = position({6: 15}, {6: 14}, "2 1"), position({24: 2, 13: 13}, {2: 4}, "2 1")
    for match in (even, hopeless):
        match.concede(0, "concede oyun")
    assert (choice(even, level), choice(hopeless, level)) == ("accept", "decline")
