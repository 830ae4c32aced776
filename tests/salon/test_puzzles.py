"""Bulmacalar, with an usta who likes the last legal move."""

import asyncio
import json
from itertools import islice

import pytest

from kahvehane import Bot, IllegalMove
from kahvehane.coach.puzzles import CLEAR, outcome, shipped, write
from kahvehane.coach.puzzles.mining import mine
from kahvehane.coach.weighing import explain
from kahvehane.games.boards.tavla_turns import after, whole_plays
from kahvehane.salon.coach.puzzles import FIRST_RATING, OWN, Puzzles
from kahvehane.store.puzzles import PuzzleStore
from tests.salon.test_coach import refused
from tests.salon.test_reviews import complete, desk, played
from tests.support.databases import on_both
from tests.support.usta import usta

pytestmark = pytest.mark.anyio


@pytest.fixture
def puzzles(bench):
    return Puzzles(PuzzleStore(bench.database), bench.tables, usta(), usta(), bench.context.date)


async def solve(puzzles, person, game="koz_maca", rightly=True):
    posed = await puzzles.next(person, game)
    answer = shipped(game)[posed["id"]].answer
    moves = answer if rightly else [next(move for move in posed["view"]["legal"] if move not in answer)]
    return posed, await puzzles.answer(person, game, posed["id"], moves)


@pytest.mark.parametrize("game", CLEAR)
def test_a_hundred_puzzles_of_each_game_are_legal_and_the_usta_of_today_agrees(game):
    puzzles = list(shipped(game).values())
    assert len(puzzles) >= 100
    for puzzle in puzzles:
        (match := puzzle.match()).play_batch(match.turn[0], puzzle.answer)
    for puzzle in puzzles[:5]:
        view = (match := puzzle.match()).view(match.turn[0])
        best, *rest = explain(view, list(puzzle.answer), None, Bot(game, seed=1))["candidates"]
        assert best["points"] > max(each["points"] for each in rest)


def test_mining_repeats_by_its_seed_and_what_it_writes_is_read_back(tmp_path, monkeypatch):
    found = list(islice(mine("pisti", seed=7), 2))
    assert next(mine("pisti", seed=7)) == found[0]
    monkeypatch.setattr("kahvehane.coach.puzzles.FOLDER", tmp_path)
    write(found, tmp_path / "pisti.jsonl.xz")
    assert list(shipped.__wrapped__("pisti").values()) == found


def test_in_tavla_only_the_plays_that_end_in_the_answers_position_solve_it():
    for puzzle in islice(shipped("tavla").values(), 10):
        view = (match := puzzle.match()).view(match.turn[0])
        outcomes = [outcome(match, play) for play in whole_plays(after(view)).values()]
        assert outcomes.count(outcome(match, puzzle.answer)) == 1


async def test_the_rating_follows_the_solver_and_the_puzzles_follow_the_rating(bench, puzzles):
    ayse, can = await bench.guest(), await bench.guest()
    rising = [await solve(puzzles, ayse) for _ in range(8)]
    falling = [await solve(puzzles, can, rightly=False) for _ in range(8)]
    assert all(verdict["solved"] and verdict["change"] > 0 for _, verdict in rising)
    assert all(not verdict["solved"] and verdict["change"] < 0 for _, verdict in falling)
    assert rising[-1][0]["difficulty"] > rising[0][0]["difficulty"] > falling[-1][0]["difficulty"]
    assert len({posed["id"] for posed, _ in rising}) == 8
    standings = {each["game"]: (each["rating"], each["solved"]) for each in (await puzzles.board(ayse))["games"]}
    assert (standings["koz_maca"], standings["king"]) == ((rising[-1][1]["rating"], 8), (FIRST_RATING, 0))


@on_both
async def test_only_the_first_try_counts_even_from_two_tabs_and_a_refused_move_is_no_try(bench, puzzles):
    posed = await puzzles.next(ayse := await bench.guest(), "king")
    with pytest.raises(IllegalMove):
        await puzzles.answer(ayse, "king", posed["id"], ["play XX"])
    assert await puzzles.next(ayse, "king") == posed
    answer = shipped("king")[posed["id"]].answer
    both = await asyncio.gather(*(puzzles.answer(ayse, "king", posed["id"], answer) for _ in range(2)))
    least, most = sorted(verdict["change"] for verdict in both)
    assert (least, most > 0) == (0, True)
    assert (await puzzles.answer(ayse, "king", posed["id"], answer))["rating"] == FIRST_RATING + most

    export = json.loads(b"".join([piece async for piece in await bench.exports.of(ayse)]))
    assert [each["puzzle"] for each in export["puzzles"]] == [posed["id"]]
    await bench.erasure.erase(ayse)
    await puzzles.answer(ayse, "king", posed["id"], answer)
    assert await PuzzleStore(bench.database).tries(ayse.id) == {}


async def test_a_mistake_comes_back_to_its_maker_alone_until_it_is_put_right(bench, puzzles):
    match, (ayse, can) = await played(bench)
    assert await refused(puzzles.next(ayse, OWN)) == "no_puzzles"
    await complete(desk(bench), match, ayse)
    posed, waiting = await puzzles.next(ayse, OWN), (await puzzles.board(ayse))["mistakes"]
    assert await refused(puzzles.answer(can, OWN, posed["id"], posed["view"]["legal"][-1:])) == "no_puzzles"
    assert not (await puzzles.answer(ayse, OWN, posed["id"], posed["view"]["legal"][:1]))["solved"]
    for _ in range(waiting):
        last = await puzzles.next(ayse, OWN)
        assert (await puzzles.answer(ayse, OWN, last["id"], last["view"]["legal"][-1:]))["solved"]
    assert (waiting, last, (await puzzles.board(ayse))["mistakes"]) == (3, posed, 0)


async def test_looking_back_shows_each_card_of_the_deal_as_it_fell_and_no_other_hand(bench, puzzles):
    puzzle = max(shipped("koz_maca").values(), key=lambda each: len(each.moves))
    position = await puzzles.position(await bench.guest(), "koz_maca", puzzle.id)
    views = position.earlier_views()
    assert (len(views), {view["seat"] for view in views}) == (len(puzzle.moves) - 1, {position.player})
    unseen = [card for seat in set(range(4)) - {position.player} for card in position.match.view(seat)["hand"]]
    assert unseen
    assert not [card for card in unseen if f'"{card}"' in json.dumps(views)]
