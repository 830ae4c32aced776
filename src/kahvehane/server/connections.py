"""Uvicorn's two protocols, with the bounds that they lack on a peer who never finishes asking, or stops reading.

They `abort` a transport, since `close` first waits for the peer to take what has been written.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from kahvehane.server import metrics

EXCHANGE_SECONDS = 60
"""For a request to arrive, and its answer to be taken."""
STALL_SECONDS = 10
MAX_HEAD_BYTES = 64 * 1024
MAX_UNREAD_BYTES = 1024 * 1024


def _drop(transport: asyncio.Transport, reason: str) -> None:
    metrics.DROPPED.labels(reason).inc()
    transport.abort()


class GuardedHttp(HttpToolsProtocol):
    _head_bytes = 0
    _patience: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_exchange()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES:
            _drop(self.transport, "endless_head")

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._patience.cancel()
        if self in self.connections:
            self._start_exchange()
        super().on_response_complete()

    def handle_websocket_upgrade(self) -> None:
        self._patience.cancel()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._patience.cancel()
        super().connection_lost(exc)

    def _start_exchange(self) -> None:
        self._patience = self.loop.call_later(EXCHANGE_SECONDS, _drop, self.transport, "slow_request")


class GuardedSocket(WebSocketsSansIOProtocol):
    _stall: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, _drop, self.transport, "not_reading")

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    def handle_ping(self) -> None:
        """Uvicorn answers a ping however full the buffer is."""
        if self.transport.is_closing():
            return
        super().handle_ping()
        if self.transport.get_write_buffer_size() > MAX_UNREAD_BYTES:
            _drop(self.transport, "not_reading")

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        _drop(self.transport, "no_pong")

    def connection_lost(self, exc: Exception | None) -> None:
        if self._stall:
            self._stall.cancel()
        super().connection_lost(exc)
