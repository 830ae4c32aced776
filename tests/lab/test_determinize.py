"""`determinize` as a user meets it. That twin worlds give one result is tested in tests/sim."""

import pickle
from itertools import islice

import pytest

from kahvehane import GAMES, Match, lab
from tests.support.matches import finish_deal, random_play
from tests.support.oracles import ORACLES


@pytest.mark.parametrize("game", GAMES)
def test_any_seat_keeps_its_view_at_any_moment_and_the_match_is_left_alone(game):
    moments = random_play(Match(game, options=ORACLES[game].short, manual_chance=True))
    for number, match in enumerate(islice(moments, 700)):
        if number % 13 == 0 or not match.turn:
            seat, before = number % match.seats, pickle.dumps(match._state)
            world = lab.determinize(match, seat, number)
            assert (type(world), world.view(seat), world.sheet) == (Match, match.view(seat), match.sheet)
            assert pickle.dumps(match._state) == before


def test_neither_the_record_nor_the_chance_to_come_tells_of_the_true_match():
    match = Match("tavla", seed=1)
    worlds = [lab.determinize(match, 0, seed) for seed in (1, 1, 2)]
    assert worlds[0].record()["moves"] == []
    same, again, other, true = (
        finish_deal(each, lambda legal: legal[0]).record()["moves"][-50:] for each in (*worlds, match)
    )
    assert other != same == again != true


@pytest.mark.parametrize(("match", "seat"), [(Match("pisti"), 4), (Match("pisti"), None), (Match("pisti").view(0), 0)])
def test_a_bad_request_is_a_value_error(match, seat):
    with pytest.raises(ValueError, match=r"seats 0 to 3|takes a Match"):
        lab.determinize(match, seat, 0)
