"""Turn clocks and the çay molası, as pure functions."""

from dataclasses import replace

from kahvehane.salon.refusals import Conflict
from kahvehane.salon.sitting import Clock, Sitting, acting_seat
from kahvehane.store.rows import Person

BREAK_SECONDS = 300


def wound(sitting: Sitting, start: float) -> Sitting:
    """With a clock for each person who has a ticket: the one of this turn if it has one, or else new from `start`."""
    seconds, running, clocks = sitting.row.terms.clock, dict(sitting.clocks), []
    if seconds is None:
        return sitting
    if sitting.row.break_until is not None:
        start = sitting.row.break_until - BREAK_SECONDS  # It is moved on when the break ends, like the others.
    for seat in sitting.people.values():
        if sitting.ticket(seat) and (acting := acting_seat(sitting.match, seat)) is not None:
            clock = running.get(seat, Clock(start, 0))
            clocks.append((seat, replace(clock, seconds=max(clock.seconds, seconds * sitting.match.patience(acting)))))
    return replace(sitting, clocks=tuple(clocks))


def wish_for_break(sitting: Sitting, person: Person, wanted: bool, now: float) -> Sitting:
    """A break begins when everyone wants it. Anyone's no withdraws all the wishes, or ends the break."""
    seat = sitting.seat_of(person)
    if not sitting.started or sitting.over or sitting.row.terms.clock is None:
        raise Conflict("no_clock", "no clock is running at this table")
    if not wanted:
        return after_break(sitting, now)
    if sitting.row.break_until is not None:
        return sitting
    sitting = sitting.with_chair(seat, replace(sitting.chair(seat), wants_break=True))
    if all(chair.wants_break for chair in sitting.company):
        return sitting.with_row(break_until=now + BREAK_SECONDS)
    return sitting


def after_break(sitting: Sitting, now: float) -> Sitting:
    stopped_for = 0 if sitting.row.break_until is None else now - (sitting.row.break_until - BREAK_SECONDS)
    clocks = tuple((seat, replace(clock, began=clock.began + stopped_for)) for seat, clock in sitting.clocks)
    chairs = tuple(chair and replace(chair, wants_break=False) for chair in sitting.row.chairs)
    return replace(sitting.with_row(break_until=None, chairs=chairs), clocks=clocks)
