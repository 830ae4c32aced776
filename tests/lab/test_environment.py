import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from kahvehane import GAMES, Bot, IllegalMove, Match, lab
from kahvehane.lab.encodings import Encoding
from tests.games.test_every_game import moments, twin_of
from tests.support.oracles import ORACLES, hidden_from

every_game = pytest.mark.parametrize("game", GAMES)
# PettingZoo excuses its own card games from these by name: an observation with a mask is a dict.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")


def play_out(env, choose):
    """What each agent was given in all."""
    totals = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        totals[agent] += reward
        env.step(None if terminated or truncated else choose(agent, observation))
    return totals


def at_random(seed):
    rng = random.Random(seed)
    return lambda agent, observation: rng.choice(np.flatnonzero(observation["action_mask"]))


@every_game
def test_pettingzoos_own_tests_pass(game):
    api_test(lab.env(game, episode="deal"), num_cycles=60)
    seed_test(lambda: lab.env(game), num_cycles=20)


@every_game
def test_a_bot_can_sit_in_the_environment_and_make_its_own_moves(game):
    env, bot = lab.env(game, episode="deal"), Bot(game, "kalfa", seed=0, effort=0.01)
    env.reset(seed=0)
    while not env.last(observe=False)[2] and len(env.match.record()["moves"]) < 100:
        view, twin = env.view(env.agent_selection), env.match.copy()
        twin.play(view["seat"], move := bot.choose(view))
        actions = env.encoding.actions_of(view, move)
        left = iter(actions)
        assert sorted(env.encoding.choose(view, lambda _, left=left: next(left)).split()) == sorted(move.split())
        for action in actions:
            assert env.last()[0]["action_mask"][action]
            env.step(action)
        assert (env.match.turn, env.match.scores) == (twin.turn, twin.scores)


@pytest.mark.parametrize("seed", [None, 1])
def test_a_copy_plays_on_as_the_original_does(seed):
    env = lab.env("domino", options={"target": 1}, episode="deal")
    copy.deepcopy(env).reset(seed=seed)
    env.reset(seed=seed)
    env.step(at_random(0)(None, env.last()[0]))
    twins = pickle.loads(pickle.dumps(env)), copy.deepcopy(env)
    assert play_out(twins[0], at_random(0)) == play_out(twins[1], at_random(0)) == play_out(env, at_random(0))
    assert twins[0].match.record() == env.match.record()


@pytest.mark.parametrize("game", [game for game in GAMES if ORACLES[game].hidden])
def test_twin_worlds_give_an_agent_equal_observations(game):
    env, rng, twins = lab.env(game), random.Random(0), 0
    env.reset(seed=0)

    def observed(match, agent):
        env.match = match
        env._select()
        return {key: value.tolist() for key, value in env.observe(agent).items()}

    for match in moments(game, None, {}, every=9, count=6):
        for seat, agent in enumerate(env.possible_agents if match.turn else ()):
            hidden = hidden_from(match, seat)
            if len(hidden) > 1 and (twin := twin_of(match, hidden, rng)):
                twins += 1
                assert observed(twin, agent) == observed(match, agent)
    assert twins >= 5


def test_an_observation_is_from_the_seats_own_side_and_its_fields_can_be_looked_up():
    match, encoding = Match("koz_maca", seed=1), Encoding("koz_maca")
    match.play(0, "bid 13")
    numbers, fields = encoding.observe(match.view(1))["observation"], encoding.fields
    assert numbers[fields["bids"].places].tolist() == [0, 0, 0, 1]
    held = np.flatnonzero(numbers[fields["hand"].places])
    assert [encoding.actions[place] for place in held] == [f"play {card}" for card in match.view(1)["hand"]]


def test_a_match_pays_its_winners_one_and_a_deal_pays_the_lead_in_points():
    env = lab.env("maca_kizi", options={"deals": 2})
    env.reset(seed=3)
    totals = list(play_out(env, at_random(0)).values())
    assert env.match.over
    assert totals == [1 if score == min(env.match.scores) else -1 for score in env.match.scores]
    env = lab.env("pisti", seats=2, episode="deal")
    env.reset(seed=3)
    totals = list(play_out(env, at_random(0)).values())
    first, second = env.match.scores
    assert (len(env.match.sheet.rows), totals) == (1, [first - second, second - first])


def test_the_bidder_is_asked_for_the_open_hands_cards():
    env = lab.env("ihaleli", options={"partners": True})
    env.reset(seed=0)
    for move in ("bid 8", "pass", "pass", "pass", "trump S"):
        env.step(env.encoding.actions.index(move))
    for _ in range(2):
        env.step(at_random(0)(None, env.last()[0]))
    assert (env.match.turn, env.agent_selection) == ((2,), "player_0")
    assert [env.observe(agent)["action_mask"].any() for agent in env.agents] == [True, False, False, False]


@pytest.mark.parametrize(
    ("action", "complaint"), [(0, "'play AS', is masked out"), (66, "from 0 to 65"), (None, "needs")]
)
def test_a_bad_action_is_refused_and_changes_nothing(action, complaint):
    env = lab.env("koz_maca")
    env.reset(seed=0)
    before = env.match.record()
    with pytest.raises(IllegalMove, match=complaint):
        env.step(action)
    assert env.match.record() == before


def test_without_pettingzoo_the_extra_is_named():
    program = "import sys; sys.modules['pettingzoo'] = None; import kahvehane; kahvehane.lab.env('pisti')"
    assert (
        "pip install '.[rl]'" in subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    )
