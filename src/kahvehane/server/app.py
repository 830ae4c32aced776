"""The application, put together."""

import secrets
import time
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine

from kahvehane.bots.serving.pool import BotPool
from kahvehane.bots.serving.queue import Urgency
from kahvehane.bus import Bus, open_bus
from kahvehane.coach.judging import Usta
from kahvehane.games import DAILY_SETUPS, GAMES
from kahvehane.push import KNOWN_SERVICES, PushSender
from kahvehane.salon.accounts.desk import HostDesk
from kahvehane.salon.accounts.erasure import Erasure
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
from kahvehane.salon.tasks import Tasks
from kahvehane.salon.upkeep import Upkeep
from kahvehane.salon.yazboz.sheets import Sheets
from kahvehane.server.api.callers import Salon
from kahvehane.server.api.routers import ROUTERS
from kahvehane.server.metrics import Measured
from kahvehane.server.middleware.guard import Guard
from kahvehane.server.pages import serve_pages
from kahvehane.server.problems import answer_problems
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


def create_app(
    engine: Engine,
    host_names: Collection[str] = (),
    address: str | None = None,
    effort: float = 1.0,
    proxies: Collection[str] = (),
    bus_address: str | None = None,
    backs_up: bool = True,
    push_services: Collection[str] = (),
) -> FastAPI:
    """On PostgreSQL it is a node of a cluster, if only of one."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Salon]]:
        async with AsyncExitStack() as closing:
            closing.push_async_callback((workers := BotPool(effort)).close)
            closing.push_async_callback((database := Database(engine)).close)
            node_id, nodes = secrets.token_hex(6) if engine.name == "postgresql" else None, NodeStore(database)
            bus = await open_bus(bus_address, await nodes.salon_id()) if bus_address else Bus()
            closing.push_async_callback(bus.close)
            now = SteadyClock(await nodes.steady_time(LEASE_SECONDS) if node_id else time.time())
            context = Context(
                TableStore(database),
                workers.choose,
                now,
                usta=Usta.advising(partial(workers.consult, Urgency.HINT)),
                think_evenly=workers.choose_evenly,
                effort=effort,
                level_ready=workers.level_ready,
                bus=bus,
                node=node_id,
            )
            people, tables = People(PeopleStore(database), context.date, bus), Tables(context, GAMES)
            presence = Presence(context)
            lobby, chores = Lobby(context, tables, people, presence), Tasks()
            matchmaker = Matchmaker(context, tables, lobby, people.store, presence)
            upkeep = Upkeep(context, UpkeepStore(engine), ExpiryStore(database), people, tables, backs_up)
            closing.push_async_callback(upkeep.close)
            closing.push_async_callback((push := PushSender(push_services or KNOWN_SERVICES)).close)
            social = Social(context, SocialStore(database), people, tables, presence, push)
            closing.push_async_callback(social.tasks.cancel)
            events = Events(context, EventStore(database), tables, social.notifications, DAILY_SETUPS)
            if node_id:
                await (node := Node(context, nodes, tables)).join()
                closing.push_async_callback(node.leave)
            else:
                chores.spawn(tables.wake_clocked())
                closing.push_async_callback(tables.close)
            chores.spawn(people.sessions.make_rounds())
            chores.spawn(presence.make_rounds(lambda: nodes.living(LEASE_SECONDS)))
            chores.spawn(matchmaker.make_rounds())
            chores.spawn(upkeep.make_rounds())
            chores.spawn(social.notifications.make_rounds())
            chores.spawn(events.conductor.make_rounds())
            chores.spawn(events.daily.make_rounds())
            closing.push_async_callback(events.ustas_runs.tasks.cancel)
            closing.push_async_callback(chores.cancel)
            history = HistoryStore(database)
            reviewer = Usta.reviewing(partial(workers.consult, Urgency.REVIEW))
            reviews = Reviews(reviewer, stored := ReviewStore(database), GAMES, context.now)
            closing.push_async_callback(reviews.close)
            contests = ContestStore(database)
            closing.push_async_callback((file_reviews := FileReviews(reviewer, contests, context.now)).close)
            at_once = Usta.reviewing(partial(workers.consult, Urgency.HINT))
            practice = Practice(context, tables, lobby, stored, at_once, partial(workers.work, Urgency.HINT))
            closing.push_async_callback(practice.close)
            closing.push_async_callback((luck := LuckMeter(partial(workers.work, Urgency.REVIEW), GAMES, effort)).close)
            puzzles = Puzzles(PuzzleStore(database), tables, context.usta, at_once, context.date)
            closing.push_async_callback(puzzles.close)
            archive = Archive(history, context.store, tables)
            salon = Salon(
                context,
                people,
                tables,
                lobby,
                archive,
                workers,
                address,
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
            yield {"salon": salon}

    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(title="Kahvehane", version=version("kahvehane"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(Guard, names=host_names, proxies=proxies)
    app.add_middleware(Measured)
    answer_problems(app)
    for router in ROUTERS:
        app.include_router(router)
    serve_pages(app)
    return app
