"""A client for programs that play at a salon. It reconnects and resends by itself, and a move never counts twice."""

import asyncio
import json
import random
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import aclosing, suppress
from time import monotonic
from typing import Any, Self, cast
from urllib.parse import quote

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus

from kahvehane.engine.record import Record
from kahvehane.protocol.answers import CLOSE_CODES, Snapshot

AGAIN = (429, 502, 503, 504)
"""The statuses that mean "shortly". The salon has then done nothing; after a proxy's 502 or 504, nobody knows."""
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 5.0


class Refused(Exception):
    """The salon said no, and nothing has changed. `code` names the cause for programs."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(f"{message} ({status} {code})")
        self.status, self.code, self.message = status, code, message


class Unreachable(ConnectionError):
    """The salon has not answered for as long as the client's `patience`."""


class Client:
    """Use it in `async with`. `patience` is for how many seconds it keeps trying while the salon is away."""

    def __init__(self, url: str, token: str | None = None, patience: float = 120) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"a salon's address begins with http:// or https://, unlike {url!r}")
        self.url, self.token, self.patience = url.rstrip("/"), token, patience
        self._http = httpx.AsyncClient(base_url=self.url, timeout=30)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def become_guest(self, nickname: str) -> str:
        """Come in under a new nickname. Gives the token, which the client now uses."""
        admission = await self.call("POST", "/api/guests", {"nickname": nickname}, repeatable=False)
        self.token = str(admission["token"])
        return self.token

    async def open(self, game: str, **setup: object) -> "Table":
        """A new table, at whose seat 0 the caller sits."""
        return self.table((await self.call("POST", "/api/tables", {"game": game, **setup}, repeatable=False))["code"])

    async def sit(self, code: str, seat: int | None = None) -> "Table":
        """At a table given by its code or its link. Sitting down again where one sits does nothing."""
        table = self.table(code)
        await self.call("POST", f"{table.path}/seats", {"seat": seat})
        return table

    def table(self, code: str) -> "Table":
        """To watch, or to come back to."""
        return Table(self, code.rstrip("/").rpartition("/")[2])

    async def call(self, method: str, path: str, body: object = None, repeatable: bool = True) -> Any:
        """Any HTTP call. One that is not `repeatable` is sent again only if it is sure to have done nothing."""
        pauses = self._pauses()
        while True:
            self._http.cookies.clear()
            try:
                response = await self._http.request(method, path, json=body, headers=self._headers())
            except httpx.TransportError as error:
                if not repeatable and not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
                    raise Unreachable(f"{self.url} did not answer {method} {path}, and may have done it") from error
                if (pause := next(pauses, None)) is None:
                    raise Unreachable(f"{self.url} cannot be reached: {error!r}") from error
            else:
                if response.is_success:
                    return response.json()
                again = response.status_code in (AGAIN if repeatable else (429, 503))
                if not again or (pause := next(pauses, None)) is None:
                    raise _refusal(response)
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    if int(asked) > self.patience:
                        raise _refusal(response)
                    pause = max(pause, int(asked))
            await asyncio.sleep(pause)

    async def listen(self, path: str) -> AsyncIterator[Any]:
        """The messages of one of the salon's sockets, across as many connections as it takes."""
        address, pauses = "ws" + self.url.removeprefix("http") + path, self._pauses()
        while True:
            problem: dict[str, str] = {}
            try:
                async with connect(address, additional_headers=self._headers(), max_size=None) as socket:
                    with suppress(ConnectionClosed):
                        async for text in socket:
                            if "error" in (message := json.loads(text)):
                                problem = message
                            else:
                                yield message
                                pauses = self._pauses()
                status = (socket.close_code or 0) - CLOSE_CODES
            except InvalidStatus as error:
                status = error.response.status_code
            except (OSError, InvalidMessage):
                status = 0
            if 400 <= status < 500 and status not in AGAIN:
                raise Refused(status, problem.get("error", "refused"), problem.get("message", f"{address} refused"))
            if (pause := next(pauses, None)) is None:
                raise Unreachable(f"{address} cannot be reached")
            await asyncio.sleep(pause)

    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def _pauses(self) -> Iterator[float]:
        """Ever longer, from the first failure until patience runs out."""
        deadline, pause = monotonic() + self.patience, FIRST_PAUSE
        while monotonic() < deadline:
            yield pause * random.uniform(0.5, 1)
            pause = min(2 * pause, LONGEST_PAUSE)


class Table:
    def __init__(self, client: Client, code: str) -> None:
        self.code, self.path = code, f"/api/tables/{quote(code, safe='')}"
        self._client = client

    @property
    def link(self) -> str:
        return f"{self._client.url}/t/{self.code}"

    async def look(self) -> Snapshot:
        return cast(Snapshot, await self._client.call("GET", self.path))

    async def start(self) -> None:
        """For the table's owner. Empty chairs get the salon's bots."""
        await self._client.call("POST", f"{self.path}/start")

    async def record(self) -> Record:
        """Of a finished match."""
        return cast(Record, await self._client.call("GET", f"{self.path}/record"))

    async def follow(self) -> AsyncIterator[Snapshot]:
        """The table as it stands and at each change, up to the end of its match. A reconnection may skip some."""
        async with aclosing(cast(Any, self._client.listen(f"{self.path}/live"))) as snapshots:
            async for snapshot in snapshots:
                yield snapshot
                if snapshot["over"]:
                    return

    async def move(self, snapshot: Snapshot, *moves: str) -> bool:
        """Answer a snapshot's ticket. False if that decision has passed, as after a time-out."""
        try:
            await self._client.call("POST", f"{self.path}/moves", {"ticket": snapshot["ticket"], "moves": moves})
        except Refused as refusal:
            if refusal.code != "stale_ticket":
                raise
            return False
        return True

    async def play(self, choose: Callable[[dict[str, Any]], str]) -> Snapshot:
        """Give `choose` the view of each of the caller's decisions, once, in a thread. Gives the last snapshot."""
        answered = None
        async for snapshot in self.follow():
            if snapshot["ticket"] not in (None, answered):
                await self.move(snapshot, await asyncio.to_thread(choose, snapshot["view"]))
                answered = snapshot["ticket"]
        return snapshot


def _refusal(response: httpx.Response) -> Refused:
    try:
        problem = response.json()
        return Refused(response.status_code, problem["error"], problem["message"])
    except (ValueError, KeyError, TypeError):
        return Refused(response.status_code, "not_a_salon", f"{response.url} did not answer as a salon does")
