"""What is said at a table. It lives in memory, and only a report writes any of it down."""

import asyncio
import secrets
import unicodedata
from collections.abc import AsyncGenerator, Collection
from typing import Literal

from msgspec import json

from kahvehane.bus import Bus
from kahvehane.protocol.answers import Line, TalkKind
from kahvehane.salon.refusals import Invalid, muted
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.table.views import SPECTATORS
from kahvehane.store.rows import Person

KEPT = 60
PHRASES = ("hello", "good_luck", "well_played", "thanks", "hurry", "sorry", "lucky", "again")
"""The client has their words."""

Said = tuple[str, Line]
"""A line, after an id that is the same on every node."""
_said = json.Decoder(list[Said])


def clean_text(typed: str) -> str:
    """One line, with nothing in it that could reorder or hide the text around it."""
    shown = (char for char in " ".join(typed.split()) if unicodedata.category(char)[0] != "C" or char == "\u200d")
    return "".join(shown).strip()


class Chat:
    """One table's talk.

    In a cluster, a node that is first asked for a table's talk gets the lines so far from one that has them.
    """

    def __init__(self, bus: Bus, code: str) -> None:
        self.listeners = 0
        self._bus, self._subject, self._backlog_subject = bus, f"talk.{code}", f"said.{code}"
        self._lines: dict[str, Line] = {}
        self._last = 0
        self._spoken: asyncio.Event | None = None
        self._joining: asyncio.Task[None] | None = None

    async def say(self, sitting: Sitting, person: Person, kind: TalkKind, typed: str) -> Line:
        text = clean_text(typed) if kind != "tea" else ""
        if person.muted:
            raise muted()
        if (kind == "text" and not text) or (kind == "phrase" and text not in PHRASES):
            raise Invalid("malformed", f"say something, or one of the phrases {', '.join(PHRASES)}")
        await self.join()
        return self._add(secrets.token_hex(8), sitting, person, kind, text)

    def tell_of_hint(self, sitting: Sitting, person: Person) -> None:
        """Say that a hint was asked for, after `join`.

        Once for a moment that the table can see, through however many nodes the usta is asked.
        """
        self._add(f"{person.id} {sitting.table.versions[SPECTATORS]}", sitting, person, "hint", "")

    def _add(self, key: str, sitting: Sitting, person: Person, kind: TalkKind | Literal["hint"], text: str) -> Line:
        seat = sitting.people.get(person.id)
        line = Line(
            number=self._last + 1,
            person=person.id,
            name=person.nickname,
            seat=seat,
            kind=kind,
            text=text,
            apart=seat is None and sitting.row.counted and not sitting.over,
        )
        self._keep(said := [(key, line)])
        self._bus.publish(self._subject, json.encode(said))
        return line

    async def said_by(self, person: str) -> list[str]:
        await self.join()
        return [line["text"] for line in self._lines.values() if (line["person"], line["kind"]) == (person, "text")][
            -10:
        ]

    async def lines(self) -> AsyncGenerator[Line, None]:
        """The lines kept, and then each as it is said."""
        heard, self.listeners = 0, self.listeners + 1
        try:
            await self.join()
            while True:
                spoken = self._spoken = self._spoken or asyncio.Event()
                for line in [line for line in self._lines.values() if line["number"] > heard]:
                    heard = line["number"]
                    yield line
                await spoken.wait()
        finally:
            self.listeners -= 1

    def forget(self, person: str) -> None:
        self._lines = {key: line for key, line in self._lines.items() if line["person"] != person}

    def close(self) -> None:
        for subject in (self._subject, self._backlog_subject):
            self._bus.unsubscribe(subject)

    async def join(self) -> None:
        async def join() -> None:
            meanwhile: list[bytes] = []
            self._bus.subscribe(self._subject, meanwhile.append)
            for message in filter(None, (await self._bus.ask(self._backlog_subject), *meanwhile)):
                self._hear(message)
            self._bus.subscribe(self._subject, self._hear)
            self._bus.subscribe(self._backlog_subject, lambda _: json.encode(list(self._lines.items())))

        self._joining = self._joining or asyncio.create_task(join())
        await asyncio.shield(self._joining)

    def _hear(self, message: bytes) -> None:
        self._keep(_said.decode(message))

    def _keep(self, said: list[Said]) -> None:
        """Add lines. Of lines that were given one number on two nodes, the one to come second here gets the next."""
        for key, line in said:
            if key not in self._lines:
                self._last = line["number"] = max(line["number"], self._last + 1)
                self._lines[key] = line
        while len(self._lines) > KEPT:
            del self._lines[next(iter(self._lines))]
        if self._spoken:
            self._spoken.set()
            self._spoken = None


def hears(sitting: Sitting, listener: Person | None, blocked: Collection[str], line: Line) -> bool:
    playing = listener is not None and listener.id in sitting.people
    return line["kind"] == "hint" or (line["person"] not in blocked and not (line["apart"] and playing))
