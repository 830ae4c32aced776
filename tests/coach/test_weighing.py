"""The figures and the library's calls, with the real ustas."""

import random

import pytest

from kahvehane import GAMES, Bot, Match, coach
from kahvehane.coach.reasons import reasons_for
from kahvehane.coach.weighing import explain
from tests.games.test_every_game import moments, twin_of
from tests.support.matches import play
from tests.support.oracles import ORACLES, hidden_from

RACK = "R1 R2 R3 Y5 Y6 Y7 B9 B10 B11 K4 K5 K6 K7"
TOPS = "AS KS QS JS TS 9S 8S 7S AH KH AD KD AC"
LOWS = "2S 3S 4S 2H 3H 4H 2D 3D 4D 2C 3C 4C 5C"


def weighed(match, best, played, effort=0.02):
    """The two plays' candidates, in that order."""
    why = explain(match.view(match.turn[0]), best, played, Bot(match.game.id, seed=1, effort=effort))
    return [next(each for each in why["candidates"] if each["moves"] == play) for play in (best, played)]


@pytest.mark.parametrize("game", GAMES)
def test_advice_is_playable_and_is_the_same_in_a_twin_world(game):
    for match in moments(game, None, {}, every=4, count=3):
        if not match.turn:
            continue
        seat = match.turn[0]
        moves, why = advice = coach.advise(match, effort=0.01)
        play(match.fork(), *moves)
        if why:
            first, *rest = why["candidates"]
            assert " ".join(first["moves"]) in " ".join(moves)
            assert [each["points"] for each in rest] == sorted((each["points"] for each in rest), reverse=True)
            assert all(0 <= chance <= 1 for each in why["candidates"] for chance in each["chances"].values())
        if ORACLES[game].hidden and (twin := twin_of(match, hidden_from(match, seat), random.Random(0))):
            assert coach.advise(twin, effort=0.01) == advice


def test_a_bids_chance_and_points_are_those_of_the_hand():
    sure, hopeless = weighed(coach.position("koz_maca", hand=LOWS, options={"overshoot": 0}), ["bid 0"], ["bid 9"])
    assert sure["chances"]["make"] > 0.5 > hopeless["chances"]["make"] == 0
    assert sure["points"] - hopeless["points"] == pytest.approx(90 + 50 * (2 * sure["chances"]["make"] - 1), abs=25)
    spades, clubs = weighed(coach.position("ihaleli", hand=TOPS, bids="9 pass pass pass"), ["trump S"], ["trump C"])
    assert spades["chances"]["make"] == 1 > clubs["chances"]["make"]


def test_in_a_first_deal_of_tricks_the_play_with_the_best_figures_is_the_advice():
    for seed in range(12):
        moves, why = coach.advise(Match("maca_kizi", seed=seed), effort=0.01)
        assert moves == max(why["candidates"], key=lambda each: each["points"])["moves"]


def test_okeys_chance_is_the_share_of_unseen_tiles_that_finish():
    match = coach.position("okey", hand=f"{RACK} R13 Y1", indicator="B1")
    waiting, broken = weighed(match, ["discard R13"], ["discard Y6"])
    assert broken["chances"] == {"finish_next": 0}
    # With the yellow 1 to throw, any tile that lengthens a run finishes; and so does the okey, the blue 2.
    outs = ["R4", "Y4", "Y8", "B8", "B12", "K3", "K8", "B2"]
    assert waiting["chances"] == {"finish_next": round(2 * len(outs) / (106 - 16), 3)}


def test_a_rack_with_both_okeys_is_weighed_with_no_third():
    match = coach.position("okey", hand="B2 B2 K7 K9 K11 R1 R2 R3 Y5 Y6 Y7 B9 B10 R13 Y1", indicator="B1")
    assert coach.advise(match, effort=0.02).why["candidates"][0]["moves"][0].startswith("discard")


def test_in_101_a_seat_that_opens_has_opened_in_every_deal():
    rack = "R11 R12 R13 Y11 Y12 Y13 K11 K12 K13 R1 Y2 B3 K4 R5 Y6 B7 K8 R9 Y4 B1 K2 B9"
    match = coach.position("yuzbir", hand=rack, indicator="B12")
    opens, breaks = weighed(match, match.legal(0)[:1], ["discard R12"], effort=0.2)
    assert opens["chances"]["open"] == 1 > breaks["chances"]["open"] >= breaks["chances"]["finish"]


def test_a_mistake_in_tavla_is_a_whole_roll_with_its_chances_and_its_weightiest_reason():
    match = play(Match("tavla", manual_chance=True), "opening 5 2", "roll 3 1")
    view = match.view(0)
    (decision,) = coach.review(play(match, "move 6 3", "move 3 1"), 0)
    candidates, why = decision["why"]["candidates"], decision["why"]
    assert (sorted(decision["usta"]), decision["number"]) == (["move 6 1", "move 8 3"], 3)
    assert candidates[why["against"]]["moves"] == decision["played"] == ["move 6 3", "move 3 1"]
    assert decision["cost"] == pytest.approx(candidates[0]["points"] - candidates[why["against"]]["points"])
    assert 0.52 < candidates[0]["chances"]["win"] < 0.6
    assert 0.1 < candidates[0]["chances"]["mars"] < 0.2
    assert why["reason"] == next(reasons_for(view, decision["usta"], decision["played"]))
    assert coach.table(why)[-1] == "After this play no roll hits you; after the other, 11 of the 36 can."


def test_a_review_takes_each_card_by_itself_and_an_open_hands_for_its_players():
    match, bot = Match("ihaleli", options={"partners": True}, seed=1), Bot("ihaleli", "cirak", seed=1)
    while len(match.view(None)["tricks"]) < 3:
        play(match, bot.choose(match.view(match.turn[0])))
    bidder, lines = match.view(None)["bidder"], match.record()["moves"]
    decisions = list(coach.review(match, bidder, effort=0.01))
    movers = {lines[each["number"] - 1].removesuffix(f" {each['played'][0]}") for each in decisions}
    assert movers == {str(bidder), str(bidder ^ 2)}
    assert {(each["seat"], len(each["played"])) for each in decisions} == {(bidder, 1)}


def test_advice_needs_a_seat_in_turn_and_a_review_a_seat_of_the_match():
    match = Match("pisti", seed=1)
    with pytest.raises(ValueError, match="seat 1 is not in turn"):
        coach.advise(match, 1)
    with pytest.raises(ValueError, match="seats 0 to 3"):
        coach.review(match, 4)
