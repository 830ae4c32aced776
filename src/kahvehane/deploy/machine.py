"""The server that is being set up: its files, its commands and its network. Tests put stand-ins in their place."""

import http.client
import os
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path, PurePosixPath

import ifaddr

LOOPBACK = "127.0.0.1"
NOT_FOUND = 127
"""A shell's status for a command that is not installed."""

Address = IPv4Address | IPv6Address


class DeployError(Exception):
    """The message says what is wrong and what to do, to the host."""


class Machine:
    web_ports = 80, 443
    poll_seconds = 0.5
    settling_seconds = 5.0
    """How long a salon must go on answering before it is taken to have come up."""

    def __init__(self, root: Path = Path("/")) -> None:
        self.root = root
        self.python = Path(sys.executable).resolve()
        """The interpreter itself, outside any virtual environment."""

    def path(self, place: PurePosixPath | str) -> Path:
        return self.root / PurePosixPath(place).relative_to("/")

    def read(self, place: PurePosixPath | str) -> str | None:
        with suppress(FileNotFoundError):
            return self.path(place).read_text(encoding="utf-8", errors="surrogateescape")
        return None

    def write(self, place: PurePosixPath, text: str | None) -> None:
        """All at once, and with None it removes the file. A script is made executable."""
        path = self.path(place)
        if text is None:
            return path.unlink(missing_ok=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_name(f".{path.name}.new")).write_text(text, "utf-8", "surrogateescape", newline="\n")
        draft.chmod(0o755 if text.startswith("#!") else 0o644)
        draft.replace(path)
        return None

    def run(self, *command: object) -> str:
        """Give its output, or raise `DeployError` with the end of its complaint."""
        ended = self._call([str(word) for word in command])
        if ended.returncode:
            words = (ended.stderr.strip() or ended.stdout.strip()).splitlines()[-8:]
            raise DeployError("\n  ".join([f"`{' '.join(ended.args)}` failed with status {ended.returncode}:", *words]))
        return ended.stdout

    def ask(self, *command: object) -> str:
        """The output of a command that changes nothing, whatever its status; none if it is not installed."""
        return self._call([str(word) for word in command]).stdout.strip()

    def is_active(self, unit: str) -> bool:
        return self.ask("systemctl", "is-active", unit) == "active"

    def is_superuser(self) -> bool:
        return os.name == "posix" and os.geteuid() == 0

    def addresses_of(self, name: str) -> set[Address]:
        with suppress(socket.gaierror):
            return {ip_address(found[4][0]) for found in socket.getaddrinfo(name, None)}
        return set()

    def own_addresses(self) -> set[Address]:
        ips = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
        return {ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips}

    def is_taken(self, port: int) -> bool:
        try:
            socket.create_server(("", port)).close()
        except OSError:
            return True
        return False

    def salon_answers(self, port: int) -> bool:
        with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=5) as plain:
            return _is_healthy(plain, "localhost")
        return False

    def https_answers(self, name: str) -> bool:
        """Whether this machine serves the salon under that name, with a certificate that browsers trust."""
        with (
            suppress(OSError),
            socket.create_connection((LOOPBACK, self.web_ports[1]), timeout=5) as plain,
            ssl.create_default_context().wrap_socket(plain, server_hostname=name) as secure,
        ):
            return _is_healthy(secure, name)
        return False

    def wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                return False
            time.sleep(self.poll_seconds)
        return True

    def _call(self, command: list[str]) -> subprocess.CompletedProcess[str]:
        settings = {name: value for name, value in os.environ.items() if not name.startswith("KAHVEHANE_")}
        settings |= {"LC_ALL": "C.UTF-8", "DEBIAN_FRONTEND": "noninteractive"}
        settings["PATH"] = f"{os.environ.get('PATH', os.defpath)}:/usr/sbin:/sbin"  # Plain `su` leaves these out.
        try:
            return subprocess.run(
                command, env=settings, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
            )
        except FileNotFoundError:
            return subprocess.CompletedProcess(command, NOT_FOUND, "", "it is not installed")


def _is_healthy(connected: socket.socket, name: str) -> bool:
    with suppress(http.client.HTTPException), closing(http.client.HTTPConnection(name)) as connection:
        connection.sock = connected
        connection.request("GET", "/healthz")
        return connection.getresponse().status == http.HTTPStatus.OK
    return False
