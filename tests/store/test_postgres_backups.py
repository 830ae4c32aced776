"""Backups of a cluster's database."""

import pytest
from sqlalchemy import inspect, select

from kahvehane.store import backups, schema
from kahvehane.store.backups import back_up_postgres, restore, restore_postgres
from kahvehane.store.failures import Unusable
from kahvehane.store.folder import open_folder
from kahvehane.store.postgres import connect, open_postgres
from tests.support.server import Guest, Server, play_on


def rows_of(engine, *tables):
    with engine.connect() as connection:
        return [connection.execute(select(table).order_by(*table.primary_key)).all() for table in tables]


def test_a_match_goes_on_in_a_new_database_from_a_backup_that_was_taken_while_it_was_served(postgres, tmp_path):
    first, second, file = postgres.new_database(), postgres.new_database(), tmp_path / "backup"
    with Server(tmp_path, "--database", first) as server:
        ayse, can = Guest(server), Guest(server, "Can")
        table = ayse.open("tavla", can)
        play_on(table, [ayse, can], moves=4)
        saved = [ayse.look(table), can.look(table)]
        back_up_postgres(first, file)
        play_on(table, [ayse, can], moves=4)
        later = ayse.look(table)
        with pytest.raises(Unusable, match="already holds a salon; give an empty database"):
            restore_postgres(file, first)
        assert ayse.look(table) == later != saved[0]
    restore_postgres(file, second)
    (anew := Server(tmp_path, "--database", second)).port = server.port
    with anew:
        assert [ayse.look(table), can.look(table)] == saved
        play_on(table, [ayse, can], moves=4)
    restore(file, tmp_path / "folder")
    with open_folder(tmp_path / "folder") as engine:
        tables, nodes = rows_of(engine, schema.tables, schema.nodes)
    assert ([row.keeper for row in tables], nodes) == ([None], [])


def test_what_is_committed_during_a_backup_is_wholly_left_out(postgres, tmp_path, monkeypatch):
    address, copy_rows = postgres.new_database(), backups.copy_rows

    def copy_after_an_arrival(table, source, target):
        with engine.begin() as node:
            node.execute(schema.people.insert(), {"id": table.name, "nickname": "Geç", "created_at": 0})
            node.execute(schema.tokens.insert(), {"digest": table.name, "person": table.name, "device": ""})
        copy_rows(table, source, target)

    monkeypatch.setattr(backups, "copy_rows", copy_after_an_arrival)
    with open_postgres(address) as engine:
        back_up_postgres(address, tmp_path / "backup")
        assert all(rows_of(engine, schema.people, schema.tokens))
    restore(tmp_path / "backup", tmp_path / "folder")
    with open_folder(tmp_path / "folder") as copy:
        assert rows_of(copy, schema.people, schema.tokens) == [[], []]


def test_a_backup_of_a_database_with_no_salon_makes_none_and_shows_no_password(postgres, tmp_path):
    address = postgres.new_database().replace("@", ":gizli@")
    for named, cause in ((address, "no salon in"), (f"{address}_typo", "does not exist")):
        with pytest.raises(Unusable, match=cause) as refused:
            back_up_postgres(named, tmp_path / "backup")
        assert "gizli" not in str(refused.value)
    engine = connect(address)
    assert (inspect(engine).get_table_names(), list(tmp_path.iterdir())) == ([], [])
    engine.dispose()
