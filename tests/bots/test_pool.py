import multiprocessing
from concurrent.futures.process import BrokenProcessPool

import pytest

from kahvehane import Match
from kahvehane.bots.pool import BotPool


@pytest.mark.anyio
async def test_bots_think_in_other_processes_which_are_replaced_when_killed():
    pool, view, others = BotPool(), Match("koz_maca").view(0), set(multiprocessing.active_children())
    try:
        assert await pool.choose(view, "cirak") in view["legal"]
        (worker,) = set(multiprocessing.active_children()) - others
        worker.kill()
        with pytest.raises(BrokenProcessPool):
            await pool.choose(view, "usta")
        assert await pool.choose(view, "cirak") in view["legal"]
    finally:
        pool.close()
