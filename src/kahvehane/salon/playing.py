"""What moves do to a sitting, as pure functions."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from kahvehane.engine.fairness import FairSource
from kahvehane.engine.match import CHANCE, Match
from kahvehane.protocol.answers import Ending
from kahvehane.salon.clocks import wound
from kahvehane.salon.sitting import SPECTATORS, Change, Sitting, acting_seat, views_of
from kahvehane.store.rows import MoveRow

READING_SECONDS = 8.0
"""After a deal, before any clock starts."""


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
    same_turn = seat in match.turn and moves[-1].partition(" ")[0] in (
        *match.game.batchable,
        *match.game.customs.mid_turn,
    )
    clocks = tuple((other, clock) for other, clock in sitting.clocks if other != player or same_turn)
    sitting = replace(sitting, table=replace(sitting.table, decisions=decisions), clocks=clocks)
    return Change((_advanced(sitting, match, len(moves)),), rows)


def settle(before: Sitting, change: Change, now: float) -> Change:
    """Add the deals and rolls that are due, or the result. So a stored match is always over, or waiting for a seat."""
    *frames, last = change.frames
    moves = list(change.moves)
    deal_ended = last.row.id == before.row.id and len(last.match.sheet.rows) > len(before.match.sheet.rows)
    while last.started and not last.over and last.match.chance_due:
        frames.append(last := replace(last, clocks=()))
        if deal_ended:
            last = _with_substitutes(last)
        match = last.match.copy()
        match.play(CHANCE, move := match.draw_chance(FairSource(last.row.secret, last.row.contributions, last.draws)))
        last = replace(_advanced(last, match, 1), draws=last.draws + 1)
        moves.append(MoveRow(last.row.id, last.length, f"{CHANCE} {move}"))
    if last.match.over and not last.over:
        last = ended(last, "played", now)
    reading = READING_SECONDS if deal_ended and last.row.terms.pace == "normal" else 0
    return replace(change, frames=(*frames, wound(last, now + reading)), moves=tuple(moves))


def ended(sitting: Sitting, ending: Ending, now: float) -> Sitting:
    result = {"ending": ending, "sheet": asdict(sitting.match.sheet), "winners": sitting.match.winners}
    sitting = sitting.with_row(finished_at=now, result=result, claims=(), break_until=None)
    return sitting if ending == "played" else sitting.with_views(views_of(sitting.match, cut_short=True))


def _with_substitutes(sitting: Sitting) -> Sitting:
    """They have been watching, so a seat's version must not fall below the spectators'."""
    for claim in sitting.row.claims:
        versions = list(sitting.table.versions)
        versions[claim.seat] = max(versions[claim.seat], versions[SPECTATORS])
        sitting = replace(sitting.with_chair(claim.seat, claim), table=replace(sitting.table, versions=tuple(versions)))
    return sitting.with_row(claims=()) if sitting.row.claims else sitting


def _advanced(sitting: Sitting, match: Match, moves: int) -> Sitting:
    return replace(sitting.with_views(views_of(match)), match=match, length=sitting.length + moves)
