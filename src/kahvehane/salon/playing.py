"""What moves do to a sitting, as pure functions."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from kahvehane.engine.game import Randomness
from kahvehane.engine.match import CHANCE, Match
from kahvehane.salon.sitting import Sitting, acting_seat, views_of
from kahvehane.store.rows import MoveRow


@dataclass(frozen=True)
class Change:
    """All that one commit holds."""

    frames: tuple[Sitting, ...]
    """Each state that viewers are shown, in order; so the end of a deal is seen before the next is dealt."""
    moves: tuple[MoveRow, ...] = ()


def play(sitting: Sitting, player: int, moves: Sequence[str], sender: str | None) -> Change:
    """Use a player's present ticket. Raises `IllegalMove`."""
    match, seat = sitting.match.copy(), acting_seat(sitting.match, player)
    assert seat is not None, "a ticket is always for a seat in turn"
    if len(moves) == 1 and moves[0] in match.concessions(seat):
        match.concede(seat, moves[0])
    else:
        match.play_batch(seat, moves)
    rows = tuple(
        MoveRow(sitting.row.id, number, f"{seat} {move}", sitting.ticket(player), sender)
        for number, move in enumerate(moves, sitting.length + 1)
    )
    decisions = tuple(count + (other == player) for other, count in enumerate(sitting.table.decisions))
    sitting = replace(sitting, table=replace(sitting.table, decisions=decisions))
    return Change((_advanced(sitting, match, len(moves)),), rows)


def settle(change: Change, source: Randomness, now: float) -> Change:
    """Add the deals and rolls that are due, or the result. So a stored match is always over, or waiting for a seat."""
    *frames, last = change.frames
    moves = list(change.moves)
    while last.started and last.match.chance_due:
        frames.append(last)
        match = last.match.copy()
        match.play(CHANCE, move := match.draw_chance(source))
        last = _advanced(last, match, 1)
        moves.append(MoveRow(last.row.id, last.length, f"{CHANCE} {move}"))
    if last.match.over and last.row.finished_at is None:
        result = {"sheet": asdict(last.match.sheet), "winners": last.match.winners}
        last = replace(last, row=replace(last.row, finished_at=now, result=result))
    return Change((*frames, last), tuple(moves))


def _advanced(sitting: Sitting, match: Match, moves: int) -> Sitting:
    views = views_of(match)
    seen = zip(sitting.table.versions, sitting.views, views, strict=True)
    table = replace(sitting.table, versions=tuple(version + (before != after) for version, before, after in seen))
    return Sitting(table, sitting.row, match, sitting.length + moves, views)
