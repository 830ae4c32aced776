import pytest

from kahvehane import CHANCE
from kahvehane.games.tricks.koz_maca import score
from tests.support.matches import deal_move, dealt, finish_deal, play, play_cards, refusal

SIZES = [13] * 4
HANDS = """TH 3H 2S 3S AD KD QD JD TD 9D 8D 7D 6D | AH QH 4H 4S 5S 5D 4D AC KC QC JC TC 9C
    | 9S KS 6S 7S 8S 3D 2D 8C 7C 6C 5C 4C 3C | AS QS JS TS KH JH 9H 8H 7H 6H 5H 2H 2C"""


def bidden(bids=(3, 3, 3, 3), hands=HANDS, **options):
    return play(dealt("koz_maca", hands, SIZES, **options), *(f"bid {bid}" for bid in bids))


def test_each_seat_bids_once_from_the_dealers_right_and_that_seat_leads():
    match = dealt("koz_maca", HANDS, SIZES)
    assert match.legal(0) == [f"bid {bid}" for bid in range(14)]
    assert [refusal(match, move) for move in ("bid 14", "play TH", "pass")] == ["malformed", "not_now", "malformed"]
    play(match, "bid 13", "bid 0", "bid 0", "bid 13")
    assert (match.turn, match.view(None)["bids"]) == ((0,), [13, 0, 0, 13])


def test_you_must_follow_suit_and_beat_the_trick_if_you_can():
    match = play_cards(bidden(), "TH")
    assert match.legal(1) == ["play AH", "play QH"]
    assert [refusal(match, f"play {card}") for card in ("4H", "4S", "KH")] == [
        "must_beat",
        "must_follow",
        "not_in_hand",
    ]


def test_without_the_suit_you_must_trump_and_then_any_card_of_the_suit_will_do():
    match = play_cards(bidden(), "TH QH")
    assert refusal(match, "play 3D") == "must_trump"
    assert len(play_cards(match, "6S").legal(3)) == 8
    assert play_cards(match, "2H").turn == (2,)


def test_a_spade_that_is_led_must_be_beaten_too():
    assert play_cards(bidden(), "2S 5S KS").legal(3) == ["play AS"]


def test_a_seat_that_cannot_follow_must_overtrump_if_it_can():
    match = play_cards(bidden(), "TH QH KS 2H 2D")
    assert play_cards(match, "TS AD 4D").view(None)["taken"] == [0, 0, 1, 1]
    assert play_cards(match, "2C 2S 9C").legal(2) == [f"play {rank}C" for rank in "876543"]


def test_must_break_bars_a_spade_lead_until_a_spade_has_been_played():
    match = bidden(must_break=True)
    assert refusal(match, "play 2S") == "not_broken"
    assert "play KS" in play_cards(match, "TH QH 6S 2H").legal(2)
    assert len(bidden(hands="", must_break=True).legal(0)) == 13


@pytest.mark.parametrize(
    ("bid", "taken", "overshoot", "points"),
    [
        (4, 3, 3, -40),
        (4, 4, 3, 40),
        (4, 6, 3, 42),
        (4, 7, 3, -40),
        (4, 5, 1, -40),
        (1, 13, 0, 22),
        (0, 0, 3, 50),
        (0, 5, 0, -50),
    ],
)
def test_a_bid_scores_by_the_tricks_taken(bid, taken, overshoot, points):
    assert sum(item.points for item in score(bid, taken, {"overshoot": overshoot, "nil": 50})) == points


def test_batti_is_called_as_soon_as_it_is_sure():
    match = bidden((13, 1, 0, 12))
    assert match.view(None)["sunk"] == [False] * 4
    assert play_cards(match, "TH QH 6S 2H").view(None)["sunk"] == [True, False, True, False]


def test_the_deal_passes_on_and_tied_seats_all_win():
    match = finish_deal(bidden((1, 0, 0, 1), hands="", deals=2))
    assert (match.scores, match.over) == ((-10, 50, 50, -10), False)
    match.play(CHANCE, deal_move("", SIZES))
    assert (match.turn, match.view(None)["dealer"]) == ((1,), 0)
    assert finish_deal(match).winners == (1, 2)
