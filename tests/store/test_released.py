"""What a released version stored still opens. A new schema adds a dump here, and never changes an old one."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kahvehane import replay
from kahvehane.store.folder import DATABASE
from tests.support.server import Guest, Server, play_on


@pytest.mark.parametrize("schema", ["0001", "0003"])
def test_a_salon_stored_with_a_released_schema_goes_on(tmp_path, schema):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / DATABASE)) as database:
        database.executescript(Path(__file__).with_name(f"released-{schema}.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        ayse = Guest(server, None)
        ayse.adopt(ayse.ok("POST", "/api/sessions", nickname="Ayşe", password="demli bir çay"))
        profile, (unfinished,) = ayse.ok("GET", f"/api/people/{ayse.id}"), ayse.ok("GET", "/api/me")["tables"]
        assert profile["games"][0]["counted"]["matches"] == 1
        assert replay(ayse.ok("GET", f"/api/tables/{profile['matches'][0]['code']}/record")).over
        table = f"/api/tables/{unfinished['code']}"
        assert ayse.look(table)["view"]["bids"][0] is not None
        play_on(table, [ayse])
        assert replay(ayse.ok("GET", f"{table}/record")).over
