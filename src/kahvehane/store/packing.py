"""A finished match's log as one compressed value, in place of a row for each move; and its score sheet's rows.

The format is stored, and so can never change: a new one takes a new first byte. After that byte comes zlib, whose
checksum guards it, of the JSON of a `_Packed`.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from msgspec import Struct, json
from sqlalchemy import Connection, bindparam, select

from kahvehane.protocol.levels import Chooser
from kahvehane.store.rows import MoveRow
from kahvehane.store.schema import matches, moves, packed_logs

FORMAT = b"\x01"

_Maker = tuple[str | None, str | None, Chooser | None, str | None]
"""A ticket without its count, and a move's `sender`, `bot` and `absent`."""
_OF_MATCH = moves.c.match_id == bindparam("match")
_ROWS = select(*moves.c[MoveRow.__struct_fields__]).where(_OF_MATCH).order_by(moves.c.number)
_LINES = select(moves.c.line).where(_OF_MATCH, moves.c.number > bindparam("after")).order_by(moves.c.number)
_DROP_ROWS = moves.delete().where(_OF_MATCH)
_PACKED = select(packed_logs.c.log).where(packed_logs.c.match_id == bindparam("match"))


class _Packed(Struct, array_like=True):
    """Column by column, since each is much like itself."""

    lines: list[str]
    makers: list[_Maker]
    made_by: list[int]
    """For each move, its place among the `makers`."""
    steps: list[int | None]
    """For each move, how far its ticket's count is beyond the last with that stem; None if it has no count."""


_decoder = json.Decoder(_Packed)


def pack(log: Sequence[MoveRow]) -> bytes:
    """The packed log of one match's moves, in order from the first."""
    packed, places, counts = _Packed([], [], [], []), dict[_Maker, int](), dict[str | None, int]()
    for move in log:
        stem, count = _split(move.ticket)
        packed.lines.append(move.line)
        packed.made_by.append(places.setdefault((stem, move.sender, move.bot, move.absent), len(places)))
        packed.steps.append(None if count is None else count - counts.get(stem, 0))
        if count is not None:
            counts[stem] = count
    packed.makers = list(places)
    return FORMAT + zlib.compress(json.encode(packed))


def unpack(match_id: str, log: bytes) -> Iterator[MoveRow]:
    packed, counts = _opened(log), dict[str | None, int]()
    for number, (line, place, step) in enumerate(zip(packed.lines, packed.made_by, packed.steps, strict=True), 1):
        ticket, sender, bot, absent = packed.makers[place]
        if step is not None:
            counts[ticket] = counts.get(ticket, 0) + step
            ticket = f"{ticket}-{counts[ticket]}"
        yield MoveRow(match_id, number, line, ticket, sender, bot, absent)


def pack_result(result: dict[str, Any] | None) -> dict[str, Any] | None:
    """A result with the sheet's rows, which can outweigh the log, as base64 of zlib of their JSON.

    SQL can read the rest.
    """
    if not result or not isinstance(rows := result.get("sheet", {}).get("rows"), list | tuple):
        return result
    return result | {"sheet": result["sheet"] | {"rows": b64encode(zlib.compress(json.encode(rows))).decode()}}


def unpack_result(result: dict[str, Any] | None) -> dict[str, Any] | None:
    if not result or not isinstance(rows := result.get("sheet", {}).get("rows"), str):
        return result
    return result | {"sheet": result["sheet"] | {"rows": json.decode(zlib.decompress(b64decode(rows)))}}


def read_moves(connection: Connection, match_id: str) -> list[MoveRow]:
    """A match's whole log, packed or not."""
    if log := connection.scalar(_PACKED, {"match": match_id}):
        return list(unpack(match_id, log))
    return _read_rows(connection, match_id)


def read_lines(connection: Connection, match_id: str, after: int = 0) -> list[str]:
    """The same as a record has it, less the first `after` moves."""
    if lines := connection.scalars(_LINES, {"match": match_id, "after": after}).all():
        return list(lines)
    log = connection.scalar(_PACKED, {"match": match_id})
    return _opened(log).lines[after:] if log else []


def read_sent(connection: Connection, match_id: str, sender: str, ticket: str) -> list[str]:
    """The lines that a person played with one ticket."""
    if log := connection.scalar(_PACKED, {"match": match_id}):
        return [move.line for move in unpack(match_id, log) if (move.ticket, move.sender) == (ticket, sender)]
    query = _LINES.where(moves.c.ticket == ticket, moves.c.sender == sender)
    return list(connection.scalars(query, {"match": match_id, "after": 0}).all())


def pack_matches(connection: Connection, ids: Collection[str]) -> None:
    """These must be over. One that is packed already, or has no moves, is left as it is."""
    if logs := [{"match_id": each, "log": pack(log)} for each in ids if (log := _read_rows(connection, each))]:
        connection.execute(packed_logs.insert(), logs)
        connection.execute(_DROP_ROWS, [{"match": each["match_id"]} for each in logs])


def pack_results(connection: Connection, ids: Collection[str]) -> None:
    """Pack the results of matches that an earlier release stored."""
    found = connection.execute(select(matches.c.id, matches.c.result).where(matches.c.id.in_(ids)))
    packed = [{"match": row.id, "result": pack_result(row.result)} for row in found]
    connection.execute(matches.update().where(matches.c.id == bindparam("match")), packed)


def unpacked_matches(connection: Connection) -> list[str]:
    """The finished matches that still have a row a move, as an earlier release left them."""
    in_play = set(connection.scalars(select(matches.c.id).where(matches.c.finished_at.is_(None))))
    return sorted(set(connection.scalars(select(moves.c.match_id).distinct())) - in_play)


def _read_rows(connection: Connection, match_id: str) -> list[MoveRow]:
    return [MoveRow(*row) for row in connection.execute(_ROWS, {"match": match_id}).all()]


def _split(ticket: str | None) -> tuple[str | None, int | None]:
    """A ticket ends in the count of its player's decisions."""
    stem, dash, count = (ticket or "").rpartition("-")
    is_counted = dash and count.isdecimal() and len(count) < 10 and count == str(int(count))
    return (stem, int(count)) if is_counted else (ticket, None)


def _opened(log: bytes) -> _Packed:
    assert log[:1] == FORMAT, "a later format comes with a schema that this release refuses"
    return _decoder.decode(zlib.decompress(log[1:]))
