"""The hands that the trick bots sample honour all that their seat knows, and lean towards what it suspects."""

import random
from collections import Counter
from itertools import islice

import numpy as np

from kahvehane import Match
from kahvehane.bots.tricks.counts import HEARTS, LENGTH, SPADES, in_suit, likely_tricks, longest_suit, meld_points
from kahvehane.bots.tricks.guess import Guess
from kahvehane.games.tricks.masks import FULL
from tests.games import test_esli_koz_maca as spades
from tests.games.test_ihaleli import esli
from tests.games.test_koz_maca import bidden
from tests.games.test_maca_kizi import passed
from tests.games.test_uc_bes_sekiz import second_deal
from tests.support.matches import dealt, play, play_cards, random_play
from tests.support.trick_bots import PLAYERS, every_variant, player_in_turn
from tests.support.tricks import FOUR, MIXED


def known_to(match, seat):
    """Whether or not it is in turn."""
    return PLAYERS[match.game.id]({**match.view(seat), "legal": ["play"]}).known


def worlds_of(player, count):
    return Guess(player, random.Random(0)).worlds(count)


def always_held(known, seat):
    rng, cards = random.Random(0), FULL.all
    for _ in range(30):
        cards &= known.deal(rng)[seat]
    return FULL.cards_of(cards)


def test_a_seat_knows_of_voids_and_of_failures_to_beat():
    known = known_to(play_cards(bidden(), "3H QH 6S 2H KS AS"), 0)
    assert known.lacks[2] & known.unseen & FULL.suit["H"] == known.unseen & FULL.suit["H"]
    assert FULL.cards_of(known_to(play_cards(bidden(), "TD 4D"), 2).lacks[1]) == ["AD", "KD", "QD", "JD"]


def test_cards_passed_stay_with_the_seat_that_got_them():
    assert always_held(known_to(passed(), 0), 1) == ["AS", "TS", "6S"]


def test_the_open_hand_is_where_it_lies():
    match = play(esli(), "trump S")
    assert always_held(known_to(match, 1), 2) == match.view(2)["hand"]


def test_a_trade_tells_where_a_card_is_and_that_its_taker_has_none_above_the_one_returned():
    known = known_to(play(second_deal("2H | QH 3H | AH KH"), "give 2H", "return QH"), 0)
    assert always_held(known, 1) == ["2H"]
    assert FULL.cards_of(known.lacks[1] & known.unseen) == ["AH", "KH"]


def test_a_sampled_pinik_hand_has_the_melds_shown_and_no_others():
    for seed in range(10):
        match = play(Match("pinik", seed=seed), "bid 550", "pass", "pass", "pass", "trump H")
        shown = [sum(meld["points"] for meld in melds) for melds in match.view(0)["melds"]]
        worlds = worlds_of(player_in_turn(match), 50)
        assert meld_points(worlds, HEARTS).tolist() == [shown] * 50
        assert len(np.unique(worlds, axis=0)) > 25


def test_sampled_hands_lean_towards_the_bids_and_the_trumps_named():
    worlds = worlds_of(player_in_turn(play(dealt("koz_maca", MIXED, FOUR), "bid 6", "bid 0")), 500)
    high, nil, _, unheard = likely_tricks(worlds, SPADES).mean(0)
    assert high - 1.5 > unheard > nil + 0.5
    match = play_cards(play(dealt("ihaleli", MIXED, FOUR), "bid 5", "pass", "pass", "pass", "trump H"), "AS")
    assert (longest_suit(worlds_of(player_in_turn(match), 500)[:, 0]) == HEARTS).mean() > 0.5


def test_three_hands_that_each_lack_a_suit_are_dealt_in_every_way_alike():
    player = player_in_turn(play(dealt("king", MIXED, FOUR), "choose el_almaz"))
    known, cards = player.known, FULL.masks_of([["KS"], ["AH"], ["AD"]])
    known.unseen, known.sure, known.sizes = sum(cards), [0] * 5, [0, 1, 1, 1, 0]
    known.lacks = [0, *cards, 0]
    ways = Counter(map(tuple, worlds_of(player, 2000).tolist()))
    assert len(ways) == 2
    assert min(ways.values()) > 850


def test_a_rival_that_drops_its_king_under_an_ace_is_thought_to_be_short_of_that_suit():
    guess = Guess(player_in_turn(play_cards(spades.bidden([3] * 4, "AH | KH | 2H"), "AH KH")), random.Random(0))
    before = LENGTH[in_suit(guess.worlds(1000)[:, 1], HEARTS)].mean()
    guess.read_the_play(2000)
    assert LENGTH[in_suit(guess.worlds(1000)[:, 1], HEARTS)].mean() < before - 0.3


@every_variant
def test_sampled_hands_fit_all_that_the_seat_knows_and_so_do_the_real_ones(game, seats, options):
    checked = 0
    for match in islice(random_play(Match(game, seats, options, seed=2)), 0, 500, 7):
        if match.turn and (view := match.view(match.turn[0]))["phase"] in ("play", "give", "bury"):
            player, checked = player_in_turn(match), checked + 1
            known, world = player.known, worlds_of(player, 1)[0].tolist()
            assert sum(world) == player.packed(known.pack.all & ~sum(known.played))
            for seat in range(seats):
                possible, sure = map(
                    known.pack.cards_of, (known.sure[seat] | known.unseen & ~known.lacks[seat], known.sure[seat])
                )
                for hand in (cards_in(player, world[seat]), match._state.cards.hand(seat)):
                    assert len(hand) == view["hand_sizes"][seat]
                    assert Counter(sure) <= Counter(hand) <= Counter(possible)
    assert checked > 15


def cards_in(player, pile):
    pack = player.known.pack
    most = 1 if pack is FULL else 7
    return [card for card in pack.copies for _ in range(pile // player.packed(pack.mask_of([card])) & most)]
