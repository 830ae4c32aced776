"""The matchmaker behind "Rakip bul": one pool of waiting tables for each game, which all nodes share."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NoReturn

from kahvehane.protocol.answers import Exit
from kahvehane.protocol.requests import Seek
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Conflict, Refusal
from kahvehane.salon.table import seating, starting
from kahvehane.salon.table.live import Table
from kahvehane.salon.table.policy import Plan, matchmade
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.tasks import repeat, retry_if_overtaken
from kahvehane.store.people import PeopleStore
from kahvehane.store.rows import Person
from kahvehane.store.tables import Waiting

POLL_SECONDS = 1.0
SHORTEST_CLOCK = 10
"""Someone who names no clock is never given a shorter one, nor none."""
TERMS = ("clock", "pace", "help")
"""Beside the rules, those that a seeker may name or leave open."""


class Matchmaker:
    def __init__(self, context: Context, tables: Tables, lobby: Lobby, people: PeopleStore, presence: Presence) -> None:
        self._context, self._tables, self._lobby = context, tables, lobby
        self._people, self._presence = people, presence
        self._locks = defaultdict[str, asyncio.Lock](asyncio.Lock)
        """Locks by game. They only save work: it is the store that keeps two nodes from opening a table each."""
        tables.observe(self._note_start)

    async def seek(self, person: Person, wish: Seek) -> Table:
        """A seat at the fullest waiting table that suits, or else at a new one. It replaces a search for this game."""
        plan = _plan_of(wish, self._tables)
        await self._lobby.check_not_barred(person)

        async def join_or_open() -> tuple[Table, list[Waiting]]:
            latest, waiting = await self._context.store.pool(wish.game)
            table = await self._join(person, plan, waiting)
            return table or await self._tables.open_in_pool(person, plan, latest), waiting

        async with self._locks[wish.game]:
            table, waiting = await retry_if_overtaken(join_or_open)
        searches = {each.code for each in waiting if each.policy.starts == "when_full" and person.id in each.people}
        for code in searches - {table.sitting.table.code}:
            with suppress(Refusal):
                await (await self._tables.find(code)).do(partial(_withdrawn, person))
        return table

    async def run(self) -> NoReturn:
        await repeat(self.drop_absent, POLL_SECONDS)

    async def drop_absent(self) -> None:
        for waiting in await self._context.store.waiting():
            await self._stand_up(
                waiting, [each for each in waiting.people if not self._presence.is_here(each)], "absent"
            )

    async def _join(self, person: Person, plan: Plan, tables: Sequence[Waiting]) -> Table | None:
        present = [each for each in tables if person.id in each.people or any(map(self._presence.is_here, each.people))]
        present.sort(key=lambda each: (person.id not in each.people, -len(each.people), each.code))
        blocked = await self._people.blockers_of(person.id)
        blocked.update(other.id for other in await self._people.blocked_by(person.id))
        for waiting in (each for each in present if blocked.isdisjoint(each.people)):
            with suppress(Refusal):
                await (table := await self._tables.find(waiting.code)).do(partial(_joined, person, plan))
                return table
        return None

    def _note_start(self, before: Sitting | None, after: Sitting) -> None:
        """Whoever sought several games stops seeking when one begins, or two clocks would run against them."""
        if before and after.row is not before.row and after.started and not before.started and after.row.counted:
            self._context.tasks.attempt(self._end_searches(after.people))

    async def _end_searches(self, people: Collection[str]) -> None:
        for waiting in await self._context.store.waiting():
            await self._stand_up(waiting, [each for each in waiting.people if each in people], "playing_elsewhere")

    async def _stand_up(self, waiting: Waiting, people: Collection[str], reason: Exit) -> None:
        def command(sitting: Sitting) -> Sitting:
            return seating.stand_up(sitting, [chair for chair in sitting.company if chair.person in people], reason)

        if people and waiting.policy.starts == "when_full":
            with suppress(Refusal):
                await (await self._tables.find(waiting.code)).do(command)


def _plan_of(wish: Seek, tables: Tables) -> Plan:
    """The table that this wish would open. Its policy says which terms the seeker has left open."""
    plan = Plan.of(wish.model_copy(update={"public": True}), tables.games)
    open_terms = [term for term in TERMS if term not in wish.model_fields_set]
    return replace(plan, policy=matchmade(plan.policy.counts, [*open_terms, *["rules"] * wish.any_rules]))


def _joined(person: Person, wish: Plan, sitting: Sitting) -> Sitting:
    """The table with the person seated, on terms that suit everyone there. Raises `Refusal` if there are none."""
    row = sitting.row
    if sitting.started or sitting.over or not row.policy.listed or row.game != wish.match.game.id:
        raise _unsuited()
    if any(chair.program != bool(person.maker) for chair in sitting.company):
        raise _unsuited()
    if any(chair.person == person.id and chair.exit == "removed" for chair in row.unseated):
        raise _unsuited()
    theirs = Plan(sitting.match, row.terms, row.policy)
    plan = _compromise(theirs, wish)
    if plan.match is not theirs.match or plan.terms != theirs.terms:
        sitting = starting.replanned(sitting, plan)
    sitting = seating.sit(sitting, person, None)
    return sitting if sitting.row.policy == plan.policy else sitting.with_row(policy=plan.policy)


def _compromise(theirs: Plan, mine: Plan) -> Plan:
    """Each term is the table's, unless the newcomer insists on another and nobody there minds."""

    def terms_of(plan: Plan) -> dict[str, object]:
        return {"rules": plan.match.options, **{term: getattr(plan.terms, term) for term in TERMS}}

    if (theirs.policy.counts, theirs.match.seats) != (mine.policy.counts, mine.match.seats):
        raise _unsuited()
    offered, wanted, source = terms_of(theirs), terms_of(mine), {}
    for term in offered:
        if offered[term] == wanted[term] or _accepts(mine, term, theirs):
            source[term] = theirs
        elif _accepts(theirs, term, mine):
            source[term] = mine
        else:
            raise _unsuited()
    terms = replace(theirs.terms, **{term: getattr(source[term].terms, term) for term in TERMS})
    still_open = [term for term in theirs.policy.open_terms if term in mine.policy.open_terms]
    return Plan(source["rules"].match, terms, matchmade(mine.policy.counts, still_open))


def _accepts(plan: Plan, term: str, other: Plan) -> bool:
    """Whether a term that differs from the plan's own will do."""
    if term not in plan.policy.open_terms:
        return False
    return term != "clock" or (other.terms.clock or 0) >= SHORTEST_CLOCK


def _withdrawn(person: Person, sitting: Sitting) -> Sitting | None:
    return None if sitting.started or sitting.over else sitting.with_chair(sitting.seat_of(person), None)


def _unsuited() -> Refusal:
    return Conflict("terms_changed", "that table does not suit this search")
