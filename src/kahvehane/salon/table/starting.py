"""Setting a match up and starting it, as pure functions. Nobody is counted on terms that they have not agreed to."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from msgspec import structs

from kahvehane.salon.refusals import Conflict, Forbidden
from kahvehane.salon.table.policy import Plan
from kahvehane.salon.table.seating import bot_for, chair_for, check_owner, check_terms, stand_up
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.table.views import Views
from kahvehane.store.rows import Chair, MatchRow, Person, TableRow

COUNTDOWN_SECONDS = 8.0
"""The time from a table's filling to its starting by itself: time to come back to it, and to add a fair-dealing value.
"""
EVENT_COUNTDOWN_SECONDS = 3.0
"""At an event's table the last to come has only just opened it."""


def open_table(code: str, owner: Person, plan: Plan) -> Sitting:
    """The owner sits at seat 0, or where the chairs are reserved in their own, if they have one."""
    reserved = plan.policy.reserved or (owner.id,)
    company = [chair_for(owner, reserved.index(owner.id))] if owner.id in reserved else []
    return _new_match(TableRow(code, owner.id, _new_secret(), {}), 1, plan, company)


def after_roll_call(sitting: Sitting, names: Mapping[str, str | None], absent: Collection[str] = ()) -> Sitting:
    """Bring the company up to date, before a match may begin. A name of None is someone deleted or banned.

    Where the match would count, the word of someone who is `absent` no longer stands.
    """
    for chair in sitting.company if sitting.over or not sitting.started else ():
        name, away = names.get(chair.person or "", chair.name), sitting.row.policy.counts and chair.person in absent
        if not sitting.over and (name is None or away):
            sitting = stand_up(sitting, [chair], "absent")
        elif name is None:
            sitting = gone_home(sitting, chair.seat)
        elif name != chair.name or (away and chair.wants_rematch):
            wish = sitting.chair(chair.seat).wants_rematch and not away
            sitting = sitting.with_chair(chair.seat, replace(chair, name=name, wants_rematch=wish))
    return sitting


def start(sitting: Sitting, person: Person, date: float) -> Sitting:
    """The owner's start. Whoever has not agreed to the terms is stood up, and bots take the empty chairs."""
    check_owner(sitting, person)
    if sitting.started or sitting.over:
        return sitting
    unwilling = [chair for chair in sitting.company if not chair.agreed and chair.person != person.id]
    return begun(stand_up(sitting, unwilling, "not_agreed"), date)


def counting_down(sitting: Sitting, now: float) -> Sitting:
    """A table that starts by itself has a deadline for it while it is full and all have agreed."""
    row = sitting.row
    waiting = row.policy.starts != "owner" and not sitting.started and not sitting.over
    ready = waiting and all(chair and chair.agreed for chair in row.chairs)
    if ready == (row.starts_at is not None):
        return sitting
    seconds = EVENT_COUNTDOWN_SECONDS if row.policy.starts == "event" else COUNTDOWN_SECONDS
    alone = row.policy.duplicate and len(sitting.company) == 1
    return sitting.with_row(starts_at=now + (0 if alone else seconds) if ready else None)


def ask_rematch(sitting: Sitting, person: Person, date: float, terms: str | None = None) -> Sitting:
    """The same game with the same seats begins once everyone who is still here has asked."""
    seat = sitting.seat_of(person)
    _check_goes_on(sitting)
    check_terms(sitting, terms)
    sitting = sitting.with_chair(seat, replace(sitting.chair(seat), wants_rematch=True, gone=False))
    if not all(chair.wants_rematch for chair in sitting.company):
        return sitting
    plan = Plan(sitting.match.rematch(), sitting.row.terms, sitting.row.policy)
    return begun(_new_match(sitting.table, sitting.row.number + 1, plan, sitting.company), date)


def without_absentees(sitting: Sitting, person: Person, absent: Collection[str]) -> Sitting:
    """Whoever has gone without a word is taken to have left, so that the rematch need not wait for them."""
    sitting.seat_of(person)
    _check_goes_on(sitting)
    if not (gone := [chair for chair in sitting.company if chair.person in absent and not chair.wants_rematch]):
        raise Conflict("still_here", "everyone who has yet to ask for the rematch is still in the salon")
    for chair in gone:
        sitting = gone_home(sitting, chair.seat)
    return sitting


def gone_home(sitting: Sitting, seat: int) -> Sitting:
    """The others asked for a rematch with this person, not with a bot, so they must ask again."""
    if sitting.chair(seat).gone:
        return sitting
    chairs = tuple(chair and replace(chair, wants_rematch=False) for chair in sitting.row.chairs)
    sitting = sitting.with_row(chairs=chairs)
    return sitting.with_chair(seat, replace(sitting.chair(seat), gone=True))


def change_game(sitting: Sitting, person: Person, plan: Plan) -> Sitting:
    """The owner sets up another game for the same people. If it may count, each of the others must agree to it."""
    check_owner(sitting, person)
    old = sitting.row.policy
    if sitting.started or sitting.over or not old.goes_on:
        _check_goes_on(sitting)
    if plan.policy.listed and not old.listed:
        raise Forbidden("stays_private", "a private table never becomes public; open a new one")
    company = sitting.company
    if (plan.policy.listed or plan.policy.counts) and len({chair.device for chair in company}) < len(company):
        raise Forbidden("one_chair", "a device has only one chair in a public or counted match")
    if plan.policy.listed and not sitting.over:
        plan = replace(plan, policy=replace(plan.policy, starts=old.starts))
    sitting = replanned(sitting, plan)
    for chair in sitting.company:
        agreed = chair.person == person.id or not plan.policy.counts
        sitting = sitting.with_chair(chair.seat, replace(chair, agreed=agreed))
    return sitting


def replanned(sitting: Sitting, plan: Plan) -> Sitting:
    """The same company, waiting for another match."""
    row, seats, company = sitting.row, plan.match.seats, sitting.company
    if len(company) > seats:
        raise Conflict("too_few_seats", f"{len(company)} people are at the table, and that game seats {seats}")
    if company and company[-1].seat >= seats:
        company = [replace(chair, seat=seat) for seat, chair in enumerate(company)]
    if sitting.over:
        return _new_match(sitting.table, row.number + 1, plan, company)
    return _new_match(sitting.table, row.number, plan, company).with_row(id=row.id, unseated=row.unseated)


def begun(sitting: Sitting, date: float) -> Sitting:
    """The match takes the secret that was promised, and the table gets another for the next."""
    table, row = sitting.table, sitting.row
    sitting = sitting.with_row(
        chairs=tuple(
            replace(chair, agreed=True) if chair else bot_for(sitting, seat) for seat, chair in enumerate(row.chairs)
        ),
        counted=row.policy.counts and all(chair and not chair.program for chair in row.chairs),
        secret=table.secret,
        contributions=tuple(table.contributions.values()),
        starts_at=None,
        started_at=date,
    )
    return sitting.with_table(secret=_new_secret(), contributions={})


def _new_secret() -> str:
    return secrets.token_hex(32)


def _new_match(table: TableRow, number: int, plan: Plan, company: Sequence[Chair]) -> Sitting:
    match = plan.match
    people = {chair.seat: Chair(chair.seat, chair.person, chair.name, chair.device, chair.program) for chair in company}
    row = MatchRow(
        id=secrets.token_hex(8),
        table_code=table.code,
        number=number,
        game=match.game.id,
        revision=match.game.revision,
        options=match.options,
        terms=plan.terms,
        policy=plan.policy,
        chairs=tuple(map(people.get, range(match.seats))),
    )
    version = max(table.versions, default=-1) + 1
    table = structs.replace(
        table, versions=(version,) * (match.seats + 1), decisions=(0,) * match.seats, clocks=(), drafts=()
    )
    return Sitting(table, row, match, Views(match))


def _check_goes_on(sitting: Sitting) -> None:
    if not sitting.row.policy.goes_on:
        raise Forbidden("one_match", "this table is for one match only")
    if not sitting.over:
        raise Conflict("not_over", "the match is not over")
    if sitting.row.ending == "closed":
        raise Conflict("table_closed", "the host has closed this table; open another")
