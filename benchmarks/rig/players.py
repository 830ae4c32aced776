"""Players who keep going whatever happens to the salon, and write down all that it tells them."""

import asyncio
import hashlib
import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from msgspec import json

from rig.services import LOOPBACK
from rig.wire import Refused, Socket, call, request

SILENCE_SECONDS = 2.5
"""After so long a player tries another node, as a balancer's next connection would."""
RETRY_SECONDS = 0.2
LONG_CLOCK = 300
"""A counted table must have a clock. This one cannot run out before the table is taken for stuck."""
WAYS = {"socket": 12, "post": 4, "cut before": 1, "cut after": 1, "post cut after": 1}
BROKEN = (OSError, EOFError)

Snapshot = dict[str, Any]


def digest(view: Mapping[str, Any]) -> bytes:
    return hashlib.sha1(json.encode(view, order="sorted")).digest()


@dataclass
class Ledger:
    sent: dict[str, tuple[str, list[str]]] = field(default_factory=dict)
    """By ticket, who sent which moves. A player never sends two different things with one."""
    acknowledged: set[str] = field(default_factory=set)
    refused: set[str] = field(default_factory=set)
    shown: dict[tuple[str, int, int], dict[int, bytes]] = field(default_factory=lambda: defaultdict(dict))
    """By table, match and seat, the digest of the view that came with each version."""
    wrongs: list[str] = field(default_factory=list)
    """What a player could tell was wrong, without the database."""
    counts: Counter[str] = field(default_factory=Counter)
    moved_at: dict[str, float] = field(default_factory=dict)
    longest_stall: float = 0
    stalled: tuple[str, float] = ("", 0)
    """Which table that was, and since when."""

    def note_progress(self, code: str, was_awaited: bool = False) -> None:
        if was_awaited and (stall := monotonic() - self.moved_at[code]) > self.longest_stall:
            self.longest_stall, self.stalled = stall, (code, self.moved_at[code])
        self.moved_at[code] = monotonic()


@dataclass
class Player:
    ledger: Ledger
    ports: Sequence[int]
    rng: random.Random
    person: str
    token: str
    code: str
    pause: float
    """The most that they think about a move."""
    dozes: bool = False
    """Whether they let the clock run out once in each match."""
    version: int = -1
    ticket: str | None = None
    dozed: tuple[int, str] = (0, "")

    async def play(self) -> None:
        while True:
            with suppress(*BROKEN):
                await self._visit()
            await asyncio.sleep(RETRY_SECONDS)

    async def _visit(self) -> None:
        """Through one connection, until it fails or falls silent."""
        frames, floor = asyncio.Queue[bytes](), self.version
        async with asyncio.timeout(SILENCE_SECONDS):
            path = f"/api/tables/{self.code}/live"
            socket = await Socket.open(self.rng.choice(self.ports), path, self.token, frames.put_nowait)
        with closing(socket.transport):
            while not socket.transport.is_closing():
                async with asyncio.timeout(SILENCE_SECONDS):
                    seen = json.decode(await frames.get())
                if "error" in seen:
                    self._note_refusal(seen)
                    return
                self._note(seen, floor)
                floor = seen["version"]
                if frames.empty() and seen["version"] == self.version:
                    await self._act(seen, socket)

    async def _act(self, seen: Snapshot, socket: Socket) -> None:
        if seen["over"] and not seen["table"]["chairs"][seen["seat"]]["wants_rematch"]:
            await self._post("rematch")
        if not (ticket := seen["ticket"]):
            return
        if self.dozes and self.dozed[0] != seen["table"]["match"]:
            self.dozed = seen["table"]["match"], ticket
        if ticket == self.dozed[1]:
            return
        await asyncio.sleep(self.rng.uniform(0, self.pause))
        _, moves = self.ledger.sent.setdefault(ticket, (self.person, [self.rng.choice(seen["view"]["legal"])]))
        (way,) = self.rng.choices(list(WAYS), list(WAYS.values()))
        self.ledger.counts[way] += 1
        if way != "socket":
            await self._fumble(way, socket, {"ticket": ticket, "moves": moves})
            answer = await self._post("moves", ticket=ticket, moves=moves)
            (self.ledger.acknowledged if answer else self.ledger.refused).add(ticket)
        else:
            socket.send(json.encode({"ticket": ticket, "moves": moves}))

    async def _fumble(self, way: str, socket: Socket, body: dict[str, Any]) -> None:
        """A first try, of which the player never learns the outcome."""
        if way == "cut before":
            socket.transport.write(b"\x81\xfd\0\0\0\0" + json.encode(body)[:20])
            socket.transport.abort()
        elif way == "cut after":
            socket.send(json.encode(body))
            socket.transport.abort()
        elif way == "post cut after":
            _, writer = await asyncio.open_connection(LOOPBACK, self.rng.choice(self.ports))
            writer.write(request("POST", f"/api/tables/{self.code}/moves", self.token, **body))
            writer.close()

    async def _post(self, what: str, **body: object) -> Snapshot | None:
        """Again and again, to any node, until there is an answer. None is a 409."""
        while True:
            floor, path = self.version, f"/api/tables/{self.code}/{what}"
            try:
                async with asyncio.timeout(SILENCE_SECONDS):
                    seen: Snapshot = await call(self.rng.choice(self.ports), "POST", path, self.token, **body)
            except Refused as refusal:
                self._note_refusal(refusal.problem)
                if refusal.status == 409:
                    return None
            except BROKEN:
                pass
            else:
                self._note(seen, floor)
                return seen
            await asyncio.sleep(RETRY_SECONDS)

    def _note(self, seen: Snapshot, floor: int) -> None:
        """`floor` is the version that the player had when they asked, which no answer may fall below."""
        ledger, version, view = self.ledger, seen["version"], digest(seen["view"])
        if version < floor:
            ledger.wrongs.append(f"{self.code}: version {version} was given after {floor}")
        if ledger.shown[self.code, seen["table"]["match"], seen["seat"]].setdefault(version, view) != view:
            ledger.wrongs.append(f"{self.code}: version {version} came with two different views")
        if version > self.version:
            # With no time-out nobody else can use a ticket, so on a socket its passing is the acknowledgement.
            if self.ticket and self.ticket != seen["ticket"] and seen["table"]["clock"] in (None, LONG_CLOCK):
                ledger.acknowledged.add(self.ticket)
            # A dozer's wait is no stall: each fault may give their turn its whole time again.
            ledger.note_progress(self.code, was_awaited=self.ticket != self.dozed[1])
            self.version, self.ticket = version, seen["ticket"]

    def _note_refusal(self, problem: dict[str, str]) -> None:
        self.ledger.counts[problem["error"]] += 1
        if problem["error"] not in ("unavailable", "stale_ticket", "not_over"):
            self.ledger.wrongs.append(f"{self.code}: a player was told {problem}")
