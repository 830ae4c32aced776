"""Positions in which no level may go wrong."""

import pytest

from kahvehane import LEVELS, Bot, Match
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
@pytest.mark.parametrize(("seats", "partners"), [(2, False), (3, False), (4, True)])
def test_no_bot_passes_up_a_pisti(seats, partners, level):
    chances = 0
    for match in random_play(Match("pisti", seats, {"target": 301, "partners": partners}, seed=1)):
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
