"""Uvicorn's two protocols, with the bounds that they lack on a peer who never finishes asking, or stops reading.

They `abort` a transport, since `close` first waits for the peer to take what has been written.
"""

import asyncio

from starlette.requests import HTTPConnection
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from kahvehane.server import metrics

EXCHANGE_SECONDS = 60
"""The time for a request to arrive, and its answer to be taken."""
LONG_EXCHANGE_SECONDS = 3600
STALL_SECONDS = 10
MAX_HEAD_BYTES = 64 * 1024
MAX_PIPELINED = 100
SMALL_FRAMES, SMALL_FRAMES_SECONDS = 1000, 20
"""Pings, pongs and fragments. The limit on messages never sees them, yet each takes time and may take memory."""


def extend_deadline(request: HTTPConnection) -> None:
    """Let the answer to a caller who has proved who they are take `LONG_EXCHANGE_SECONDS` more."""
    request.state.has_long_deadline = True


def _drop(transport: asyncio.Transport, reason: str) -> None:
    metrics.DROPPED.labels(reason).inc()
    transport.abort()


class GuardedHttp(HttpToolsProtocol):
    _head_bytes = 0
    _deadline: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_exchange()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES:
            _drop(self.transport, "endless_head")
        elif len(self.pipeline) > MAX_PIPELINED:  # Uvicorn reads on after each answer, however many requests wait.
            _drop(self.transport, "flood")

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._deadline.cancel()
        if self in self.connections:
            self._start_exchange()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._deadline.cancel()
        super().handle_websocket_upgrade()
        del self.parser  # Else the two would keep each other alive until a full collection.

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def _start_exchange(self) -> None:
        self._deadline = self.loop.call_later(EXCHANGE_SECONDS, self._on_deadline)

    def _on_deadline(self) -> None:
        if self.cycle and not self.cycle.response_complete and self.cycle.scope["state"].get("has_long_deadline"):
            self._deadline = self.loop.call_later(LONG_EXCHANGE_SECONDS, _drop, self.transport, "slow_request")
        else:
            _drop(self.transport, "slow_request")


class GuardedSocket(WebSocketsSansIOProtocol):
    _stall: asyncio.TimerHandle | None = None
    _small_frames, _counted_until = 0, 0.0

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, _drop, self.transport, "not_reading")

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    def handle_ping(self) -> None:
        if self._admit_small_frame():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._admit_small_frame():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._admit_small_frame():
            super().handle_cont(event)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        _drop(self.transport, "no_pong")

    def connection_lost(self, exc: Exception | None) -> None:
        if self._stall:
            self._stall.cancel()
        super().connection_lost(exc)

    def _admit_small_frame(self) -> bool:
        if (now := self.loop.time()) > self._counted_until:
            self._small_frames, self._counted_until = 0, now + SMALL_FRAMES_SECONDS
        self._small_frames += 1
        if self._small_frames > SMALL_FRAMES and not self.transport.is_closing():
            _drop(self.transport, "flood")
        return self._small_frames <= SMALL_FRAMES
