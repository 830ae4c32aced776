from itertools import pairwise

from kahvehane import CHANCE, Match
from kahvehane.games.matching.dost_kazigi import SIZES
from tests.support.matches import deal_move, dealt, finish_deal, items, play_cards, random_play


def kazik(piles, cards="", **options):
    return play_cards(dealt("dost_kazigi", piles, SIZES, **options), cards)


def test_a_card_takes_every_open_card_of_its_rank_to_the_next_seat():
    view = kazik("QH | | | | QS 5D QD 9C", "QH").view(None)
    assert (view["piles"][1], view["open_cards"]) == (["QS", "QD", "QH"], ["5D", "9C"])
    assert (view["on_top"], view["penalties"], view["scores"]) == ([0, 3, 0, 0], [0, 30, 0, 0], [0] * 4)


def test_only_the_top_discard_matches_and_the_one_under_it_is_then_live_again():
    match = kazik("2H 8D | 8H | 2D | 2C | 4C 5C 6C 7C", "2H 8H 2D 2C")
    assert match.view(None)["piles"][0] == ["2D", "2C"]
    view = play_cards(match, "8D").view(None)
    assert (view["piles"][1], view["discards"]) == (["8H", "8D"], ["2H"])


def test_a_card_joins_a_rivals_pile_and_its_owner_passes_them_all_on():
    match = kazik("3H 8C | 2D 3C | 3D | 9D | 3S 5C 6C 7C", "3H 2D 3D")
    assert match.view(None)["penalties"] == [0, 90, 0, 0]
    assert play_cards(match, "9D 8C 3C").view(None)["penalties"] == [0, 0, 120, 0]


def test_the_top_discard_comes_before_a_rivals_pile():
    match = kazik("7H 9H | 9D 7C | 7D 7S | 2C 2D | 4C 5C 6C 8C", "7H 9D 7D 2C 9H 7C")
    assert match.view(None)["discards"][-1] == "7C"
    view = play_cards(match, "7S").view(None)
    assert view["plays"][-1] == {"seat": 2, "card": "7S", "victim": 3, "loaded": ["7C", "7S"]}


def test_empty_hands_get_four_more_from_the_dealers_next_seat_on():
    match = kazik("| | | | | 2C 3C 4C 5C 6C")
    for _ in range(16):
        match.play(match.turn[0], match.legal(match.turn[0])[0])
    assert (match.view(0)["hand"], match.view(0)["stock"]) == (["5C", "4C", "3C", "2C"], 16)
    assert "6C" in match.view(1)["hand"]


def test_the_sheet_itemises_each_pile_and_the_two_lowest_win():
    *_, match = random_play(Match("dost_kazigi", options={"deals": 1}, seed=3))
    view = match.view(None)
    for seat, pile in enumerate(view["piles"]):
        ranks = [card[0] for card in pile]
        assert items(match, seat).get("threes", 0) == 30 * ranks.count("3")
        assert items(match, seat).get("jacks", 0) == 20 * ranks.count("J")
    assert [match.scores[seat] for seat in view["places"]] == sorted(view["penalties"])
    assert match.winners == tuple(sorted(view["places"][:2]))


def test_equal_totals_are_placed_by_the_last_deal_and_then_by_seat():
    one = finish_deal(kazik("", deals=1))
    assert one.view(None)["places"] == sorted(range(4), key=lambda seat: (one.scores[seat], seat))
    for seed in range(2000):
        *_, match = random_play(Match("dost_kazigi", options={"deals": 3}, seed=seed), seed)
        places, last = match.view(None)["places"], match.view(None)["penalties"]
        tied = [(one, other) for one, other in pairwise(places) if match.scores[one] == match.scores[other]]
        if any(one > other for one, other in tied):
            break
    assert any(one > other and last[one] < last[other] for one, other in tied)


def test_a_new_deal_clears_the_table_and_passes_on():
    match = finish_deal(kazik(""))
    match.play(CHANCE, deal_move("", SIZES))
    view = match.view(None)
    assert (view["piles"], view["plays"], view["dealer"], view["turn"]) == ([[]] * 4, [], 0, [1])
