import pytest

from kahvehane import CHANCE
from kahvehane.games.tricks.esli_koz_maca import score
from tests.support.matches import deal_move, dealt, finish_deal, play, play_cards, refusal
from tests.support.tricks import FOUR, MIXED, cards_allowed, who_sees


def bidden(bids, hands=MIXED, **options):
    return play(dealt("esli_koz_maca", hands, FOUR, blind_nil=False, **options), *(f"bid {bid}" for bid in bids))


def test_a_hand_is_hidden_from_its_own_seat_until_it_looks_or_bids_blind():
    match = dealt("esli_koz_maca", MIXED, FOUR)
    assert (match.legal(0), who_sees(match, "AS"), refusal(match, "bid 3")) == (
        ["look", "bid blind"],
        set(),
        "must_look",
    )
    assert (who_sees(play(match, "look"), "AS"), who_sees(match, "KS")) == ({0}, set())
    assert refusal(match, "bid blind") == "not_now"
    assert who_sees(play(match, "bid 3", "bid blind"), "KS") == {1}
    assert match.view(None)["blind"] == [False, True, False, False]


def test_partners_bid_thirteen_at_most_between_them():
    match = bidden([9, 13])
    assert (match.legal(2)[-1], refusal(match, "bid 5")) == ("bid 4", "bad_bid")


def test_spades_are_not_led_unbroken_and_nobody_need_beat_or_trump():
    match = bidden([3] * 4)
    assert refusal(match, "play AS") == "not_broken"
    assert cards_allowed(play_cards(match, "JH")) == "AH TH 6H 2H"
    match = bidden([3] * 4, "AH | AS 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC")
    assert len(play_cards(match, "AH").legal(1)) == 13


@pytest.mark.parametrize(
    ("bids", "taken", "blind", "bags", "after"),
    [
        ((4, 3), (2, 3), False, 9, (-70, 9)),
        ((2, 2), (3, 3), False, 0, (42, 2)),
        ((2, 2), (3, 3), False, 9, (-58, 1)),
        ((0, 4), (0, 3), False, 0, (60, 0)),
        ((0, 4), (1, 3), True, 0, (-160, 0)),
        ((0, 0), (0, 12), False, 9, (-188, 1)),
    ],
)
def test_a_side_scores_its_contract_its_bags_and_each_nil(bids, taken, blind, bags, after):
    cell, left = score((0, 1), bids, (blind, False), taken, bags, {"nil": 100, "bags": True})
    assert (sum(item.points for item in cell), left) == after


def test_bags_carry_over_unless_the_table_plays_without():
    for bags, total in ((True, -158), (False, 42)):
        match = finish_deal(bidden([1] * 4, "", bags=bags))
        match.play(CHANCE, deal_move("", FOUR))
        assert finish_deal(play(match, *["bid 1"] * 4)).scores[0] == total + 20


@pytest.mark.parametrize(("options", "winners"), [({}, ()), ({"target": 130}, (0, 2)), ({"floor": -130}, (0, 2))])
def test_the_target_or_the_floor_ends_the_match(options, winners):
    match = finish_deal(bidden([12, 7, 1, 6], "", **options))
    assert (match.scores, match.winners) == ((130, -130, 130, -130), winners)


def test_the_sheet_says_whose_nil_it_was():
    cell, _ = score((0, 2), (4, 3, 0, 3), (False,) * 4, (4, 5, 0, 4), 0, {"nil": 100, "bags": True})
    assert [(item.code, item.seat) for item in cell] == [("bid_made", None), ("nil_made", 2)]
