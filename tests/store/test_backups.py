"""Backups of a data folder."""

import errno
import json
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kahvehane.cli import app
from kahvehane.store import backups
from kahvehane.store.backups import back_up, restore
from kahvehane.store.failures import Unusable
from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.schema import people
from tests.support.server import COMMAND, Guest, play_on


def add(engine, *names):
    with engine.begin() as connection:
        connection.execute(people.insert(), [{"id": name, "nickname": name, "created_at": 0} for name in names])


def names_in(database):
    with closing(sqlite3.connect(database)) as connection:
        return {name for (name,) in connection.execute("SELECT nickname FROM people")}


def change(database, script):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(script)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path):
    """A salon that was killed with Can only in its write-ahead log; beside it, a backup from before he came."""
    with open_folder(tmp_path / "live") as engine:
        add(engine, "Ayşe")
        back_up(tmp_path / "live", tmp_path / "backup")
        add(engine, "Can")
        return Path(shutil.copytree(tmp_path / "live", tmp_path / "100% ş?"))


def test_a_match_goes_on_from_a_backup_that_was_taken_while_it_was_served(own_salon, tmp_path):
    ayse, can, file = Guest(own_salon), Guest(own_salon, "Can"), tmp_path / "backup"
    table = ayse.open("tavla", can, options={"target": 1})
    waiting = ayse.open("dokuz_tas", start=False, options={"quiet_limit": 1})
    ayse.ok("POST", f"{waiting}/values", commitment=ayse.look(waiting)["table"]["fairness"]["next"], value="ab" * 16)
    play_on(table, [ayse, can], moves=4)
    saved = [ayse.look(table), can.look(table)]
    own_salon.command("backup", file)
    play_on(table, [ayse, can], moves=4)
    ayse.ok("POST", f"{waiting}/start")
    play_on(waiting, [ayse])
    published = ayse.look(waiting)["table"]["fairness"]
    refused = subprocess.run([*COMMAND, "restore", file, "--data", tmp_path / "data"], capture_output=True, text=True)
    assert (refused.returncode, "is serving from" in refused.stderr) == (1, True)
    assert [ayse.look(table), can.look(table)] != saved
    own_salon.kill()
    assert "The former salon is kept in" in own_salon.command("restore", file)
    own_salon.start()
    assert [ayse.look(table), can.look(table)] == saved
    play_on(table, [ayse, can], moves=4)
    assert ayse.look(table)["version"] > saved[0]["version"]
    play_on(table, [ayse, can])
    record, commitment = ayse.ok("GET", f"{table}/record"), saved[0]["table"]["fairness"]["commitment"]
    for content, options, status, words in (
        (record, [], 0, "Only the first"),
        (record, ["--commitment", commitment], 1, "vouches for only a part"),
        (record | {"reseeds": []}, [], 1, "is not what the secret gives"),
        (record | {"reseeds": [{"draw": 0, "secret": "?"}]}, [], 1, "reseeds must be"),
    ):
        (tmp_path / "record.json").write_text(json.dumps(content))
        verdict = CliRunner().invoke(app, ["verify", str(tmp_path / "record.json"), *options])
        assert (verdict.exit_code, words in verdict.output) == (status, True), verdict.output
    anew = ayse.ok("POST", f"{waiting}/start")["table"]["fairness"]
    assert (anew["commitment"] != published["commitment"], anew["values"], published["values"]) == (
        True,
        [],
        ["ab" * 16],
    )


def test_a_backup_taken_amid_writes_is_one_moment_in_one_private_file(tmp_path):
    stop = threading.Event()

    def write_pairs(engine):
        for number in range(2000):
            add(engine, f"a{number}", f"b{number}")
            if stop.is_set():
                break

    (out := tmp_path / "out").mkdir()
    with open_folder(tmp_path / "data") as engine:
        (writer := threading.Thread(target=write_pairs, args=[engine])).start()
        for number in range(5):
            add(engine, f"before{number}", f"also{number}")
            back_up(tmp_path / "data", out / str(number))
        stop.set()
        writer.join()
    assert sorted(path.name for path in out.iterdir()) == list("01234")
    for file in out.iterdir():
        names = names_in(file)
        assert (len(names) % 2, f"before{file.name}" in names, file.stat().st_mode & 0o777) == (0, True, 0o600)


def test_a_backup_overwrites_nothing_and_invents_no_salon(folder, tmp_path):
    with pytest.raises(Unusable, match="exists already"):
        back_up(folder, tmp_path / "backup")
    with pytest.raises(Unusable, match="no salon in"):
        back_up(tmp_path / "typo", tmp_path / "new")
    with pytest.raises(Unusable, match=r"cannot write .*No such file"):
        back_up(folder, tmp_path / "typo" / "new")
    assert names_in(tmp_path / "backup") == {"Ayşe"}
    assert not (tmp_path / "typo").exists()


def test_what_a_restore_replaces_is_kept_whole_and_can_be_restored_in_turn(folder, tmp_path):
    kept = restore(tmp_path / "backup", folder)
    assert names_in(folder / DATABASE) == {"Ayşe"}
    kept_later = restore(kept / DATABASE, folder)
    assert (names_in(folder / DATABASE), names_in(kept_later / DATABASE)) == ({"Ayşe", "Can"}, {"Ayşe"})


def test_a_salon_too_damaged_to_open_is_replaced_and_kept(folder, tmp_path):
    (folder / DATABASE).write_bytes(b"rubble" * 999)
    assert (restore(tmp_path / "backup", folder) / DATABASE).read_bytes() == b"rubble" * 999
    assert names_in(folder / DATABASE) == {"Ayşe"}


def test_a_backup_of_the_first_release_is_restored_into_a_new_folder(tmp_path):
    change(tmp_path / "old", Path(__file__).with_name("released-0001.sql").read_text())
    before = (tmp_path / "old").read_bytes()
    assert restore(tmp_path / "old", tmp_path / "new" / "data") is None
    assert (tmp_path / "old").read_bytes() == before
    assert names_in(tmp_path / "new" / "data" / DATABASE) == names_in(tmp_path / "old") != set()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "no file"),
        (lambda file: file.write_bytes(b""), "does not hold a Kahvehane salon"),
        (lambda file: file.write_text("notes " * 999), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:-9000]), "malformed"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096), "damaged|malformed"),
        (lambda file: change(file, "UPDATE alembic_version SET version_num = '9999'"), "backup was written by a newer"),
    ],
)
def test_a_bad_backup_is_refused_and_the_salon_is_untouched(folder, tmp_path, spoil, cause):
    spoil(tmp_path / "backup")
    before = contents(folder)
    with pytest.raises(Unusable, match=cause):
        restore(tmp_path / "backup", folder)
    assert contents(folder) == before


def test_with_no_room_to_keep_the_old_salon_it_is_not_replaced(folder, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(backups.shutil, "copyfile", full)
    with pytest.raises(Unusable, match="No space left"):
        restore(tmp_path / "backup", folder)
    assert (names_in(folder / DATABASE), list(folder.glob("replaced-*"))) == ({"Ayşe", "Can"}, [])
