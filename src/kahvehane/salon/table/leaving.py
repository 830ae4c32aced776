"""Getting up from a table, willingly or not, as pure functions."""

from collections.abc import Sequence
from dataclasses import replace

from kahvehane.protocol.answers import Exit
from kahvehane.protocol.levels import Chooser
from kahvehane.salon.table.ending import ended, is_substantial
from kahvehane.salon.table.moves import play
from kahvehane.salon.table.seating import bot_for
from kahvehane.salon.table.sitting import Change, Sitting
from kahvehane.salon.table.starting import gone_home
from kahvehane.store.people import DELETED
from kahvehane.store.rows import Chair, Clock, MatchRow, Penalty, Person

MOST_TIMEOUTS = 5
LEAVING_POINTS = -15
BAR_SECONDS = 20 * 60


def leave(sitting: Sitting, person: Person, date: float) -> Sitting | Change:
    if any(claim.person == person.id for claim in sitting.row.claims):
        return sitting.with_row(claims=tuple(claim for claim in sitting.row.claims if claim.person != person.id))
    seat = sitting.seat_of(person)
    if sitting.over or (sitting.started and sitting.match.is_out(seat)):
        return gone_home(sitting, seat)
    if not sitting.started:
        return sitting.with_chair(seat, None)
    barred = (person.id, person.device, sitting.chair(seat).device)
    return _depart(Change((sitting,)), seat, "left", dict.fromkeys(filter(None, barred), date + BAR_SECONDS))


def forget(sitting: Sitting, person: str) -> Sitting:
    """Take a deleted person's name off every chair that they have had here."""

    def nameless(chairs: tuple[Chair | None, ...]) -> tuple[Chair | None, ...]:
        return tuple(
            replace(chair, name=DELETED, device=None) if chair and chair.person == person else chair for chair in chairs
        )

    row = sitting.row
    return sitting.with_row(
        chairs=nameless(row.chairs), departed=nameless(row.departed), unseated=nameless(row.unseated)
    )


def time_out(sitting: Sitting, seat: int, moves: Sequence[str], bot: Chooser) -> Change:
    """Play a person's draft when their time is up, or else a passive move, or else the bot's moves.

    A turn counts once however long it is.
    """
    clocks = dict(sitting.clocks)
    if not clocks[seat].charged:
        clocks[seat] = Clock(clocks[seat].began, clocks[seat].seconds, charged=True)
        chair = sitting.chair(seat)
        sitting = sitting.with_chair(seat, replace(chair, timeouts=chair.timeouts + 1))
        sitting = sitting.with_table(clocks=tuple(clocks.items()))
    draft, legal = dict(sitting.table.drafts).get(seat), sitting.match.legal(sitting.views.acting[seat])
    moves = [move for move in sitting.match.game.customs.passive if move in legal] or moves
    change = play(sitting, seat, draft, sitting.chair(seat).person) if draft else play(sitting, seat, moves, None, bot)
    return _depart(change, seat, "put_off", {}) if sitting.chair(seat).timeouts > MOST_TIMEOUTS else change


def close(sitting: Sitting, date: float) -> Change | None:
    """The host's end to a table. Its match counts for nobody, and costs nobody anything."""
    if sitting.over:
        return None
    return Change((ended(sitting.with_row(counted=False), "closed", date),), penalties=refunds(sitting.row))


def refunds(row: MatchRow) -> tuple[Penalty, ...]:
    return tuple(Penalty(chair.person, -LEAVING_POINTS, {}) for chair in row.departed if chair.person and chair.forfeit)


def _depart(change: Change, seat: int, reason: Exit, bars: dict[str, float]) -> Change:
    """A bot keeps the chair. The first to leave a counted match forfeits it, and the others may then go free."""
    (sitting,) = change.frames
    chair, row = replace(sitting.chair(seat), exit=reason), sitting.row
    if sitting.is_bound(seat):
        chair = replace(chair, forfeit="late" if is_substantial(sitting) else "early")
    sitting = sitting.with_chair(seat, bot_for(sitting, seat)).with_row(departed=(*row.departed, chair))
    penalties = (Penalty(chair.person, LEAVING_POINTS, bars),) if chair.forfeit and chair.person else ()
    return Change((sitting,), change.moves, penalties)
