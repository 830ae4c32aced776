"""Tables of four, played at random over WebSockets: as fast as the server answers, or to a timetable."""

import asyncio
import itertools
import random
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping, Sequence
from functools import partial
from time import perf_counter
from typing import Any

from msgspec import Struct, json

from rig.wire import Socket, call

SEATS = 4
OPENED_AT_ONCE = 50
PATIENCE = 120


class _View(Struct, gc=False):
    legal: list[str]


class _Frame(Struct, gc=False):
    version: int = -1
    ticket: str | None = None
    over: bool = False
    view: _View | None = None
    error: str | None = None


_frames = json.Decoder(_Frame)
_guests = itertools.count()


class Crowd:
    def __init__(self, ports: Sequence[int], lean: bool = False) -> None:
        """A table's seats are shared out among the `ports`."""
        self.ports, self.query, self.rng = ports, "?lean" if lean else "", random.Random(0)
        self.parties: list[Party] = []
        self.moves = self.matches = self.bytes = 0
        self.latencies: list[float] = []
        self.errors: list[str] = []
        self._chores: set[asyncio.Task[None]] = set()

    async def gather(self, setups: Iterable[Mapping[str, Any]], kind: type["Party"]) -> None:
        parties = [kind(self, setup) for setup in setups]
        waiting = iter(parties)

        async def open_some() -> None:
            for party in waiting:
                await party.open()

        await asyncio.gather(*(open_some() for _ in range(OPENED_AT_ONCE)))
        self.parties += parties
        await self._until(lambda: all(party.ready for party in parties))

    async def play(self, moves: Callable[[], int]) -> None:
        """Each table makes so many moves, each as soon as all four have seen the last."""
        now = perf_counter()
        for party in self.parties:
            party.owe([now] * moves())
        await self._until(lambda: not any(party.due for party in self.parties))

    async def keep_time(self, rate: float, seconds: float) -> None:
        """The tables take turns at `rate` moves a second in all. A move is timed from when it was due, not sent."""
        began, order = perf_counter(), itertools.cycle(self.rng.sample(self.parties, len(self.parties)))
        for number in range(int(rate * seconds)):
            if (early := (due := began + number / rate) - perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            next(order).owe([min(due, perf_counter())])
        await self._until(lambda: not any(party.due for party in self.parties))

    def spawn(self, chore: Coroutine[Any, Any, None]) -> None:
        def done(task: asyncio.Task[None]) -> None:
            self._chores.remove(task)
            if not task.cancelled() and task.exception():
                self.errors.append(repr(task.exception()))

        self._chores.add(task := asyncio.create_task(chore))
        task.add_done_callback(done)

    def close(self) -> None:
        for task in self._chores:
            task.cancel()
        for party in self.parties:
            party.hang_up()

    async def _until(self, condition: Callable[[], bool]) -> None:
        moves, since = self.moves, perf_counter()
        while not (self.errors or condition()):
            if self.moves != moves:
                moves, since = self.moves, perf_counter()
            elif perf_counter() - since > PATIENCE:
                raise TimeoutError("a table is stuck, or its game has moves that not every seat sees")
            await asyncio.sleep(0.02)
        if self.errors:
            raise RuntimeError(f"{len(self.errors)} errors, the first being {self.errors[0]}")


class Party:
    """Four people. After a match they have a rematch, and after the next go to a new table."""

    PEOPLE = SEATS

    def __init__(self, crowd: Crowd, setup: Mapping[str, Any]) -> None:
        self.due: deque[float] = deque()
        self._crowd, self._setup = crowd, setup
        self._ports = [crowd.ports[seat % len(crowd.ports)] for seat in range(self.PEOPLE)]
        self._tokens: list[str] = []
        self._sockets: list[Socket] = []
        self._seen = [_Frame()] * self.PEOPLE
        self._sent_at_version: int | None = None
        self._between_matches, self._matches = False, 0

    @property
    def ready(self) -> bool:
        return all(frame.view for frame in self._seen)

    async def open(self) -> None:
        for port in self._ports[len(self._tokens) :]:
            self._tokens.append((await call(port, "POST", "/api/guests", nickname=f"Konuk {next(_guests)}"))["token"])
        self._path = f"/api/tables/{(await self._post(0, '/api/tables', **self._setup))['code']}"
        for seat in range(1, self.PEOPLE):
            await self._post(seat, f"{self._path}/seats", seat=seat)
        await self._post(0, f"{self._path}/start")
        await self._connect([f"{self._path}/live{self._crowd.query}"] * self.PEOPLE)

    def owe(self, times: Iterable[float]) -> None:
        self.due.extend(times)
        self._go_on()

    def hang_up(self) -> None:
        for socket in self._sockets:
            socket.transport.close()

    def _post(self, seat: int, path: str, /, **body: object) -> Awaitable[Any]:
        return call(self._ports[seat], "POST", path, self._tokens[seat], **body)

    async def _connect(self, paths: list[str]) -> None:
        self._seen, self._sockets = [_Frame()] * self.PEOPLE, []
        for seat, (port, path, token) in enumerate(zip(self._ports, paths, self._tokens, strict=True)):
            self._sockets.append(await Socket.open(port, path, token, partial(self._receive, seat)))

    def _receive(self, seat: int, text: bytes) -> None:
        crowd, frame = self._crowd, _frames.decode(text)
        if frame.error:
            crowd.errors.append(text.decode())
            return
        crowd.bytes += len(text)
        self._seen[seat] = frame
        if (sent := self._sent_at_version) is not None and all(each.version > sent for each in self._seen):
            crowd.moves += 1
            self._note_move()
            self._sent_at_version = None
        self._go_on()

    def _note_move(self) -> None:
        self._crowd.latencies.append(perf_counter() - self.due.popleft())

    def _go_on(self) -> None:
        if self._sent_at_version is not None or not self.due or not self.ready:
            return
        if all(frame.over for frame in self._seen):
            if not self._between_matches:
                self._between_matches = True
                self._crowd.spawn(self._next_match())
            return
        for socket, frame in zip(self._sockets, self._seen, strict=False):
            if frame.ticket and frame.view:
                self._sent_at_version, self._between_matches = frame.version, False
                socket.send(json.encode({"ticket": frame.ticket, "moves": [self._crowd.rng.choice(frame.view.legal)]}))
                return

    async def _next_match(self) -> None:
        self._crowd.matches += 1
        self._matches += 1
        if self._matches % 2:
            await asyncio.gather(*(self._post(seat, f"{self._path}/rematch") for seat in range(self.PEOPLE)))
        else:
            self.hang_up()
            await self.open()


class BareParty(Party):
    async def open(self) -> None:
        self._tokens, room = [""] * SEATS, next(_guests)
        await self._connect([f"/{room}/{seat}" for seat in range(SEATS)])


class AmongBots(Party):
    """One person, who moves whenever the three bots let them."""

    PEOPLE = 1

    def _note_move(self) -> None:
        pass
