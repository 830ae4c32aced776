"""The matching games' sampled worlds against what a seat has seen, and their playouts against the rules."""

import random
from itertools import islice

import numpy as np
import pytest

from kahvehane import Match, lab
from kahvehane.bots.matching import blof, otuzbir, otuzbir_hands, pis_yedili, pisti
from kahvehane.bots.matching.blof_odds import Odds
from kahvehane.bots.matching.blof_playout import _favourite as blof_favourite
from kahvehane.bots.matching.otuzbir_playout import _favourite as otuzbir_favourite
from kahvehane.bots.matching.pis_yedili_playout import SHARP, favourite
from kahvehane.sim.matching.cards import NUMBER, WHOLE_PACK, cards_of
from kahvehane.sim.matching.otuzbir import number_of
from tests.games.test_blof import blof as dealt_blof
from tests.games.test_blof import throw
from tests.games.test_every_game import all_views
from tests.games.test_otuzbir import LOW
from tests.games.test_otuzbir import otuzbir as dealt_31
from tests.games.test_pis_yedili import DULL, yedili
from tests.support.matches import dealt, play, play_cards, random_play


def in_turn(match):
    return match.view(match.turn[0])


def numbers(cards):
    return [NUMBER[card] for card in cards]


def hands_of(seat, search, count):
    return [cards_of(hand) for hand in search.chain.worlds(count)["hands"][:, seat]]


def views(game, seats, options, every):
    for seed in range(3):
        for match in islice(random_play(Match(game, seats, options, seed), seed), 0, 150, every):
            if match.turn:
                yield in_turn(match)


@pytest.mark.parametrize(
    ("seats", "options"), [(2, {}), (4, {"reshuffles": 0}), (3, {"free_draw": True}), (5, {"tek": True})]
)
def test_a_playout_of_pis_yedili_makes_legal_moves(seats, options):
    for view in views("pis_yedili", seats, options, 2):
        assert pis_yedili.MODEL.actions[favourite(pis_yedili.MODEL.known(view)[0], SHARP)] in view["legal"]


@pytest.mark.parametrize("options", [{"instant": False}, {"throw_back": False, "late_knock": True}])
def test_a_playout_of_31_makes_legal_moves(options):
    for view in views("otuzbir", 2, options, 5):
        search = otuzbir.search(view, random.Random(0))
        assert otuzbir.MODEL.actions[otuzbir_favourite(search.known[0], search.notes[0])] in view["legal"]


def test_a_playout_of_blof_makes_legal_moves_for_the_searcher_and_for_its_rivals():
    for view in (view for view in views("blof", 4, {}, 3) if not view["put"]):
        search = blof.search(view, Odds(view, 2), random.Random(0))
        for world, viewer in zip(search.chain.worlds(2), (view["seat"], -1), strict=True):
            world.viewer = viewer
            with np.errstate(over="ignore"):
                choice = blof_favourite(world, search.notes[0])
            if choice < 0:
                assert blof.MODEL.actions[-choice] in view["legal"]
            else:
                cards = cards_of(choice & WHOLE_PACK)
                assert 1 <= len(cards) <= view["most"]
                assert {f"put {card}" for card in cards} <= set(view["legal"])
                assert blof.RANKS[choice >> 52] in view["ranks"]


def test_a_rival_at_pisti_is_guessed_to_lack_what_it_passed_up_and_to_hold_the_pair_of_a_lone_card():
    match = play_cards(dealt("pisti", "9H 2S 3S 4S | 7D 7C 5H 6H | 9S", [4, 4, 4, 40], seats=2), "9H 7D 2S 5H")
    hands = hands_of(1, pisti.search(in_turn(match), random.Random(1))[0], 2000)
    twos, kings, sevens = (sum(card[0] == rank for hand in hands for card in hand) for rank in "2K7")
    assert 3 * twos < kings < sevens / 2
    assert [pisti.has_passed_up(in_turn(match), 1, rank) for rank in "279"] == [True, False, False]


@pytest.mark.parametrize(("seats", "options"), [(2, {"bluff": True}), (3, {}), (4, {"partners": True, "bluff": True})])
def test_a_deal_of_pisti_is_read_whatever_was_played_and_no_reading_rules_out_a_card(seats, options):
    for view in (view for view in views("pisti", seats, options, 7) if "check" not in view["legal"]):
        search, ratings = pisti.search(view, random.Random(0))
        assert set(ratings) <= set(numbers(view["hand"]))
        assert (np.isfinite(search._unseen.weights) & (search._unseen.weights > 0)).all()


def test_a_playout_of_pisti_that_stops_early_values_a_choice_as_one_to_the_end_does():
    match = dealt("pisti", "2H 3H JH TD | 6H 7H 8H 9H | KS", [4, 4, 4, 40], seats=2)
    search, _ = pisti.search(in_turn(play_cards(match, "2H 6H 3H 7H")), random.Random(0))
    cut_short = np.subtract(*search.leads(numbers(["TD", "JH"]), 20_000))
    search.notes["more_hands"] = 5
    assert 1 < cut_short == pytest.approx(np.subtract(*search.leads(numbers(["TD", "JH"]), 20_000)), abs=0.5)


def test_a_seat_that_drew_in_pis_yedili_is_dealt_nothing_that_fitted_but_the_card_drawn():
    match = play(yedili(f"{DULL} | | 5C | 2D"), "draw", "pass")
    hands = hands_of(0, pis_yedili.search(in_turn(match), random.Random(1)), 2000)
    assert {sum(card[0] in "5J" or card[1] == "C" for card in hand) for hand in hands} == {0, 1}


@pytest.mark.parametrize(
    ("seats", "options"),
    [(2, {}), (4, {"reshuffles": 0}), (4, {"free_draw": True}), (2, {"tek": True}), (6, {"tek": True})],
)
def test_no_reading_of_pis_yedili_rules_out_a_card_that_is_held(seats, options):
    for match in islice(random_play(Match("pis_yedili", seats, options, seed=2)), 0, 400, 7):
        if match.turn:
            for places, hand in zip(pis_yedili.Guesses(in_turn(match)).hands, match._state.hands, strict=True):
                assert len(places) == len(hand)
                assert places[:, numbers(hand)].any(axis=0).all()


def test_every_hand_of_31_is_numbered_by_its_place():
    assert [number_of(int(hand)) for hand in otuzbir_hands.MASKS[::7]] == [*range(0, 22_100, 7)]


def test_a_rival_at_31_is_guessed_to_hold_what_it_took_and_to_hold_more_if_it_knocks():
    def guessed(*moves):
        match = play(dealt_31("9H 8H 2C", LOW, rest="KH | 5C 6C"), "take", "discard 2C", "draw", "discard 5C", *moves)
        view = match.view(1)
        hands = hands_of(0, otuzbir.search(view, random.Random(1)), 2000)
        assert all("KH" in hand and not {*view["hand"], *view["discards"]} & set(hand) for hand in hands)
        return np.mean([otuzbir.value(hand, True) for hand in hands])

    assert guessed("knock") > guessed("draw", "discard 6C") + 3


def test_the_odds_at_blof_add_up_and_never_rule_out_where_a_card_is():
    for match in islice(random_play(Match("blof", seed=3)), 0, None, 3):
        if match.turn:
            view = in_turn(match)
            for memory in (1, 40):
                places = Odds(view, memory).places
                assert places.sum(axis=1) == pytest.approx(1)
                assert places[numbers(view["hand"]), view["seat"]] == pytest.approx(1)
                assert all((places[numbers(hand), seat] > 1e-9).all() for seat, hand in enumerate(match._state.hands))


def test_cards_shown_in_blof_are_dealt_anew_to_their_taker_until_it_throws():
    def holders(match):
        worlds = (lab.determinize(match, 2, seed) for seed in range(60))
        return {next((seat for seat in range(4) if "KS" in world.view(seat)["hand"]), None) for world in worlds}

    match = play(throw(dealt_blof("KS KH 2D | KC"), "KS KH", "K"), "challenge")
    assert holders(match) == {1}
    throw(throw(match, "2D", "K"), " ".join(match.view(1)["hand"][:4]), "K")
    assert holders(match) == {1, None}


def played_again(state):
    """The match whose deal and moves are those that the state's piles tell of."""
    piles, hands = [*state.finished, *filter(None, [state.pile])], [set(hand) for hand in state.hands]
    for pile in reversed(piles):
        if pile["taker"] is not None:
            hands[pile["taker"]] -= set(pile["taken"])
        for turn in pile["turns"]:
            hands[turn["seat"]] |= set(turn["cards"])
    match = Match("blof", state.seats, state.options, manual_chance=True)
    play(
        match, "deal " + " | ".join(map(" ".join, hands)), *[f"start {piles[0]['turns'][0]['seat']}"][: state.seats - 3]
    )
    for pile in piles:
        for turn in pile["turns"]:
            throw(match, " ".join(turn["cards"]), pile["rank"]) if turn["count"] else play(match, "pass")
        if pile["shown"]:
            play(match, "challenge")
    return match


@pytest.mark.parametrize("seats", [3, 4])
def test_blof_dealt_anew_has_a_past_that_the_rules_can_play_from_a_deal(seats):
    for number, match in enumerate(islice(random_play(Match("blof", seats, {"piles": 25}, seed=4)), 10, None, 15)):
        if match.turn and not match._state.put:
            twin = lab.determinize(match, number % seats, number)
            assert twin.view(number % seats) == match.view(number % seats)
            assert all_views(played_again(twin._state)) == all_views(twin)
