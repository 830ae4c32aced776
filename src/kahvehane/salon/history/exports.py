"""Finished matches as data: a record, with who played it and how it ended."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from kahvehane.protocol.replays import Mover
from kahvehane.salon.history.movers import movers_of
from kahvehane.salon.history.replays import record_of
from kahvehane.store.rows import Chair, MatchRow, MoveRow


def exported(row: MatchRow, moves: Sequence[MoveRow], nicknames: bool) -> dict[str, Any]:
    """It never holds a table's code, which opens a private table, nor anyone's id."""
    assert row.finished_at is not None, "a record shows every hand"
    result, when = row.result or {}, datetime.fromtimestamp(row.finished_at, UTC)
    sheet = result.get("sheet", {"sides": (), "totals": ()})
    by_seat = {seat: total for side, total in zip(sheet["sides"], sheet["totals"], strict=True) for seat in side}
    made_by = [mover and _mover(mover, nicknames) for mover in movers_of(row, moves)]
    movers = list(dict.fromkeys(filter(None, made_by)))
    return {
        **record_of(row, [move.line for move in moves]),
        "players": [_player(chair, nicknames) for chair in row.chairs],
        "movers": list(map(dict, movers)),
        "made_by": [movers.index(mover) if mover else None for mover in made_by],
        "ending": result.get("ending", "closed"),
        "counted": row.counted,
        # A public profile shows when each of its matches ended, so the time would name the players again.
        "finished_at": when.isoformat(timespec="seconds") if nicknames else when.date().isoformat(),
        "scores": [by_seat[seat] for seat in sorted(by_seat)],
        "winners": list(result.get("winners", ())),
    }


def _mover(mover: Mover, nicknames: bool) -> tuple[tuple[str, object], ...]:
    """A mover as pairs, so that equal ones can be found by a hash."""
    unassisted = "program" if mover["program"] else "person"
    kind = mover["bot"] or ("unknown" if mover["role"] == "time_out" else unassisted)
    named = (("nickname", mover["name"]),) if nicknames and mover["person"] else ()
    return ("seat", mover["seat"]), ("role", mover["role"]), ("kind", kind), ("stand_in", mover["stand_in"]), *named


def _player(chair: Chair | None, nicknames: bool) -> dict[str, object]:
    if chair is None or not chair.person:
        return {"kind": chair.bot if chair else "empty"}
    return {"kind": "program" if chair.program else "person", **({"nickname": chair.name} if nicknames else {})}
