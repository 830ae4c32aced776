"""The application, put together."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine

from kahvehane.bots.pool import BotPool
from kahvehane.games import GAMES
from kahvehane.salon.judging import Usta
from kahvehane.salon.lobby import Lobby
from kahvehane.salon.people import People
from kahvehane.salon.reviews import Reviews
from kahvehane.salon.table import House
from kahvehane.salon.tables import Tables
from kahvehane.server import coach_api, desk_api, live, people_api, table_api
from kahvehane.server.callers import Salon
from kahvehane.server.door import Door
from kahvehane.server.metrics import Measured
from kahvehane.server.pages import serve_pages
from kahvehane.server.problems import answer_problems
from kahvehane.store.database import Database
from kahvehane.store.history import HistoryStore
from kahvehane.store.people import PeopleStore
from kahvehane.store.tables import TableStore


def create_app(
    engine: Engine,
    host_names: Collection[str] = (),
    address: str | None = None,
    effort: float = 1.0,
    proxies: Collection[str] = (),
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Salon]]:
        database, workers = Database(engine), BotPool(effort)
        house = House(TableStore(database), workers.choose, advise=workers.advise)
        people, tables = People(PeopleStore(database), house.now), Tables(house, GAMES)
        lobby = Lobby(house, tables, people.store)
        history = HistoryStore(database)
        reviews = Reviews(Usta(workers.reconsider, workers.appraise), history, GAMES, house.now)
        waking = asyncio.create_task(tables.wake_clocked())
        try:
            yield {"salon": Salon(house, people, tables, lobby, history, workers, address, reviews=reviews)}
        finally:
            waking.cancel()
            await reviews.close()
            await tables.close()
            await database.close()
            await workers.close()

    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(title="Kahvehane", version=version("kahvehane"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(Door, names=host_names, proxies=proxies)
    app.add_middleware(Measured)
    answer_problems(app)
    for calls in (people_api, table_api, coach_api, desk_api, live):
        app.include_router(calls.router)
    serve_pages(app)
    return app
