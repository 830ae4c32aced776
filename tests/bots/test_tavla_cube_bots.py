"""Match equity, and how each level uses the cube and answers an offer to give up."""

from itertools import product

import numpy as np
import pytest

from kahvehane import LEVELS, Bot
from kahvehane.bots.boards.tavla import outlook
from kahvehane.bots.boards.tavla_equity import MARS_RATE, Stakes, chances_of, match_equity
from kahvehane.coach.judging import Usta
from kahvehane.games.boards.tavla import MODERN
from tests.support.matches import play
from tests.support.tavla import position

every_level = pytest.mark.parametrize("level", LEVELS)
START = {24: 2, 13: 5, 8: 3, 6: 5}
HOME = {6: 3, 5: 3, 4: 3, 3: 2, 2: 2}


def modern(mine, theirs, roll="", **more):
    return position(mine, theirs, roll, **{**MODERN.options, "target": 25, **more})


def choice(match, level):
    return Bot("tavla", level, seed=0).choose(match.view(match.turn[0]))


def test_the_match_equity_table_is_fair_and_rises_with_every_point():
    needs = range(1, 12)
    table = np.array([[match_equity(Stakes(a, b, True, True, 1 in (a, b))) for b in needs] for a in needs])
    assert table + table.T == pytest.approx(1)
    assert (np.diff(table) > 0).all()
    assert table[1, 0] == pytest.approx((1 + MARS_RATE) / 4)


def test_after_the_crawford_game_the_leader_gains_by_a_free_drop_only_against_an_even_need():
    after = [match_equity(Stakes(needed, 1, has_cube=True)) for needed in (1, 2, 3)]
    assert 0.48 < after[1] < after[0] == 0.5
    assert after[2] == pytest.approx((1 + MARS_RATE) / 4)


@pytest.mark.parametrize(("live", "take_point"), [(0, 0.25), (1, 0.2)])
def test_far_from_the_end_and_with_no_mars_the_take_point_is_the_textbooks(live, take_point):
    doubled = Stakes(25, 25, has_cube=True, cube=2, owner="me")
    equity = doubled.rolling(chances_of(np.array(take_point), 0, 0), 0, live)
    assert Stakes(25, 25, has_cube=True).normalised(equity) == pytest.approx(-1, abs=0.05)


def test_the_cube_is_worth_most_to_its_owner():
    for needs, win in product([(7, 7), (5, 3), (3, 9)], (0.3, 0.5, 0.7)):
        cubes = [Stakes(*needs, has_cube=True, cube=2, owner=owner) for owner in ("them", "nobody", "me")]
        theirs, centred, mine = (each.rolling(chances_of(np.array(win)), 0, 0.7) for each in cubes)
        assert theirs <= centred <= mine != theirs


def test_a_last_roll_that_wins_19_times_in_36_is_a_double_and_a_take_worth_just_that():
    match, bot = modern({5: 1, 2: 1}, {1: 1}), Bot("tavla")
    assert bot.appraise(match.view(0), match.legal(0)) == pytest.approx([0, 2 / 36], abs=0.002)
    assert bot.appraise(play(match, "cube double").view(1), match.legal(1)) == pytest.approx([0, 32 / 36], abs=0.002)
    ((_, chances),) = outlook(match.view(1), [["cube take"]], 1, 2)
    assert chances[0] == pytest.approx(17 / 36)


@every_level
def test_an_even_game_is_no_double_and_a_take_and_a_lost_race_a_double_and_a_drop(level):
    even, race = modern(START, START), modern(HOME, {10: 3, 8: 3, 6: 4, 5: 4})
    assert [choice(even, level), choice(play(even, "cube double"), level)] == ["cube hold", "cube take"]
    assert [choice(race, level), choice(play(race, "cube double"), level)] == ["cube double", "cube drop"]


@every_level
def test_a_sure_mars_is_too_good_to_double(level):
    assert choice(modern({2: 4}, {18: 2, 13: 13}), level) == "cube hold"


@every_level
def test_after_the_crawford_game_the_trailer_doubles_at_once(level):
    assert choice(modern(START, START, scores=(20, 24)), level) == "cube double"


@every_level
@pytest.mark.parametrize("roll", ["", "2 1"])
@pytest.mark.parametrize("winner", [0, 1])
def test_an_offer_in_turn_or_out_of_it_is_accepted_unless_it_dodges_a_mars(level, roll, winner):
    def answer(offer, **more):
        match = modern(*[{2: 4}, {24: 2, 13: 13}][:: 1 - 2 * winner], roll, cube_at=(2, 0), **more)
        match.concede(1 - winner, offer)
        return choice(match, level)

    assert answer("concede oyun") == "decline"
    assert answer("concede oyun", target=2) == "accept"


def test_an_offer_made_after_a_bad_roll_is_judged_with_that_roll():
    def answer(roll):
        match = position({9: 1, 2: 14}, {1: 2}, roll)
        match.concede(0, "concede oyun")
        return choice(match, "usta")

    assert [answer("6 5"), answer("2 1")] == ["accept", "decline"]


def test_a_cost_is_counted_in_points_so_it_doubles_with_the_cube():
    views = [modern(START, START, "3 1", cube_at=(cube, 1)).view(0) for cube in (2, 4)]
    two, four = (Bot("tavla", effort=0.05).appraise(view, ["move 8 3", "move 6 3"])[1] for view in views)
    assert four == pytest.approx(2 * two, rel=0.15)
    (best, _), (worse, _) = outlook(views[0], [["move 8 3", "move 6 1"], ["move 6 3", "move 3 1"]], 0, 1)
    assert best - worse > two > 0.2


@pytest.mark.anyio
async def test_the_coach_advises_a_double_and_prices_a_missed_one_and_a_wrong_take():
    async def consult(game, work, seed, share):
        return work(Bot(game, seed=seed, effort=share))

    usta, match = Usta.reviewing(consult), modern({5: 1, 2: 1}, {1: 1})
    moves, why = await usta.hint(match, 0)
    assert (moves, why["candidates"][0]["chances"]["win"]) == (["cube double"], pytest.approx(19 / 36, abs=0.001))
    assert (await usta.judge(match, 0, ["cube hold"], 0.01))[:2] == (pytest.approx(2 / 36, abs=0.003), ["cube double"])
    lost = play(modern({1: 2}, {1: 1}), "cube double")
    assert (await usta.judge(lost, 1, ["cube take"], 0.01))[:2] == (pytest.approx(1, abs=0.03), ["cube drop"])
