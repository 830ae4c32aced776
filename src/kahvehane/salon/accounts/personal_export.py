"""All that the salon keeps of one person, as one JSON document."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from msgspec import json

from kahvehane.engine.record import Record
from kahvehane.salon.accounts.people import People, person_info
from kahvehane.salon.history.archive import Archive
from kahvehane.salon.refusals import Forbidden
from kahvehane.store.personal import PersonalStore
from kahvehane.store.rows import Person


class PersonalExport:
    def __init__(self, store: PersonalStore, people: People, archive: Archive) -> None:
        self._store, self._people, self._archive = store, people, archive

    async def of(self, person: Person) -> AsyncIterator[bytes]:
        """The document in pieces. Reviews and records are read as they are sent, so memory never holds two."""
        ended = await self._store.matches_ended(person.id)
        summary = {
            **await self._archive.profile(person, own=True, limit=None),
            "closed_matches": [match for match in ended if match["ending"] == "closed"],
            "listed_as": await self._store.listed_as(person.id),
            "puzzles": await self._store.puzzles(person.id),
            "muted": person.muted,
            "blocked": list(map(person_info, await self._people.blocked_by(person))),
            "bots": list(map(person_info, await self._people.bots_of(person))),
            "reports": await self._store.reports_by(person.id),
            "reported_talk": await self._store.reported_talk(person.id),
            **await self._store.social(person.id),
            **await self._store.events(person.id),
        }
        return _in_pieces(summary, reviews=self._store.reviews(person.id), records=self._records(ended))

    async def _records(self, ended: list[dict[str, Any]]) -> AsyncIterator[Record]:
        for match in ended:
            with suppress(Forbidden):  # Its table shows no record yet.
                yield await self._archive.record(match["code"], match["number"])


async def _in_pieces(summary: dict[str, Any], **lists: AsyncIterator[object]) -> AsyncIterator[bytes]:
    yield json.encode(summary).removesuffix(b"}")
    for name, entries in lists.items():
        yield b',"%b":[' % name.encode()
        comma = b""
        async for entry in entries:
            yield comma + json.encode(entry)
            comma = b","
        yield b"]"
    yield b"}"
