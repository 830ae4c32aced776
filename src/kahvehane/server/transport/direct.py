"""A short way past ASGI for what a table sends, which is most of all that the salon does.

The usual way wakes a task for each viewer and passes through every middleware, at more cost than the move itself.
"""

import struct
from functools import lru_cache

from starlette.requests import HTTPConnection
from websockets.http11 import Request

from kahvehane.salon.table.feed import Outlet
from kahvehane.server.transport.connections import GuardedSocket

EXTENSION = "kahvehane.outlet"
WHOLE_TEXT = 0x81
"""A frame's first byte, by RFC 6455. Its second is the length, or says how many bytes hold that."""
TWO_BYTES, EIGHT_BYTES = 126, 127


class DirectSocket(GuardedSocket):
    """An `Outlet`. Compression is off, so a frame is its header and its text."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"outlet": self}

    def connection_lost(self, exc: Exception | None) -> None:
        """Break two reference cycles.

        Without these two cycles a closed socket is freed at once, not at the next full collection.
        """
        super().connection_lost(exc)
        self.conn.parser.close()
        if hasattr(self, "scope"):
            self.scope["extensions"].pop(EXTENSION, None)

    def is_clear(self) -> bool:
        return self.writable.is_set() and not self.close_sent and not self.transport.is_closing()

    def write(self, text: bytes) -> None:
        self.transport.write(header_for(len(text)) + text)

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading after every message, at two system calls each. Only a second that waits needs it."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False


@lru_cache(maxsize=4096)
def header_for(length: int) -> bytes:
    if length < TWO_BYTES:
        return struct.pack("!BB", WHOLE_TEXT, length)
    if length < 1 << 16:
        return struct.pack("!BBH", WHOLE_TEXT, TWO_BYTES, length)
    return struct.pack("!BBQ", WHOLE_TEXT, EIGHT_BYTES, length)


def outlet_of(socket: HTTPConnection) -> Outlet | None:
    """None under any other server."""
    outlet: Outlet | None = socket.scope.get("extensions", {}).get(EXTENSION, {}).get("outlet")
    return outlet
