"""The score sheets of real tables. Each is one JSON document, changed a step at a time."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from kahvehane.store.database import Database
from kahvehane.store.failures import Overtaken
from kahvehane.store.schema import score_sheets
from kahvehane.store.writer import Write


class YazbozRow(NamedTuple):
    code: str
    step: int
    expires_at: float | None
    document: str


def saving(row: YazbozRow) -> Write:
    """Step 0 opens the sheet. Any other raises `Overtaken` unless the stored step is the one before it."""

    def write(connection: Connection) -> None:
        on_top = score_sheets.update().filter_by(code=row.code, step=row.step - 1)
        if not connection.execute(on_top if row.step else score_sheets.insert(), row._asdict()).rowcount:
            raise Overtaken

    return write


class YazbozStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, row: YazbozRow) -> None:
        await self._database.write(saving(row))

    async def document(self, code: str) -> str | None:
        rows = await self._database.rows(select(score_sheets.c.document).filter_by(code=code))
        return rows[0].document if rows else None

    async def delete(self, code: str) -> None:
        await self._database.execute(score_sheets.delete().filter_by(code=code))
