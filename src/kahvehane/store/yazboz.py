"""The score sheets of real tables. Each is one JSON document, changed a step at a time."""

from typing import NamedTuple

from sqlalchemy import select

from kahvehane.store.database import Database, put_step
from kahvehane.store.schema import score_sheets
from kahvehane.store.writer import Write


class YazbozRow(NamedTuple):
    code: str
    step: int
    expires_at: float | None
    document: str


def saving(row: YazbozRow) -> Write:
    """Step 0 opens the sheet. Any other raises `Overtaken` unless the stored step is the one before it."""
    return lambda connection: put_step(connection, score_sheets, row._asdict())


class YazbozStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, row: YazbozRow) -> None:
        await self._database.write(saving(row))

    async def document(self, code: str) -> str | None:
        document: str | None = await self._database.scalar(select(score_sheets.c.document).filter_by(code=code))
        return document

    async def delete(self, code: str) -> None:
        await self._database.execute(score_sheets.delete().filter_by(code=code))
