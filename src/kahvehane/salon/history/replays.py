"""A finished match's record, and its deals frame by frame."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import convert

from kahvehane.engine.duplicate import Key, draws_along, key_of
from kahvehane.engine.game import Game
from kahvehane.engine.match import CHANCE, Match
from kahvehane.engine.record import FORMAT, Record, read_record
from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.replays import Replay, ReplayFrame
from kahvehane.salon.history.movers import movers_of
from kahvehane.salon.refusals import NotFound, check_seat
from kahvehane.salon.table.descriptions import table_info
from kahvehane.store.rows import MatchRow, MoveRow, Person


def record_of(row: MatchRow, lines: list[str]) -> Record:
    record = Record(
        format=FORMAT,
        game=row.game,
        revision=row.revision,
        seats=len(row.chairs),
        options=row.options,
        manual_chance=False,
        moves=lines,
    )
    if not row.policy.retry:
        record["secret"], record["values"] = row.secret, list(row.contributions)
        if row.reseeds:
            record["reseeds"] = list(row.reseeds)
        if row.policy.duplicate:
            record["duplicate"] = True
    if row.result:
        record["ending"] = row.result["ending"]
    return record


def sheet_of(row: MatchRow) -> Sheet:
    """The score sheet of a finished match. One that was closed unread has a blank."""
    return convert((row.result or {}).get("sheet", {"sides": (), "totals": ()}), Sheet)


def undealt(row: MatchRow, games: Mapping[str, Game]) -> Match:
    """Raises `BadRecord` if this release cannot play it."""
    game, record = read_record(record_of(row, []), games)
    return Match(game, record["seats"], record["options"], manual_chance=True)


def keys_of(row: MatchRow, lines: Sequence[str], games: Mapping[str, Game]) -> list[Key]:
    """The keys of a duplicate's chance moves."""
    match = undealt(row, games)
    return [key_of(match, draw) for _, draw in draws_along(match, lines)]


def seat_in(row: MatchRow, person: Person | None) -> int:
    """The one that a person had in a match, even if they left it; or else the first."""
    chairs = (*row.chairs, *row.departed)
    return next((chair.seat for chair in chairs if chair and person and chair.person == person.id), 0)


def replay_of(
    row: MatchRow, moves: Sequence[MoveRow], games: Mapping[str, Game], deal: int, seat: int, open_hands: bool
) -> Replay:
    """One deal, counted from 1, as a seat saw it. Each entry of the game's `past` is given once."""
    match, frames, deals = undealt(row, games), list[ReplayFrame](), 1
    past, kept, shown_last = match.game.past, 0, None
    check_seat(seat, match.seats)
    for move, mover in zip(moves, movers_of(row, moves), strict=True):
        deals = len(match.sheet.rows) + 1
        match.restore([move.line], first=move.number)
        if deals != deal:
            continue
        present: dict[str, Any] = match.present(seat) | {"legal": [], "concessions": []}
        added = match.past(seat, kept) if past else []
        if open_hands or added or present != shown_last:
            frames.append(
                ReplayFrame(
                    number=move.number,
                    line=move.line if open_hands and not move.line.startswith(CHANCE) else "",
                    by=mover,
                    view=present | {past: added} if past else present,
                    kept={past: kept} if kept else {},
                    sheet=match.sheet,
                    hands=[match.present(each).get("hand", []) for each in range(match.seats)] if open_hands else [],
                )
            )
            kept, shown_last = kept + len(added), present
    if not frames:
        raise NotFound("unknown_match", f"that match has no deal {deal}")
    return Replay(table=table_info(row), seat=seat, deals=deals, frames=frames)
