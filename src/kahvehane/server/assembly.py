"""The salon's services, put together on one database, started, and closed in the right order."""

import secrets
import time
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Engine

from kahvehane.bots.serving.pool import BotPool
from kahvehane.bots.serving.queue import Urgency
from kahvehane.bus import Bus, open_bus
from kahvehane.coach.judging import Usta
from kahvehane.games import DAILY_SETUPS, GAMES
from kahvehane.push import KNOWN_SERVICES, PushSender
from kahvehane.salon.accounts.desk import HostDesk
from kahvehane.salon.accounts.erasure import Erasure
from kahvehane.salon.accounts.login_throttle import LoginThrottle
from kahvehane.salon.accounts.people import People
from kahvehane.salon.accounts.personal_export import PersonalExport
from kahvehane.salon.club.identity import ClubIdentity
from kahvehane.salon.club.members import MemberList
from kahvehane.salon.cluster.node import LEASE_SECONDS, Node
from kahvehane.salon.coach.asking import Positions
from kahvehane.salon.coach.file_reviews import FileReviews
from kahvehane.salon.coach.luck import LuckMeter
from kahvehane.salon.coach.practice import Practice
from kahvehane.salon.coach.puzzles import Puzzles
from kahvehane.salon.coach.reviews import Reviews
from kahvehane.salon.context import Context, SteadyClock
from kahvehane.salon.events.organising import Events
from kahvehane.salon.history.archive import Archive
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.lobby.matchmaking import Matchmaker
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.lobby.social import Social
from kahvehane.salon.rate_limits import ConcurrencyLimiter, RateLimiter
from kahvehane.salon.upkeep import Upkeep
from kahvehane.salon.yazboz.sheets import Sheets
from kahvehane.store.contests import ContestStore
from kahvehane.store.database import Database
from kahvehane.store.desk import DeskStore
from kahvehane.store.events import EventStore
from kahvehane.store.expiry import ExpiryStore
from kahvehane.store.history import HistoryStore
from kahvehane.store.members import MemberStore
from kahvehane.store.nodes import NodeStore
from kahvehane.store.people import PeopleStore
from kahvehane.store.personal import PersonalStore
from kahvehane.store.puzzles import PuzzleStore
from kahvehane.store.reviews import ReviewStore
from kahvehane.store.social import SocialStore
from kahvehane.store.tables import TableStore
from kahvehane.store.upkeep import UpkeepStore
from kahvehane.store.yazboz import YazbozStore

MAX_WATCHERS = 200


@dataclass(frozen=True, kw_only=True)
class Salon:
    """All that the routes may call."""

    context: Context
    people: People
    tables: Tables
    lobby: Lobby
    archive: Archive
    workers: BotPool
    address: str | None
    """Where the household's phones reach it, if it listens for them."""
    desk: HostDesk
    club: ClubIdentity
    members: MemberList
    erasure: Erasure
    exports: PersonalExport
    reviews: Reviews
    positions: Positions
    file_reviews: FileReviews
    practice: Practice
    luck: LuckMeter
    puzzles: Puzzles
    presence: Presence
    matchmaker: Matchmaker
    upkeep: Upkeep
    social: Social
    events: Events
    sheets: Sheets
    chatter: RateLimiter = field(default_factory=lambda: RateLimiter(5, 10, "lines of talk"))
    logins: LoginThrottle = field(default_factory=LoginThrottle)
    watchers: ConcurrencyLimiter = field(
        default_factory=lambda: ConcurrencyLimiter(MAX_WATCHERS, "watchers of a table", "too_many_watchers")
    )


@asynccontextmanager
async def running_salon(
    engine: Engine,
    address: str | None,
    effort: float,
    bus_address: str | None,
    backs_up: bool,
    push_services: Collection[str],
) -> AsyncIterator[Salon]:
    """A salon with its periodic jobs running. On PostgreSQL it is a node of a cluster, if only of one."""
    async with AsyncExitStack() as closing:
        on_close = closing.push_async_callback
        on_close((workers := BotPool(effort)).close)
        on_close((database := Database(engine)).close)
        node_id, nodes = secrets.token_hex(6) if engine.name == "postgresql" else None, NodeStore(database)
        on_close((bus := await open_bus(bus_address, await nodes.salon_id()) if bus_address else Bus()).close)
        context = Context(
            TableStore(database),
            workers.choose,
            SteadyClock(await nodes.steady_time(LEASE_SECONDS) if node_id else time.time()),
            usta=Usta.advising(partial(workers.consult, Urgency.HINT)),
            think_evenly=workers.choose_evenly,
            effort=effort,
            level_ready=workers.level_ready,
            bus=bus,
            node=node_id,
        )

        people, tables = People(PeopleStore(database), context.date, bus), Tables(context, GAMES)
        lobby = Lobby(context, tables, people, presence := Presence(context))
        matchmaker = Matchmaker(context, tables, lobby, people.store, presence)
        upkeep = Upkeep(context, UpkeepStore(engine), ExpiryStore(database), people, tables, backs_up)
        on_close(upkeep.close)
        on_close((push := PushSender(push_services or KNOWN_SERVICES)).close)
        social = Social(context, SocialStore(database), people, tables, presence, push)
        events = Events(context, EventStore(database), tables, social.notifications, DAILY_SETUPS)
        archive = Archive(HistoryStore(database), context.store, tables)

        on_close(context.tasks.cancel)  # Once more, for what the tables' last commits have spawned.
        if node_id:
            await (node := Node(context, nodes, tables)).join()
            on_close(node.leave)
        else:
            context.tasks.spawn(tables.wake_clocked())
            on_close(tables.close)
        for service in (people.sessions, matchmaker, upkeep, social.notifications, events.conductor, events.daily):
            context.tasks.spawn(service.run())
        context.tasks.spawn(presence.run(lambda: nodes.living(LEASE_SECONDS)))
        on_close(events.ustas_runs.tasks.cancel)
        on_close(context.tasks.cancel)

        reviewer = Usta.reviewing(partial(workers.consult, Urgency.REVIEW))
        prompt_reviewer = Usta.reviewing(partial(workers.consult, Urgency.HINT))
        stored, contests = ReviewStore(database), ContestStore(database)
        reviews = Reviews(reviewer, stored, GAMES, context.now)
        file_reviews = FileReviews(reviewer, contests, context.now)
        practice = Practice(context, tables, lobby, stored, prompt_reviewer, partial(workers.work, Urgency.HINT))
        luck = LuckMeter(partial(workers.work, Urgency.REVIEW), GAMES, effort)
        puzzles = Puzzles(PuzzleStore(database), tables, context.usta, prompt_reviewer, context.date)
        for coaching in (reviews, file_reviews, practice, luck, puzzles):
            on_close(coaching.close)

        yield Salon(
            context=context,
            people=people,
            tables=tables,
            lobby=lobby,
            archive=archive,
            workers=workers,
            address=address,
            desk=HostDesk(DeskStore(database), people, lobby, GAMES),
            club=ClubIdentity(people.store, GAMES),
            members=MemberList(MemberStore(database), people, context.date),
            erasure=Erasure(context, tables, lobby, people),
            exports=PersonalExport(PersonalStore(database), people, archive),
            reviews=reviews,
            positions=Positions(Usta.advising(partial(workers.consult, Urgency.REVIEW)), contests),
            file_reviews=file_reviews,
            practice=practice,
            luck=luck,
            puzzles=puzzles,
            presence=presence,
            matchmaker=matchmaker,
            upkeep=upkeep,
            social=social,
            events=events,
            sheets=Sheets(context, YazbozStore(database), GAMES, people, events),
        )
