"""`batch_env`. That its tables follow the rules, and keep their secrets, is tested in tests/sim."""

import copy
import pickle

import numpy as np
import pytest

from kahvehane import GAMES, IllegalMove, lab
from kahvehane.lab.encodings import Encoding
from kahvehane.sim.tables import LONGEST_DEAL


def trace(envs, steps):
    return [[part.tobytes() for part in (*envs.step(envs.sample()), envs.observations)] for _ in range(steps)]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_plays_on_by_itself_within_its_spaces(game):
    envs, encoding, ended = lab.batch_env(game, 8, seed=1), Encoding(game), 0
    while ended < 8:
        assert envs.observations.shape == (8, encoding.size)
        assert envs.masks.shape == (8, len(encoding.actions))
        assert np.abs(envs.observations).max() <= 1
        actions = envs.sample()
        assert envs.masks[np.arange(8), actions].all()
        assert envs.observations[:, envs.fields["turn"].places.start].all()
        rewards, done = envs.step(actions)
        assert rewards.shape == (8, GAMES[game].usual_seats)
        assert not rewards[~done].any()
        assert np.abs(rewards.sum(axis=1)).max() < 0.01
        ended += done.sum()


def test_a_seed_repeats_a_batch_on_any_number_of_cores():
    one, two, other = (lab.batch_env("domino", 33, seed=seed, cores=cores) for seed, cores in [(1, 1), (1, 2), (2, 1)])
    assert trace(one, 60) == trace(two, 60) != trace(other, 60)
    assert len({row.tobytes() for row in one.observations}) == 33
    assert trace(lab.batch_env("domino", 4), 3) != trace(lab.batch_env("domino", 4), 3)


def test_a_copy_plays_on_as_the_original_does_and_apart_from_it():
    envs = lab.batch_env("pisti", 5, seed=1, cores=2)
    trace(envs, 30)
    twins = pickle.loads(pickle.dumps(envs)), copy.deepcopy(envs)
    assert trace(twins[0], 60) == trace(twins[1], 60) == trace(envs, 60)


def test_a_deal_pays_the_lead_in_points_and_the_match_goes_on():
    envs = lab.batch_env("pisti", 6, seats=2, seed=1)
    rewards, done = [envs.step(envs.sample()) for _ in range(48)][-1]
    scores = envs.observations[:, envs.fields["scores"].places] * 500
    assert done.all()
    assert (envs.seats == 1).all()
    assert rewards[:, 1] == pytest.approx(scores[:, 0] - scores[:, 1], abs=0.001)
    assert rewards.any()


def test_a_match_pays_its_winners_one_and_the_next_begins_from_nothing():
    envs, paid = lab.batch_env("domino", 16, 4, {"partners": True, "target": 60}, seed=1, episode="match"), set()
    for _ in range(300):
        rewards, done = envs.step(envs.sample())
        paid |= set(map(tuple, rewards[done].tolist()))
        assert not envs.observations[done, envs.fields["scores"].places].any()
    assert paid == {(1, -1, 1, -1), (-1, 1, -1, 1)}


def test_a_deal_with_no_end_in_sight_is_given_up_unrewarded():
    envs = lab.batch_env("pisti", 2, seed=1)
    envs._tables._lengths[0] = LONGEST_DEAL
    rewards, done = envs.step(envs.sample())
    assert (done.tolist(), rewards.any(), envs.seats.tolist()) == ([True, False], False, [0, 1])


def test_the_observations_hold_the_seats_and_options():
    envs = lab.batch_env("pisti", 1, 3, {"jack_pisti": 10, "last_pisti": False, "target": 501})
    names = ("seats", "option_jack_pisti", "option_last_pisti", "option_target")
    assert [envs.observations[0, envs.fields[name].places].tolist() for name in names] == [[0.75], [1, 0], [0], [1]]


def test_a_bad_step_is_refused_and_changes_no_table():
    envs = lab.batch_env("pisti", 3, seed=1)
    good, twin = envs.sample(), copy.deepcopy(envs)
    envs.masks[2] = True
    for bad in (int(np.argmin(twin.masks[2])), 52, -1, -2, 1 << 40):
        with pytest.raises(IllegalMove, match="at table 2"):
            envs.step([*good[:2], bad])
    for bad in (good[:2], good.astype(float), None, "012"):
        with pytest.raises(ValueError, match="a whole number for each of the 3 tables"):
            envs.step(bad)
    assert trace(envs, 5) == trace(twin, 5)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [({"tables": 0}, "from 1 to"), ({"tables": 10**9}, "from 1 to"), ({"cores": 0}, "1 core"), ({"seats": 9}, "seats")],
)
def test_a_bad_batch_is_a_value_error(arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        lab.batch_env(**{"game": "pisti", "tables": 2, **arguments})
