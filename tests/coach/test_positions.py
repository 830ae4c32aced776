"""Positions from a real table: what is made of them, and why one is refused."""

import random

import pytest

from kahvehane import GAMES, Match
from kahvehane.coach import BadPosition, position
from kahvehane.engine.tiles import TILES

HAND = "AS KS QS 9S 4S AH 7H KD 8D 3D JC 6C 2C"
RACK = "R1 R2 R3 Y5 Y6 Y7 B9 B10 B11 K4 K5 K6 K7 F"
START = "-b----E-C---eE---c-e----B-"
GNU_AND_XG = [
    ("4HPwATDgc/ABMA:cAnqAAAAAAAE", f"XGID={START}:0:0:1:42:0:0:0:7:10"),
    ("2DbwATDg8+ABUA:UQkvASAAIAAE", "XGID=aa--BBBB----dE---d-e----B-:1:-1:-1:63:2:4:0:9:10"),
    ("udsAAKDbJgCAAA:UQlgATAACAAE", "XGID=--ACBBB-A----------bbcc-aA:1:1:1:00:1:3:0:11:10"),
    ("2M3gCSCMz+ANAA:8ImmACAAIAAE", "XGID=-a-B--E-B-a-dDB--b-bcb----:0:0:1:51:4:2:1:5:10"),
]
"""Each pair is GNU Backgammon's own, from `set xgid` and `show board`."""


def seen(match):
    return match.view(match.turn[0])


def test_the_hand_is_that_of_whoever_is_to_speak_after_the_bids():
    view = seen(position("ihaleli", hand=HAND.lower().replace(" ", ", "), bids="Pas 5"))
    assert (view["seat"], view["hand"], view["contract"], view["legal"][1]) == (2, HAND.split(), 5, "bid 6")
    view = seen(position("ihaleli", hand=HAND.replace("9S", "10S"), bids="pass 6 pass pass"))
    assert (view["seat"], view["phase"], view["hand"][3]) == (1, "trump", "TS")


@pytest.mark.parametrize(
    ("game", "parts", "phase"),
    [
        ("esli_ihaleli", {"bids": "8"}, "bid"),
        ("gommeli", {"hand": f"{HAND} 3C 4C 5C"}, "bid"),
        ("koz_maca", {"bids": "3 3 3 3"}, "play"),
        ("esli_koz_maca", {"bids": "3", "options": {"blind_nil": True}}, "bid"),
        ("king", {}, "choose"),
        ("maca_kizi", {}, "pass"),
    ],
)
def test_each_trick_game_and_preset_has_its_first_decision(game, parts, phase):
    view = seen(position(game, **{"hand": HAND} | parts))
    assert (view["phase"], set(view["hand"])) == (phase, set(parts.get("hand", HAND).split()))


@pytest.mark.parametrize(
    ("game", "seats", "full"), [("okey", 4, 15), ("okey", GAMES["okey"].seats[0], 15), ("yuzbir", 4, 22)]
)
def test_any_rack_is_shown_as_given_with_what_was_thrown_and_that_much_less_stock(game, seats, full):
    rng, stock = random.Random(0), Match(game, seats).view(0)["stock"]
    for count in (0, 1, 2, 3, 4, 5, stock):
        for size in (full, full - 1) if count else (full,):
            indicator, *tiles = sorted(rng.sample(TILES, size + count + 1), key="F".__eq__)
            rack, thrown = tiles[:size], tiles[size:]
            match = position(game, seats, hand=" ".join(rack), indicator=indicator, thrown=" ".join(thrown))
            view = seen(match)
            assert (sorted(view["hand"]), view["indicator"]) == (sorted(rack), indicator)
            assert [each["piece"] for each in view["discards"]] == thrown
            assert (view["phase"], view["stock"]) == (
                ("discard", stock - count) if size == full else ("draw", stock - count + 1)
            )


@pytest.mark.parametrize(("gnu", "xgid"), GNU_AND_XG)
def test_both_ids_of_a_position_give_the_roller_the_same_view(gnu, xgid):
    def rollers(match):
        view, side = seen(match), -1 if match.turn[0] else 1
        owner = view["cube"]["owner"]
        cube = view["cube"] | {"owner": None if owner is None else owner == view["seat"]}
        return view["board"][::side], view["scores"][::side], cube, view["legal"], view["options"]

    assert rollers(position("modern_tavla", id=gnu)) == rollers(position("modern_tavla", id=xgid))
    pasted = "GNU Backgammon  Position ID: {}\n                Match ID   : {}".format(*gnu.split(":"))
    assert seen(position("tavla", id=pasted)) == seen(position("tavla", id=gnu))


def test_an_id_keeps_the_tables_rules_unless_it_needs_the_cube():
    view = seen(position("tavla", id="4HPwATDgc/ABMA", dice="3-1"))
    assert (view["board"], view["dice"], view["cube"]) == (Match("tavla").view(0)["board"], [3, 1], None)
    view = seen(position("tavla", id=f"{START}:1:-1:-1:D:30:28:0:33:10"))
    assert (view["seat"], view["legal"], view["cube"]["value"]) == (0, ["cube take", "cube drop"], 2)
    assert (view["options"]["target"], view["scores"]) == (25, [22, 20])


@pytest.mark.parametrize(
    ("game", "parts", "code", "cause"),
    [
        ("pisti", {}, "no_positions", "not of 'pisti'"),
        ("ihaleli", {"hand": HAND, "indicator": "R1"}, "bad_part", "indicator"),
        ("ihaleli", {"hand": HAND, "options": {"min_bid": 9}}, "bad_setup", "min_bid"),
        ("ihaleli", {"hand": HAND[3:]}, "hand_size", "this has 12"),
        ("ihaleli", {"hand": f"{HAND[3:]} KS"}, "too_many_copies", "KS is there 2 times"),
        ("ihaleli", {"hand": f"{HAND[3:]} 1S"}, "bad_piece", "'1S'"),
        ("ihaleli", {"hand": HAND, "bids": "6 5"}, "bad_bids", "bid 2 is impossible: you may say from bid 7"),
        ("ihaleli", {"hand": HAND, "bids": "5 pass pass pass 6"}, "bidding_over", "bid 5"),
        ("king", {"hand": HAND, "bids": "5"}, "bidding_over", "bid 1"),
        ("okey", {"hand": f"{RACK} R1", "indicator": "R1"}, "too_many_copies", "R1 is there 3 times"),
        ("okey", {"hand": f"{RACK} R1", "indicator": "F"}, "bad_indicator", "false okey"),
        ("okey", {"hand": f"{RACK} R1"}, "bad_indicator", "one tile"),
        ("okey", {"hand": RACK, "indicator": "B1"}, "no_offer", "thrown to you"),
        ("yuzbir", {"hand": RACK, "indicator": "B1"}, "hand_size", "22 tiles"),
        (
            "yuzbir",
            {"hand": " ".join(TILES[:22]), "indicator": "B1", "thrown": " ".join(TILES[22:43])},
            "stock_empty",
            "21",
        ),
        ("tavla", {"id": "tavla"}, "bad_id", "neither"),
        ("tavla", {"id": "//////////////"}, "bad_id", "no position ID"),
        ("tavla", {"id": f"A{START[1:]}:0:0:1:42:0:0:0:7"}, "bad_id", "bar"),
        ("tavla", {"id": f"{START[:-1]}A:0:0:1:42:0:0:0:7"}, "too_many_checkers", "has 16"),
        ("tavla", {"id": f"{'-' * 24}b-:0:0:1:42:0:0:0:7"}, "game_over", "no checker"),
        ("tavla", {"id": "AQAAAAAAAgAAAA", "dice": "42"}, "shared_point", "point 24"),
        ("tavla", {"id": "aBBBBBB------------bbbbbbA:0:0:1:42:0:0:0:7"}, "both_shut_out", "bar"),
        ("tavla", {"id": "4HPwATDgc/ABMA", "dice": "72"}, "bad_dice", "1 to 6"),
        ("tavla", {"id": f"{START}:0:0:1:42:7:0:0:7"}, "bad_score", "over at 7"),
        ("tavla", {"id": f"{START}:0:0:1:42:3:0:1:7"}, "bad_crawford", "one point"),
        ("tavla", {"id": f"{START}:1:0:1:42:0:0:0:7"}, "bad_cube", "owner"),
        ("tavla", {"id": f"{START}:99:1:1:42:0:0:0:7"}, "bad_cube", "4096"),
        ("tavla", {"id": f"{START}:1:-1:1:D:0:0:0:7"}, "no_double", "give the dice"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(game, parts, code, cause):
    with pytest.raises(BadPosition, match=cause) as refusal:
        position(game, **parts)
    assert refusal.value.code == code
