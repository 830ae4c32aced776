"""Günün eli: the duplicates that the salon opens by itself, one for each of a few games on each of Turkey's days.

An event's code follows from its day and its game, so however many nodes try, and however often, it is opened once.
"""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone
from itertools import count
from typing import Any, NoReturn, cast

from kahvehane.engine.game import Game
from kahvehane.protocol import events as wire
from kahvehane.protocol.requests import Setup
from kahvehane.salon.codes import CODE_LENGTH, code_for
from kahvehane.salon.context import Context
from kahvehane.salon.events import rounds, views
from kahvehane.salon.events.model import Event
from kahvehane.salon.events.repository import EventRepository
from kahvehane.salon.events.ustas_run import UstasRuns
from kahvehane.salon.refusals import NotFound
from kahvehane.salon.tasks import repeat
from kahvehane.store.events import EventStore
from kahvehane.store.failures import Overtaken
from kahvehane.store.rows import Person

NAME = "Günün eli"
TURKEY = timezone(timedelta(hours=3))
"""It keeps no summer time."""
DAY = timedelta(days=1)
POLL_SECONDS = 30


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, TURKEY).date()


def end_of(day: date) -> float:
    return datetime.combine(day + DAY, time(), TURKEY).timestamp()


def streak(played: Collection[date], today: date) -> int:
    """It is not broken until today has gone by."""
    last = today if today in played else today - DAY
    return next(days for days in count() if last - days * DAY not in played)


class Daily:
    def __init__(
        self,
        context: Context,
        store: EventStore,
        repository: EventRepository,
        ustas_runs: UstasRuns,
        games: Mapping[str, Game],
        setups: Sequence[Mapping[str, Any]],
    ) -> None:
        self._context, self._store, self._repository = context, store, repository
        self._ustas_runs, self._games, self._setups = ustas_runs, games, setups
        self._opened: date | None = None

    async def run(self) -> NoReturn:
        await repeat(self.open_today, POLL_SECONDS)

    async def open_today(self) -> date:
        today = day_of(moment := self._context.date())
        for setup in self._setups if today != self._opened else ():
            asked = wire.NewEvent(name=NAME, setup=Setup(**setup), format="duplicate", deadline=end_of(today))
            event = rounds.new_event(
                _code(today, setup["game"]), None, asked, self._games, moment, self._context.effort
            )
            with suppress(Overtaken):
                await self._repository.open(rounds.first_drawn(event))
        self._opened = today
        return today

    async def board(self, person: Person | None) -> wire.DailyBoard:
        today = await self.open_today()
        played = set(map(day_of, await self._store.dailies_played(person.id))) if person else set()
        return wire.DailyBoard(
            day=today.isoformat(),
            closes_at=end_of(today),
            streak=streak(played, today),
            today=[await self._shown(event, person) for event in await self._of(today)],
            yesterday=[await self._shown(event, person) for event in await self._of(today - DAY) if event.entries],
        )

    async def _of(self, day: date) -> list[Event]:
        found = []
        for setup in self._setups:
            with suppress(NotFound):  # The salon was shut all that day.
                found.append(await self._repository.find(_code(day, setup["game"])))
        return found

    async def _shown(self, event: Event, person: Person | None) -> wire.DailyDeal:
        own, rules = views.own_part(event, person), event.rules
        if own["deals"]:
            self._ustas_runs.begin_if_wanted(event, person)
        rows, champions = await asyncio.to_thread(lambda: (views.standings(event), views.champions(event)))
        winners = [event.by_id[entry].players for entry in champions]
        nicknames = await self._store.nicknames(views.people_in(winners)) if winners else {}
        return wire.DailyDeal(
            code=event.code,
            game=rules.game,
            seats=rules.seats,
            options=rules.options,
            entries=len(event.entries),
            over=event.over,
            table=own["table"],
            deals=own["deals"],
            standing=next((cast(wire.StandingInfo, row._asdict()) for row in rows if row.entry == own["entry"]), None),
            champions=[name for players in winners for name in views.names_of(players, nicknames)],
        )


def _code(day: date, game: str) -> str:
    return code_for(f"{day} {game}", CODE_LENGTH)
