import pytest

from tests.support.matches import items, play, refusal
from tests.support.melds import okey, throw_round

MELDS = "R12 R13 R1 Y1 Y2 Y3 K7 B7 Y7 R7 B9 B10 B11 B12"
PAIRS = "R1 R1 Y3 Y3 B5 B5 K7 K7 R9 R9 Y11 Y11 F F"


@pytest.mark.parametrize(
    ("rack", "last", "cost"), [(MELDS, "K2", 2), (PAIRS, "K2", 4), (MELDS, "R6", 4), (PAIRS, "R6", 8)]
)
def test_a_finish_costs_the_others_by_its_kind(rack, last, cost):
    assert play(okey(f"{rack} {last}"), f"finish {last}").scores == (20, *[20 - cost] * 3)


def test_thirteen_one_two_is_no_run_and_a_false_okey_is_not_wild():
    assert refusal(okey(MELDS.replace("R12", "R2") + " K2"), "finish K2") == "cannot_finish"
    assert refusal(okey(MELDS.replace("Y2", "F") + " K2"), "finish K2") == "cannot_finish"
    assert "finish K2" in okey(MELDS.replace("Y2", "R6") + " K2").legal(0)


def test_the_indicator_is_shown_only_before_the_first_move_and_is_written_at_the_end():
    match = play(okey(f"{MELDS} K2 | R5", stock="K1 K1 K3 K3", partners=True), "discard K2")
    assert refusal(play(match.copy(), "draw"), "show") == "cannot_show"
    assert play(match, "show").scores == (20,) * 4
    assert play(throw_round(match), "draw", "finish K3").scores == (19, 18, 19, 18)
    assert "show" not in play(okey("K2 | R5", gosterge=False), "discard K2").legal(1)


def test_the_deal_is_drawn_when_the_stock_runs_out_or_after_forty_takes():
    match = throw_round(play(okey("K2"), "discard K2"), 48)
    assert (match.turn, items(match, 0)) == ((), {})
    match = play(okey("K2"), "discard K2", *["take", "discard K2"] * 39, "take")
    assert play(match, "discard K2").turn == ()


def test_only_the_finishers_rack_is_shown_and_it_is_arranged():
    view = play(okey(f"{MELDS} K2", points=2), "finish K2").view(None)
    assert sorted(map(" ".join, view["winning_rack"])) == ["B9 B10 B11 B12", "R12 R13 R1", "R7 Y7 B7 K7", "Y1 Y2 Y3"]
    assert (view["hand"], view["winners"]) == ([], [0])
