"""The fault run of benchmarks/faults.py, short; and its checker, which must be able to fail."""

import asyncio
from contextlib import nullcontext

import pytest
from faults import CLUSTERS_ROUND, ROUND, open_own_salon, play_through_faults, unpack_logs
from rig.checker import wrongs
from rig.services import own_postgres
from sqlalchemy import text

TAMPERINGS = {
    "lost": "DELETE FROM moves WHERE ticket = :ticket",
    "doubled": "INSERT INTO moves SELECT match_id, -number, line, ticket, sender, bot, absent FROM moves"
    " WHERE ticket = :ticket",
    "not packed": "SELECT 1",
    "shown but not stored": "DELETE FROM moves WHERE number > 9",
    "rated twice": "UPDATE standings SET matches = matches + 1",
}


@pytest.mark.parametrize(
    ("nodes", "faults"), [(0, [*ROUND, "kill_node"]), (2, [*ROUND, *CLUSTERS_ROUND])], ids=["sqlite", "cluster"]
)
def test_no_acknowledged_move_is_lost_or_doubled_no_rating_repeated_and_no_table_stuck(tmp_path, nodes, faults):
    with own_postgres() if nodes else nullcontext() as postgres, open_own_salon(tmp_path, nodes, postgres) as salon:
        ledger = asyncio.run(play_through_faults(salon, seed=1, faults=faults, sets=1, pause=0.8))
        with salon.engine() as engine:
            for node in salon.nodes:
                node.stop()
            with engine.connect() as database:
                assert wrongs(ledger, database) == []
            assert len(ledger.acknowledged) > 200
            assert all(ledger.counts[each] for each in ("unavailable", "cut before", "cut after", "post cut after"))
            for wrong, tampering in TAMPERINGS.items():
                with engine.connect() as database:
                    unpack_logs(database)
                    database.execute(text(tampering), {"ticket": min(ledger.acknowledged)})
                    assert any(each.startswith(wrong) for each in wrongs(ledger, database))
