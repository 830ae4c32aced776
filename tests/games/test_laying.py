"""101, 51 and Anastra."""

import pytest

from kahvehane import CHANCE
from tests.support.matches import items, play, refusal
from tests.support.melds import diving, fifty_one, throw_round, yuzbir

OPENING = "open K10 K11 K12 K13 | R10 Y10 B10 | Y3 Y4 Y5 Y6 Y7"
TILES = "K10 K11 K12 K13 R10 Y10 B10 Y3 Y4 Y5 Y6 Y7"
WHOLE = f"{OPENING} | B1 B2 B3 B4 B5 B6 B7 B8 B9"
ALL_TILES = f"{TILES} B1 B2 B3 B4 B5 B6 B7 B8 B9"


def pairs(colour, count=5):
    numbers = (1, 2, 3, 4, 7, 8)[:count]
    return " | ".join(f"{colour}{number} {colour}{number}" for number in numbers)


def holding(*openings):
    return " | ".join(opening.replace(" |", "") for opening in openings)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("open K11 K12 K13 | R10 Y10 B10 | Y3 Y4 Y5 Y6 Y7", "below_threshold"),
        (f"{OPENING} | B12 B13 B1", "not_a_meld"),
        (OPENING.replace("R10 Y10", "Y10 R10"), "not_a_meld"),
        (f"{OPENING} | R5 R6 R7", "not_a_meld"),
        (f"{OPENING} | B1 B1", "wrong_way"),
        (f"{OPENING} | K10 K11 K12", "not_in_hand"),
        ("meld R10 Y10 B10", "not_opened"),
        ("draw", "must_discard"),
        ("undo", "not_now"),
    ],
)
def test_what_is_no_opening_says_why(move, code):
    assert refusal(yuzbir(f"{TILES} B12 B13 B1 B1 R5 R6 R7"), move) == code


def test_a_taken_tile_must_be_in_the_opening_or_go_back():
    match = play(yuzbir(f"K9 | {TILES}"), "discard K9")
    before = match.view(1)
    play(match, "take")
    assert [refusal(match, move) for move in (OPENING, "discard K9")] == ["must_use_taken"] * 2
    assert all("K9" in move for move in match.legal(1) if move != "undo")
    assert play(match.copy(), OPENING.replace("K10", "K9 K10", 1)).view(1)["debt"] is None
    assert play(match, "undo").view(1) == before | {"legal": ["draw"]}
    assert refusal(match, "take") == "gave_back"


def test_what_was_laid_and_then_undone_stays_known():
    match = play(yuzbir(f"{TILES} B1 B2 B3 K1", stock="K2 K2 K4"), OPENING, "discard K1")
    play(throw_round(match), "take", "meld B1 B2 B3", "undo")
    assert (len(match.view(None)["melds"]), match.view(None)["known"][0]) == (3, ["B1", "B2", "B3"])


def test_a_wild_stands_for_what_its_player_said_and_is_swapped_for_exactly_that():
    match = play(yuzbir(f"{TILES} R6 R9 Y9 B9 K9"), f"{OPENING} | R9 Y9 *B9")
    assert refusal(match, "swap K9 at 3") == "does_not_fit"
    view = play(match, "add K9 to 3", "swap B9 at 3").view(0)
    assert (view["melds"][3]["words"], "R6" in view["hand"], view["debt"]) == (["R9", "Y9", "B9", "K9"], True, None)


def test_throwing_a_playable_tile_or_the_okey_is_fined_and_never_doubled():
    match = play(yuzbir(f"{TILES} Y8 | R6"), OPENING)
    assert "Y8" in match.view(0)["playable"]
    assert play(match, "discard Y8", "draw", "discard R6").view(None)["fines"] == [101, 101, 0, 0]
    assert items(throw_round(match, 19), 1)["okey_thrown"] == 101


def test_elden_with_the_okey_doubles_twice_and_the_sheet_shows_each():
    match = play(yuzbir(f"{ALL_TILES} R6"), WHOLE, "discard R6")
    assert items(match, 0) == {"finish": -101, "wild_finish": -101, "elden": -202}
    assert match.scores == (-404, 808, 808, 808)
    assert play(yuzbir(f"{ALL_TILES} K1", partners=True), WHOLE, "discard K1").scores == (-202, 808, -202, 808)


def test_no_move_but_a_discard_empties_the_hand():
    match = play(yuzbir(f"{ALL_TILES} Y8"), WHOLE)
    assert (match.legal(0), refusal(match, "add Y8 to 2")) == (["discard Y8"], "keep_one")


def test_a_pair_opener_lays_only_pairs_and_pays_double():
    match = play(yuzbir(f"{holding(pairs('K'))} B1 B2 B3 Y9 Y9 R6"), f"open {pairs('K')}")
    assert refusal(match, "meld B1 B2 B3") == "wrong_way"
    scored = items(throw_round(play(match, "meld Y9 Y9", "discard B1"), 20), 0)
    assert (scored["pairs_opener"], scored["okey_in_hand"]) == (scored["hand"], 101)


def test_with_rising_each_way_has_a_ladder_of_its_own():
    assert play(yuzbir(TILES, rising=True), OPENING).view(None)["thresholds"] == {"melds": 102, "pairs": 5}
    match = play(yuzbir(holding(pairs("K", 6)), rising=True), f"open {pairs('K', 6)}")
    assert match.view(None)["thresholds"] == {"melds": 101, "pairs": 7}


def test_four_pair_openers_void_the_deal_and_the_same_seat_starts_again():
    match = yuzbir(holding(*map(pairs, "RYBK")))
    deal = match.record()["moves"][0].removeprefix("chance ")
    for seat, colour in enumerate("RYBK"):
        play(match, *["draw"] * bool(seat), f"open {pairs(colour)}")
        if match.turn:
            play(match, match.legal(seat)[-1])
    assert (match.view(None)["phase"], match.sheet.rows) == ("void", ())
    match.play(CHANCE, deal)
    assert match.turn == (0,)


def test_in_51_the_ace_is_high_only_and_there_are_no_pairs():
    match = fifty_one("QS KS AS 2S 3S 6H 6D 6C 7H 8H JK 9D 9D")
    assert [refusal(match, f"open {melds}") for melds in ("AS 2S 3S", "9D 9D", "QS KS AS | 6H 6D 6C")] == [
        "not_a_meld",
        "wrong_way",
        "below_threshold",
    ]
    assert play(match, "open QS KS AS | 7H 8H *9H").view(None)["opened"][0] == {"way": "melds", "size": 55}


def test_in_51_an_opened_hand_pays_its_cards_a_joker_25_and_an_unopened_hand_100():
    match = play(
        fifty_one("8S 9S TS JS QS KS AS 2H 3H 4H 5H 6H JK 9C 2C"), "open 8S 9S TS JS QS KS AS | 2H 3H 4H 5H 6H"
    )
    assert throw_round(play(match, "discard 2C"), 49).scores == (34, 100, 100, 100)


def captured_from(**options):
    match = diving("5H 6H 7H AS AD AC 2C | | 8H 9H 4H KS KD KC QS QD QC AH 3C", stock="2D 2D 3D", **options)
    play(match, "draw", "open 5H 6H 7H | AS AD AC", "discard 2C")
    return play(throw_round(match, 1), "draw", "open KS KD KC | QS QD QC", "add 8H to 0")


def test_in_anastra_a_card_laid_on_anothers_run_captures_the_end_and_leaves_a_gap():
    match = captured_from()
    assert (match.view(None)["melds"][0]["words"], match.view(None)["laid"]) == (["5H", "6H", "8H"], [52, 0, 67, 0])
    view = play(match, "add 9H to 0", "add 4H to 0", "add AH to 1").view(None)
    assert (view["melds"][0]["words"], view["won"][2]) == (["4H", "6H", "9H"], ["7H", "8H", "5H"])
    assert view["laid"] == [52, 0, 91, 0]


def test_in_anastra_a_partners_run_just_grows():
    assert captured_from(partners=True).view(None)["melds"][0]["words"] == ["5H", "6H", "7H", "8H"]


def test_in_anastra_only_an_opened_seat_dives_and_it_owes_the_deepest_card():
    match = play(captured_from(), "discard 9H")
    assert match.legal(3) == ["draw", "take 1"]
    play(throw_round(match, 1), "take 2")
    assert (match.view(0)["debt"], len(match.view(0)["discards"])) == ("9H", 2)
    assert play(match, "add 9H to 0").view(0)["debt"] is None
