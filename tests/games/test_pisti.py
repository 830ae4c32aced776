import json
from itertools import count

import pytest

from kahvehane import CHANCE, Match
from kahvehane.games.matching.pisti import deal_items
from tests.support.matches import deal_move, dealt, finish_deal, items, play, play_cards, random_play, refusal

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


def lone_card(lone, held, seats=2, answerer="", **options):
    """Seat 0 has cleared the table, and seat 1 has laid a card. The next seat holds `held`."""
    hands = ["5H", f"{lone} {answerer}", *[""] * (seats - 2)]
    hands[2 % seats] += f" {held}"
    sizes = [*[4] * seats, 4, 48 - 4 * seats]
    match = dealt("pisti", " | ".join([*hands, "5S 2H 3H 4H"]), sizes, seats=seats, bluff=True, **options)
    return play_cards(match, f"5H {lone}")


@pytest.mark.parametrize(
    ("lone", "card", "answer", "item", "pile"),
    [
        ("7C", "7D", "believe", (2, "pisti", 10), []),
        ("7C", "JD", "believe", (2, "pisti", 10), []),
        ("JC", "7D", "believe", (2, "jack_pisti", 20), []),
        ("7C", "7D", "check", (2, "proven", 20), []),
        ("JC", "JD", "check", (2, "jack_proven", 40), []),
        ("7C", "8D", "check", (1, "caught", 10), ["7C", "8D"]),
        ("7C", "JD", "check", (1, "caught", 10), []),
        ("JC", "8D", "check", (1, "jack_caught", 20), ["JC", "8D"]),
    ],
)
def test_the_seat_before_answers_a_claim_and_the_lone_card_sets_the_stake(lone, card, answer, item, pile):
    match, (side, code, points) = play(lone_card(lone, card, seats=4), f"claim {card}"), item
    assert (match.turn, match.legal(1), refusal(match, "play AS")) == ((1,), ["believe", "check"], "believe_or_check")
    assert (play(match, answer).turn, match.view(None)["pile"]) == ((3,), pile)
    assert items(finish_deal(match), side)[code] == points


def test_a_claim_needs_a_lone_card_and_a_table_that_allows_it():
    assert refusal(two_seats("7H | | 7S", bluff=True), "claim 7H") == "no_claim"
    assert refusal(play_cards(two_seats("7H 8H | 8D | 7S"), "7H 8D"), "claim 8H") == "not_now"
    assert refusal(lone_card("7C", "7D"), "check") == "not_now"


@pytest.mark.parametrize("seats", [2, 4])
def test_no_other_viewer_can_tell_a_true_claim_from_a_false_one_until_the_deal_is_scored(seats):
    claimant, options = 2 % seats, {"partners": seats == 4}
    true, false = (play(lone_card("7C", "7D TD", seats, **options), f"claim {card}") for card in ("7D", "TD"))
    others = [viewer for viewer in (*range(seats), None) if viewer != claimant]
    for answer in ((), ("believe",)):
        play(true, *answer), play(false, *answer)
        assert [json.dumps(true.view(each)) for each in others] == [json.dumps(false.view(each)) for each in others]
        assert [true.show(each) for each in others] == [false.show(each) for each in others]
        assert last_play(false)["card"] is None
        assert false.view(claimant)["plays"][-1]["card"] == "TD"
    assert [false.view(viewer)["points"][0] for viewer in (claimant, None)] == [13, 10]
    assert finish_deal(false).view(None)["plays"][2]["card"] == "TD"
    assert items(false, 0)["ten_of_diamonds"] == 3


def test_a_deal_is_scored_from_whole_numbers():
    counts = {"aces": 2, "ten_of_diamonds": 1, "pisti": 2, "jack_proven": 1, "caught": 0, "most_cards": 30}
    points = {item.code: item.points for item in deal_items(counts, jack_pisti=20)}
    assert points == {"aces": 2, "ten_of_diamonds": 3, "pisti": 20, "jack_proven": 40, "most_cards": 3}
