"""Bir daha dene: a table against bots that begins at some moment of a finished match, and never counts.

Its log begins with that match's, so it is stored, restored and replayed as any other is.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kahvehane.coach.judging import Usta, tolerance_in
from kahvehane.coach.redealing import redealt
from kahvehane.engine.match import Match
from kahvehane.protocol.coach import Decision
from kahvehane.protocol.progress import NewRetry, SecondTry
from kahvehane.salon.cluster.replication import restored
from kahvehane.salon.coach.reviews import judged, stopping_before
from kahvehane.salon.coach.slow_answers import SlowAnswers, Workers
from kahvehane.salon.context import Context
from kahvehane.salon.history.replays import seat_in, sheet_of, undealt
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Forbidden, Invalid, Refusal, check_seat
from kahvehane.salon.table import policy
from kahvehane.salon.table.live import Table
from kahvehane.salon.table.sitting import Change, Sitting
from kahvehane.salon.table.starting import begun
from kahvehane.store.reviews import ReviewKey, ReviewStore
from kahvehane.store.rows import MatchRow, MoveRow, Person, Retry

MOST_FORCED = 60
"""Of a person's first tickets, the most among which their first choice is looked for."""


class Practice:
    def __init__(
        self, context: Context, tables: Tables, lobby: Lobby, reviews: ReviewStore, usta: Usta, workers: Workers
    ) -> None:
        """The `usta` must judge as the reviews' does, so that the same move has the same cost in both."""
        self._context, self._tables, self._lobby = context, tables, lobby
        self._reviews, self._usta, self._workers = reviews, usta, workers
        self._verdicts = SlowAnswers[Decision | None]()

    async def open(self, person: Person, code: str, moment: NewRetry) -> Table:
        """It takes the place of the person's last one, if that is still being played."""
        await self._lobby.check_not_barred(person)
        origin, lines = await self._tables.finished(code, moment.match)
        seat = seat_in(origin, person) if moment.seat is None else moment.seat
        blank, kept = undealt(origin, self._tables.games), lines[: moment.number - 1]
        if moment.number > len(lines) + 1:
            raise Invalid("no_such_moment", f"that match has {len(lines)} moves")
        await asyncio.to_thread(_check_playable, blank.fork(), kept, seat)
        if moment.anew:
            kept = await self._workers(origin.game, partial(redealt, blank, kept, seat))

        for row in await self._context.store.unfinished(person.id):
            with suppress(Refusal):
                if row.policy.retry:
                    await self._lobby.leave(await self._tables.find(row.table_code), person)
        retry = Retry(origin.table_code, origin.number, moment.number, moment.anew)
        players = [person.id if each == seat else None for each in range(blank.seats)]
        rules = policy.practice(players, retry, duplicate=origin.policy.duplicate and not moment.anew)
        table = await self._tables.open(person, policy.Plan(blank, replace(origin.terms, help=True, clock=None), rules))
        position = await restored(None, table.sitting.table, table.sitting.row, kept, self._tables.games)
        await table.do(partial(_begun_at, position, kept, None if moment.anew else origin, self._context.date()))
        return table

    async def second_try(self, table: Table, person: Person) -> SecondTry:
        """What the person's first choice at their practice table cost, from the view that they had."""
        row, seat = table.sitting.row, table.sitting.seat_of(person)
        if (retry := row.policy.retry) is None:
            raise Forbidden("not_practice", "moves are judged during a match only at a practice table")
        origin = await self._tables.match(retry.code, retry.match)
        batches = (await self._reviews.batches_sent(ReviewKey(row.id, person.id)))[:MOST_FORCED]
        decision = await self._verdicts.to((row.id, len(batches)), partial(self._first_choice, row, origin, batches))
        review = await self._reviews.review(ReviewKey(origin.id, person.id))
        earlier = (each for each in (review["decisions"] if review else ()) if each["seat"] == seat)
        is_same_moment = decision and decision["number"] == retry.number
        before = next((each for each in earlier if is_same_moment and each["number"] == retry.number), None)
        return SecondTry(decision=decision, before=before)

    async def close(self) -> None:
        await self._verdicts.under_way.cancel()

    async def _first_choice(self, row: MatchRow, origin: MatchRow, batches: list[list[int]]) -> Decision | None:
        lines = [move.line for move in await self._context.store.moves(row.id)]
        match, tolerance = undealt(row, self._tables.games), tolerance_in(sheet_of(origin))
        async for numbers in stopping_before(batches, match, lines):
            if decision := await judged(self._usta, match, lines, numbers, tolerance):
                return decision
        return None


def _check_playable(match: Match, lines: list[str], seat: int) -> None:
    check_seat(seat, match.seats)
    match.restore(lines)
    if match.over or match.is_out(seat):
        raise Invalid("no_such_moment", "by then the match was over for that seat; choose an earlier moment")


def _begun_at(position: Sitting, lines: list[str], same_luck: MatchRow | None, date: float, sitting: Sitting) -> Change:
    """Start a practice table at a position.

    With the secret of `same_luck`, if given, later deals and dice fall as they did there.
    """
    sitting = begun(sitting, date)
    if same_luck:
        sitting = sitting.with_row(
            secret=same_luck.secret, contributions=same_luck.contributions, reseeds=same_luck.reseeds
        )
    moves = tuple(MoveRow(sitting.row.id, number, line) for number, line in enumerate(lines, 1))
    return Change((sitting.with_views(position.views, len(lines), position.draw),), moves)
