"""The API's routers, and how a route declares a rate limit of its own, which is checked before its body is parsed."""

from collections.abc import Callable, Coroutine, Sequence
from time import monotonic
from typing import Any, Literal, TypeVar

from fastapi import APIRouter, Request, Response, params
from fastapi.routing import APIRoute

from kahvehane.protocol.answers import Problem
from kahvehane.server.middleware.limits import Limits
from kahvehane.server.middleware.sources import source_of

RateName = Literal["moves", "guests", "tables", "passwords", "heavy", "records", "positions"]
"""One of the rates in `Limits`."""
Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

_declared: dict[Callable[..., Any], RateName] = {}


def limited(rate: RateName) -> Callable[[Endpoint], Endpoint]:
    """A decorator that stands below the router's. The router must be an `api_router`."""

    def declare(endpoint: Endpoint) -> Endpoint:
        _declared[endpoint] = rate
        return endpoint

    return declare


class LimitedRoute(APIRoute):
    def admit(self, request: Request) -> None:
        """Raises `TooMany`."""
        limits: Limits = request.state.limits
        if (rate := _declared.get(self.endpoint)) == "moves":
            limits.admit_move(source_of(request), monotonic())
            request.state.is_move = True
        elif rate:
            getattr(limits, rate).admit(source_of(request), monotonic())

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_within_limit(request: Request) -> Response:
            self.admit(request)
            return await handle(request)

        return handle_within_limit


def api_router(prefix: str = "", dependencies: Sequence[params.Depends] = ()) -> APIRouter:
    """A router whose routes may be `limited`, and are documented with our errors in place of FastAPI's own."""
    errors: dict[int | str, dict[str, Any]] = {"4XX": {"model": Problem}, "503": {"model": Problem}}
    return APIRouter(prefix=prefix, dependencies=dependencies, route_class=LimitedRoute, responses=errors)
