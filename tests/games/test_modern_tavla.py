"""The cube, the opening dice played, and giving up out of turn."""

import random

import pytest

from kahvehane import CHANCE, IllegalMove, Match, replay
from kahvehane.games.boards.tavla import MODERN
from tests.support.matches import items, play, refusal
from tests.support.tavla import position

FIRST_TURN = ("opening 3 1", "move 8 3", "move 6 1")
EVERY_STAKE = ["concede oyun", "concede mars", "concede katmerli"]


def modern(*moves, **options):
    return play(Match("tavla", options={**MODERN.options, **options}, manual_chance=True), *moves)


def test_every_game_opens_with_a_die_each_and_the_higher_plays_both():
    match = modern(*FIRST_TURN, "cube double", "cube drop")
    assert refusal(match, "roll 6 1") == "bad_chance"
    assert play(match, "opening 4 4").view(None)["pips"] == [167, 167]
    assert (play(match, "opening 5 2").turn, match.view(None)["dice"]) == ((0,), [5, 2])


def test_nobody_doubles_on_a_games_first_turn_though_it_begins_with_a_roll():
    match = modern("opening 3 1", opening_played=False)
    assert (match.turn, match.concessions(0)) == ((), [])
    play(match, "roll 3 1", *FIRST_TURN[1:], "cube double", "cube drop")
    assert (match.turn, match.concessions(0), play(match, "roll 2 1").turn) == ((), [], (1,))


def test_a_take_gives_the_taker_the_cube_and_a_drop_pays_it_as_it_was():
    match = modern(*FIRST_TURN, "cube double", "cube take", "roll 3 1", *FIRST_TURN[1:])
    assert match.view(None)["cube"] == {"value": 2, "owner": 0, "crawford": False}
    assert play(match.copy(), "cube hold", "roll 4 2", "move 8 4", "move 6 2").chance_due
    assert items(play(match, "cube double", "cube drop"), 0) == {"dropped": 1, "cube": 1}


def test_a_player_shut_out_on_the_bar_may_still_double():
    closed = dict.fromkeys(range(1, 7), 2)
    assert position({25: 1}, closed, cube=True).legal(0) == ["cube double", "cube hold"]


@pytest.mark.parametrize(("score", "cube", "asked"), [(4, 2, True), (5, 2, False), (3, 4, False), (6, 1, False)])
def test_a_cube_that_would_already_win_the_match_is_dead(score, cube, asked):
    match = position({6: 5}, {6: 5}, scores=(score, 0), cube_at=(cube, 0), cube=True, target=7)
    assert bool(match.turn) == asked


def test_only_the_one_game_after_a_score_first_stands_a_point_short_is_the_crawford_game():
    match, crawfords = modern(target=3), []
    for loser in (1, 1, 0, 0, 0):
        crawfords.append(play(match, "opening 3 1").view(None)["cube"]["crawford"])
        assert play(match, *FIRST_TURN[1:]).chance_due == (crawfords[-1] or match.scores[1] == 2)
        match.concede(loser, "concede oyun")
        play(match, "accept")
    assert crawfords == [False, False, True, False, False]
    assert not modern("opening 3 1", target=1).view(None)["cube"]["crawford"]


def test_a_katmerli_on_a_cube_of_four_is_twelve_and_is_not_cut():
    match = play(position({1: 1}, {19: 15}, "2 1", cube_at=(4, 1), **MODERN.options), "move 1 2")
    assert (items(match, 0), match.scores, match.winners) == ({"katmerli": 3, "cube": 9}, (12, 0), (0,))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("more", range(4))
def test_either_seat_may_offer_at_any_moment_and_a_decline_resumes_just_there(seat, more):
    match = modern(*FIRST_TURN, *("cube hold", "roll 6 5", "move 24 6")[:more])
    before = match.view(1 - seat)
    match.concede(seat, "concede mars")
    assert (match.turn, match.concessions(0), match.concessions(1)) == ((1 - seat,), [], [])
    assert refusal(match, "roll 2 1", CHANCE) == "not_your_turn"
    assert play(match.copy(), "accept").scores[1 - seat] == 2
    assert play(match, "decline").view(1 - seat) == before | {"declined": True}
    assert (match.concessions(seat), before["concessions"]) == (["concede katmerli"], EVERY_STAKE)


def test_a_declined_seat_may_offer_less_again_after_the_next_roll_whoever_makes_it():
    match = modern(*FIRST_TURN)
    match.concede(0, "concede oyun")
    assert play(match, "decline", "cube hold").concessions(0) == ["concede katmerli"]
    assert play(match, "roll 6 5").concessions(0) == EVERY_STAKE


def test_nobody_gives_up_under_a_double_or_between_games_or_out_of_turn_with_no_cube():
    moments = [modern(), modern(*FIRST_TURN, "cube double"), modern(*FIRST_TURN, "cube double", "cube drop")]
    for match in (*moments, modern("opening 3 1", cube=False)):
        with pytest.raises(IllegalMove):
            match.concede(1, "concede katmerli")
    assert [match.concessions(0) for match in moments] == [[], [], []]
    assert modern("opening 3 1").concessions(2) == []


def test_what_a_seat_can_still_lose_is_judged_by_its_own_checkers_and_costs_the_cube():
    match = position({6: 14}, {8: 15}, "2 1", cube_at=(2, 0), **MODERN.options)
    assert (match.concessions(0), match.concessions(1)) == (EVERY_STAKE[:1], EVERY_STAKE[:2])
    match.concede(1, "concede mars")
    assert match.scores == (4, 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_match_full_of_offers_replays(seed):
    match, rng = Match("tavla", options={**MODERN.options, "target": 25}, seed=seed), random.Random(seed)
    while not match.over:
        if (offers := match.concessions(seat := rng.randrange(2))) and rng.random() < 0.1:
            match.concede(seat, rng.choice(offers))
        else:
            play(match, rng.choice(match.legal(match.turn[0])))
    assert replay(match.record()).sheet == match.sheet
