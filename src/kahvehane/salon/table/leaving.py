"""Getting up from a table, willingly or not, as pure functions."""

from collections.abc import Sequence
from dataclasses import replace

from kahvehane.salon.table.moves import ended, play
from kahvehane.salon.table.seating import rematch_if_agreed
from kahvehane.salon.table.sitting import Change, Sitting
from kahvehane.store.people import DELETED
from kahvehane.store.rows import Chair, Clock, Penalty, Person

MOST_TIMEOUTS = 5
LEAVING_POINTS = -15
BAR_SECONDS = 20 * 60


def leave(sitting: Sitting, person: Person, now: float) -> Sitting | Change:
    if any(claim.person == person.id for claim in sitting.row.claims):
        return sitting.with_row(claims=tuple(claim for claim in sitting.row.claims if claim.person != person.id))
    seat = sitting.seat_of(person)
    if sitting.over:
        return rematch_if_agreed(sitting.with_chair(seat, replace(sitting.chair(seat), gone=True)), now)
    if not sitting.started:
        return sitting.with_chair(seat, None)
    barred = (person.id, person.device, sitting.chair(seat).device)
    return _depart(Change((sitting,)), seat, now, dict.fromkeys(filter(None, barred), now + BAR_SECONDS))


def forget(sitting: Sitting, person: str, now: float) -> Sitting:
    """Take a deleted person's name off the chair that they had in a finished match."""
    if person not in sitting.people:
        return sitting
    chair = replace(sitting.chair(sitting.people[person]), name=DELETED, device=None, gone=True)
    return rematch_if_agreed(sitting.with_chair(chair.seat, chair), now)


def time_out(sitting: Sitting, seat: int, moves: Sequence[str], now: float) -> Change:
    """Play for a person whose time is up. A turn is counted once however many moves it takes."""
    clocks = dict(sitting.clocks)
    if not clocks[seat].charged:
        clocks[seat] = Clock(clocks[seat].began, clocks[seat].seconds, charged=True)
        chair = sitting.chair(seat)
        sitting = sitting.with_chair(seat, replace(chair, timeouts=chair.timeouts + 1))
        sitting = sitting.with_table(clocks=tuple(clocks.items()))
    change = play(sitting, seat, moves, None)
    return _depart(change, seat, now, {}) if sitting.chair(seat).timeouts > MOST_TIMEOUTS else change


def close(sitting: Sitting, now: float) -> Sitting:
    """The host's end to a table. Its match counts for nobody."""
    return sitting if sitting.over else ended(sitting.with_row(counted=False), "closed", now)


def _depart(change: Change, seat: int, now: float, bars: dict[str, float]) -> Change:
    """A bot keeps the chair, unless nobody is left to play with it."""
    (sitting,) = change.frames
    chair, row = sitting.chair(seat), sitting.row
    sitting = sitting.with_chair(seat, Chair(seat, bot=row.terms.bots)).with_row(departed=(*row.departed, chair))
    if not sitting.people and not sitting.match.over:
        sitting = ended(sitting, "abandoned", now)
    penalties = (Penalty(chair.person, LEAVING_POINTS, bars),) if row.counted and chair.person else ()
    return Change((sitting,), change.moves, penalties)
