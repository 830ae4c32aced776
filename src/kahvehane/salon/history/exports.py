"""Finished matches as data: a record, with who played it and how it ended."""

from datetime import UTC, datetime
from typing import Any

from kahvehane.salon.history.replays import record_of
from kahvehane.store.rows import Chair, MatchRow


def exported(row: MatchRow, lines: list[str], nicknames: bool) -> dict[str, Any]:
    """It never holds a table's code, which opens a private table, nor anyone's id."""
    assert row.finished_at is not None, "a record shows every hand"
    result, when = row.result or {}, datetime.fromtimestamp(row.finished_at, UTC)
    sheet = result.get("sheet", {"sides": (), "totals": ()})
    by_seat = {seat: total for side, total in zip(sheet["sides"], sheet["totals"], strict=True) for seat in side}
    return {
        **record_of(row, lines),
        "players": [_player(chair, nicknames) for chair in row.chairs],
        "ending": result.get("ending", "closed"),
        "counted": row.counted,
        # A public profile shows when each of its matches ended, so the time would name the players again.
        "finished_at": when.isoformat(timespec="seconds") if nicknames else when.date().isoformat(),
        "scores": [by_seat[seat] for seat in sorted(by_seat)],
        "winners": list(result.get("winners", ())),
    }


def _player(chair: Chair | None, nicknames: bool) -> dict[str, object]:
    if chair is None or not chair.person:
        return {"kind": chair.bot if chair else "empty"}
    return {"kind": "program" if chair.program else "person", **({"nickname": chair.name} if nicknames else {})}
