"""A PostgreSQL, a NATS and salon nodes of our own, each a child process on a free loopback port."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

LOOPBACK = "127.0.0.1"
PATIENCE = 90
PORTS = range(20_000, 32_000)
"""Below those that the system hands to outgoing connections, so that one stays free while its process is down."""
SERVE = (sys.executable, "-m", "kahvehane", "serve")

_ports: Iterator[int] = itertools.cycle([*PORTS[os.getpid() * 97 % len(PORTS) :], *PORTS])


def free_port() -> int:
    for port in _ports:
        with suppress(OSError), socket.create_server((LOOPBACK, port)):
            return port
    raise AssertionError("the cycle has no end")


def program(name: str) -> str:
    """Debian keeps some servers off an ordinary PATH."""
    folders = [*sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True), "/usr/sbin"]
    if found := shutil.which(name) or shutil.which(name, path=os.pathsep.join(folders)):
        return found
    raise FileNotFoundError(f"{name} is missing: `make test` installs it on Debian")


class Service:
    """It can be stopped in any way, and started again on the same port."""

    STOP = signal.SIGTERM
    patience = PATIENCE
    """The seconds that it may take to start."""

    def __init__(self, command: Sequence[str], port: int, log: Path, **options: Any) -> None:
        self.port, self.log, self.command, self._options = port, log, command, options

    @property
    def running(self) -> bool:
        return self.process.poll() is None

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self._options)

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + self.patience
        while not self._is_ready():
            if not self.running or time.monotonic() > deadline:
                raise RuntimeError(f"{self.command[0]} did not start:\n{self.log.read_text()[-2000:]}")
            time.sleep(0.02)

    def stop(self, how: signal.Signals | None = None) -> None:
        self.process.send_signal(how or self.STOP)
        self.process.send_signal(signal.SIGCONT)
        self.process.wait(PATIENCE)

    def signal_all(self, how: signal.Signals) -> None:
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                process.send_signal(how)

    def limit_files(self, most_bytes: int | None) -> None:
        """Make every write of its processes beyond this place in a file fail, as on a full disk; or with None, stop."""
        limit = f"--fsize={'unlimited' if most_bytes is None else most_bytes}:"
        for process in self._family():
            # As the user who owns it. A child may have ended since it was listed.
            setting = ["prlimit", f"--pid={process.pid}", limit]
            subprocess.run(setting, check=process.pid == self.process.pid, capture_output=True, **self._options)

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _family(self) -> list[psutil.Process]:
        top = psutil.Process(self.process.pid)
        return [top, *top.children()]

    def _is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0


class Nats(Service):
    def __init__(self, folder: Path) -> None:
        port = free_port()
        super().__init__([program("nats-server"), "-a", LOOPBACK, "-p", str(port)], port, folder / "nats.log")
        self.url = f"nats://{LOOPBACK}:{port}"


class Postgres(Service):
    """With its usual durability. `stop(SIGQUIT)` is a crash, from which it must recover by its log."""

    STOP = signal.SIGINT

    def __init__(self, folder: Path) -> None:
        user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        if user:
            shutil.chown(folder, user)
        data, port, options = str(folder / "data"), free_port(), dict[str, Any](user=user, cwd=folder)
        making = [program("initdb"), "-D", data, "-U", "salon", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run(making, check=True, capture_output=True, **options)
        serving = [program("postgres"), "-D", data, "-h", LOOPBACK, "-p", str(port), "-k", ""]
        super().__init__(serving, port, folder / "postgres.log", **options)
        self._numbers = itertools.count()

    def new_database(self) -> str:
        name = f"salon_{next(self._numbers)}"
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://salon@{LOOPBACK}:{self.port}/{name}"

    def _is_ready(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres")):
            return True
        return False


@contextmanager
def own_postgres() -> Iterator[Postgres]:
    """In a folder directly under the temporary one, which its user can reach."""
    with tempfile.TemporaryDirectory(prefix="kahvehane-") as folder, Postgres(Path(folder)) as postgres:
        yield postgres


class Node(Service):
    def __init__(
        self, log: Path, *arguments: str, command: Sequence[str] = SERVE, settings: Mapping[str, str] | None = None
    ) -> None:
        port = free_port()
        # A salon that the caller's own environment names must never be the one that is loaded or broken.
        kept = {name: value for name, value in os.environ.items() if not name.startswith("KAHVEHANE_")}
        super().__init__([*command, *arguments, "--port", str(port)], port, log, env={**kept, **(settings or {})})
        self.url = f"http://{LOOPBACK}:{port}"

    def cpu_seconds(self) -> float:
        """Of all its threads, in the kernel too; its bots' processes are not counted."""
        return float(sum(psutil.Process(self.process.pid).cpu_times()[:2]))

    def megabytes(self) -> float:
        return float(psutil.Process(self.process.pid).memory_info().rss / 1e6)

    def _is_ready(self) -> bool:
        with suppress(OSError), socket.create_connection((LOOPBACK, self.port), timeout=1) as probe:
            probe.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            return probe.recv(64).startswith(b"HTTP/1.1 200")
        return False


def seconds_until(condition: Callable[[], object], patience: float = PATIENCE) -> float:
    began = time.monotonic()
    while not condition():
        if time.monotonic() - began > patience:
            raise TimeoutError("it never happened")
        time.sleep(0.02)
    return time.monotonic() - began
