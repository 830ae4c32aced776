"""The WebSocket: it pushes a viewer's snapshots, and takes their moves."""

import asyncio
import logging
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from kahvehane.protocol.requests import MAX_MESSAGE_BYTES, Moves
from kahvehane.salon.feed import Feed
from kahvehane.salon.table import Table
from kahvehane.server.callers import TheSalon, identify, require
from kahvehane.server.problems import EXPECTED, TooLarge, explain
from kahvehane.store.rows import Person

CLOSE_CODES = 4000
"""A socket that is turned away is closed with this plus the HTTP status of its reason."""

router = APIRouter()
log = logging.getLogger(__name__)


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str, salon: TheSalon) -> None:
    # A browser cannot read why a handshake failed, so even a caller who is to be refused is let in to hear it.
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            visitor, table = await identify(socket, salon), await salon.tables.find(code)
        except EXPECTED as error:
            status, problem = explain(error)
            await socket.send_json(problem)
            await socket.close(CLOSE_CODES + status)
            return
        with table.watch(visitor) as feed:
            pushing = asyncio.create_task(_push(socket, feed))
            taking = asyncio.create_task(_take_moves(socket, table, visitor, feed))
            try:
                ended, _ = await asyncio.wait((pushing, taking), return_when=asyncio.FIRST_COMPLETED)
            finally:
                pushing.cancel()
                taking.cancel()
            await asyncio.gather(*ended)


async def _push(socket: WebSocket, feed: Feed) -> None:
    while True:
        await socket.send_text(to_json(await feed.next()).decode())


async def _take_moves(socket: WebSocket, table: Table, visitor: Person | None, feed: Feed) -> None:
    while (message := await socket.receive())["type"] == "websocket.receive":
        text = message.get("bytes") or (message.get("text") or "").encode()
        try:
            if len(text) > MAX_MESSAGE_BYTES:
                raise TooLarge
            request = Moves.model_validate_json(text)
            if not await table.move(await require(visitor), request.ticket, request.moves):
                feed.push(table.sitting)
        except Exception as error:
            if not isinstance(error, EXPECTED):
                log.exception("A move failed in match %s", table.sitting.row.id)
            await socket.send_json(explain(error)[1])
