"""A ban and an invitation that a released version stored still hold."""

import hashlib
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kahvehane.salon.accounts.people import People
from kahvehane.salon.refusals import Forbidden
from kahvehane.store.database import Database
from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.people import PeopleStore


@pytest.mark.anyio
async def test_an_old_ban_holds_its_device_with_no_token_left_and_an_old_invitation_lets_in(tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as old, old:
        old.executescript(Path(__file__).with_name("released-0003.sql").read_text(encoding="utf-8"))
        person, device = old.execute("SELECT person, device FROM chairs WHERE device IS NOT NULL").fetchone()
        old.execute("UPDATE people SET banned = 1 WHERE id = ?", [person])
        old.execute("DELETE FROM tokens")
        old.execute("INSERT INTO passes (digest, expires_at) VALUES (?, 1)", [hashlib.sha256(b"link").hexdigest()])
    with open_folder(tmp_path) as engine:
        people = People(PeopleStore(database := Database(engine)), lambda: 0)
        await people.set_entry("invitation")
        with pytest.raises(Forbidden, match="banned"):
            await people.admit("Başka ad", device, "link")
        assert (await people.admit("Davetli", "another phone", "link")).nickname == "Davetli"
        await database.close()
