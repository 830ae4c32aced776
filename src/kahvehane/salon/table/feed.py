"""Snapshots on their way to viewers, as JSON. What viewers share, or a move leaves as it was, is encoded once."""

import asyncio
from collections import deque
from typing import NamedTuple, Protocol

from msgspec import json

from kahvehane.salon.table.descriptions import clocks_info
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.table.views import SPECTATORS
from kahvehane.store.rows import Person

MAX_BACKLOG = 256
NO_DECISION = b'"acting":null,"ticket":null,"staging":null'


class Outlet(Protocol):
    """A connection that can be written to without waiting."""

    def is_clear(self) -> bool: ...

    def write(self, text: bytes) -> None: ...


class Frame:
    """A sitting, ready to be sent. `sheet` and `table` are those members of a snapshot, each after its comma."""

    __slots__ = ("_info", "game", "over", "people", "sheet", "sitting", "table", "tickets", "versions")
    sheet: bytes
    table: bytes
    _info: dict[str, object]

    def __init__(self, sitting: Sitting, last: "Frame | None" = None) -> None:
        self.sitting, self.over = sitting, b"true" if sitting.over else b"false"
        self.game, self.people, self.versions = sitting.match.game, sitting.row.people, sitting.table.versions
        self.tickets = {player: sitting.ticket(player) for player in sitting.views.acting}
        sheet, table = sitting.match.sheet, sitting.table
        self.sheet = last.sheet if last and last.sitting.match.sheet is sheet else b',"sheet":' + json.encode(sheet)
        if (
            not last
            or last.sitting.row is not sitting.row
            or last.sitting.table.secret != table.secret
            or last.sitting.table.drafts != table.drafts
            or (self.sheet is not last.sheet and sitting.row.counted)  # A deal may have knocked somebody out.
        ):
            self._info = dict(sitting.info)
        elif last.sitting.table.clocks != table.clocks:
            self._info = {**last._info, "clocks": clocks_info(sitting.row, table.clocks)}
        else:
            self._info, self.table = last._info, last.table
            return
        self.table = b',"table":' + json.encode(self._info)


class _Past(NamedTuple):
    """What a feed has given of its game's `past`."""

    of: object
    """Which match, and as whom."""
    entries: int
    json: bytes
    """Those entries, with commas between them. A lean feed keeps none."""


class Feed:
    """One viewer's. A viewer who falls far behind loses the oldest frames and nothing else."""

    __slots__ = ("_arrival", "_backlog", "_id", "_lean", "_mark", "_outlet", "_past", "_sheet", "_table", "person")

    def __init__(self, person: Person | None, lean: bool = False, outlet: Outlet | None = None) -> None:
        """A `lean` feed leaves out what it has given before: an unchanged `sheet` or `table`, and the game's past.

        While `next` is waiting no frame is on its way, so a new one goes straight to an `outlet` that is clear.
        """
        self.person, self._id, self._lean, self._outlet = person, person.id if person else "", lean, outlet
        self._mark: object = None
        self._sheet = self._table = b""
        self._past = _Past(None, 0, b"")
        self._backlog: deque[Frame] = deque(maxlen=MAX_BACKLOG)
        self._arrival: asyncio.Future[None] | None = None

    def offer(self, frame: Frame) -> None:
        """Pass a frame on only if it looks different to this viewer: even an empty one would tell of a move."""
        viewer = frame.people.get(self._id, SPECTATORS)
        if (mark := (frame.versions[viewer], viewer, frame.tickets.get(viewer), frame.table)) != self._mark:
            self._mark = mark
            self.push(frame)

    def push(self, frame: Frame) -> None:
        waiting = self._arrival
        if waiting is None or waiting.done():
            self._backlog.append(frame)
        elif self._outlet and self._outlet.is_clear():
            try:
                self._outlet.write(self._text(frame))
            except Exception as error:
                waiting.set_exception(error)  # It ends this viewer's connection, and must not reach the table.
        else:
            self._backlog.append(frame)
            waiting.set_result(None)

    async def next(self) -> str:
        """The JSON of what `Sitting.snapshot` gives."""
        if not self._backlog:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._text(self._backlog.popleft()).decode()

    def _text(self, frame: Frame) -> bytes:
        sitting, game, decision = frame.sitting, frame.game, NO_DECISION
        viewer = frame.people.get(self._id, SPECTATORS)
        if ticket := frame.tickets.get(viewer):
            acting = sitting.views.acting[viewer]
            staging = json.encode(sitting.match.staging(acting))
            decision = b'"acting":%d,"ticket":%b,"staging":%b' % (acting, json.encode(ticket), staging)
        if game.has_concessions and viewer != SPECTATORS and (for_conceding := sitting.concession_ticket(viewer)):
            decision += b',"concession_ticket":' + json.encode(for_conceding)
        sheet, table = frame.sheet, frame.table
        if self._lean:
            sheet, table = b"" if sheet is self._sheet else sheet, b"" if table is self._table else table
            self._sheet, self._table = frame.sheet, frame.table
        view = self._with_past(sitting, viewer) if game.past else sitting.views.json(viewer)
        seat = b"null" if viewer == SPECTATORS else b"%d" % viewer
        members = seat, frame.versions[viewer], decision, frame.over, view, sheet, table
        return b'{"seat":%b,"version":%d,%b,"over":%b,"view":%b%b%b}' % members

    def _with_past(self, sitting: Sitting, viewer: int) -> bytes:
        """The view, and after it the member `kept` if that is needed."""
        key, seat = sitting.match.game.past.encode(), sitting.views.seat_for(viewer)
        given = self._past if self._past.of == (of := (sitting.row.id, seat)) else _Past(of, 0, b"")
        new = sitting.match.past(seat, given.entries)
        entries = b",".join(filter(None, (given.json, json.encode(new)[1:-1])))
        self._past = _Past(of, given.entries + len(new), b"" if self._lean else entries)
        kept = b',"kept":{"%b":%d}' % (key, given.entries) if self._lean and given.entries else b""
        return b'%b,"%b":[%b]}%b' % (sitting.views.json(viewer)[:-1], key, entries, kept)
