import pytest

from kahvehane import CHANCE
from kahvehane.games.tricks.uc_bes_sekiz import trades_due
from tests.support.matches import deal_move, dealt, finish_deal, play, play_cards, refusal
from tests.support.tricks import THREE, cards_allowed, who_sees

BURIAL = ("bury 6C", "bury 7C", "bury 8C", "bury 9C")


def second_deal(hands="2H | AH 3H"):
    """Seat 0 took all sixteen, so it gives three cards to seat 1 and then eight to seat 2."""
    match = finish_deal(play(dealt("uc_bes_sekiz", "", THREE), "trump S"))
    match.play(CHANCE, deal_move(hands, THREE))
    return match


def test_the_dealer_names_trumps_buries_and_only_then_takes_the_kitty():
    match = play(dealt("uc_bes_sekiz", "", THREE), "trump S", *BURIAL[:3])
    assert (match.turn, match.view(None)["targets"], who_sees(match, "2C")) == ((2,), [5, 3, 8], set())
    assert (play(match, BURIAL[3]).turn, who_sees(match, "2C"), who_sees(match, "6C")) == ((0,), {2}, {2})


def test_with_kitty_first_a_kitty_card_may_be_buried():
    assert "bury 2C" in play(dealt("uc_bes_sekiz", "", THREE, kitty_first=True), "trump S").legal(2)


def test_each_scores_tricks_less_target_and_twelve_may_knock_out():
    assert second_deal().scores == (11, -3, -8)
    assert finish_deal(dealt("uc_bes_sekiz", "", THREE, knockout=True)).winners == (0,)


def test_a_card_given_brings_back_the_highest_of_its_suit_and_only_the_traders_see_either():
    match = play(second_deal(), "give 2H")
    assert (match.legal(1), refusal(match, "return 3H")) == (["return AH"], "must_return_highest")
    play(match, "return AH")
    assert (who_sees(match, "2H"), who_sees(match, "AH")) == ({0, 1}, {0, 1})
    assert match.view(2)["trades"][0] == {"giver": 0, "taker": 1, "given": None, "returned": None}
    assert play(match, "give AH").legal(1) == ["return AH"]


@pytest.mark.parametrize(
    ("margins", "pairs"),
    [([0, 0, 0], []), ([1, 2, -3], [(1, 2), (1, 2), (0, 2)]), ([-1, -1, 2], [(2, 1), (2, 0)])],
)
def test_the_higher_new_target_trades_first(margins, pairs):
    assert [(trade["giver"], trade["taker"]) for trade in trades_due(margins, [3, 8, 5])] == pairs


@pytest.mark.parametrize(
    ("options", "following", "without"),
    [({}, 10, 16), ({"must_beat": True}, 1, 16), ({"must_trump": True}, 10, 6)],
)
def test_beating_and_trumping_are_duties_only_by_option(options, following, without):
    def after(lead):
        hands = "JH 2S AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S KH QH | AH"
        return play_cards(play(dealt("uc_bes_sekiz", hands, THREE, **options), "trump D", *BURIAL), lead)

    assert [len(cards_allowed(after(lead)).split()) for lead in ("JH", "2S")] == [following, without]
