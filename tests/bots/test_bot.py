import random
from itertools import islice

import pytest

from kahvehane import GAMES, Bot, Match
from tests.support.matches import random_play
from tests.support.oracles import ORACLES


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [({"game": "poker"}, "no game"), ({"level": "pro"}, "cirak, kalfa or usta"), ({"effort": 0}, "above 0")],
)
def test_a_bad_bot_is_a_value_error(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        Bot(**{"game": "pisti", **arguments})


def test_a_bot_refuses_a_view_in_which_it_cannot_move():
    with pytest.raises(ValueError, match="not in turn"):
        Bot("pisti").choose(Match("pisti").view(1))
    with pytest.raises(ValueError, match="plays pisti"):
        Bot("pisti").choose(Match("koz_maca").view(0))
    with pytest.raises(ValueError, match="is given a view"):
        Bot("pisti").choose(Match("pisti"))


@pytest.mark.parametrize("move", ["play XX", "open AS KS QS"])
def test_a_move_that_is_not_allowed_is_not_appraised(move):
    with pytest.raises(ValueError, match="not a legal move"):
        Bot("pisti").appraise(Match("pisti").view(0), [move])


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_and_a_view_give_one_move_whatever_the_bot_has_seen_before(game):
    veteran = Bot(game, seed=1, effort=0.02)
    for match in islice(random_play(Match(game, seed=2)), 15):
        view = match.view(match.turn[0])
        assert veteran.choose(view) == Bot(game, seed=1, effort=0.02).choose(view)


@pytest.mark.parametrize("game", GAMES)
def test_even_the_cirak_takes_more_than_its_share_from_random_players(game):
    rng, bot, seats, wins = random.Random(3), Bot(game, "cirak", seed=3), GAMES[game].usual_seats, 0
    for seed in range(24):
        match = Match(game, options=ORACLES[game].short, seed=seed)
        while not match.over:
            seat = match.turn[0]
            match.play(seat, bot.choose(match.view(seat)) if seat == seed % seats else rng.choice(match.legal(seat)))
        wins += seed % seats in match.winners
    assert wins > 1.4 * 24 / seats
