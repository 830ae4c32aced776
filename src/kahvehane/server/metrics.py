"""What Prometheus is told. A label is a route's pattern or an error's code, never anything that a caller chose."""

import asyncio
import json
from time import perf_counter

from prometheus_client import Counter, Gauge, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

BUCKETS = (0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
MEASURE_SECONDS = 0.25

REQUESTS = Histogram("kahvehane_request_seconds", "HTTP calls", ["route", "status"], buckets=BUCKETS)
REFUSALS = Counter("kahvehane_refusals", "Errors sent, by HTTP or on a socket", ["error"])
SOCKETS = Gauge("kahvehane_sockets", "Open WebSockets")
MESSAGES = Counter("kahvehane_socket_messages", "Messages received on WebSockets, which are moves")
DROPPED = Counter("kahvehane_dropped_connections", "Connections cut by the server", ["reason"])
TABLES = Gauge("kahvehane_tables", "Tables in this node's memory")
LAG = Histogram("kahvehane_loop_lag_seconds", "How late the event loop runs a timer", buckets=BUCKETS)
LOGGED = Counter("kahvehane_log_lines", "Warnings and errors, such as a failed commit or bot", ["level", "logger"])


class MetricsMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._time_request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._app(scope, receive, send)
        else:
            measuring = asyncio.create_task(_measure_loop(scope))
            try:
                await self._app(scope, receive, send)
            finally:
                measuring.cancel()

    async def _time_request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = perf_counter(), 500

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            if status >= 400 and (body := message.get("body", b"")).startswith(b'{"error":'):
                REFUSALS.labels(json.loads(body)["error"]).inc()
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        finally:
            REQUESTS.labels(getattr(scope.get("route"), "path", "other"), status).observe(perf_counter() - began)


async def _measure_loop(lifespan: Scope) -> None:
    while True:
        due = perf_counter() + MEASURE_SECONDS
        await asyncio.sleep(MEASURE_SECONDS)
        LAG.observe(max(0, perf_counter() - due))
        if salon := lifespan["state"].get("salon"):
            TABLES.set(len(salon.tables.awake()))
