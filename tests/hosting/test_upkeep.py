"""Daily backups, the desk's view of them, and the host's download."""

import re
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from threading import Event
from types import SimpleNamespace

import pytest

from kahvehane.salon.refusals import Conflict
from kahvehane.salon.upkeep import HOUR, Upkeep
from kahvehane.store import daily_backups, schema
from kahvehane.store.backups import back_up, restore
from kahvehane.store.daily_backups import DailyBackups
from kahvehane.store.expiry import DAY, ExpiryStore
from kahvehane.store.failures import Unusable
from kahvehane.store.folder import BACKUPS, DATABASE
from kahvehane.store.upkeep import UpkeepStore
from tests.support.databases import on_both
from tests.support.server import Guest, Server, eventually, play_on

NEW_YEAR = datetime(2027, 1, 1, 12, tzinfo=UTC).timestamp()
PASSWORD = "kırk yıl hatır"
# The salon, in which the time that an exchange may take runs out while a copy is being made.
SLOW_TO_COPY = """
import gc
from kahvehane.server.api import upkeep
from kahvehane.server.transport.connections import GuardedHttp, extend_deadline

def take_too_long(request):
    extend_deadline(request)
    gc.unfreeze()
    (own,) = (each for each in gc.get_objects() if type(each) is GuardedHttp and each.client == request.scope["client"])
    own._deadline.cancel()
    own._on_deadline()

upkeep.extend_deadline = take_too_long
if __name__ == "__main__":
    from kahvehane.cli import app
    app()
"""


def days_in(folder):
    return sorted(file.name[6:16] for file in (folder / BACKUPS).iterdir())


@pytest.fixture
def upkeep(bench, engine):
    bench.time = NEW_YEAR
    return Upkeep(bench.context, UpkeepStore(engine), ExpiryStore(bench.database), bench.people, bench.tables, True)


def test_a_week_and_six_months_are_kept_whatever_the_clock_does(engine, tmp_path, monkeypatch):
    monkeypatch.setattr(daily_backups, "back_up", lambda _, file, stop: file.touch(exist_ok=False))
    daily = DailyBackups(tmp_path)
    for half_days in range(2 * 222):
        daily.take_if_due(NEW_YEAR + half_days * DAY / 2 - HOUR, Event())
    months, week = [f"2027-0{month}-01" for month in range(3, 9)], [f"2027-08-{day:02}" for day in range(4, 11)]
    assert days_in(tmp_path) == months + week
    for days in (9000, 222):
        daily.take_if_due(NEW_YEAR + days * DAY, Event())
    assert days_in(tmp_path) == [*months[1:], *week[1:], "2027-08-11", "2051-08-23"]
    assert daily.latest(NEW_YEAR + 222 * DAY).name == "salon-2027-08-11.sqlite3"


@pytest.mark.anyio
async def test_a_filling_disk_is_told_of_before_backups_stop_and_they_resume(
    upkeep, bench, tmp_path, monkeypatch, caplog
):
    async def after(seconds, free):
        bench.time += seconds
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
        await upkeep.do_what_is_due()
        condition = await upkeep.condition()
        return condition["disk_low"], condition["backup_failed"], len(days_in(tmp_path))

    assert (await after(0, 10**10), caplog.text) == ((False, False, 1), "")
    assert (await after(DAY, 10**9), "nearly full" in caplog.text) == ((True, False, 2), True)
    assert (await after(DAY, 10**8), "no room for a backup" in caplog.text) == ((True, True, 2), True)
    with pytest.raises(Conflict, match="could not be made"):
        async with upkeep.copy_for_host():
            pass
    assert await after(HOUR, 10**10) == (False, False, 3)


@pytest.mark.anyio
async def test_a_damaged_salon_pushes_no_good_backup_out(upkeep, bench, tmp_path):
    await bench.guest()
    await upkeep.do_what_is_due()
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript("""PRAGMA writable_schema = ON;
            UPDATE sqlite_master SET sql = replace(sql, '(maker)', '(nickname)') WHERE name = 'ix_people_maker'""")
    bench.time += DAY
    await upkeep.do_what_is_due()
    assert ((await upkeep.condition())["backup_failed"], days_in(tmp_path)) == (True, ["2027-01-01"])


def test_a_backup_that_is_stopped_leaves_nothing(engine, tmp_path):
    (stop := Event()).set()
    (tmp_path / BACKUPS).mkdir()
    with pytest.raises(Unusable, match="interrupted"):
        back_up(tmp_path, tmp_path / BACKUPS / "copy", stop)
    assert days_in(tmp_path) == []


@on_both
@pytest.mark.anyio
async def test_the_hosts_copy_has_no_byte_of_a_live_or_sealed_deal_or_of_a_secret_to_come(upkeep, bench):
    tables = [await bench.seat("koz_maca", 4, options={"deals": 1}) for _ in range(3)]
    for table, people in tables[:2]:
        await bench.play_out(table, people)
    finished, sealed, live = (table.sitting for table, _ in tables)
    its_match = schema.matches.update().where(schema.matches.c.id == sealed.row.id)
    await bench.database.execute(its_match.values(policy={"sealed": True}))
    hidden = [sealed.row.secret, live.row.secret, *(each.table.secret for each in (finished, sealed, live))]
    await bench.database.execute(schema.tables.update().values(drafts=[[0, [draft := "bury AS KS"]]]))
    hidden += [draft, *await bench.log_of(tables[2][0])]
    async with upkeep.copy_for_host() as file:
        with pytest.raises(Conflict, match="another backup"):
            async with upkeep.copy_for_host():
                pass
        content = file.read_bytes()
        with closing(sqlite3.connect(file)) as copy:
            assert copy.execute("SELECT match_id FROM packed_logs").fetchall() == [(finished.row.id,)]
    assert [each for each in hidden if each.encode() in content] == []
    assert (finished.row.secret.encode() in content, file.parent.exists()) == (True, False)


def test_no_secret_is_stored_that_a_copy_does_not_know_of():
    """A new one must be dealt with by `reseal` and `conceal`, in `kahvehane.store.secrecy`."""
    columns = (column for table in schema.metadata.tables.values() for column in table.columns)
    found = {str(column) for column in columns if re.search("secret|seed|draft", column.name)}
    found.remove("listed_names.secret")  # A member's link, which the host may read, and which deals nothing.
    assert found == {"tables.secret", "tables.drafts", "matches.secret", "matches.reseeds"}


@pytest.fixture
def own_salon(tmp_path):
    with Server(tmp_path, command=(sys.executable, "-c", SLOW_TO_COPY)) as server:
        yield server


def test_a_host_who_gives_their_password_takes_away_a_salon_that_opens_elsewhere(own_salon, tmp_path):
    host, can = Guest(own_salon, None), Guest(own_salon, "Can")
    link = re.search(r"/reset/(\S+)", own_salon.command("admin", "Kahveci"))[1]
    host.adopt(host.ok("POST", "/api/resets", link=link, password=PASSWORD))
    play_on(finished := can.open("dokuz_tas", options={"quiet_limit": 1}), [can])
    record, live = can.ok("GET", f"{finished}/record"), can.open("pisti", host)
    assert eventually(lambda: host.ok("GET", "/api/desk/upkeep")["last_backup"])
    assert host.ok("GET", "/api/desk/upkeep").items() >= {"version": version("kahvehane"), "backups": "daily"}.items()
    assert can.refusal("GET", "/api/desk/upkeep") == (403, "not_host")
    assert can.refusal("POST", "/api/desk/backup", password=PASSWORD) == (403, "not_host")
    assert host.refusal("POST", "/api/desk/backup", password="yanlış") == (403, "wrong_password")

    (file := tmp_path / "copy").write_bytes(host.call("POST", "/api/desk/backup", password=PASSWORD).content)
    eventually(lambda: len(days_in(tmp_path / "data")) == 1)
    assert not can.look(live)["over"]
    restore(file, tmp_path / "elsewhere/data")
    with Server(tmp_path / "elsewhere", "--no-backups") as elsewhere:
        can.http.base_url = host.http.base_url = elsewhere.url
        assert can.ok("GET", f"{finished}/record") == record
        assert (can.look(live)["table"]["ending"], can.ok("GET", f"{live}/record")["moves"]) == ("closed", [])
        assert can.call("GET", f"{live}/replay").status_code == 404
        assert can.call("GET", "/api/me/export").json()
        assert host.ok("GET", "/api/desk/upkeep").items() >= {"backups": "off", "last_backup": None}.items()
