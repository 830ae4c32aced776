"""Turn clocks and the çay molası, as pure functions."""

from dataclasses import replace

from kahvehane.salon.refusals import Conflict
from kahvehane.salon.table.descriptions import MOST_BREAKS
from kahvehane.salon.table.sitting import Sitting
from kahvehane.store.rows import Clock, Person

BREAK_SECONDS = 300


def with_running_clocks(sitting: Sitting, start: float) -> Sitting:
    """Give each person who has a ticket a clock: this turn's if it has one, or else a new one from `start`."""
    row = sitting.row
    if (seconds := row.terms.clock) is None:
        return sitting
    if row.break_until is not None:
        start = row.break_until - BREAK_SECONDS  # It is moved on when the break ends, like the others.
    running, clocks = dict(sitting.table.clocks), []
    for player, seat in sorted(sitting.views.acting.items()) if row.finished_at is None else ():
        if player not in row.bots:
            old = running.get(player) or Clock(start, 0)
            whole = max(old.seconds, float(seconds * sitting.match.patience(seat)))
            clocks.append((player, Clock(old.began, whole, old.charged)))
    return sitting.with_table(clocks=tuple(clocks))


def with_clocks_reset(sitting: Sitting) -> Sitting:
    """Drop the clocks that have not yet cost anyone a time-out, so that those turns get their whole time again."""
    return sitting.with_table(clocks=tuple((seat, clock) for seat, clock in sitting.clocks if clock.charged))


def resumed(sitting: Sitting, now: float) -> Sitting:
    """A table that nobody has been running. Its deadlines may be from before the system's clock was set back."""
    stopped = now
    if (until := sitting.row.break_until) is not None:
        stopped = min(until - BREAK_SECONDS, now)
        sitting = sitting.with_row(break_until=stopped + BREAK_SECONDS)
    spent = with_clocks_reset(sitting).clocks
    clocks = tuple((seat, Clock(min(old.began, stopped - old.seconds), old.seconds, True)) for seat, old in spent)
    return with_running_clocks(sitting.with_table(clocks=clocks), now)


def wish_for_break(sitting: Sitting, person: Person, wanted: bool, now: float) -> Sitting:
    """Anyone's no withdraws all the wishes for a break, or ends it."""
    seat = sitting.seat_of(person)
    if not sitting.started or sitting.over or sitting.row.terms.clock is None:
        raise Conflict("no_clock", "no clock is running at this table")
    if not wanted:
        return after_break(sitting, now)
    if sitting.row.break_until is not None:
        return sitting
    if sitting.row.breaks >= MOST_BREAKS:
        raise Conflict("no_breaks_left", f"a match has {MOST_BREAKS} breaks at most")
    return sitting.with_chair(seat, replace(sitting.chair(seat), wants_break=True))


def on_break_if_agreed(sitting: Sitting, now: float) -> Sitting:
    """A break begins when everyone who is still here wants it."""
    row, company = sitting.row, sitting.company
    if sitting.over or row.break_until is not None or not company or not all(each.wants_break for each in company):
        return sitting
    return sitting.with_row(break_until=now + BREAK_SECONDS, breaks=row.breaks + 1)


def after_break(sitting: Sitting, now: float) -> Sitting:
    stopped_for = 0 if sitting.row.break_until is None else now - (sitting.row.break_until - BREAK_SECONDS)
    clocks = tuple((seat, Clock(old.began + stopped_for, old.seconds, old.charged)) for seat, old in sitting.clocks)
    chairs = tuple(chair and replace(chair, wants_break=False) for chair in sitting.row.chairs)
    return sitting.with_row(break_until=None, chairs=chairs).with_table(clocks=clocks)
