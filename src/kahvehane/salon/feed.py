"""Snapshots on their way to viewers, as JSON text. What viewers share, or a move leaves as it was, is encoded once."""

import asyncio
from collections import deque
from typing import NamedTuple

from msgspec import Raw, json

from kahvehane.salon.sitting import Sitting, clocks_info
from kahvehane.salon.views import SPECTATORS
from kahvehane.store.rows import Person

MAX_BACKLOG = 256


class Frame:
    """A sitting, ready to be sent."""

    __slots__ = ("_info", "sheet", "sitting", "table", "tickets")
    sheet: Raw
    table: Raw
    _info: dict[str, object]

    def __init__(self, sitting: Sitting, last: "Frame | None" = None) -> None:
        self.sitting = sitting
        self.tickets = {player: sitting.ticket(player) for player in sitting.views.acting}
        sheet, table = sitting.match.sheet, sitting.table
        self.sheet = last.sheet if last and last.sitting.match.sheet is sheet else Raw(json.encode(sheet))
        if not last or last.sitting.row is not sitting.row or last.sitting.table.secret != table.secret:
            self._info = dict(sitting.info)
        elif last.sitting.table.clocks != table.clocks:
            self._info = {**last._info, "clocks": clocks_info(sitting.row, table.clocks)}
        else:
            self._info, self.table = last._info, last.table
            return
        self.table = Raw(json.encode(self._info))


class _Past(NamedTuple):
    """What a feed has given of its game's `past`."""

    of: object
    """Which match, and as whom."""
    entries: int
    json: bytes
    """With commas between them. A lean feed keeps none."""


class Feed:
    """One viewer's. A viewer who falls far behind loses the oldest frames and nothing else."""

    __slots__ = ("_arrival", "_backlog", "_id", "_lean", "_mark", "_past", "_sheet", "_table", "person")

    def __init__(self, person: Person | None, lean: bool = False) -> None:
        """A `lean` feed leaves out what it has given before: an unchanged `sheet` or `table`, and the game's past."""
        self.person, self._id, self._lean = person, person.id if person else "", lean
        self._mark: object = None
        self._sheet: Raw | None = None
        self._table: Raw | None = None
        self._past = _Past(None, 0, b"")
        self._backlog: deque[Frame] = deque(maxlen=MAX_BACKLOG)
        self._arrival: asyncio.Future[None] | None = None

    def offer(self, frame: Frame) -> None:
        """Pass a frame on only if it looks different to this viewer: even an empty one would tell of a move."""
        sitting = frame.sitting
        viewer = sitting.row.people.get(self._id, SPECTATORS)
        if (mark := (sitting.table.versions[viewer], viewer, frame.tickets.get(viewer), frame.table)) != self._mark:
            self._mark = mark
            self.push(frame)

    def push(self, frame: Frame) -> None:
        self._backlog.append(frame)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def next(self) -> str:
        """The JSON of what `Sitting.snapshot` gives."""
        if not self._backlog:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        frame = self._backlog.popleft()
        sitting = frame.sitting
        viewer = sitting.row.people.get(self._id, SPECTATORS)
        ticket = frame.tickets.get(viewer)
        acting = sitting.views.acting[viewer] if ticket else None
        snapshot: dict[str, object] = {
            "seat": None if viewer == SPECTATORS else viewer,
            "acting": acting,
            "version": sitting.table.versions[viewer],
            "ticket": ticket,
            "over": sitting.row.finished_at is not None,
            "view": Raw(sitting.views.json(viewer)),
            "staging": None if acting is None else sitting.match.staging(acting),
        }
        if sitting.match.game.past:
            self._add_past(snapshot, sitting, viewer)
        if frame.sheet is not self._sheet:
            snapshot["sheet"] = frame.sheet
        if frame.table is not self._table:
            snapshot["table"] = frame.table
        if self._lean:
            self._sheet, self._table = frame.sheet, frame.table
        return json.encode(snapshot).decode()

    def _add_past(self, snapshot: dict[str, object], sitting: Sitting, viewer: int) -> None:
        key, seat = sitting.match.game.past, sitting.views.seat_for(viewer)
        given = self._past if self._past.of == (of := (sitting.row.id, seat)) else _Past(of, 0, b"")
        new = sitting.match.past(seat, given.entries)
        entries = b",".join(filter(None, (given.json, json.encode(new)[1:-1])))
        self._past = _Past(of, given.entries + len(new), b"" if self._lean else entries)
        snapshot["view"] = Raw(b'%b,"%b":[%b]}' % (sitting.views.json(viewer)[:-1], key.encode(), entries))
        if self._lean and given.entries:
            snapshot["kept"] = {key: given.entries}
