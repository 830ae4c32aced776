"""The run of benchmarks/event_faults.py, short; and its checker, which must be able to fail."""

import asyncio
import random
from contextlib import nullcontext

import pytest
from event_faults import Evening, wrongs
from faults import open_own_salon
from rig.services import own_postgres
from sqlalchemy import text

DOUBLED = (
    "INSERT INTO event_log SELECT event, -1 - step, number, date, author, line FROM event_log WHERE line LIKE '%{}%'"
)
TAMPERINGS = {
    "a round drawn twice": DOUBLED.format("drawn"),
    "a result not logged once": DOUBLED.format("result"),
    "a match not counted once": "UPDATE matches SET result = NULL",
    "a daily not opened once": "UPDATE events SET document = replace(document, 'yuzbir', 'tavla')",
    "a result lost or changed": """UPDATE events SET document = replace(document, '"scores":[', '"scores":[-1,')""",
}


@pytest.mark.parametrize("nodes", [0, 2], ids=["sqlite", "cluster"])
def test_through_kills_no_result_is_lost_or_counted_twice_and_no_round_drawn_twice(tmp_path, nodes):
    with own_postgres() if nodes else nullcontext() as postgres, open_own_salon(tmp_path, nodes, postgres) as salon:
        asyncio.run((evening := Evening(salon, random.Random(1))).run(players=4, moves_a_kill=30))
        with salon.engine() as engine:
            for node in salon.nodes:
                node.stop()
            with engine.connect() as database:
                assert (wrongs(evening.witness, database), evening.witness.kills > 1) == ([], True)
            for wrong, tampering in TAMPERINGS.items():
                with engine.connect() as database:
                    database.execute(text(tampering))
                    assert wrong in wrongs(evening.witness, database)
