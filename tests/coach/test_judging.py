"""The usta's turn and his verdicts, where the tests dictate what he likes and what a play is worth."""

import json
import random
from itertools import islice
from statistics import fmean

import pytest

from kahvehane import GAMES, Match
from kahvehane.coach.judging import FAULTLESS, tolerance_in
from kahvehane.engine.sheet import Item, Sheet
from tests.games.test_every_game import moments, twin_of
from tests.support.matches import dealt, play, random_play
from tests.support.oracles import ORACLES, hidden_from
from tests.support.usta import usta

pytestmark = pytest.mark.anyio


async def views_shown(match, seat):
    """The hint, and the views given to an adviser who picks among the verbs at random."""
    views = []

    def advise(view):
        views.append(view)
        verbs = [move.split()[0] for move in view["legal"]]
        verb = random.Random(json.dumps(view)).choice(sorted(set(verbs)))
        return view["legal"][verbs.index(verb)]

    return await usta(choose=advise).hint(match, seat), views


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_playable_and_is_worked_out_from_nothing_that_the_seat_has_not_seen(game):
    rng, twins = random.Random(0), 0
    for match in moments(game, None, {}, every=1, count=40):
        for seat in match.turn[:1]:
            (moves, why), views = await views_shown(match, seat)
            tried = match.copy()
            for each in moves:
                tried.play(seat, each)
            if ORACLES[game].hidden and (twin := twin_of(match, hidden_from(match, seat), rng)):
                twins += 1
                assert await views_shown(twin, seat) == ((moves, why), views)
    assert twins >= 5 or not ORACLES[game].hidden


def after(game, count, **setup):
    return next(islice(random_play(Match(game, seed=1, **setup)), count, None))


@pytest.mark.parametrize(
    ("match", "liked", "verbs"),
    [
        (play(Match("tavla", manual_chance=True), "opening 5 2", "roll 3 3"), "move", "move move move move"),
        (after("maca_kizi", 0), "pass", "pass pass pass"),
        (after("maca_kizi", 11), "pass", "pass"),
        (after("blof", 0), "put", "put put put put claim"),
        (play(dealt("uc_bes_sekiz", "", (16, 16, 16, 4)), "trump S"), "bury", "bury bury bury bury"),
        (after("okey", 1), "take", "take discard"),
        (after("okey", 1), "draw", "draw"),
        (after("otuzbir", 0), "take", "take discard"),
        (after("esli_koz_maca", 0), "look", "look"),
        (
            play(Match("dokuz_tas", options={"starter": "seat0"}), "place a7", "place a1", "place d7", "place d1"),
            "place g7",
            "place take",
        ),
    ],
    ids=lambda value: value.game.id if isinstance(value, Match) else value,
)
async def test_a_hint_is_the_whole_turn_up_to_the_first_move_that_could_show_something_new(match, liked, verbs):
    def advise(view):
        return max(view["legal"], key=lambda move: move.startswith(liked))

    before = match.record()
    moves, _ = await usta(choose=advise).hint(match, match.turn[0])
    assert [move.split()[0] for move in moves] == verbs.split()
    assert match.record() == before


async def test_the_ustas_own_move_costs_nothing_in_any_order():
    match = Match("maca_kizi", seed=1)
    *_, third, second, first = match.legal(0)
    for moves in ([first, second, third], [third, first, second]):
        assert await usta().judge(match, 0, moves, 0.1) == FAULTLESS


async def test_cards_that_are_passed_are_judged_together_and_a_part_of_the_ustas_pass_is_no_mistake():
    match = Match("maca_kizi", seed=1)
    *_, worse, bad, third, second, first = match.legal(0)
    cost, ustas, why = await usta().judge(match, 0, [first, bad, worse], 0.1)
    assert (cost, ustas) == (5, [first, second, third])
    assert [each["moves"] for each in why["candidates"]] == [ustas, [first, bad, worse]]
    assert await usta().judge(match, 0, [second], 0.1) == FAULTLESS


async def test_the_ustas_turn_departs_from_a_batch_at_its_first_mistake_and_the_costs_add_up():
    match = Match("blof", seed=1)
    seat, puts = match.turn[0], [move for move in match.legal(match.turn[0]) if move.startswith("put")]
    liking = usta(choose=lambda view: max(view["legal"], key=lambda move: move.startswith("put")))
    cost, ustas, why = await liking.judge(match, seat, [puts[0], puts[-1], puts[-2]], 0.1)
    assert (cost, ustas[:4]) == (10, puts[:4])
    assert why["candidates"][why["against"]]["moves"] == [puts[-1]]


async def test_a_forced_move_and_a_concession_are_no_decisions():
    match = Match("tavla", seed=1)
    assert await usta().judge(match, match.turn[0], ["concede mars"], 0.1) is None
    match = Match("maca_kizi", seed=1)
    while match.view(0)["phase"] == "pass":
        play(match, match.legal(match.turn[0])[0])
    assert await usta().judge(match, match.turn[0], ["play 2C"], 0.1) is None


@pytest.mark.parametrize(("truth", "least", "most"), [(0, 0, 0.05), (-1, 0, 0.01), (4, 0.95, 1)])
async def test_noise_is_not_shown_as_a_mistake_and_a_real_one_is(truth, least, most):
    rng, match = random.Random(0), Match("pisti", seed=1)
    noisy = usta(lambda view: rng.gauss(truth, 1))
    costs = [(await noisy.judge(match, 0, match.legal(0)[:1], 0.1))[0] for _ in range(300)]
    assert least <= fmean(cost > 0 for cost in costs) <= most


async def test_a_sure_loss_of_under_a_hundredth_of_a_deals_stake_is_no_mistake():
    sheet = Sheet.blank(((0,), (1,)))
    assert tolerance_in(sheet) == 0.01
    tolerance = tolerance_in(sheet.written([[Item("won", 70)], [Item("lost", -30)]]))
    match = Match("pisti", seed=1)
    costs = [(await usta(lambda _, c=cost: c).judge(match, 0, match.legal(0)[:1], tolerance))[0] for cost in (0.9, 1.1)]
    assert costs == [0, 1.1]
