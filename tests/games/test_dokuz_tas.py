import json
import random

import pytest

from kahvehane import Match
from tests.support.matches import items, play, random_play, refusal

NO_MILLS = "a7 d7 g7 b6 d6 f6 c5 d5 a4 e5 b4 c4 e4 f4 c3 d3 b2 g4"
THERE_AND_BACK = ("move a4 a1", "move d3 d2", "move a1 a4", "move d2 d3")


def placed(points, **options):
    """Points in turn, with an x before each that is taken."""
    match = Match("dokuz_tas", options={"starter": "seat0", **options})
    return play(match, *(f"take {point[1:]}" if point[0] == "x" else f"place {point}" for point in points.split()))


def first_where(wanted, **options):
    matches = (each for seed in range(300) for each in random_play(Match("dokuz_tas", 2, options, seed), seed))
    return next(match for match in matches if wanted(match.view(None)))


def test_a_mill_takes_one_stone_even_when_two_close_at_once():
    match = placed("a7 b6 g7 f6 d6 b2 d5 f2 d7")
    assert (len(match.view(None)["last"]["mills"]), refusal(match, "place a1")) == (2, "not_now")
    view = play(match, "take b6").view(None)
    assert (view["turn"], view["stones"][1], view["to_place"]) == ([1], [None, "f6", "b2", "f2"], [4, 5])


def test_a_stone_in_a_mill_is_safe_unless_all_are():
    match = placed("a7 a1 d7 d1 b6 g1 xb6 c5 e4 g7")
    assert (match.legal(0), refusal(match, "take a1"), refusal(match, "take a7")) == (
        ["take e4"],
        "in_mill",
        "not_theirs",
    )
    assert set(placed("a7 a1 d7 d1 b6 g1 xb6 g7").legal(0)) == {"take a1", "take d1", "take g1"}


def test_a_stone_moves_to_an_empty_neighbour():
    match = placed(NO_MILLS)
    assert [move for move in match.legal(0) if move.startswith("move a4")] == ["move a4 a1"]
    codes = [refusal(match, move) for move in ("move a4 g1", "move a4 b4", "move d3 d2", "move a4")]
    assert codes == ["not_neighbour", "point_taken", "not_your_stone", "malformed"]


@pytest.mark.parametrize("flying", [True, False])
def test_three_stones_fly_where_the_table_allows(flying):
    def down_to_three(view):
        return (
            view["turn"] and not view["taking"] and view["stones"][view["turn"][0]].count(None) == 6 and view["quiet"]
        )

    match = first_where(down_to_three, flying=flying)
    view = match.view(seat := match.turn[0])
    empty = 24 - sum(map(bool, view["stones"][0] + view["stones"][1]))
    assert (len(view["legal"]) == 3 * empty) == view["flying"][seat] == flying


def test_a_third_repetition_is_announced_and_draws():
    match = play(placed(NO_MILLS), *THERE_AND_BACK, *THERE_AND_BACK[:2])
    assert match.view(None)["drawing"] == []
    assert play(match, THERE_AND_BACK[2]).view(None)["drawing"] == [THERE_AND_BACK[3]]
    play(match, THERE_AND_BACK[3])
    assert (match.over, match.winners, items(match, 0)) == (True, (), {"repetition": 0})


def test_the_quiet_limit_counts_both_players_moves_and_no_placement():
    match = play(placed(NO_MILLS, quiet_limit=3), *THERE_AND_BACK[:2])
    assert not match.over
    assert play(match, THERE_AND_BACK[2]).view(None)["ending"] == "quiet"


def test_with_no_quiet_limit_the_view_stops_growing_and_no_position_is_forgotten():
    match, rng, times, sizes = placed(NO_MILLS, quiet_limit=0), random.Random(1), {}, []

    def position(match):
        return match.turn, *map(frozenset, match.present(None)["stones"])

    times[position(match)] = 1
    while len(sizes) < 2000:
        view = match.view(seat := match.turn[0])
        sizes.append(len(json.dumps(view)))
        for move in rng.sample(view["legal"], len(view["legal"])):
            (after := match.fork()).play(seat, move)
            if not after.over and after.turn != match.turn:
                break
        assert view["repeats"].get(move, 0) == times.get(position(after), 0)
        match, times[position(after)] = after, times.get(position(after), 0) + 1
    assert (view["quiet"], len(view["quiet_moves"])) == (1999, 200)
    assert max(sizes) < 1.1 * sizes[200]


def test_two_stones_lose():
    match = first_where(lambda view: view["ending"] == "too_few")
    (winner,) = match.winners
    assert (match.view(None)["stones"][1 - winner].count(None), match.scores[winner]) == (7, 1)


def test_a_player_who_cannot_move_loses():
    match = placed("a7 g7 d7 f6 b6 d5 d6 c4 a4 a1 b4 b2 c5 g1 g4 f2 f4 e4")
    assert (match.winners, items(match, 1)) == ((1,), {"shut_in": 1})


def test_a_rematch_is_started_by_the_other_player():
    match = play(Match("dokuz_tas", manual_chance=True), "start 1")
    assert (match.rematch().turn, match.rematch().rematch().turn) == ((0,), (1,))
