"""The hands that the trick bots sample honour all that their seat knows, and lean towards what it suspects."""

import random
from itertools import islice

import numpy as np
import pytest

from kahvehane import Bot, Match, lab
from kahvehane.bots.search.sampler import fair_worlds
from kahvehane.bots.tricks.counts import in_suit, likely_tricks, longest_suit
from kahvehane.games.tricks.masks import FULL, highest
from kahvehane.sim import model_of
from kahvehane.sim.tricks.melds import meld_points
from kahvehane.sim.tricks.state import HEARTS, SPADES
from kahvehane.sim.tricks.views import tricks_of
from tests.games import test_esli_koz_maca as spades
from tests.games.test_ihaleli import esli
from tests.games.test_koz_maca import bidden
from tests.games.test_maca_kizi import passed
from tests.games.test_uc_bes_sekiz import second_deal
from tests.support.matches import dealt, play, play_cards, random_play
from tests.support.trick_bots import every_variant, search_in_turn, true_world
from tests.support.tricks import FOUR, MIXED


def guesses(match, viewer, seat):
    return fair_worlds(model_of(match.game.id), match.view(viewer), 200, random.Random(0))["hands"][:, seat]


def always_held(match, viewer, seat):
    return FULL.cards_of(int(np.bitwise_and.reduce(guesses(match, viewer, seat))))


def never_held(match, viewer, seat):
    """Of the cards that the others hold."""
    cards = {card for other in range(match.seats) if other != viewer for card in match.view(other)["hand"]}
    return cards - set(FULL.cards_of(int(np.bitwise_or.reduce(guesses(match, viewer, seat)))))


def hands_of(search, count, seat):
    return search.chain.worlds(count)["hands"][:, seat].tolist()


def test_a_seat_knows_of_voids_and_of_failures_to_beat():
    ruled_out = never_held(play_cards(bidden(), "3H QH 6S 2H KS AS"), 0, 2)
    assert {card[1] for card in ruled_out} == {"H"}
    assert len(ruled_out) > 5
    assert never_held(play_cards(bidden(), "TD 4D"), 2, 1) == {"AD", "KD", "QD", "JD"} - set(bidden().view(2)["hand"])


def test_cards_passed_stay_with_the_seat_that_got_them():
    assert always_held(passed(), 0, 1) == ["AS", "TS", "6S"]


def test_the_open_hand_is_where_it_lies():
    match = play(esli(), "trump S")
    assert always_held(match, 1, 2) == match.view(2)["hand"]


def test_a_trade_tells_where_a_card_is_and_that_its_taker_has_none_above_the_one_returned():
    match = play(second_deal("2H | QH 3H | AH KH"), "give 2H", "return QH")
    assert always_held(match, 0, 1) == ["2H"]
    assert never_held(match, 0, 1) == {"AH", "KH"}


def test_any_seat_can_search_on_from_trades_that_were_dealt_anew():
    moments = (match for match in random_play(Match("uc_bes_sekiz", seed=1)) if match.view(0)["trades"])
    for seed, match in enumerate(islice(moments, 0, 400, 5)):
        twin = lab.determinize(match, seed % 3, seed)
        view = twin.view(twin.turn[0])
        assert Bot("uc_bes_sekiz", "kalfa", seed).choose(view) in view["legal"]


@pytest.mark.parametrize("kitty_first", [False, True])
def test_trades_and_a_kitty_that_were_dealt_anew_could_have_been_played_from_some_deal(kitty_first):
    moments = random_play(Match("uc_bes_sekiz", options={"kitty_first": kitty_first}, seed=2))
    for seed, match in enumerate(islice((each for each in moments if each.view(0)["trades"]), 0, 500, 4)):
        table = lab.determinize(match, seed % 3, seed)._state
        hands = list(table.cards.hands)
        for trick in tricks_of(match.view(0)):
            for nth, card in enumerate(trick["cards"]):
                hands[(trick["leader"] + nth) % 3] |= FULL.copies[card]
        if table.kitty.taker is not None:
            assert not table.kitty.cards & ~hands[table.cards.dealer] & ~(table.kitty.buried * kitty_first)
        hands[table.cards.dealer] = (hands[table.cards.dealer] | table.kitty.buried) & ~table.kitty.cards
        for trade in reversed([trade for trade in table.trades if trade["given"]]):
            giver, taker, given = trade["giver"], trade["taker"], FULL.copies[trade["given"]]
            if returned := FULL.copies.get(trade["returned"], 0):
                assert hands[giver] & returned
                assert highest((hands[taker] | returned) & FULL.suit_of[given]) == returned
            assert (hands[taker] | returned) & given
            hands[giver], hands[taker] = hands[giver] & ~returned | given, (hands[taker] | returned) & ~given
        assert [hand.bit_count() for hand in hands] == [16] * 3
    assert seed > 50


def test_a_sampled_pinik_hand_has_the_melds_shown_and_no_others():
    for seed in range(10):
        match = play(Match("pinik", seed=seed), "bid 550", "pass", "pass", "pass", "trump H")
        for seat, melds in list(enumerate(match.view(0)["melds"]))[1:]:
            hands = hands_of(search_in_turn(match), 20, seat)
            assert {meld_points(hand, HEARTS) for hand in hands} == {sum(meld["points"] for meld in melds)}
            assert len(set(hands)) > 10


def test_pinik_hands_are_found_where_every_single_exchange_would_make_another_meld():
    match, bot = Match("pinik", seed=53), Bot("pinik", "cirak")
    while (view := match.view(match.turn[0]))["hand_sizes"] != [6, 6, 7, 6]:
        play(match, bot.choose(view))
    for seed in range(10):
        assert lab.determinize(match, 3, seed).view(3) == match.view(3)


def test_sampled_hands_lean_towards_the_bids_and_the_trumps_named():
    search = search_in_turn(play(dealt("koz_maca", MIXED, FOUR), "bid 6", "bid 0"))
    high, nil, unheard = (
        np.mean([likely_tricks(h, SPADES) for h in hands_of(search, 500, seat)]) for seat in (0, 1, 3)
    )
    assert high - 1.5 > unheard > nil + 0.5
    match = play_cards(play(dealt("ihaleli", MIXED, FOUR), "bid 5", "pass", "pass", "pass", "trump H"), "AS")
    assert [longest_suit(hand) for hand in hands_of(search_in_turn(match), 500, 0)].count(HEARTS) > 250


def test_a_rival_that_drops_its_king_under_an_ace_is_thought_to_be_short_of_that_suit():
    match = play_cards(spades.bidden([3] * 4, "AH | KH | 2H"), "AH KH")
    read, unread = (
        np.mean([in_suit(hand, HEARTS).bit_count() for hand in hands_of(search_in_turn(match, is_usta=reads), 2000, 1)])
        for reads in (True, False)
    )
    assert read < unread - 0.3


@every_variant
def test_sampled_hands_fit_all_that_the_seat_knows_and_so_do_the_real_ones(game, seats, options):
    checked = 0
    for match in islice(random_play(Match(game, seats, options, seed=2)), 0, 500, 7):
        if match.turn and match.view(match.turn[0])["phase"] == "play":
            search, checked = search_in_turn(match), checked + 1
            known, (guess,), (truth,) = search.known[0], search.chain.worlds(1), true_world(match)
            piles, digit = np.flatnonzero(known.sizes), (1 << known.step) - 1
            assert guess.hands[piles].sum() == truth.hands[piles].sum() == known.live
            for world in (guess, truth):
                unsure = (world.hands - known.hands)[piles]
                assert not (unsure & known.lacks[piles] * digit).any()
                counts = unsure[:, None] >> np.arange(0, 4 * known.width, known.step) & digit
                assert counts.sum(axis=1).tolist() == [search.unseen.homes.count(pile) for pile in piles]
    assert checked > 15


def test_late_in_a_deal_a_world_is_little_like_the_last():
    """Else a search has fewer worlds than it counts, and drops good cards on errors that it takes to be small."""
    freshness = []
    for seed in range(6):
        match = Match("esli_koz_maca", seed=seed)
        cirak = Bot("esli_koz_maca", "cirak")
        while len(match.view(0)["tricks"]) < 8:
            match.play(match.turn[0], cirak.choose(match.view(match.turn[0])))
        hands = search_in_turn(match).chain.worlds(500)["hands"]
        near, far = (np.bitwise_count(hands[gap:] ^ hands[:-gap]).mean() for gap in (1, 50))
        freshness.append(near / far)
    assert np.mean(freshness) > 0.75
