"""Seri diz, and what the sheet and the view tell a rack table."""

import pytest

from kahvehane import GAMES
from tests.support.matches import play
from tests.support.melds import ALL_MELDS, fifty_one, okey, yuzbir


def sorted_rack(match, seat=0):
    return GAMES[match.game.id].helps["melds"](match.view(seat))


@pytest.mark.parametrize(
    ("match", "spare"),
    [
        (yuzbir(ALL_MELDS), "K10"),
        (yuzbir(ALL_MELDS.replace("K10", "R6")), "R6"),
        (fifty_one("2S 3S 4S JH QH KH AH JD QD KD AD JC QC KC AC"), "JC"),
        (okey("R1 R2 R3 Y1 Y2 Y3 K7 B7 Y7 R7 B9 B10 B11 B12 R6"), "R6"),
    ],
)
def test_a_hand_that_can_finish_is_sorted_into_its_dearest_finish(match, spare):
    assert sorted_rack(match)[-1] == [spare]


def test_a_finish_that_falls_short_of_the_threshold_gives_way_to_the_most_points():
    hand = "2S 3S 4S 5S 2H 3H 4H 5H 2D 3D JK JC QC KC 9H"
    assert len(sorted_rack(fifty_one(hand))[-1]) == 1
    assert len(sorted_rack(fifty_one(hand, threshold=101))[-1]) > 1


def test_all_but_one_piece_may_be_laid():
    assert [yuzbir(ALL_MELDS).view(seat)["layable"] for seat in (0, 1, None)] == [21, 20, 0]


def test_each_item_names_the_seat_whose_hand_or_deed_it_is():
    *melds, (spare,) = sorted_rack(match := yuzbir(ALL_MELDS, partners=True))
    play(match, "open " + " | ".join(map(" ".join, melds)), f"discard {spare}")
    assert [[(item.seat, item.code) for item in cell] for cell in match.sheet.rows[0]] == [
        [(0, "finish"), (0, "elden")],
        [(1, "unopened"), (1, "elden"), (3, "unopened"), (3, "elden")],
    ]
    match = play(okey("R1 R2 R3 Y1 Y2 Y3 K7 B7 Y7 R7 B9 B10 B11 B12 K2"), "finish K2")
    assert [[item.seat for item in cell] for cell in match.sheet.rows[0]] == [[], [0], [0], [0]]
