"""Listening on a port, and serving until stopped."""

import errno
import ipaddress
import re
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import ifaddr
import uvicorn
from fastapi import FastAPI

from kahvehane.protocol.requests import MAX_MESSAGE_BYTES
from kahvehane.server.transport.collector import collect_by_the_clock
from kahvehane.server.transport.connections import GuardedHttp
from kahvehane.server.transport.direct import DirectSocket

VIRTUAL_ADAPTER = re.compile(r"^(br-|veth|virbr|vmnet|vboxnet|u?tun|tap|wg)|docker|virtual|vpn|tunnel", re.IGNORECASE)
"""The signs of a virtual adapter in an adapter's `nice_name`.

On Windows that is its description, and its `name` is a GUID.
"""
MOST_FILES = 1 << 20


class CannotListen(Exception):
    """The message says why, to the host."""


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family, backlog=2048)
        # Connections inherit it. Only uvloop would set it on them itself, and without it each answer waits 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"{host!r} is not an address or a name of this machine") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"port {port} is already in use; stop what uses it, or choose another with --port"
            ) from None
        raise CannotListen(f"cannot listen on {host}, port {port}: {error.strerror}") from None


def household_address() -> str | None:
    """This machine's IPv4 address on the home network: a real adapter before a virtual one, and 192.168 first."""
    found = [
        (is_virtual, not ip.ip.startswith("192.168."), not address.is_private, ip.ip)
        for adapter in ifaddr.get_adapters()
        for is_virtual in [bool(VIRTUAL_ADAPTER.search(adapter.nice_name))]
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := ipaddress.ip_address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return min(found)[-1] if found else None


def on_stop_signal(handler: Callable[[int, FrameType | None], None]) -> None:
    """Handle the signals to stop.

    By default these kill the process with its database open. Closing a terminal sends SIGHUP, but for `nohup`.
    """
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if (stop := getattr(signal, name, None)) and signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, handler)


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready
        on_stop_signal(self.handle_exit)  # Uvicorn ends by raising the signal again, for the handler that it found.

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        collect_by_the_clock(lambda: len(self.server_state.connections))
        _allow_more_files()
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def run(app: FastAPI, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    config = uvicorn.Config(
        app,
        http=GuardedHttp,
        ws=DirectSocket,
        proxy_headers=False,  # Uvicorn would believe any caller on loopback; the guard believes only named proxies.
        ws_per_message_deflate=False,
        # Up to here an oversized message is answered in words; beyond, the socket is closed with code 1009.
        ws_max_size=16 * MAX_MESSAGE_BYTES,
        lifespan="on",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        Server(config, on_ready).run([listener])


def _allow_more_files() -> None:
    if sys.platform != "win32":
        import resource

        # The usual soft limit of 1,024 open files is that many sockets.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, MOST_FILES)), hard))
