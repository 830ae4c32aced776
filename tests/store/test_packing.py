"""Finished matches, packed."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from history import copy_as_released
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import func, select

from kahvehane.store import migrating
from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.packing import pack, read_moves, unpack, unpacked_matches
from kahvehane.store.postgres import open_postgres
from kahvehane.store.reviews import ReviewKey, ReviewStore
from kahvehane.store.rows import MoveRow
from kahvehane.store.schema import moves
from kahvehane.store.tables import finished_matches
from tests.support.bench import Bench
from tests.support.databases import on_both

WORDS = st.none() | st.sampled_from(["a", "b", ""])
TICKETS = st.none() | st.text("a-0192٣", max_size=6)
FIRST_FORMAT = bytes.fromhex(
    "01789c8b8e564ace48cc4b4e55282e492c2a513050d251325028c849048aa498033986504ea221924cbab952ac4e74745e694e8e0e2a01"
    "1456cad50599925879747eaa12ba8c2154442939b328311ba82c39314f29162867a063a863a463086481e50d80d0303616006fce30e5"
)


def released(schema, folder):
    """Gives each of its matches' logs."""
    folder.mkdir()
    with closing(sqlite3.connect(folder / DATABASE)) as database:
        database.executescript(Path(__file__).with_name(f"released-{schema}.sql").read_text(encoding="utf-8"))
        rows = [MoveRow(*row) for row in database.execute("SELECT * FROM moves ORDER BY number")]
    return {row.match_id: [each for each in rows if each.match_id == row.match_id] for row in rows}


def logs_in(engine, ids):
    with engine.connect() as connection:
        return {each: read_moves(connection, each) for each in ids}, unpacked_matches(connection)


@given(st.lists(st.tuples(st.text(), TICKETS, WORDS, st.none() | st.just("lot"), WORDS)))
def test_any_log_comes_out_as_it_went_in(made):
    log = [MoveRow("m", number, *fields) for number, fields in enumerate(made, 1)]
    assert list(unpack("m", pack(log))) == log


def test_the_first_format_is_still_read_and_holds_every_column_of_a_move():
    assert list(unpack("m", FIRST_FORMAT)) == [
        MoveRow("m", 1, "chance start 0"),
        MoveRow("m", 2, "0 place d7", "m-0-0", "ayşe"),
        MoveRow("m", 3, "1 place a1", "m-1-0", None, "cirak", "can"),
        MoveRow("m", 4, "0 place g7", "m-0-1", "ayşe"),
    ]
    assert [column.name for column in moves.columns] == [
        "match_id",
        "number",
        "line",
        "ticket",
        "sender",
        "bot",
        "absent",
    ]


@on_both
@pytest.mark.anyio
async def test_the_commit_that_ends_a_match_packs_it_and_its_tickets_answer_as_before(bench):
    table, (ayse, can) = await bench.seat("koz_maca", 2, options={"deals": 1})
    match, code = table.sitting.row.id, table.sitting.table.code
    await bench.play_out(table, [ayse, can], lambda sitting: sitting.length >= 40)
    early = await bench.store.moves(match)
    sent = next(move for move in early if move.sender == can.id)
    batches = await ReviewStore(bench.database).batches_sent(ReviewKey(match, can.id))
    await bench.play_out(table, [ayse, can])
    assert await bench.database.rows(select(func.count()).select_from(moves)) == [(0,)]

    log = await bench.store.moves(match)
    assert (log[: len(early)], len(log)) == (early, table.sitting.length)
    assert (await ReviewStore(bench.database).batches_sent(ReviewKey(match, can.id)))[: len(batches)] == batches
    assert (await bench.store.latest(code, (match, 50))).lines == [move.line for move in log[50:]]
    await bench.restart()
    woken = await bench.tables.find(code)
    assert woken.sitting.row.result == json.loads(json.dumps(table.sitting.row.result))
    assert woken.sitting.snapshot(can) == table.sitting.snapshot(can)
    assert await woken.move(can, sent.ticket, [sent.line.partition(" ")[2]]) is False
    assert await bench.store.lines_sent(code, match, ayse.id, sent.ticket) == []


@pytest.mark.anyio
async def test_a_stopped_salon_has_grown_by_at_most_twenty_bytes_a_move(tmp_path):
    with open_folder(tmp_path):
        pass
    empty = (tmp_path / DATABASE).stat().st_size
    with open_folder(tmp_path) as engine:
        bench = Bench(engine)
        table, people = await bench.seat("pisti", 2, seats=4, options={"target": 301})
        await bench.play_out(table, people)
        await bench.close()
    assert (tmp_path / DATABASE).stat().st_size - empty <= 20 * table.sitting.length


@pytest.mark.parametrize("schema", ["0001", "0003"])
def test_a_released_salon_is_packed_whole_even_if_that_is_cut_short(schema, tmp_path, monkeypatch, capsys):
    def die(connection, ids):
        pack_matches(connection, ids)
        raise KeyboardInterrupt

    logs, pack_matches = released(schema, tmp_path / "data"), migrating.pack_matches
    with monkeypatch.context() as patched:
        patched.setattr(migrating, "pack_matches", die)
        with pytest.raises(KeyboardInterrupt), open_folder(tmp_path / "data"):
            pass
    with open_folder(tmp_path / "data") as engine:
        assert logs_in(engine, logs) == (logs, [])
        with engine.connect() as connection:
            ((match, _),) = finished_matches(connection, None)
    assert f"'{json.dumps(match.result)}'" in Path(__file__).with_name(f"released-{schema}.sql").read_text("utf-8")
    assert "Packing finished matches: 1 of 1 (100%)" in capsys.readouterr().err


def test_a_released_salon_on_postgresql_is_packed_whole(postgres, tmp_path, capsys):
    logs, address = released("0003", tmp_path / "data"), postgres.new_database()
    copy_as_released(tmp_path / "data" / DATABASE, address)
    with open_postgres(address) as engine:
        assert logs_in(engine, logs) == (logs, [])
    assert "Packing finished matches: 1 of 1" in capsys.readouterr().err
