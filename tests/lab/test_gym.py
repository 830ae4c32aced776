import copy
import pickle

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from kahvehane import GAMES, IllegalMove, lab


def finish(env, seed=0):
    """The observations and rewards of random play to the episode's end."""
    rng, seen = np.random.default_rng(seed), []
    while True:
        observation, reward, terminated, truncated, _ = env.step(rng.choice(np.flatnonzero(env.action_masks())))
        seen.append((observation.tobytes(), reward))
        if terminated or truncated:
            return seen


@pytest.mark.filterwarnings("ignore:a masked action", "ignore:.*alternative render modes")
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_own_checks_pass_and_a_deal_pays_the_lead(game):
    check_env(env := lab.gym_env(game, "cirak"))
    env.reset(seed=1)
    *others, (_, last) = finish(env)
    own = env.match.scores[1] * (-1 if env.match.lowest_wins else 1)
    rivals = [score for seat, score in enumerate(env.match.scores) if env.match.sheet.side_of(seat) != 1]
    assert last == pytest.approx(own - np.mean(rivals) * (-1 if env.match.lowest_wins else 1))
    assert not any(reward for _, reward in others)


def test_the_agent_takes_each_seat_in_turn_and_a_seed_repeats_the_episodes():
    env = lab.gym_env("pisti")
    runs = [[(env.reset(seed=seed)[1]["seat"], finish(env)) for seed in (2, None, None, None)] for _ in range(2)]
    assert runs[0] == runs[1]
    assert [seat for seat, _ in runs[0]] == [2, 3, 0, 1]


def test_a_copy_plays_on_as_the_original_does():
    env = lab.gym_env("altmisalti", episode="match", options={"target": 3})
    env.reset(seed=0)
    twins = pickle.loads(pickle.dumps(env)), copy.deepcopy(env)
    assert finish(twins[0]) == finish(twins[1]) == finish(env)
    assert env.match.over


def test_a_masked_action_forfeits_with_a_warning_and_one_outside_the_space_is_refused():
    env = lab.gym_env("pisti", episode="match")
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    with pytest.raises(IllegalMove, match="from 0 to 105"):
        env.step(106)
    with pytest.warns(UserWarning, match="action_masks"):
        _, reward, terminated, _, info = env.step(np.argmin(env.action_masks()))
    assert (reward, terminated, "masked out" in info["illegal"]) == (-1, True, True)
    with pytest.raises(ValueError, match="a player is"):
        lab.gym_env("pisti", "master")
