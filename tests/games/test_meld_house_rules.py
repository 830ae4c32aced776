"""The house rules of Okey, 101 and 51, and their smaller tables. With R5 as the indicator, R6 is the okey."""

import random

import pytest

from kahvehane import GAMES, Match
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds.okey import counted_rack, okey_tiles
from kahvehane.games.melds.pieces import CARDS
from kahvehane.games.melds.solver import best_pairs, used_by, without
from tests.games import test_laying as laying
from tests.games.test_laying import OPENING, holding, pairs
from tests.games.test_okey import MELDS, PAIRS
from tests.support.matches import items, play, refusal, words_in
from tests.support.melds import close_hand, fifty_one, okey, throw_round, yuzbir

ONE_COLOUR = "B1 B2 B3 B4 B3 B4 R6 B6 B8 B9 B10 B11 B12 B13"
WHOLE_RUN = "B1 B2 B3 B4 R6 B6 B7 B8 B9 B10 B11 B12 B13 B1"
ELEVEN_LEFT = "K10 K11 K12 K13 Y7 Y8 Y9 Y10 R4 Y4 B4 K4 B2 B9"
"""Its melds leave a 2 and a 9."""
LOW_MELDS = "R1 R2 R3 | Y1 Y2 Y3 | B1 B2 B3 | K1 K2 K3 | R1 Y1 B1 | R2 Y2 B2 | R4 Y4 B4"
FIVE_PAIRS = "2S 2S | 3H 3H | 4D 4D | 5C 5C | 7H *7H"
IN_PAIRS = "2S 2S 3H 3H 4D 4D 5C 5C 7H JK"


@pytest.mark.parametrize(("game", "stocks"), [("okey", [76, 62, 48]), ("yuzbir", [62, 41, 20])])
def test_fewer_seats_leave_a_longer_stock_and_have_no_partners(game, stocks):
    assert [Match(game, seats).view(0)["stock"] for seats in (2, 3, None)] == stocks
    with pytest.raises(ValueError, match="needs 4 seats"):
        Match(game, 3, {"partners": True})


@pytest.mark.parametrize(("indicator", "cost"), [("R5", 5), ("K5", 5), ("Y5", 3), ("B5", 3)])
def test_renkli_doubles_a_finish_under_red_or_black_but_not_a_show(indicator, cost):
    match = okey(f"{MELDS} {indicator}", indicator, seats=2, scoring="renkli")
    assert play(match, "show", f"finish {indicator}").scores == (20, 20 - cost)


@pytest.mark.parametrize(
    ("rack", "last", "scores"),
    [(MELDS, "K2", (-40, 44)), (MELDS, "R6", (-400, 88)), (PAIRS, "R6", (-800, 176))],
)
def test_cezali_counts_each_rack_times_the_factor_and_the_colour(rack, last, scores):
    match = play(okey(f"{rack} {last} | {ELEVEN_LEFT}", seats=2, scoring="cezali", deals=1), f"finish {last}")
    assert (match.scores, match.winners) == (scores, (0,))
    assert items(match, 1)["rack"] == 11


def test_a_cezali_finish_shows_the_counted_racks_and_not_the_partners():
    match = okey(f"{MELDS} K2 | {ELEVEN_LEFT} | K9 K9", scoring="cezali", partners=True)
    view = play(match, "finish K2").view(None)
    assert [rack["seat"] for rack in view["counted_racks"]] == [1, 3]
    assert (view["counted_racks"][0]["loose"], view["scores"][0]) == (["B2", "B9"], -40)
    assert "K9" not in words_in(view)


def test_a_drawn_cezali_deal_scores_only_the_show_and_shows_no_rack():
    match = throw_round(play(okey("R5 K2", scoring="cezali", points=1), "show", "discard K2"), 48)
    assert (match.scores, match.over, match.view(None)["counted_racks"]) == ((-40, 0, 0, 0), False, [])


def least_left(pieces, rack, readings):
    """By brute force."""
    rests = {tuple(sorted(without(rack, used_by(pieces, [meld])))) for meld in readings(rack)}
    own = pieces.value(tile for tile in rack if tile != pieces.wild)
    return min([own, *(least_left(pieces, rest, readings) for rest in rests)])


def test_a_rack_counts_the_least_that_any_arrangement_leaves():
    rng, pieces, by_pairs = random.Random(1), okey_tiles("R12"), 0
    for _ in range(60):
        rack = close_hand(rng, TILES, pieces, 8)
        least = least_left(pieces, rack, pieces.readings), 2 * least_left(pieces, rack, pieces.pair_readings)
        counted = counted_rack(pieces, 0, rack)
        assert counted["count"] == min(least)
        assert sorted(used_by(pieces, counted["melds"]) + counted["loose"]) == sorted(rack)
        by_pairs += counted["in_pairs"]
    assert 0 < by_pairs < 30


def test_one_colour_costs_four_times_and_only_the_whole_run_ends_the_match():
    assert play(okey(f"{ONE_COLOUR} K2"), "finish K2").scores[1] == 18
    match = play(okey(f"{ONE_COLOUR} K2", one_colour=True), "finish K2")
    assert (match.scores[1], match.over) == (12, False)
    match = play(okey(f"{WHOLE_RUN} K2", one_colour=True, partners=True), "finish K2")
    assert (match.scores[1], match.winners, len(match.view(None)["winning_rack"])) == (12, (0, 2), 1)
    assert not play(okey(f"{WHOLE_RUN} K2"), "finish K2").over


@pytest.mark.parametrize(
    ("thrown", "opening", "fine"),
    [
        ("K9", OPENING.replace("K10", "K9 K10", 1), 90),
        ("R6", OPENING.replace("K10", "*K9 K10", 1), 60),
        ("F", f"open F F | {pairs('B', 4)}", 120),
    ],
)
def test_the_thrower_of_a_tile_that_is_taken_to_open_is_fined(thrown, opening, fine):
    hands = f"{thrown} | {laying.TILES} F {holding(pairs('B', 4))}"
    match = play(yuzbir(hands, seats=2, take_fine=True, discard_fines=False), f"discard {thrown}", "take")
    assert play(match.copy(), "undo").view(None)["charges"] == []
    assert play(match, opening).view(None)["charges"] == [{"seat": 0, "code": "taken_to_open", "points": fine}]


def with_an_added_okey(**options):
    """Seat 1 has put an okey on seat 0's run, and seat 2, which has opened and holds that tile, is to get one."""
    hands = f"{laying.TILES} K1 | {holding(pairs('R'))} R6 K2 K5 | {holding(pairs('B'))} K9 K3 R13"
    match = play(yuzbir(hands, "Y1 Y1 Y2 Y2 Y9 Y9", swap_fine=True, discard_fines=False, **options), OPENING)
    play(match, "discard K1", "draw", f"open {pairs('R')}", "add *K9 to 0", "discard K2")
    return throw_round(play(match, "draw", f"open {pairs('B')}", "discard K3"))


def test_a_swap_fines_whoever_put_the_okey_there_until_it_is_undone():
    match = play(with_an_added_okey(partners=True), "take")
    assert match.view(None)["melds"][0]["wilds"] == {"*K9": 1}
    assert play(match, "swap K9 at 0").view(None)["fines"] == [0, 101, 0, 0]
    view = play(match, "undo").view(None)
    assert (view["fines"], view["melds"][0]["wilds"]) == ([0] * 4, {"*K9": 1})


def test_swapping_ones_own_okey_is_not_fined():
    match = play(yuzbir(f"{laying.TILES} R6 K9", swap_fine=True), OPENING, "add *K9 to 0", "swap K9 at 0")
    assert match.view(None)["charges"] == []


@pytest.mark.parametrize(("more", "bonus"), [("B11 B12 B13 | B2 B3 B4 B5", -101), ("B11 B12 B13 | R4 B4 K4", 0)])
def test_an_opening_of_151_earns_a_bonus_which_is_never_doubled(more, bonus):
    match = play(yuzbir(f"{laying.TILES} {holding(more)} K1", opening_bonus=True), f"{OPENING} | {more}", "discard K1")
    assert items(throw_round(match, 20), 0).get("opening_bonus", 0) == bonus


def test_without_partner_rising_only_the_other_sides_bar_rises():
    match = play(yuzbir(laying.TILES, rising=True, partners=True, partner_rising=False), OPENING)
    assert [match.view(seat)["thresholds"]["melds"] for seat in (1, 2, 3)] == [102, 101, 102]
    assert play(yuzbir(laying.TILES, rising=True, partner_rising=False), OPENING).view(2)["thresholds"]["melds"] == 102


def test_a_free_finish_lays_all_twenty_one_and_is_listed_and_sorted():
    hand = f"{holding(LOW_MELDS)} K9"
    assert refusal(yuzbir(hand), f"open {LOW_MELDS}") == "below_threshold"
    match = yuzbir(hand, free_finish=True)
    assert refusal(match, f"open {LOW_MELDS.partition(' | ')[2]}") == "below_threshold"
    assert GAMES["yuzbir"].helps["melds"](match.view(0))[-1] == ["K9"]
    assert play(match, match.legal(0)[0], "discard K9").scores == (-202, 404, 404, 404)


def test_pair_openers_void_no_deal_of_three():
    match = yuzbir(holding(*map(pairs, "RYB")), seats=3)
    for seat, colour in enumerate("RYB"):
        play(match, *["draw"] * bool(seat), f"open {pairs(colour)}")
        play(match, match.legal(seat)[-1])
    assert match.turn == (0,)


def test_in_51_five_pairs_open_whatever_the_threshold_and_pay_double():
    match = fifty_one(f"{IN_PAIRS} 9S TS JS 2C KD", seats=2, pairs=True, threshold=101, rising=True)
    play(match, f"open {FIVE_PAIRS}")
    assert refusal(match, "meld 9S TS JS") == "wrong_way"
    assert match.view(1)["thresholds"] == {"melds": 101, "pairs": 6}
    assert throw_round(play(match, "discard 2C"), 77).scores == (78, 100)


def test_in_51_a_finish_with_pairs_and_a_joker_in_one_go_has_a_factor_of_8():
    match = fifty_one(f"{IN_PAIRS} 9S 9S KD KD JK", seats=2, pairs=True)
    assert play(match, f"open {FIVE_PAIRS} | 9S 9S | KD KD", "discard JK").scores == (0, 800)


def test_two_jokers_are_no_pair_but_each_makes_one_with_a_twin():
    assert CARDS.pair_readings(["JK", "JK"]) == best_pairs(CARDS, ["JK", "JK"]) == []
    assert best_pairs(CARDS, ["7H", "7H", "JK", "JK"]) == [("7H", "*7H")] * 2


def test_a_printed_table_says_who_laid_a_wild_and_nothing_of_melds_that_have_none():
    assert [line.split(", ")[-1] for line in str(with_an_added_okey()).splitlines() if "wilds" in line] == [
        "wilds *K9 1"
    ]
