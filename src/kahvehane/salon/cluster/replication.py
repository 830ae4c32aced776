"""How a node's copy of a table follows what other nodes commit: by their notices, or else from the store.

Rules are pure and chance is in the log, so the moves are enough for each node to build its own viewers' views.
"""

import asyncio
from collections.abc import Mapping, Sequence

from msgspec import Struct, json

from kahvehane.engine.duplicate import BEFORE_ANY, draws_along
from kahvehane.engine.game import Game
from kahvehane.salon.history.replays import undealt
from kahvehane.salon.table.sitting import Change, Sitting
from kahvehane.salon.table.views import Views
from kahvehane.store.rows import MatchRow, TableRow

FEW_LINES = 50
"""More are replayed in a thread, which lets the event loop have its turns."""


class _Part(Struct, array_like=True):
    """One frame of a change, as it differs from the one before."""

    table: TableRow
    row: MatchRow | None
    lines: list[str]


Notice = list[_Part]
_notices = json.Decoder(Notice)


def write_notice(before: Sitting, change: Change) -> bytes:
    parts = []
    for frame in change.frames:
        known = before.length if frame.row.id == before.row.id else 0
        lines = [move.line for move in change.moves if known < move.number <= frame.length]
        parts.append(_Part(frame.table, None if frame.row is before.row else frame.row, lines))
        before = frame
    return json.encode(parts)


def read_notice(message: bytes) -> tuple[int, Notice]:
    """A decoded notice, with the step that it leads to."""
    notice = _notices.decode(message)
    return notice[-1].table.step, notice


def frames_of(notice: Notice, sitting: Sitting, games: Mapping[str, Game]) -> list[Sitting]:
    """Each state that the committing node showed its own viewers, from the sitting of the step before."""
    return [sitting := _moved_on(sitting, part.table, part.row or sitting.row, part.lines, games) for part in notice]


async def restored(
    known: Sitting | None, table: TableRow, row: MatchRow, lines: Sequence[str], games: Mapping[str, Game]
) -> Sitting:
    """A sitting made from what is stored, where `lines` leaves out those that `known` has played.

    Raises `BadRecord`.
    """
    if len(lines) <= FEW_LINES:
        return _moved_on(known, table, row, lines, games)
    return await asyncio.to_thread(_moved_on, known, table, row, lines, games)


def _moved_on(
    known: Sitting | None, table: TableRow, row: MatchRow, lines: Sequence[str], games: Mapping[str, Game]
) -> Sitting:
    # Until its first move a match keeps its id even through a change of game.
    if known and known.row.id == row.id and known.length:
        match, length, draw = known.match.fork(), known.length, known.draw
    else:
        match, length, draw = undealt(row, games), 0, BEFORE_ANY
    draw = max((each for _, each in draws_along(match, lines, length + 1, draw)), default=draw)
    match = match.fork() if len(lines) > FEW_LINES else match  # It sheds the log.
    views = Views(match, cut_short=row.result.get("winners", ()) if row.result and not match.over else None)
    return Sitting(table, row, match, views, length + len(lines), draw)
