"""The hands that the trick bots sample honour all that their seat knows, and never rule out the truth."""

import random
from functools import partial
from itertools import islice

import pytest

from kahvehane import Match
from kahvehane.bots.tricks import ihaleli, maca_kizi, pinik, uc_bes_sekiz
from kahvehane.bots.tricks.playouts import Search
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks import esli_koz_maca, king, koz_maca
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.pinik_melds import meld_points
from tests.games.test_ihaleli import esli
from tests.games.test_koz_maca import bidden
from tests.games.test_maca_kizi import passed
from tests.games.test_uc_bes_sekiz import second_deal
from tests.support.matches import play, play_cards, random_play

KNOWLEDGE = {
    "koz_maca": lambda view: Knowledge(view, koz_maca.duty(view["options"])),
    "esli_koz_maca": lambda view: Knowledge(view, esli_koz_maca.duty),
    "king": lambda view: Knowledge(view, king.duty(view["contract"], view["options"])),
    "ihaleli": ihaleli.knowledge,
    "maca_kizi": maca_kizi.knowledge,
    "uc_bes_sekiz": uc_bes_sekiz.knowledge,
    "pinik": pinik.knowledge,
}


def known_to(match, seat):
    return KNOWLEDGE[match.game.id](match.view(seat))


def always_held(known, seat):
    rng, cards = random.Random(0), FULL.all
    for _ in range(30):
        cards &= known.deal(rng)[seat]
    return FULL.cards_of(cards)


def test_a_seat_knows_of_voids_and_of_failures_to_beat():
    assert known_to(play_cards(bidden(), "3H QH 6S 2H KS AS"), 0).lacks[2] & FULL.suit["H"] == FULL.suit["H"]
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
    match = play(Match("pinik", seed=1), "bid 550", "pass", "pass", "pass", "trump H")
    view = match.view(0)
    search = Search(pinik.knowledge(view), "kalfa", 1, random.Random(0))
    search.insist(partial(pinik.melds_unshown, view))
    shown = [sum(meld["points"] for meld in melds) for melds in view["melds"]]
    worlds = {tuple(search.sample()[:4]) for _ in range(20)}
    assert [[meld_points(hand, "H") for hand in world] for world in worlds] == [shown] * 20


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("koz_maca", 4, {"must_break": True}),
        ("ihaleli", 4, {"partners": True}),
        ("ihaleli", 3, {"must_break": True}),
        ("esli_koz_maca", 4, {}),
        ("king", 4, {"strict": True, "overtrump": True}),
        ("maca_kizi", 4, {"clean_first": True, "must_break": True}),
        ("uc_bes_sekiz", 3, {"must_beat": True}),
        ("pinik", 4, {}),
    ],
)
def test_sampled_hands_fit_all_that_the_seat_knows_and_so_do_the_real_ones(game, seats, options):
    rng, checked = random.Random(0), 0
    for match in islice(random_play(Match(game, seats, options, seed=2)), 0, 900, 3):
        if match.turn and (view := match.view(match.turn[0]))["phase"] in ("play", "give", "bury"):
            known, checked = KNOWLEDGE[game](view), checked + 1
            world = known.deal(rng)
            assert [cards.bit_count() for cards in world[:seats]] == view["hand_sizes"]
            assert sum(world) + sum(known.played) == known.pack.all
            for seat in range(seats):
                possible, sure = map(
                    known.pack.cards_of, (known.sure[seat] | known.unseen & ~known.lacks[seat], known.sure[seat])
                )
                for hand in (known.pack.cards_of(world[seat]), match._state.cards.hand(seat)):
                    assert set(sure) <= set(hand) <= set(possible)
    assert checked > 15
