"""What no deal can be is refused by name, and nothing changes."""

import pytest

from kahvehane import GAMES, IllegalMove
from kahvehane.games import scorekeeper_for
from tests.yazboz.telling import each


def keeper_of(game, seats=None, **options):
    return scorekeeper_for(GAMES[game], *GAMES[game].settle(seats, options))


def batak(bids=(3, 3, 3, 3), tricks=(4, 3, 3, 3)):
    return each("bid", bids) | each("tricks", tricks)


def rifki(chooser):
    return {"chooser": chooser, "game": "rifki", "taker": 0}


def koz(chooser):
    return {"chooser": chooser, "game": "koz"} | each("tricks", (4, 3, 3, 3))


def game(winner, cube=1, won="oyun"):
    return {"winner": winner, "won": won, "cube": cube}


LEFT = {"finisher": 0, "left.1": 20, "left.2": 30, "left.3": 40}
ALL_PAIRS = {"pairs_finish": True, "pairs_opener.1": True, "pairs_opener.2": True, "pairs_opener.3": True}
HEAPS = each("aces", (2, 2)) | each("jacks", (1, 3)) | each("pisti", (0, 0))
HEAPS |= {"two_of_clubs": 0, "ten_of_diamonds": 1, "most_cards": "nobody"}
CUBE = {"cube": True}


@pytest.mark.parametrize(
    ("id", "options", "deals", "code"),
    [
        ("koz_maca", {}, [batak(tricks=(4, 4, 3, 3))], "wrong_total"),
        ("koz_maca", {}, [batak(tricks=(3, 3, 3, 3))], "wrong_total"),
        ("koz_maca", {}, [batak(tricks=(14, -1, 0, 0))], "bad_answer"),
        ("koz_maca", {}, [batak(bids=(True, 3, 3, 3))], "bad_answer"),
        ("koz_maca", {}, [batak(bids=("3", 3, 3, 3))], "bad_answer"),
        ("koz_maca", {}, [batak(bids=(3, 3, 3))], "unanswered"),
        ("koz_maca", {}, [batak() | {"trump": "S"}], "not_asked"),
        ("koz_maca", {"deals": 1}, [batak(), batak()], "after_the_end"),
        ("esli_koz_maca", {}, [batak(bids=(7, 1, 7, 1))], "bids_too_high"),
        ("esli_koz_maca", {"blind_nil": False}, [batak(bids=("blind", 3, 3, 3))], "bad_answer"),
        ("ihaleli", {"partners": True}, [{"bidder": 0, "contract": 6} | each("tricks", (8, 5))], "bad_answer"),
        ("ihaleli", {"seats": 3}, [{"bidder": 0, "contract": 6} | each("tricks", (8, 5, 0))], "wrong_total"),
        ("king", {}, [rifki(0), rifki(1), rifki(2)], "game_closed"),
        ("king", {"penalties_first": True}, [koz(0)], "game_closed"),
        ("king", {}, [koz(0), koz(0), koz(0)], "no_such_choice"),
        ("king", {}, [{"chooser": 0, "game": "kiz_almaz"} | each("cards", (2, 1, 1, 1))], "wrong_total"),
        ("uc_bes_sekiz", {}, [each("target", (3, 3, 8)) | each("tricks", (3, 5, 8))], "same_target"),
        ("okey", {}, [{"finisher": "nobody", "okey_finish": True}], "not_asked"),
        ("okey", {"gosterge": False}, [{"finisher": 0, "shown_by": 1}], "not_asked"),
        ("okey", {"seats": 3}, [{"finisher": 3}], "bad_answer"),
        ("yuzbir", {}, [LEFT | {"left.0": 5}], "not_asked"),
        ("yuzbir", {}, [LEFT | {"elden": True}], "not_asked"),
        ("yuzbir", {}, [LEFT | ALL_PAIRS], "void_deal"),
        ("yuzbir", {}, [LEFT | {"okey_finish": True, "okeys_left.1": 2}], "too_many_okeys"),
        ("yuzbir", {}, [LEFT | {"left.1": 0}], "nothing_left"),
        (
            "yuzbir",
            {"opening_bonus": True},
            [{"finisher": 0, "elden": True, "opening_bonus.1": True}],
            "bonus_unopened",
        ),
        ("ellibir", {}, [LEFT | {"pairs_finish": True}], "not_asked"),
        ("pisti", {"seats": 2}, [HEAPS | {"aces.0": 3}], "wrong_total"),
        ("pisti", {"seats": 2}, [HEAPS | {"jack_pisti.0": 1}], "too_few_jacks"),
        ("pisti", {"seats": 2}, [HEAPS | each("pisti", (12, 12))], "too_many_pistis"),
        ("tavla", {}, [{"winner": 0, "won": "katmerli"}], "bad_answer"),
        ("tavla", CUBE, [game(0, 4), game(1, 2)], "crawford_game"),
        ("tavla", CUBE, [game(0, 4), game(1, won="dropped")], "crawford_game"),
        ("tavla", CUBE, [game(0, 4), game(1), game(0, won="dropped")], "dead_cube"),
        ("tavla", CUBE, [game(0, 4), game(1), game(1, 8)], "dead_cube"),
        ("domino", {"seats": 2}, [each("points", (10_000, 0))], "bad_answer"),
    ],
)
def test_the_last_of_these_deals_is_refused(id, options, deals, code):
    keeper = keeper_of(id, **options)
    for deal in deals[:-1]:
        keeper.write(deal)
    before = keeper.match.sheet, keeper.match.winners, keeper.remarks(), keeper.expected()
    with pytest.raises(IllegalMove) as caught:
        keeper.write(deals[-1])
    assert caught.value.code == code
    assert (keeper.match.sheet, keeper.match.winners, keeper.remarks(), keeper.expected()) == before


def test_fourteen_tricks_are_named_in_the_refusal():
    with pytest.raises(IllegalMove, match="the tricks must add up to 13, not 14"):
        keeper_of("koz_maca").write(batak(tricks=(4, 4, 3, 3)))
