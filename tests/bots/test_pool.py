import asyncio
import multiprocessing
import os
import signal
import tempfile
import time
from operator import methodcaller

import pytest

from kahvehane.bots.serving import compiler
from kahvehane.bots.serving.pool import BotPool
from kahvehane.bots.serving.queue import Urgency
from kahvehane.sim import cache
from tests.support.toy_bot import ToyBot

VIEW = {"game": "toy"}


async def compiling():
    while not (found := [child for child in multiprocessing.active_children() if child.name == "compiling toy"]):  # noqa: ASYNC110
        await asyncio.sleep(0.005)
    return found[0]


@pytest.mark.anyio
async def test_the_cirak_stands_in_until_the_kernels_are_compiled_and_never_on_a_warm_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.VARIABLE, str(tmp_path))
    monkeypatch.setattr(compiler, "FIRST_PAUSE_SECONDS", 0)
    pool = BotPool(0.5, ToyBot)
    try:
        assert await pool.level_ready("toy", "usta") == "cirak"
        (await compiling()).kill()
        assert await pool.level_ready("toy", "kalfa") == "cirak"
        advice = await pool.consult(Urgency.HINT, "toy", methodcaller("choose", VIEW), None, 0.5)
        assert (advice["level"], advice["effort"]) == ("usta", 0.25)
        assert await pool.level_ready("toy", "kalfa") == "kalfa"

        os.kill(advice["process"], signal.SIGKILL)
        move = await pool.choose(VIEW, "usta")
        assert move["level"] == "usta"
        assert move["process"] not in (advice["process"], os.getpid())
    finally:
        await pool.close()


@pytest.mark.anyio
async def test_workers_share_a_temporary_folder_when_the_cache_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "a file").touch()
    monkeypatch.setenv(cache.VARIABLE, str(tmp_path / "a file" / "cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    pool = BotPool(bot=ToyBot)
    try:
        appraise = methodcaller("appraise", VIEW, ["one", "three"])
        assert await pool.consult(Urgency.REVIEW, "toy", appraise, 1, 1) == [6, 10]
        assert list(tmp_path.glob("kahvehane-*/*toy_bot-*/*/*.nbi"))
    finally:
        await pool.close()
    assert not list(tmp_path.glob("kahvehane-*"))


@pytest.mark.anyio
async def test_a_move_that_fails_or_is_withdrawn_spoils_no_other_in_its_batch():
    pool = BotPool(bot=ToyBot)
    try:
        pool._queue._workers = 1
        asked = [asyncio.create_task(pool.choose(VIEW | {"bad": number == 2}, "cirak")) for number in range(5)]
        await asyncio.sleep(0)
        asked[3].cancel()
        answers = await asyncio.gather(*asked, return_exceptions=True)
        assert [type(answer) for answer in answers] == [dict, dict, KeyError, asyncio.CancelledError, dict]
    finally:
        await pool.close()


def test_only_a_kernels_own_cache_folders_are_pruned_and_only_by_age(tmp_path, monkeypatch):
    monkeypatch.setenv(cache.VARIABLE, str(tmp_path))
    mine = cache.folder_of.__wrapped__(("boards",))
    days_unused = {mine.name: 99, f"boards-{'a' * 16}": 31, f"boards-{'b' * 16}": 29, "boards-of-my-own": 99}
    for name, days in days_unused.items():
        (tmp_path / name / "kernels").mkdir(parents=True)
        os.utime(tmp_path / name, (0, time.time() - days * 24 * 3600))
    assert cache.folder_of.__wrapped__(("boards",)) == mine
    assert days_unused.keys() - {path.name for path in tmp_path.iterdir()} == {f"boards-{'a' * 16}"}
