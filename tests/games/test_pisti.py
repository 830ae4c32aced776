from itertools import count

import pytest

from kahvehane import CHANCE, Match
from tests.support.matches import deal_move, dealt, finish_deal, items, play_cards, random_play, refusal

TWO = [4, 4, 4, 40]
FOUR = [4, 4, 4, 4, 4, 32]


def two_seats(piles, **options):
    return dealt("pisti", piles, TWO, seats=2, **options)


def last_play(match):
    return match.view(None)["plays"][-1]


def test_the_same_rank_captures_the_pile_and_the_first_capture_is_no_pisti():
    match = play_cards(two_seats("7H | | 7S 2H 3H 4H"), "7H")
    assert last_play(match) == {"seat": 0, "card": "7H", "captured": 5, "pisti": 0}


def test_a_lone_card_taken_by_its_rank_is_a_pisti_but_not_by_a_jack():
    match = play_cards(two_seats("7H 5D JD | 5C 6C | 7S"), "7H 5C 5D")
    assert last_play(match)["pisti"] == 10
    assert last_play(play_cards(match, "6C JD")) == {"seat": 0, "card": "JD", "captured": 2, "pisti": 0}


@pytest.mark.parametrize("points", [10, 20])
def test_a_jack_stays_on_an_empty_table_and_a_jack_on_it_scores_the_option(points):
    match = play_cards(two_seats("7H JD | JC | 7S", jack_pisti=points), "7H JC")
    assert match.view(None)["pile"] == ["JC"]
    assert items(finish_deal(play_cards(match, "JD")), 0)["jack_pisti"] == points


def test_jacks_turned_up_go_under_the_pile_and_four_are_no_deal():
    view = two_seats("| | JS JH 9D 2C").view(None)
    assert (view["pile"], view["face_down"], view["turned_up"]) == (["9D"], 3, ["JS", "JH", "9D"])
    assert refusal(Match("pisti", 2, manual_chance=True), deal_move("| | JS JH JD JC", TWO)) == "bad_chance"


def test_the_closed_cards_and_their_points_show_only_to_the_seat_that_took_them():
    match = play_cards(dealt("pisti", "7H | | | | 7S TD 2C AH", FOUR, partners=True), "7H")
    assert (match.view(0)["closed_cards"], match.view(0)["points"]) == (["TD", "2C", "AH"], [6, 0])
    for viewer in (1, 2, None):
        assert (match.view(viewer)["closed_cards"], match.view(viewer)["points"]) == ([], [0, 0])
    assert finish_deal(match).view(None)["closed_cards"] == ["TD", "2C", "AH"]


def test_new_hands_come_off_the_stock_from_the_seat_after_the_dealer():
    match = two_seats("2S 3S 4S 5S | 6S 7S 8S 9S | TS | AH KH QH JH AD KD QD JD")
    play_cards(match, "2S 6S 3S 7S 4S 8S 5S 9S")
    assert [match.view(seat)["hand"] for seat in (0, 1)] == [["AH", "KH", "QH", "JH"], ["AD", "KD", "QD", "JD"]]


def first_deals(seats, **options):
    for seed in count():
        match = Match("pisti", seats, options, manual_chance=True)
        yield next(moment for moment in random_play(match, seed) if moment.sheet.rows)


def test_the_cards_are_worth_thirteen_and_the_most_cards_three_unless_shared():
    for _, match in zip(range(150), first_deals(2), strict=False):
        cells, captured = [items(match, side) for side in (0, 1)], match.view(None)["captured"]
        assert (
            sum(points for cell in cells for code, points in cell.items() if code[-5:] not in ("pisti", "cards")) == 13
        )
        assert [cell.get("most_cards", 0) for cell in cells] == [3 * (cards > 26) for cards in captured]


def test_the_last_card_earns_no_pisti_at_a_table_that_says_so():
    match = next(match for match in first_deals(4) if last_play(match)["pisti"])
    without = Match("pisti", options={"last_pisti": False}, manual_chance=True)
    without.restore(match.record()["moves"])
    assert without.scores == (*match.scores[:3], match.scores[3] - last_play(match)["pisti"])


def test_a_tie_at_the_target_brings_one_deciding_deal():
    match = next(match for match in first_deals(4, target=1) if match.scores.count(max(match.scores)) > 1)
    assert not match.over
    match.play(CHANCE, deal_move("", FOUR))
    assert match.turn == (1,)
    assert finish_deal(match).winners == tuple(seat for seat in range(4) if match.scores[seat] == max(match.scores))
