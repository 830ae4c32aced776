"""Who sits where, and when a match begins, as pure functions from one sitting to the next."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from reprlib import repr as brief
from typing import Self

from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.protocol.answers import Pace
from kahvehane.protocol.levels import Level
from kahvehane.protocol.requests import Setup
from kahvehane.salon.refusals import Conflict, Forbidden, Invalid
from kahvehane.salon.sitting import Sitting, views_of
from kahvehane.store.rows import Chair, MatchRow, Person, TableRow


@dataclass(frozen=True)
class Plan:
    """A match with nothing dealt, and how its table is to be run."""

    match: Match
    bots: Level
    pace: Pace
    help: bool

    @classmethod
    def of(cls, setup: Setup, games: Mapping[str, Game]) -> Self:
        if setup.game not in games:
            raise Invalid("unknown_game", f"there is no game {brief(setup.game)}; the games are {', '.join(games)}")
        if setup.clock is not None:
            raise Invalid("bad_option", "this salon's tables have no clocks, so clock must be null")
        try:
            match = Match(games[setup.game], setup.seats, setup.options, manual_chance=True)
        except ValueError as error:
            raise Invalid("bad_option", str(error)) from None
        return cls(match, setup.bots, setup.pace, setup.help)


def open_table(code: str, owner: Person, plan: Plan) -> Sitting:
    return _new_match(TableRow(code, owner.id, (), ()), 1, plan, [Chair(owner.id, owner.nickname)])


def sit(sitting: Sitting, person: Person, seat: int | None) -> Sitting:
    """Take a chair, or move to another, before the start."""
    chairs, present = list(sitting.row.chairs), sitting.people.get(person.id)
    if present is not None and seat in (None, present):
        return sitting
    if seat is not None:
        _check_seat(sitting, seat)
    if sitting.started:
        raise Conflict("already_started", "the match has begun, so its seats are taken")
    if seat is None and all(chairs):
        raise Conflict("table_full", "every seat at this table is taken")
    seat = chairs.index(None) if seat is None else seat
    if chairs[seat]:
        raise Conflict("seat_taken", f"seat {seat} is taken")
    if present is not None:
        chairs[present] = None
    chairs[seat] = Chair(person.id, person.nickname)
    return _with_chairs(sitting, chairs)


def vacate(sitting: Sitting, person: Person, seat: int) -> Sitting:
    """Free a chair before the start: one's own, or for the owner anybody's."""
    _check_seat(sitting, seat)
    if sitting.seat_of(person) != seat:
        _check_owner(sitting, person)
    if sitting.started:
        raise Conflict("already_started", "the match has begun, so nobody can leave their seat")
    return _with_chairs(sitting, [None if other == seat else chair for other, chair in enumerate(sitting.row.chairs)])


def start(sitting: Sitting, person: Person, now: float) -> Sitting:
    _check_owner(sitting, person)
    return sitting if sitting.started else _begun(sitting, now)


def ask_rematch(sitting: Sitting, person: Person, now: float) -> Sitting:
    """The same game with the same seats begins once every person has asked."""
    seat = sitting.seat_of(person)
    _check_over(sitting)
    chairs = [
        replace(chair, wants_rematch=True) if chair and other == seat else chair
        for other, chair in enumerate(sitting.row.chairs)
    ]
    if not all(chair.wants_rematch for chair in chairs if chair and chair.person):
        return _with_chairs(sitting, chairs)
    row = sitting.row
    plan = Plan(sitting.match.rematch(), row.bots, row.pace, row.help)
    return _begun(_new_match(sitting.table, row.number + 1, plan, chairs), now)


def change_game(sitting: Sitting, person: Person, plan: Plan) -> Sitting:
    """Set up another game for the same people, before a match or after one. It waits for `start`."""
    _check_owner(sitting, person)
    if sitting.started:
        _check_over(sitting)
    seats, company = plan.match.seats, len(sitting.people)
    if company > seats:
        raise Conflict("too_few_seats", f"{company} people are at the table, and that game seats {seats}")
    chairs = sitting.row.chairs
    if max(sitting.people.values()) >= seats:
        chairs = tuple(chairs[seat] for seat in sitting.people.values())
    if sitting.started:
        return _new_match(sitting.table, sitting.row.number + 1, plan, chairs)
    changed = _new_match(sitting.table, sitting.row.number, plan, chairs)
    return replace(changed, row=replace(changed.row, id=sitting.row.id))


def _new_match(table: TableRow, number: int, plan: Plan, chairs: Sequence[Chair | None]) -> Sitting:
    """The people keep their chairs; the bots leave theirs."""
    match = plan.match
    people = {seat: Chair(chair.person, chair.name) for seat, chair in enumerate(chairs) if chair and chair.person}
    row = MatchRow(
        id=secrets.token_hex(8),
        table_code=table.code,
        number=number,
        game=match.game.id,
        revision=match.game.revision,
        options=match.options,
        bots=plan.bots,
        pace=plan.pace,
        help=plan.help,
        chairs=tuple(map(people.get, range(match.seats))),
    )
    version = max(table.versions, default=-1) + 1
    table = replace(table, versions=(version,) * (match.seats + 1), decisions=(0,) * match.seats)
    return Sitting(table, row, match, 0, views_of(match))


def _begun(sitting: Sitting, now: float) -> Sitting:
    chairs = tuple(chair or Chair(bot=sitting.row.bots) for chair in sitting.row.chairs)
    return replace(sitting, row=replace(sitting.row, chairs=chairs, started_at=now))


def _with_chairs(sitting: Sitting, chairs: Sequence[Chair | None]) -> Sitting:
    return replace(sitting, row=replace(sitting.row, chairs=tuple(chairs)))


def _check_seat(sitting: Sitting, seat: int) -> None:
    if seat not in range(sitting.match.seats):
        raise Invalid("no_such_seat", f"this table has seats 0 to {sitting.match.seats - 1}, not {brief(seat)}")


def _check_owner(sitting: Sitting, person: Person) -> None:
    if sitting.seat_of(person) != sitting.owner_seat:
        raise Forbidden("not_owner", "only the table's owner may do that")


def _check_over(sitting: Sitting) -> None:
    if not sitting.match.over:
        raise Conflict("not_over", "the match is not over")
