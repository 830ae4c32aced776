import pytest

from kahvehane import CHANCE, Match
from kahvehane.games.tricks.ihaleli import score
from tests.support.matches import deal_move, dealt, finish_deal, play, play_cards, refusal
from tests.support.tricks import FOUR, MIXED, THREE, batch_refusal, cards_allowed, who_sees


def esli():
    return play(dealt("ihaleli", MIXED, FOUR, partners=True), "bid 8", "pass", "pass", "pass")


def gommeli(**options):
    """The kitty is the 5, 4, 3 and 2 of clubs."""
    return play(dealt("ihaleli", "", THREE, seats=3, **options), "bid 16", "pass", "pass", "trump S")


def test_each_seat_speaks_once_and_must_top_the_last_bid():
    match = play(dealt("ihaleli", MIXED, FOUR), "bid 5", "pass", "bid 12")
    assert match.legal(3) == ["pass", "bid 13"]
    assert [refusal(match, move) for move in ("bid 12", "bid x", "trump S")] == ["bad_bid", "malformed", "not_now"]
    assert play(match, "pass", "trump H").turn == (2,)


@pytest.mark.parametrize(
    ("options", "least", "forced"), [({}, 4, 4), ({"min_bid": 5}, 5, 4), ({"partners": True}, 8, 7)]
)
def test_when_all_pass_the_first_speaker_is_the_bidder(options, least, forced):
    match = dealt("ihaleli", MIXED, FOUR, **options)
    assert match.legal(0)[1] == f"bid {least}"
    view = play(match, *["pass"] * 4).view(None)
    assert (view["phase"], view["bidder"], view["contract"]) == ("trump", 0, forced)


def test_an_auction_in_rounds_skips_those_who_have_passed():
    match = play(dealt("ihaleli", MIXED, FOUR, auction="rounds"), "bid 4", "pass", "bid 5", "pass", "bid 6")
    assert match.turn == (2,)
    assert play(match, "pass").legal(0)[0] == "trump S"


def test_the_bidder_moves_the_open_hand_which_must_beat_even_the_bidders_card():
    match = esli()
    assert match.player_of(2) == 2
    play_cards(play(match, "trump S"), "4D 7D")
    assert ([match.player_of(seat) for seat in range(4)], cards_allowed(match)) == ([0, 1, 0, 3], "AD TD")
    assert finish_deal(match).player_of(2) == 2


def test_all_see_the_open_hand_once_trumps_are_named_and_its_seat_sees_the_bidders():
    match = esli()
    assert (who_sees(match, "QS"), who_sees(match, "AS")) == ({2}, {0})
    play(match, "trump S")
    assert [who_sees(match, card) for card in ("QS", "AS", "KS")] == [{0, 1, 2, 3, None}, {0, 2}, {1}]


def test_only_the_bidder_sees_the_kitty_and_what_is_buried():
    match = gommeli()
    assert (len(match.view(0)["hand"]), who_sees(match, "2C")) == (20, {0})
    finish_deal(play(match, "bury 2C", "bury AS", "bury 3C", "bury 4C"))
    assert (who_sees(match, "2C"), who_sees(match, "AS"), sum(match.view(None)["taken"])) == ({0}, {0}, 16)


def test_in_kanli_the_kitty_comes_only_with_the_fourth_card_buried_and_no_batch_can_peek_at_it():
    match, burial = gommeli(bury_first=True), ["bury 2S", "bury 3S", "bury 4S", "bury 5S"]
    assert (who_sees(match, "2C"), refusal(match, "bury 2C")) == (set(), "not_in_hand")
    assert [batch_refusal(match, 0, [*burial, f"play {card}"]) for card in ("2C", "AC")] == ["bad_batch"] * 2
    match.play_batch(0, burial)
    assert (who_sees(match, "2C"), match.turn) == ({0}, (0,))


def test_partners_need_four_seats():
    with pytest.raises(ValueError, match="needs 4 seats"):
        Match("ihaleli", 3, {"partners": True})


@pytest.mark.parametrize(
    ("is_bidder", "taken", "partners", "points"),
    [
        (True, 10, False, (10, 82)),
        (True, 7, False, (-8, -80)),
        (False, 1, False, (1, 10)),
        (False, 0, False, (-8, -80)),
        (False, 1, True, (-8, -80)),
        (False, 2, True, (2, 20)),
    ],
)
def test_a_side_scores_by_its_tricks_and_a_bid_of_eight(is_bidder, taken, partners, points):
    cells = (score(is_bidder, 8, taken, {"scoring": way, "partners": partners}) for way in ("tricks", "tens"))
    assert tuple(sum(item.points for item in cell) for cell in cells) == points


def test_batti_is_called_as_soon_as_it_is_sure():
    match = play(dealt("ihaleli", MIXED, FOUR), "bid 13", "pass", "pass", "pass", "trump S")
    assert play_cards(match, "JH AH 5H").view(None)["sunk"] == [False] * 4
    assert play_cards(match, "4H").view(None)["sunk"] == [True, False, False, False]


def test_a_target_ends_the_match_early():
    match = finish_deal(play(dealt("ihaleli", "", FOUR, target=14), "bid 5"))
    assert (match.scores, match.over) == ((13, -5, -5, -5), False)
    match.play(CHANCE, deal_move("", FOUR))
    assert finish_deal(match).winners == (0,)
