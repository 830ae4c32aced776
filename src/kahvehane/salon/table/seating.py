"""Who sits where before a match, as pure functions from one sitting to the next."""

from collections.abc import Iterable
from dataclasses import replace

from kahvehane.engine.fairness import commitment
from kahvehane.protocol.answers import Exit
from kahvehane.salon.refusals import Conflict, Forbidden, already_started, check_seat, table_full
from kahvehane.salon.table.descriptions import open_seats, terms_digest
from kahvehane.salon.table.sitting import Sitting
from kahvehane.store.rows import Chair, Person

MOST_UNSEATED = 8


def chair_for(person: Person, seat: int) -> Chair:
    return Chair(seat, person.id, person.nickname, person.device, bool(person.maker))


def bot_for(sitting: Sitting, seat: int) -> Chair:
    """The bot that takes a chair. A person's partner may have a level of its own."""
    row, sheet = sitting.row, sitting.match.sheet
    partners = [row.chairs[other] for other in sheet.sides[sheet.side_of(seat)] if other != seat]
    own_level = row.terms.partner_bot if any(chair and chair.person for chair in partners) else None
    return Chair(seat, bot=own_level or row.terms.bots)


def sit(sitting: Sitting, person: Person, seat: int | None, terms: str | None = None) -> Sitting:
    """Take a chair or move to another before the start, which agrees to the table's terms as they stand.

    In a public match in play, claim a bot's chair for the next deal.
    """
    row, policy = sitting.row, sitting.row.policy
    mine = next((chair for chair in (*row.chairs, *row.claims) if chair and chair.person == person.id), None)
    if mine and mine.agreed and seat in (None, mine.seat):
        return sitting
    if seat is not None:
        check_seat(seat, sitting.match.seats)
    if sitting.over or (sitting.started and (mine or not policy.listed)):
        raise already_started()
    check_terms(sitting, terms)
    seat = _choose_seat(sitting, person, seat, mine)
    if person.maker and policy.listed and not mine and not _welcomes(sitting, person):
        raise Forbidden("bot_account", "a bot account sits at a public table only if it is its member's or a bot's")
    others = [chair for chair in (*row.chairs, *row.claims, *row.departed) if chair and chair is not mine]
    if (policy.listed or policy.counts) and any(
        person.device == chair.device or person.id == chair.person for chair in others
    ):
        raise Forbidden("one_chair", "a person or a device has only one chair in a public or counted match")
    sitting = sitting.with_row(
        unseated=tuple(chair for chair in row.unseated if chair.person != person.id),
        policy=policy if mine else replace(policy, open_terms=()),
    )
    if sitting.started:
        return sitting.with_row(claims=(*row.claims, replace(chair_for(person, seat), substitute=True)))
    return (sitting.with_chair(mine.seat, None) if mine else sitting).with_chair(seat, chair_for(person, seat))


def vacate(sitting: Sitting, person: Person, seat: int) -> Sitting:
    """Free a chair before the start: one's own, or for the owner anybody's."""
    check_seat(seat, sitting.match.seats)
    if not (own := sitting.seat_of(person) == seat):
        check_owner(sitting, person)
    _check_waiting(sitting)
    if own or (chair := sitting.row.chairs[seat]) is None:
        return sitting.with_chair(seat, None)
    return stand_up(sitting, [chair], "removed")


def stand_up(sitting: Sitting, chairs: Iterable[Chair], reason: Exit) -> Sitting:
    """Take these chairs from their people, if the match has not begun."""
    for chair in () if sitting.started or sitting.over else chairs:
        unseated = (*sitting.row.unseated, replace(chair, device=None, exit=reason))[-MOST_UNSEATED:]
        sitting = sitting.with_chair(chair.seat, None).with_row(unseated=unseated)
    return sitting


def swap(sitting: Sitting, person: Person, one: int, other: int) -> Sitting:
    """The owner exchanges two chairs, taken or not, before the start. A countdown begins again."""
    check_seat(one, sitting.match.seats)
    check_seat(other, sitting.match.seats)
    check_owner(sitting, person)
    _check_waiting(sitting)
    chairs = list(sitting.row.chairs)
    chairs[one], chairs[other] = chairs[other], chairs[one]
    moved = tuple(chair and replace(chair, seat=seat) for seat, chair in enumerate(chairs))
    return sitting.with_row(chairs=moved, starts_at=None)


def contribute(sitting: Sitting, person: Person, committed: str, value: str) -> Sitting:
    """Add a player's own random value to the next match, once, and only to the secret whose commitment they saw."""
    table = sitting.table
    sitting.seat_of(person)
    if sitting.row.policy.duplicate:
        raise Conflict("too_late", "all of a duplicate's tables have the same deals, so none takes a value of its own")
    if committed != commitment(table.secret) or (sitting.started and not sitting.over):
        raise Conflict("too_late", "that is not the commitment of a match that has yet to start")
    if table.contributions.get(person.id, value) != value:
        raise Conflict("too_late", "you have already added a value to that match")
    return sitting.with_table(contributions={**table.contributions, person.id: value})


def check_terms(sitting: Sitting, terms: str | None) -> None:
    if terms is not None and terms != terms_digest(sitting.row):
        raise Conflict("terms_changed", "the table has changed since you looked; look again before you agree")


def check_owner(sitting: Sitting, person: Person) -> None:
    if sitting.seat_of(person) != sitting.owner_seat:
        raise Forbidden("not_owner", "only the table's owner may do that")


def _choose_seat(sitting: Sitting, person: Person, wanted: int | None, mine: Chair | None) -> int:
    if mine and wanted in (None, mine.seat):
        return mine.seat
    free = open_seats(sitting.row)
    if reserved := sitting.row.policy.reserved:
        free = [seat for seat in free if reserved[seat] == person.id]
        if not free or wanted not in (None, *free):
            raise Forbidden("reserved", "that chair is reserved for somebody else")
    if not free and wanted is None:
        raise table_full()
    if (seat := free[0] if wanted is None else wanted) not in free:
        raise Conflict("seat_taken", f"seat {seat} is taken")
    return seat


def _welcomes(sitting: Sitting, program: Person) -> bool:
    """Its sitting down makes the match uncounted, which is not for a stranger to decide."""
    owner = None if sitting.started or sitting.owner_seat is None else sitting.chair(sitting.owner_seat)
    return owner is not None and (owner.program or owner.person == program.maker)


def _check_waiting(sitting: Sitting) -> None:
    if sitting.started or sitting.over:
        raise already_started()
