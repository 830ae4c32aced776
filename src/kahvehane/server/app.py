"""The application, put together."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine

from kahvehane.bots.pool import BotPool
from kahvehane.games import GAMES
from kahvehane.salon.people import People
from kahvehane.salon.table import House
from kahvehane.salon.tables import Tables
from kahvehane.server import api, live
from kahvehane.server.callers import Salon
from kahvehane.server.door import Door
from kahvehane.server.pages import serve_pages
from kahvehane.server.problems import answer_problems
from kahvehane.store.queries import Store


def create_app(engine: Engine, host_names: Collection[str] = (), address: str | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Salon]]:
        store, bots = Store(engine), BotPool()
        tables = Tables(House(store, bots.choose), GAMES)
        try:
            yield {"salon": Salon(People(store), tables, bots, address)}
        finally:
            await tables.close()
            await store.close()
            bots.close()

    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(title="Kahvehane", version=version("kahvehane"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(Door, names=host_names)
    answer_problems(app)
    app.include_router(api.router)
    app.include_router(live.router)
    serve_pages(app)
    return app
