"""Who sits where, and when a match begins, as pure functions from one sitting to the next."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from reprlib import repr as brief
from typing import Self

from msgspec import structs

from kahvehane.engine.fairness import commitment
from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.protocol.requests import Setup
from kahvehane.salon.refusals import Conflict, Forbidden, Invalid
from kahvehane.salon.table.sitting import Sitting, open_seats
from kahvehane.salon.table.views import Views
from kahvehane.store.rows import Chair, MatchRow, Person, TableRow, Terms


@dataclass(frozen=True)
class Plan:
    """A match with nothing dealt, and how its table is to be run."""

    match: Match
    terms: Terms

    @classmethod
    def of(cls, setup: Setup, games: Mapping[str, Game]) -> Self:
        if setup.game not in games:
            raise Invalid("unknown_game", f"there is no game {brief(setup.game)}; the games are {', '.join(games)}")
        try:
            match = Match(games[setup.game], setup.seats, setup.options, manual_chance=True)
        except ValueError as error:
            raise Invalid("bad_option", str(error)) from None
        customs = match.game.customs
        clock = customs.clock if setup.public and "clock" not in setup.model_fields_set else setup.clock
        if setup.public and customs.fixed_clock and clock != customs.clock:
            raise Invalid("bad_option", f"a public table of {setup.game} has a clock of {customs.clock} seconds")
        return cls(match, Terms(setup.bots, setup.pace, setup.help, clock, setup.public))


def open_table(code: str, owner: Person, plan: Plan) -> Sitting:
    return _new_match(TableRow(code, owner.id, _new_secret(), {}), 1, plan, [_chair_for(owner, 0)])


def sit(sitting: Sitting, person: Person, seat: int | None) -> Sitting:
    """Take a chair or move to another, before the start. In a public match in play, claim a bot's for the next deal."""
    row = sitting.row
    mine = next((chair for chair in (*row.chairs, *row.claims) if chair and chair.person == person.id), None)
    if mine and seat in (None, mine.seat):
        return sitting
    if seat is not None:
        _check_seat(sitting, seat)
    if sitting.over or (sitting.started and (mine or not row.terms.public)):
        raise Conflict("already_started", "the match has begun, so its seats are taken")
    if not (free := open_seats(row)) and seat is None:
        raise Conflict("table_full", "every seat at this table is taken")
    if (seat := free[0] if seat is None else seat) not in free:
        raise Conflict("seat_taken", f"seat {seat} is taken")
    if person.maker and row.terms.public and not mine and not _welcomes(sitting, person):
        raise Forbidden("bot_account", "a bot account sits at a public table only if it is its member's or a bot's")
    others = [chair for chair in (*row.chairs, *row.claims, *row.departed) if chair and chair is not mine]
    if row.terms.public and any(person.device == chair.device or person.id == chair.person for chair in others):
        raise Forbidden("one_chair", "a person or a device has only one chair in a public match")
    if sitting.started:
        return sitting.with_row(claims=(*row.claims, replace(_chair_for(person, seat), substitute=True)))
    return (sitting.with_chair(mine.seat, None) if mine else sitting).with_chair(seat, _chair_for(person, seat))


def vacate(sitting: Sitting, person: Person, seat: int) -> Sitting:
    """Free a chair before the start: one's own, or for the owner anybody's."""
    _check_seat(sitting, seat)
    if sitting.seat_of(person) != seat:
        _check_owner(sitting, person)
    _check_waiting(sitting)
    return sitting.with_chair(seat, None)


def swap(sitting: Sitting, person: Person, one: int, other: int) -> Sitting:
    """The owner exchanges two chairs, taken or not, before the start."""
    _check_seat(sitting, one)
    _check_seat(sitting, other)
    _check_owner(sitting, person)
    _check_waiting(sitting)
    chairs = list(sitting.row.chairs)
    chairs[one], chairs[other] = chairs[other], chairs[one]
    return sitting.with_row(chairs=tuple(chair and replace(chair, seat=seat) for seat, chair in enumerate(chairs)))


def contribute(sitting: Sitting, person: Person, committed: str, value: str) -> Sitting:
    """Add a player's own random value to the next match, once, and only to the secret whose commitment they saw."""
    table = sitting.table
    sitting.seat_of(person)
    if committed != commitment(table.secret) or (sitting.started and not sitting.over):
        raise Conflict("too_late", "that is not the commitment of a match that has yet to start")
    if table.contributions.get(person.id, value) != value:
        raise Conflict("too_late", "you have already added a value to that match")
    return sitting.with_table(contributions={**table.contributions, person.id: value})


def start(sitting: Sitting, person: Person, now: float) -> Sitting:
    _check_owner(sitting, person)
    return sitting if sitting.started or sitting.over else _begun(sitting, now)


def ask_rematch(sitting: Sitting, person: Person, now: float) -> Sitting:
    seat = sitting.seat_of(person)
    _check_over(sitting)
    return rematch_if_agreed(
        sitting.with_chair(seat, replace(sitting.chair(seat), wants_rematch=True, gone=False)), now
    )


def rematch_if_agreed(sitting: Sitting, now: float) -> Sitting:
    """The same game with the same seats begins once everyone who is still here has asked."""
    if not sitting.over or not sitting.company or not all(chair.wants_rematch for chair in sitting.company):
        return sitting
    plan = Plan(sitting.match.rematch(), sitting.row.terms)
    return _begun(_new_match(sitting.table, sitting.row.number + 1, plan, sitting.company), now)


def change_game(sitting: Sitting, person: Person, plan: Plan) -> Sitting:
    """Set up another game for the same people, before a match or after one. It waits for `start`."""
    _check_owner(sitting, person)
    if sitting.started or sitting.over:
        _check_over(sitting)
    seats, company = plan.match.seats, sitting.company
    if len(company) > seats:
        raise Conflict("too_few_seats", f"{len(company)} people are at the table, and that game seats {seats}")
    if plan.terms.public and len({chair.device for chair in company}) < len(company):
        raise Forbidden("one_chair", "a device has only one chair in a public match")
    if company[-1].seat >= seats:
        company = [replace(chair, seat=seat) for seat, chair in enumerate(company)]
    if sitting.over:
        return _new_match(sitting.table, sitting.row.number + 1, plan, company)
    return _new_match(sitting.table, sitting.row.number, plan, company).with_row(id=sitting.row.id)


def _welcomes(sitting: Sitting, program: Person) -> bool:
    """Its sitting down makes the match uncounted, which is not for a stranger to decide."""
    owner = None if sitting.started or sitting.owner_seat is None else sitting.chair(sitting.owner_seat)
    return owner is not None and (owner.program or owner.person == program.maker)


def _new_secret() -> str:
    return secrets.token_hex(32)


def _chair_for(person: Person, seat: int) -> Chair:
    return Chair(seat, person.id, person.nickname, person.device, bool(person.maker))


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
        chairs=tuple(map(people.get, range(match.seats))),
    )
    version = max(table.versions, default=-1) + 1
    table = structs.replace(table, versions=(version,) * (match.seats + 1), decisions=(0,) * match.seats, clocks=())
    return Sitting(table, row, match, Views(match))


def _begun(sitting: Sitting, now: float) -> Sitting:
    """The match takes the secret that was promised, and the table gets another for the next."""
    table, row = sitting.table, sitting.row
    begun = sitting.with_row(
        chairs=tuple(chair or Chair(seat, bot=row.terms.bots) for seat, chair in enumerate(row.chairs)),
        counted=row.terms.public and all(chair and not chair.program for chair in row.chairs),
        secret=table.secret,
        contributions=tuple(table.contributions.values()),
        started_at=now,
    )
    return begun.with_table(secret=_new_secret(), contributions={})


def _check_seat(sitting: Sitting, seat: int) -> None:
    if seat not in range(sitting.match.seats):
        raise Invalid("no_such_seat", f"this table has seats 0 to {sitting.match.seats - 1}, not {brief(seat)}")


def _check_owner(sitting: Sitting, person: Person) -> None:
    if sitting.seat_of(person) != sitting.owner_seat:
        raise Forbidden("not_owner", "only the table's owner may do that")


def _check_waiting(sitting: Sitting) -> None:
    if sitting.started or sitting.over:
        raise Conflict("already_started", "the match has begun, so its seats are fixed")


def _check_over(sitting: Sitting) -> None:
    if not sitting.over:
        raise Conflict("not_over", "the match is not over")
    if sitting.info["ending"] == "closed":
        raise Conflict("table_closed", "the host has closed this table; open another")
