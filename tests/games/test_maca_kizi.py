import pytest

from kahvehane import Match
from tests.support.matches import dealt, finish_deal, play, play_cards, random_play, refusal
from tests.support.tricks import FOUR, MIXED, batch_refusal, cards_allowed, who_sees

GIFTS = ("AS TS 6S", "KS 9S 5S", "QS 8S 4S", "JS 7S 3S")


def passes(cards):
    return [f"pass {card}" for card in cards.split()]


def passed(hands=MIXED, gifts=GIFTS, **options):
    return play(dealt("maca_kizi", hands, FOUR, **options), *passes(" ".join(gifts)))


def test_all_four_choose_at_once_and_see_what_they_get_only_when_all_have_chosen():
    match = dealt("maca_kizi", MIXED, FOUR)
    for seat in (2, 0, 1):
        match.play_batch(seat, passes(GIFTS[seat]))
    assert (match.turn, who_sees(match, "AS"), refusal(match, "pass QS")) == ((3,), {0}, "not_in_hand")
    play(match, *passes(GIFTS[3]))
    assert (who_sees(match, "AS"), match.view(1)["received"]) == ({0, 1}, ["AS", "TS", "6S"])


def test_no_batch_can_peek_at_the_cards_received():
    match = play(dealt("maca_kizi", MIXED, FOUR), *passes(" ".join(GIFTS[:3])))
    codes = [batch_refusal(match, 3, [*passes(GIFTS[3]), f"play {card}"]) for card in ("QS", "AS", "2C")]
    assert codes == ["bad_batch"] * 3


@pytest.mark.parametrize(("hold", "cycle"), [(False, [1, 3, 2, 1, 3]), (True, [1, 3, 2, 0, 1])])
def test_the_direction_of_the_pass_goes_round(hold, cycle):
    match = Match("maca_kizi", options={"hold": hold, "target": 200, "deals": 5}, seed=1)
    ways = {len(now.sheet.rows): now.view(None)["pass_to"] for now in random_play(match) if now.turn}
    assert list(ways.values()) == cycle


def test_the_two_of_clubs_leads():
    match = passed()
    assert (match.turn, cards_allowed(match), refusal(match, "play AC")) == ((3,), "2C", "must_open")


def test_a_clean_first_trick_takes_no_penalty_card_from_a_hand_that_has_another():
    gifts = ("AS KS JS", "AH KH QH", "AD KD QD", "AC KC QC")
    match = play_cards(passed("", gifts, clean_first=True), "2C AC")
    assert (cards_allowed(match), refusal(match, "play 2H")) == ("AS KS JS", "clean_first")
    assert len(play_cards(passed("", gifts), "2C AC").legal(1)) == 13


def test_must_break_bars_a_heart_lead_but_not_the_queen():
    match = play_cards(passed(must_break=True), "2C KC QC JC")
    assert refusal(match, "play JH") == "not_broken"
    assert "JH" in cards_allowed(play_cards(passed(), "2C KC QC JC"))


@pytest.mark.parametrize(("moon", "scores"), [("add", (0, 26, 26, 26)), ("subtract", (-26, 0, 0, 0))])
def test_a_seat_that_takes_all_twenty_six_shoots_the_moon_and_the_lowest_total_wins(moon, scores):
    hands = "2H 3H 4H AC KC QC JC TC 9C 8C 7C 6C 5C | | | 2C 3C 4C"
    match = passed(hands, ("2H 3H 4H", "2S 3S 4S", "5H 6H 7H", "2C 3C 4C"), moon=moon, deals=1)
    assert (finish_deal(match).scores, match.winners) == (scores, (0,))
