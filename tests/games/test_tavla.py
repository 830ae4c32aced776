from itertools import islice, permutations

import pytest

from kahvehane import IllegalMove, Match, replay
from tests.support.matches import items, play, random_play, refusal
from tests.support.tavla import position


def opened(roll, **options):
    return play(Match("tavla", options=options, manual_chance=True), "opening 2 1", f"roll {roll}")


def test_a_tied_opening_is_thrown_again_and_the_winner_rolls_afresh():
    match = play(Match("tavla", manual_chance=True), "opening 4 4")
    assert refusal(match, "roll 6 3") == "bad_chance"
    assert refusal(play(match, "opening 2 5"), "roll 3 6") == "bad_chance"
    assert play(match, "roll 6 3").turn == (1,)


def test_a_double_is_four_steps_and_no_extra_roll():
    match = play(opened("5 5"), "move 13 5", "move 13 5", "move 8 5")
    assert match.view(0)["dice"] == [5]
    assert play(match, "move 8 5", "roll 2 1").turn == (1,)


def test_a_refused_step_names_its_rule():
    match = opened("6 5")
    moves = ["move 24 5", "move 7 5", "move 13 2", "move 6 6", "pass", "move 0 1", "accept"]
    codes = ["point_closed", "no_checker", "no_such_die", "not_all_home", "must_move", "malformed", "not_now"]
    assert [refusal(match, move) for move in moves] == codes


def test_a_hit_checker_must_enter_first_and_passes_if_it_cannot():
    match = play(position({8: 1, 6: 2, 5: 2}, {18: 1, 2: 14}, "2 1"), "move 8 1", "move 7 2", "roll 6 5")
    assert match.legal(1) == ["pass"]
    play(match, "pass", "roll 2 1", "move 5 1", "move 4 2", "roll 6 1")
    assert (match.legal(1), refusal(match, "move 2 1")) == (["move bar 1"], "must_enter")


def test_if_either_die_but_not_both_can_be_played_it_is_the_larger():
    match = position({24: 1}, {10: 2}, "6 3")
    assert (match.legal(0), refusal(match, "move 24 3")) == (["move 24 6"], "must_use_dice")


def test_a_larger_die_bears_off_only_from_the_highest_point():
    assert refusal(position({4: 1, 2: 2}, {1: 1}, "6 5"), "move 2 6") == "higher_first"


def test_the_last_checker_uses_both_dice():
    assert position({3: 1}, {1: 1}, "6 1").legal(0) == ["move 3 1"]


@pytest.mark.parametrize(
    ("loser", "katmerli", "scored"),
    [
        ({20: 14}, True, {"oyun": 1}),
        ({20: 15}, False, {"mars": 2}),
        ({18: 15}, True, {"mars": 2}),
        ({19: 15}, True, {"katmerli": 3}),
    ],
)
def test_the_winner_scores_by_what_the_loser_has_left_and_starts_the_next_game(loser, katmerli, scored):
    match = play(position({1: 1}, loser, "2 1", katmerli=katmerli), "move 1 2")
    assert items(match, 0) == scored
    assert (play(match, "roll 6 5").turn, match.view(None)["pips"]) == ((0,), [167, 167])


def test_under_the_ban_a_hitter_may_be_covered_but_may_not_run():
    board = ({6: 3, 4: 1, 2: 2}, {22: 1, 1: 2}, "3 1")
    assert "move 3 1" in play(position(*board), "move 6 3").legal(0)
    match = play(position(*board, hit_and_run=False), "move 6 3")
    assert refusal(match, "move 3 1") == "hit_and_run"
    assert "move 4 1" in match.legal(0)


def test_the_ban_lapses_when_every_full_play_is_a_run():
    match = position({24: 1, 6: 1, 1: 2}, {22: 1, 21: 2, 3: 2, 4: 2}, "3 2", hit_and_run=False)
    assert play(match, "move 6 3").legal(0) == ["move 3 2"]


def full_plays_by_brute_force(mine, theirs, dice):
    def sequences(mine, theirs, dice):
        yield ()
        back = max((point for point in range(1, 26) if mine[point]), default=0)
        for start in range(1, 26) if dice else ():
            end = start - dice[0]
            is_open = theirs[25 - end] < 2 if end > 0 else back <= 6 and (end == 0 or start == back)
            if mine[start] and (back < 25 or start == 25) and is_open:
                after = [count - (point == start) + (point == max(end, 0)) for point, count in enumerate(mine)]
                step = f"move {'bar' if start == 25 else start} {dice[0]}"
                yield from ((step, *rest) for rest in sequences(after, theirs, dice[1:]))

    found = {each for order in set(permutations(dice)) for each in sequences(mine, theirs, order)}
    longest = {each for each in found if len(each) == max(map(len, found))}
    return {each for each in longest if len(each) != 1 or each[0].endswith(str(max(dice)))} or longest


def paths(tree, node=0):
    return {(branch["move"], *rest) for branch in tree[node] for rest in paths(tree, branch["node"])} or {()}


def test_the_staging_tree_holds_exactly_the_full_plays():
    for match in islice(random_play(Match("tavla", options={"target": 25}, seed=1)), 900):
        view, seat = match.view(None), match.turn[0]
        if not view["roll"]["steps"]:
            expected = full_plays_by_brute_force(view["board"][seat], view["board"][1 - seat], view["dice"])
            assert paths(match.staging(seat)) == expected
            assert set(match.legal(seat)) == {each[0] if each else "pass" for each in expected}


def test_giving_up_is_no_legal_move_and_a_mars_needs_nobodys_consent():
    match = opened("2 1")
    assert refusal(match, "concede mars") == "malformed"
    match.concede(0, "concede mars")
    assert replay(match.record()).scores == match.scores == (0, 2)


def test_a_single_game_may_be_offered_once_a_turn_while_a_mars_is_possible():
    match = opened("2 1")
    match.concede(0, "concede oyun")
    assert (match.legal(0), match.legal(1)) == ([], ["accept", "decline"])
    assert play(match.copy(), "accept").scores == (0, 1)
    assert play(match, "decline").concessions(0) == ["concede mars"]
    with pytest.raises(IllegalMove):
        match.concede(0, "concede oyun")
    assert play(match, "move 24 2", "move 24 1", "roll 2 1").concessions(1) == ["concede oyun", "concede mars"]


def test_with_a_checker_off_only_a_single_game_is_at_stake():
    match = position({6: 14}, {1: 2}, "2 1")
    assert match.concessions(0) == ["concede oyun"]
    match.concede(0, "concede oyun")
    assert match.scores == (0, 1)
