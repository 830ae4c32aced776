import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from kahvehane import CHANCE, BadRecord, IllegalMove, Match, replay
from tests.support.matches import deal_move, play, refusal

RECORDS = sorted(Path(__file__).with_name("records").glob("*.json"))


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"game": "poker"}, "no game 'poker'"),
        ({"seats": 5}, "2, 3 or 4 seats, not 5"),
        ({"seats": "4"}, "seats, not '4'"),
        ({"options": {"tarjet": 51}}, "no option 'tarjet'"),
        ({"options": {"target": 502}}, "from 1 to 501, not 502"),
        ({"options": {"target": True}}, "not True"),
        ({"options": {"target": 51.0}}, "not 51.0"),
        ({"options": {"partners": 1}}, "True or False, not 1"),
        ({"options": {"jack_pisti": 15}}, "10 or 20, not 15"),
        ({"seats": 3, "options": {"partners": True}}, "needs 4 seats"),
        ({"options": ["target"]}, "must map names"),
    ],
)
def test_a_bad_table_is_a_value_error_that_names_the_cause(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        Match(**{"game": "pisti", **arguments})


def test_a_seed_fixes_the_deal_and_no_seed_does_not():
    assert Match("pisti", seed=0).record() == Match("pisti", seed=0).record() != Match("pisti", seed=1).record()
    assert Match("pisti").record() != Match("pisti").record()


def test_an_impossible_deal_is_refused():
    match, good = Match("koz_maca", manual_chance=True), deal_move("", [13] * 4)
    for bad in (good.replace("KS", "AS"), good.replace("KS ", ""), good.replace("KS", "XX"), "roll 6 3"):
        assert refusal(match, bad) == "bad_chance"
    assert refusal(play(match, good), good, CHANCE) == "not_your_turn"


def test_a_move_out_of_turn_or_of_the_wrong_type_is_refused():
    match = Match("koz_maca")
    assert [refusal(match, "bid 3", seat) for seat in (1, -4, 9, "0")] == ["not_your_turn"] * 4
    assert refusal(match, None) == "malformed"
    with pytest.raises(ValueError, match="seats 0 to 3"):
        match.view(-1)


def test_an_illegal_move_survives_a_trip_to_another_process():
    error = pickle.loads(pickle.dumps(IllegalMove("must_follow", "follow suit")))
    assert (error.code, str(error)) == ("must_follow", "follow suit")


@pytest.mark.parametrize(
    "batch", [["move 13 6", "move 24 5"], ["move 13 6", "move 13 5", "move 8 5"], ["pass", "move 13 6"]]
)
def test_a_batch_is_played_whole_or_not_at_all(batch):
    match = play(Match("tavla", manual_chance=True), "opening 2 1", "roll 6 5")
    before = match.record(), match.view(0)
    with pytest.raises(IllegalMove):
        match.play_batch(0, batch)
    assert (match.record(), match.view(0)) == before


def test_a_move_is_not_taken_for_a_batch_of_its_letters():
    with pytest.raises(IllegalMove, match="a batch is a list of moves"):
        Match("koz_maca").play_batch(0, "bid 3")


def test_a_record_writes_its_options_out_in_full():
    record = Match("tavla", options={"target": 3}).record()
    usual = {"hit_and_run": True, "katmerli": False, "opening_played": False, "cube": False}
    assert (record["format"], record["options"]) == (1, {"target": 3, **usual})


def test_a_replayed_match_goes_on_as_the_original_would():
    assert replay(Match("tavla", manual_chance=True).record()).chance_due
    match = replay(Match("tavla").record())
    for _ in range(10):
        play(match, match.legal(match.turn[0])[0])
    assert match.view(None)["rolls"] > 1


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ({"format": 2}, "has format 2"),
        ({"game": "poker"}, "'poker'"),
        ({"revision": 99}, "revision 99"),
        ({"seats": None}, "'seats'"),
        ({"options": {"target": 0}}, "target"),
        ({"moves": ["chance opening 2 1", "0 move 13 6"]}, "move 2 .* not the turn"),
        ({"moves": [7]}, "move 1 .* must begin with a seat"),
    ],
)
def test_a_damaged_record_says_what_is_wrong(damage, complaint):
    with pytest.raises(BadRecord, match=complaint):
        replay({**Match("tavla").record(), **damage})


def test_a_record_that_lacks_a_key_says_which():
    with pytest.raises(BadRecord, match="has no 'moves'"):
        replay({key: value for key, value in Match("tavla").record().items() if key != "moves"})


def test_records_of_every_released_format_still_replay():
    assert RECORDS
    for path in RECORDS:
        kept = json.loads(path.read_text())
        match = replay(kept["record"])
        assert (list(match.scores), list(match.winners)) == (kept["scores"], kept["winners"])


def test_importing_the_package_loads_the_rules_alone():
    script = "import sys, kahvehane; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "kahvehane.games.boards.tavla" in loaded
    assert not loaded & {"fastapi", "pydantic", "sqlalchemy", "asyncio", "numpy", "numba", "kahvehane.bots.boards"}
