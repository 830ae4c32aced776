"""The bots of Domino."""

from kahvehane import Bot, Match
from kahvehane.bots.boards.domino import actions_so_far
from kahvehane.sim.boards.domino import ACTIONS
from tests.games.test_domino import domino
from tests.support.answers import answers
from tests.support.matches import play, random_play


def test_the_moves_so_far_are_read_from_the_view():
    for seed in range(20):
        match = next(match for match in random_play(Match("domino", 3, manual_chance=True), seed) if match.sheet.rows)
        moves = [line.partition(" ")[2] for line in match.record()["moves"][1:]]
        assert [ACTIONS[action] for action in actions_so_far(match.view(0))] == moves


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
