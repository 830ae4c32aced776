"""The ASGI application: middleware, routes and pages around a running salon."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from sqlalchemy import Engine

from kahvehane.server.api.routers import ROUTERS
from kahvehane.server.assembly import Salon, running_salon
from kahvehane.server.metrics import MetricsMiddleware
from kahvehane.server.middleware.guard import Guard
from kahvehane.server.pages import serve_pages
from kahvehane.server.problems import answer_problems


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
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Salon]]:
        async with running_salon(engine, address, effort, bus_address, backs_up, push_services) as salon:
            yield {"salon": salon}

    # FastAPI's documentation pages load scripts from another host, so they are off.
    app = FastAPI(title="Kahvehane", version=version("kahvehane"), lifespan=lifespan, docs_url=None, redoc_url=None)
    app.add_middleware(Guard, names=host_names, proxies=proxies)
    app.add_middleware(MetricsMiddleware)
    answer_problems(app)
    # `include_router` would build each route a second time, and stop the tables for that at the route's first call.
    app.routes.extend(route for router in ROUTERS for route in router.routes)
    serve_pages(app)
    return app
