"""What the table policy's migration makes of a released salon's matches and standings."""

import sqlite3
from contextlib import closing

from history import copy_as_released
from sqlalchemy import select

from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.postgres import open_postgres
from kahvehane.store.schema import chairs, matches, standings
from tests.store.test_packing import released

# The match in play becomes a counted one with no clock, out of which its one person has been put.
UNCLOCKED = """
UPDATE chairs SET status = 'departed', timeouts = 6
WHERE person IS NOT NULL AND match_id IN (SELECT id FROM matches WHERE finished_at IS NULL);
UPDATE matches SET public = 1, counted = 1, clock = NULL WHERE finished_at IS NULL;
"""


def test_played_out_matches_are_counted_towards_a_rank_and_one_with_no_clock_stops_counting(postgres, tmp_path):
    released("0003", folder := tmp_path / "data")
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(UNCLOCKED)
    copy_as_released(folder / DATABASE, address := postgres.new_database())
    for opened in (open_folder(folder), open_postgres(address)):
        with opened as engine, engine.connect() as connection:
            one, other = connection.execute(select(standings)).all()
            assert (one.played_out, one.rivals, one.ranked, other.rivals) == (1, [other.person], False, [one.person])
            found = connection.execute(select(*matches.c["game", "counted", "policy"]).order_by(matches.c.game)).all()
            assert found == [("koz_maca", False, {}), ("pisti", True, {"counts": True})]
            departed = select(*chairs.c["exit", "forfeit"]).where(chairs.c.status == "departed")
            assert connection.execute(departed).all() == [("put_off", None)]
