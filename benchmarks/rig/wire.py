"""Just enough HTTP and WebSocket for a salon on loopback.

The generator shares its machine with the server, and a full client library would cost more than the server does.
"""

import asyncio
import base64
import os
from collections.abc import Callable
from contextlib import closing
from typing import Any, cast

from msgspec import json

from rig.services import LOOPBACK

TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
FINAL = MASKED = 0x80
TWO_BYTES, EIGHT_BYTES = 126, 127


class Refused(Exception):
    def __init__(self, status: int, problem: Any) -> None:
        super().__init__(status, problem)
        self.status, self.problem = status, problem


def head(method: str, path: str, token: str, *more: str) -> bytes:
    lines = [f"{method} {path} HTTP/1.1", "Host: localhost", *[f"Authorization: Bearer {token}"] * bool(token), *more]
    return "\r\n".join([*lines, "", ""]).encode()


def request(method: str, path: str, token: str = "", **body: object) -> bytes:
    sent = json.encode(body) if method != "GET" else b""
    return head(method, path, token, "Content-Type: application/json", f"Content-Length: {len(sent)}") + sent


async def call(port: int, method: str, path: str, token: str = "", **body: object) -> Any:
    """Raises `Refused`, or `OSError` or `EOFError` if the connection fails."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    with closing(writer):
        return await exchange(reader, writer, request(method, path, token, **body))


async def exchange(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, sent: bytes) -> Any:
    """One call on a connection that is open."""
    writer.write(sent)
    top = (await reader.readuntil(b"\r\n\r\n")).lower()
    if top.split()[1] == b"204":
        return None
    answer = json.decode(await reader.readexactly(int(top.partition(b"content-length:")[2].split()[0])))
    if (status := int(top.split()[1])) != 200:
        raise Refused(status, answer)
    return answer


async def member(port: int, nickname: str) -> str:
    """The token of a newcomer who has chosen a password."""
    token = (await call(port, "POST", "/api/guests", nickname=nickname))["token"]
    return str((await call(port, "PUT", "/api/me/password", token, password=os.urandom(12).hex()))["token"])


class Socket(asyncio.Protocol):
    def __init__(self, on_text: Callable[[bytes], None]) -> None:
        self.closed = asyncio.Event()
        self._on_text, self._unread, self._upgraded = on_text, b"", False

    @classmethod
    async def open(cls, port: int, path: str, token: str, on_text: Callable[[bytes], None]) -> "Socket":
        _, socket = await asyncio.get_running_loop().create_connection(lambda: cls(on_text), LOOPBACK, port)
        key = f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}"
        upgrade = "Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13", key
        socket.transport.write(head("GET", path, token, *upgrade))
        return socket

    def send(self, message: bytes, kind: int = TEXT) -> None:
        """With a mask of zeros, which leaves the message as it is."""
        size = len(message)
        length = bytes([MASKED | size]) if size < TWO_BYTES else bytes([MASKED | TWO_BYTES]) + size.to_bytes(2)
        if not self.transport.is_closing():
            self.transport.write(bytes([FINAL | kind]) + length + bytes(4) + message)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded:
            top, found, rest = data.partition(b"\r\n\r\n")
            if found and not top.startswith(b"HTTP/1.1 101"):
                self.transport.close()
                return
            self._upgraded, data = bool(found), rest if found else data
        while self._upgraded and len(data) >= 2:
            start = {TWO_BYTES: 4, EIGHT_BYTES: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            kind, message, data = data[0] & 0xF, data[start:end], data[end:]
            if kind == TEXT:
                self._on_text(message)
            elif kind == PING:
                self.send(message, PONG)
            elif kind == CLOSE:
                self.transport.close()
        self._unread = data
