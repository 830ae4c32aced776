"""The WebSockets: a table's snapshots and moves, its talk, and the lobby."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import aclosing, asynccontextmanager, suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from kahvehane.protocol.requests import MAX_MESSAGE_BYTES, Moves
from kahvehane.salon.feed import Feed
from kahvehane.salon.table import Table
from kahvehane.salon.talk import hears
from kahvehane.server.callers import TheSalon, identify, require, watchers_place
from kahvehane.server.problems import CLOSE_CODES, EXPECTED, TooLarge, explain
from kahvehane.store.rows import Person

LOBBY_SECONDS = 1.0

router = APIRouter()
log = logging.getLogger(__name__)


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str, salon: TheSalon) -> None:
    async with _accepted(socket):
        visitor, table = await identify(socket, salon), await salon.tables.find(code)
        with watchers_place(socket, table, visitor), table.watch(visitor) as feed:
            await _until_either_ends(_push(socket, feed), _take_moves(socket, table, feed))


@router.websocket("/api/tables/{code}/talk")
async def talk(socket: WebSocket, code: str, salon: TheSalon) -> None:
    async def push(table: Table, visitor: Person | None) -> None:
        blocked = {other.id for other in await salon.people.store.blocked_by(visitor.id)} if visitor else ()
        async with aclosing(table.talk.lines()) as lines:
            async for line in lines:
                if hears(table.sitting, visitor, blocked, line):
                    await socket.send_json(line)

    async with _accepted(socket):
        visitor, table = await identify(socket, salon), await salon.tables.find(code)
        with watchers_place(socket, table, visitor):
            await _until_either_ends(push(table, visitor), _hang_up(socket))


@router.websocket("/api/lobby/live")
async def lobby(socket: WebSocket, salon: TheSalon) -> None:
    async def push() -> None:
        shown = None
        while True:
            if (listings := salon.lobby.listings()) != shown:
                await socket.send_json(shown := listings)
            await asyncio.sleep(LOBBY_SECONDS)

    async with _accepted(socket):
        await _until_either_ends(push(), _hang_up(socket))


@asynccontextmanager
async def _accepted(socket: WebSocket) -> AsyncIterator[None]:
    """A browser cannot read why a handshake failed, so even a caller who is to be refused is let in to hear it."""
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            yield
        except EXPECTED as error:
            status, problem = explain(error)
            await socket.send_json(problem)
            await socket.close(CLOSE_CODES + status)


async def _until_either_ends(*work: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    await asyncio.gather(*ended)


async def _hang_up(socket: WebSocket) -> None:
    while (await socket.receive())["type"] == "websocket.receive":
        pass


async def _push(socket: WebSocket, feed: Feed) -> None:
    while True:
        await socket.send_text(to_json(await feed.next()).decode())


async def _take_moves(socket: WebSocket, table: Table, feed: Feed) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        text = message.get("bytes") or (message.get("text") or "").encode()
        try:
            if len(text) > MAX_MESSAGE_BYTES:
                raise TooLarge
            request = Moves.model_validate_json(text)
            if not await table.move(await require(feed.person), request.ticket, request.moves):
                feed.push(table.sitting)
        except Exception as error:
            if not isinstance(error, EXPECTED):
                log.exception("A move failed in match %s", table.sitting.row.id)
            await socket.send_json(explain(error)[1])
