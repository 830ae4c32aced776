"""Ustaya sor."""

import asyncio

import pytest

from kahvehane.salon.coach import hints
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.table.chat import hears
from tests.salon.test_table import move

pytestmark = pytest.mark.anyio


async def ask(table, person):
    return (await table.hint(person, table.sitting.snapshot(person)["ticket"]))["moves"]


def told(table):
    return [(line["seat"], line["kind"], line["text"]) for line in table.chat._lines.values()]


async def refused(asking):
    with pytest.raises(Refusal) as caught:
        await asking
    return caught.value.code


async def test_a_decision_gets_one_answer_and_the_table_is_told_once_and_never_what(bench):
    table, (ayse, can) = await bench.seat("pisti", 2, seats=2)
    asked, before = [], table.sitting

    async def think(view, level):
        asked.append((view, level))
        return view["legal"][-len(asked)]

    bench.think = think
    answers = [*await asyncio.gather(ask(table, ayse), ask(table, ayse)), await ask(table, ayse)]
    assert answers == [before.views[0]["legal"][-1:]] * 3
    assert asked == [(before.views[0], "usta")]
    assert table.sitting is before
    assert told(table) == [(0, "hint", "")]
    assert hears(before, can, {ayse.id}, *table.chat._lines.values())

    await move(table, ayse, *answers[0])
    await ask(table, can)
    assert told(table) == [(0, "hint", ""), (1, "hint", "")]


async def test_asking_between_the_secret_steps_of_a_bluff_tells_the_table_nothing_more(bench):
    table, (ayse, *_) = await bench.seat("blof", 3, seats=3)
    for left in (5, 4, 3, 2, 1):
        moves = await ask(table, ayse)
        assert (len(moves), told(table)) == (left, [(0, "hint", "")])
        await move(table, ayse, moves[0])


async def test_seats_that_pass_at_once_each_get_their_own_cards_and_keep_their_answer(bench):
    table, people = await bench.seat("maca_kizi", 4)
    answers = await asyncio.gather(*(ask(table, person) for person in people))
    for seat, moves in enumerate(answers):
        assert moves == table.sitting.views[seat]["legal"][:3]
    for person, moves in zip(people[1:], answers[1:], strict=True):
        await move(table, person, *moves)
    assert await ask(table, people[0]) == answers[0]
    assert len(told(table)) == 4


async def test_the_player_of_an_open_hand_asks_for_it_and_a_forced_move_is_told_like_any_other(bench):
    table, people = await bench.seat("toy", 3)
    for person in people:
        await move(table, person, "claim")
    assert await refused(table.hint(people[2], table.sitting.ticket(0))) == "stale_ticket"
    assert await ask(table, people[0]) == ["finish"]
    assert told(table) == [(0, "hint", "")]


@pytest.mark.parametrize(("setup", "code"), [({"public": True}, "counted"), ({"help": False}, "no_help")])
async def test_the_usta_is_silent_in_a_counted_match_and_at_a_table_without_help(bench, setup, code):
    bench.held = True
    table, (ayse, _) = await bench.seat("pisti", 2, seats=2, **setup)
    assert await refused(ask(table, ayse)) == code
    assert await refused(table.hint(await bench.guest(), table.sitting.ticket(0))) == "not_seated"
    assert told(table) == []


async def test_a_slow_or_failed_answer_can_be_asked_for_again_and_is_still_told_once(bench, monkeypatch):
    table, (ayse, _) = await bench.seat("pisti", 2, seats=2)
    answers = asyncio.Queue()

    async def think(view, level):
        return view["legal"][await answers.get()]

    bench.think = think
    with monkeypatch.context() as patch:
        patch.setattr(hints, "WAIT_SECONDS", 0)
        assert await refused(ask(table, ayse)) == "usta_not_ready"
    answers.put_nowait(99)
    with pytest.raises(IndexError):
        await ask(table, ayse)
    answers.put_nowait(1)
    assert await ask(table, ayse) == [table.sitting.views[0]["legal"][1]]
    assert len(told(table)) == 1
