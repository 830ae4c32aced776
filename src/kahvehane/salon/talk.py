"""What is said at a table. It lives in memory, and only a report writes any of it down."""

import asyncio
import unicodedata
from collections import deque
from collections.abc import AsyncGenerator, Collection
from typing import Literal

from kahvehane.protocol.answers import Line, TalkKind
from kahvehane.salon.refusals import Forbidden, Invalid
from kahvehane.salon.sitting import Sitting
from kahvehane.store.rows import Person

KEPT = 60
PHRASES = ("hello", "good_luck", "well_played", "thanks", "hurry", "sorry", "lucky", "again")
"""The client has their words."""


def clean_text(typed: str) -> str:
    """One line, with nothing in it that could reorder or hide the text around it."""
    shown = (char for char in " ".join(typed.split()) if unicodedata.category(char)[0] != "C" or char == "\u200d")
    return "".join(shown).strip()


class Talk:
    def __init__(self) -> None:
        self._lines: deque[Line] = deque(maxlen=KEPT)
        self._spoken = asyncio.Event()
        self.listeners = 0

    def say(self, sitting: Sitting, person: Person, kind: TalkKind, typed: str) -> Line:
        text = clean_text(typed) if kind != "tea" else ""
        if person.muted:
            raise Forbidden("muted", "the host has muted you")
        if (kind == "text" and not text) or (kind == "phrase" and text not in PHRASES):
            raise Invalid("malformed", f"say something, or one of the phrases {', '.join(PHRASES)}")
        return self._add(sitting, person, kind, text)

    def tell_of_hint(self, sitting: Sitting, person: Person) -> None:
        self._add(sitting, person, "hint", "")

    def _add(self, sitting: Sitting, person: Person, kind: TalkKind | Literal["hint"], text: str) -> Line:
        seat = sitting.people.get(person.id)
        line = Line(
            number=self._lines[-1]["number"] + 1 if self._lines else 1,
            person=person.id,
            name=person.nickname,
            seat=seat,
            kind=kind,
            text=text,
            apart=seat is None and sitting.row.counted and not sitting.over,
        )
        self._lines.append(line)
        self._spoken.set()
        self._spoken = asyncio.Event()
        return line

    def said_by(self, person: str) -> list[str]:
        return [line["text"] for line in self._lines if line["person"] == person and line["kind"] == "text"][-10:]

    async def lines(self) -> AsyncGenerator[Line, None]:
        """Those kept, and then each as it is said."""
        heard, self.listeners = 0, self.listeners + 1
        try:
            while True:
                spoken = self._spoken
                for line in [line for line in self._lines if line["number"] > heard]:
                    heard = line["number"]
                    yield line
                await spoken.wait()
        finally:
            self.listeners -= 1


def hears(sitting: Sitting, listener: Person | None, blocked: Collection[str], line: Line) -> bool:
    playing = listener is not None and listener.id in sitting.people
    return line["kind"] == "hint" or (line["person"] not in blocked and not (line["apart"] and playing))
