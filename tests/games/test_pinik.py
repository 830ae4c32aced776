import pytest

from kahvehane.games.tricks.masks import PINOCHLE
from kahvehane.games.tricks.pinik_melds import meld_cards, meld_points, melds
from tests.support.matches import dealt, finish_deal, items, play, play_cards, refusal
from tests.support.tricks import cards_allowed, who_sees

EVEN = " | ".join([" ".join(PINOCHLE.copies)] * 4)
"""One of every card each."""


def deal(hands=EVEN, **options):
    return dealt("pinik", hands, [20] * 4, PINOCHLE.cards, **options)


def contracted(hands=EVEN, bid=550, trump="S", **options):
    return play(deal(hands, **options), f"bid {bid}", "pass", "pass", "pass", f"trump {trump}")


def test_the_first_bid_is_free_and_later_ones_raise_by_fifty_at_most():
    match = deal()
    assert (match.legal(0)[1], match.legal(0)[-1], refusal(match, "bid 555")) == ("bid 550", "bid 3000", "bad_bid")
    assert play(match, "bid 700").legal(1) == ["pass", *(f"bid {bid}" for bid in range(710, 760, 10))]
    assert play(match, "pass", "bid 710", "pass", "bid 720").turn == (2,)
    assert play(deal(), "bid 3000").legal(1) == ["pass"]


def test_four_passes_score_nothing_and_show_nothing_unless_the_dealer_must_bid():
    match = play(deal(""), *["pass"] * 4)
    assert (match.scores, len(match.sheet.rows), who_sees(match, "KS")) == ((0,) * 4, 1, {0})
    assert refusal(play(deal(dealer_bids=True), *["pass"] * 3), "pass") == "must_bid"


@pytest.mark.parametrize(
    ("cards", "points", "shown"),
    [
        ("AH TH KH QH JH KH", 150, 5),
        ("AH TH KH QH JH KH QH", 190, 7),
        ("AH TH KH QH JH AH TH KH QH JH", 1500, 10),
        ("AS TS KS QS JS JD", 60, 3),
        ("QS QS JD JD JD", 300, 4),
        ("KS QS KH QH KD QD KC QC", 240, 8),
        ("TS TH TD TC AS AS AS AS", 0, 0),
    ],
)
def test_melds_overlap_but_for_a_run_and_its_marriage(cards, points, shown):
    hand = PINOCHLE.mask_of(cards.split())
    assert (meld_points(hand, "H"), len(meld_cards(melds(hand, "H")))) == (points, shown)


def test_melds_are_public_once_trumps_are_named_and_the_rest_of_a_hand_is_not():
    match = play(deal(""), "bid 550", "pass", "pass", "pass")
    assert who_sees(match, "KH") == {1}
    play(match, "trump S")
    assert [who_sees(match, card) for card in ("KH", "AH", "AS")] == [{0, 1, 2, 3, None}, {1}, {0, 1, 2, 3, None}]


def test_the_ten_beats_the_king_and_of_twins_the_first_wins():
    assert play_cards(contracted(), "KH TH TH QH").turn == (1,)


def test_twins_are_one_move_and_a_seat_that_cannot_follow_must_trump():
    match = contracted("")
    assert cards_allowed(match) == "AS TS KS QS JS"
    match = play_cards(contracted("AC | AH AD", trump="D"), "AC")
    assert (cards_allowed(match), refusal(match, "play AH")) == ("AD", "must_trump")


def test_the_contract_side_writes_its_result_or_minus_its_bid_and_the_other_keeps_its_melds():
    match = finish_deal(contracted("", deals=1))
    assert items(match, 0) == {"run": 3000, "marriage": 80, "cards": 480, "last_trick": 20}
    assert (match.scores[:2], match.winners) == ((3580, 160), (0, 2))
    assert finish_deal(contracted("", trump="H")).scores[:2] == (-550, 3580)


def test_batti_is_called_once_melds_and_every_remaining_trick_cannot_make_the_bid():
    assert [contracted("", bid, "H").view(None)["sunk"] for bid in (660, 670)] == [False, True]


def test_a_bidder_is_told_the_melds_that_each_trump_would_then_give_it():
    auction = deal("")
    for trump, foreseen in auction.staging(0).items():
        assert foreseen == contracted("", trump=trump).view(0)["melds"][0]
    assert (len(auction.staging(0)), auction.staging(1), contracted("").staging(0)) == (4, None, None)


def test_the_sheet_says_which_partner_melded():
    cell = finish_deal(contracted("", deals=1)).sheet.rows[0][0]
    assert {item.code: item.seat for item in cell} == {"run": 0, "marriage": 2, "cards": None, "last_trick": None}
