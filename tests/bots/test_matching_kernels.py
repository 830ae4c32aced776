"""The matching games' kernels against their rules, and the sampled worlds against what a seat has seen."""

import random
from collections import Counter
from functools import cache
from itertools import islice

import numba
import numpy as np
import pytest

from kahvehane import CHANCE, Bot, Match
from kahvehane.bots.matching import (
    blof,
    blof_playout,
    dost_kazigi,
    dost_kazigi_playout,
    otuzbir,
    otuzbir_hands,
    otuzbir_playout,
    pis_yedili,
    pis_yedili_playout,
)
from kahvehane.bots.matching.blof_odds import Odds
from kahvehane.bots.matching.cards import CARDS, NUMBER, bits, numbers
from kahvehane.bots.matching.search import KNOWN, Search, shuffle
from kahvehane.games.matching.blof import last_throw
from tests.games.test_otuzbir import LOW
from tests.games.test_otuzbir import otuzbir as dealt_31
from tests.games.test_pis_yedili import DULL, yedili
from tests.support.matches import play, random_play, tables

compiled = cache(numba.njit)


def tables_of(game):
    setups = [table for table in tables() if table.values[0] == game]
    return pytest.mark.parametrize(
        ("seats", "options"), [pytest.param(*each.values[1:], id=each.id) for each in setups]
    )


def in_turn(match):
    return match.view(match.turn[0])


def hidden_hands(match):
    return [card for seat, hand in enumerate(match._state.hands) if seat != match.turn[0] for card in hand]


def fields(deal, names):
    return {name: deal[name].tolist() for name in names.split()}


def last_row(match):
    return [sum(item.points for item in cell if item.code != "pot") for cell in match.sheet.rows[-1]]


def deals(game, seats, options, count):
    """A match at the start of each of so many deals. The caller plays the deal out."""
    rng, match = random.Random(1), None
    for _ in range(count):
        if match is None or match.over:
            match = Match(game, seats, options, manual_chance=True)
        while match.chance_due:
            match.play(CHANCE, match.draw_chance(rng))
        yield match, rng


def true_dost_kazigi(match):
    deal = dost_kazigi.known_deal(in_turn(match))[KNOWN]
    dost_kazigi_playout.lay_out(deal, numbers(hidden_hands(match) + match._state.stock))
    return deal


def test_the_dost_kazigi_kernel_follows_the_rules():
    names = "turn to_play hands gone open_cards points depths discarded"
    for match, rng in deals("dost_kazigi", 4, {}, 15):
        deal = true_dost_kazigi(match)
        while match.turn:
            assert fields(deal, names) == fields(true_dost_kazigi(match), names)
            play(match, move := rng.choice(match.legal(match.turn[0])))
            compiled(dost_kazigi_playout.play)(deal, NUMBER[move[-2:]])
        assert deal.points.tolist() == last_row(match)


def true_pis_yedili(match):
    deal = pis_yedili.known_deal(in_turn(match))[KNOWN]
    pis_yedili_playout.lay_out(deal, numbers(hidden_hands(match) + match._state.stock))
    return deal


@tables_of("pis_yedili")
def test_the_pis_yedili_kernel_follows_the_rules(seats, options):
    names = "turn direction top suit under penalty drawn reshuffles passes in_stock hands"
    for match, rng in deals("pis_yedili", seats, options, 3):
        deal = true_pis_yedili(match)
        while match.turn:
            legal = match.legal(match.turn[0])
            assert not deal.factor
            assert fields(deal, names) == fields(true_pis_yedili(match), names)
            assert pis_yedili_playout.favourite(deal, pis_yedili_playout.SHARP) in map(pis_yedili.code, legal)
            play(match, move := rng.choice(legal))
            compiled(pis_yedili_playout.play)(deal, pis_yedili.code(move))
            if match.view(None)["phase"] == "shuffle":
                stock = deal.stock[: len(match._state.discards) - 1][::-1]
                play(match, " ".join(["shuffle", *(CARDS[card] for card in stock)]))
        assert [pis_yedili_playout.penalty(deal, seat) for seat in range(seats)] == last_row(match)


def true_31(match):
    deal, state = otuzbir.known_deal(in_turn(match))[KNOWN], match._state
    deal.hands[: match.seats], deal.in_stock = [bits(hand) for hand in state.hands], len(state.stock)
    deal.stock[: deal.in_stock] = numbers(state.stock[::-1])
    return deal


@tables_of("otuzbir")
@pytest.mark.parametrize("knocks", [0.001, 0.3])
def test_the_31_kernel_follows_the_rules(seats, options, knocks):
    worth = otuzbir_hands.worths(options.get("trips", True))
    names, sign = "turn takes knocker closed last_turns declared hands", -1 if options.get("mode") == "penalty" else 1
    for match, rng in deals("otuzbir", seats, options, 4):
        if not match.turn:
            continue
        deal = true_31(match)
        while match.turn:
            legal = {otuzbir.code(move): move for move in match.legal(match.turn[0])}
            assert not deal.over
            assert fields(deal, names) == fields(true_31(match), names)
            deal.knocks_on = 255 if rng.random() > knocks else 0
            move = legal[otuzbir_playout.favourite(deal, worth)]
            if rng.random() < 0.2 or (move == "knock" and rng.random() > knocks):
                move = rng.choice([move for move in legal.values() if not move.startswith("knock")])
            play(match, move)
            compiled(otuzbir_playout.play)(deal, otuzbir.code(move), worth)
        compiled(otuzbir_playout.score)(deal, worth)
        assert deal.over
        assert (sign * deal.points[:seats]).tolist() == last_row(match)


def true_blof(match):
    deal, state = blof.known_deal(in_turn(match), 0)[KNOWN], match._state
    deal.hands[: match.seats] = [blof.tally(hand) for hand in state.hands]
    if state.pile:
        deal.pile = blof.tally([card for turn in state.pile["turns"] for card in turn["cards"]])
        deal.truth = all(card[0] == state.pile["rank"] for card in last_throw(state.pile)["cards"])
    return deal


@pytest.mark.parametrize(("seats", "piles"), [(3, 25), (4, 25), (4, 3)])
def test_the_blof_kernel_follows_the_rules(seats, piles):
    names = "turn piles_left rank pile pile_size thrown hands sizes"
    for match, rng in deals("blof", seats, {"piles": piles}, 6):
        deal, bot = true_blof(match), Bot("blof", "cirak", seed=1)
        while match.turn:
            view = in_turn(match)
            if not view["put"]:
                assert not deal.over
                assert fields(deal, names) == fields(true_blof(match), names)
            move = (
                rng.choice(view["legal"]) if rng.random() < 0.3 and "accept" not in view["legal"] else bot.choose(view)
            )
            play(match, move)
            if not move.startswith("put"):
                choice = blof.Throw(move[-1], tuple(view["put"])) if view["put"] else move
                compiled(blof_playout.play)(deal, blof.code(choice))
        assert deal.over
        assert deal.sizes[:seats].tolist() == last_row(match)


def test_a_pack_is_shuffled_in_proportion_to_its_weights():
    weights, packs = np.ones((3, 52)), np.empty((6000, 3), np.int64)
    weights[0, :3] = 1, 2, 5
    shuffle(np.arange(3), weights, packs, 1)
    assert np.bincount(packs[:, 0]) / len(packs) == pytest.approx([1 / 8, 2 / 8, 5 / 8], abs=0.03)
    assert (np.sort(packs) == [0, 1, 2]).all()


def test_the_search_finds_the_best_of_many_close_moves_and_stops_early_on_a_plain_one():
    spent, noise = Counter(), np.random.default_rng(1)

    def play_out(deals, packs, moves, points, seed):
        spent[len(moves)] += points.size
        points[..., 0] = moves / 10 + noise.standard_normal(points.shape[:2])

    search = Search(play_out, None, 1, range(4), (), random.Random(1))
    assert search.best({number: number for number in range(12)}, lambda points: points[..., 0], 20_000) == 11
    spent.clear()
    assert search.best({"poor": 0, "good": 30}, lambda points: points[..., 0], 20_000) == "good"
    assert spent.total() < 2000


def test_a_seat_that_drew_in_pis_yedili_is_dealt_nothing_that_fitted_but_the_card_drawn():
    match = play(yedili(f"{DULL} | | 5C | 2D"), "draw", "pass")
    hands = pis_yedili.search(in_turn(match), random.Random(1)).packs(200)[:, :7]
    assert not any(CARDS[card][0] in "5J" or CARDS[card][1] == "C" for card in hands.flat)


@pytest.mark.parametrize(("seats", "options"), [(2, {}), (4, {"reshuffles": 0}), (4, {"free_draw": True})])
def test_no_reading_of_pis_yedili_rules_out_a_card_that_is_held(seats, options):
    for match in islice(random_play(Match("pis_yedili", seats, options, seed=2)), 0, 400, 7):
        if match.turn:
            for places, hand in zip(pis_yedili.Reading(in_turn(match)).hands, match._state.hands, strict=True):
                assert len(places) == len(hand)
                assert places[:, numbers(hand)].any(axis=0).all()


def test_a_rival_at_31_is_guessed_to_hold_what_it_took_and_to_hold_more_if_it_knocks():
    def guessed(*moves):
        match = play(dealt_31("9H 8H 2C", LOW, rest="KH | 5C 6C"), "take", "discard 2C", "draw", "discard 5C", *moves)
        view = match.view(1)
        hands = [[card for card in CARDS if bits([card]) & hand] for hand in otuzbir_hands.guesses(view, 200)[0]]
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
