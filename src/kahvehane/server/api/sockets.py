"""The WebSockets: a table's snapshots and moves, its talk, the lobby, and a person's own."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import aclosing, asynccontextmanager, nullcontext, suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketDisconnected

from kahvehane.protocol.answers import CLOSE_CODES
from kahvehane.protocol.requests import MAX_MESSAGE_BYTES, Moves
from kahvehane.protocol.social import Whereabouts
from kahvehane.salon.lobby.inbox import Inbox
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.table.chat import hears
from kahvehane.salon.table.feed import Feed
from kahvehane.salon.table.live import Table
from kahvehane.server.api.callers import TheSalon, identify, require, token_of, watchers_place
from kahvehane.server.assembly import Salon
from kahvehane.server.problems import EXPECTED, TooLarge, explain
from kahvehane.server.transport.direct import outlet_of
from kahvehane.store.rows import Person

router = APIRouter()
log = logging.getLogger(__name__)


@router.websocket("/api/tables/{code}/live")
async def live(socket: WebSocket, code: str, salon: TheSalon) -> None:
    async with _accepted(socket), _at_table(socket, salon, code) as (table, visitor, void):
        with table.watch(visitor, "lean" in socket.query_params, outlet_of(socket)) as feed:
            await _until_one_ends(_push(socket, feed), _take_moves(socket, table, feed), void=void)


@router.websocket("/api/tables/{code}/talk")
async def talk(socket: WebSocket, code: str, salon: TheSalon) -> None:
    async def push(table: Table, visitor: Person | None) -> None:
        blocked = {other.id for other in await salon.people.blocked_by(visitor)} if visitor else ()
        async with aclosing(table.chat.lines()) as lines:
            async for line in lines:
                if hears(table.sitting, visitor, blocked, line):
                    await socket.send_json(line)

    async with _accepted(socket), _at_table(socket, salon, code) as (table, visitor, void):
        await _until_one_ends(push(table, visitor), _hang_up(socket), void=void)


@router.websocket("/api/lobby/live")
async def lobby(socket: WebSocket, salon: TheSalon) -> None:
    async def push() -> None:
        async with aclosing(salon.tables.listed.watch()) as lists:
            async for listings in lists:
                await socket.send_text(listings)

    async with _accepted(socket):
        await _until_one_ends(push(), _hang_up(socket))


@router.websocket("/api/me/live")
async def own(socket: WebSocket, salon: TheSalon) -> None:
    async def follow_page(inbox: Inbox) -> None:
        while (text := await _next_message(socket)) is not None:
            inbox.turn_to(Whereabouts.model_validate_json(_within_size(text)))

    async with _accepted(socket), _identified(socket, salon) as (visitor, void):
        inbox = Inbox(salon.social, visitor)
        await _until_one_ends(inbox.deliver(socket.send_text), follow_page(inbox), void=void)


@asynccontextmanager
async def _at_table(
    socket: WebSocket, salon: Salon, code: str
) -> AsyncIterator[tuple[Table, Person | None, asyncio.Future[Refusal]]]:
    async with _identified(socket, salon) as (visitor, void):
        table = await salon.tables.find_for(code, visitor)
        with watchers_place(socket, table, visitor):
            yield table, visitor, void


@asynccontextmanager
async def _identified(socket: WebSocket, salon: Salon) -> AsyncIterator[tuple[Person | None, asyncio.Future[Refusal]]]:
    """The visitor, who is here while it lasts, and a future that says why if their token comes to be void."""
    with salon.people.session(token_of(socket)) as session:
        if visitor := await identify(socket, salon):
            session.person = visitor.id
        else:
            session.digest = ""  # A stale cookie makes a stranger, who has nothing to lose.
        with salon.presence.connected(visitor.id) if visitor else nullcontext():
            yield visitor, session.ended if visitor else asyncio.Future()


@asynccontextmanager
async def _accepted(socket: WebSocket) -> AsyncIterator[None]:
    """A browser cannot read why a handshake failed, so even a caller who is to be refused is let in to hear it."""
    await socket.accept()
    # Of two tasks that send to a peer who has gone, the first gets one of these and the second the other.
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        try:
            yield
        except EXPECTED as error:
            status, problem = explain(error)
            await socket.send_json(problem)
            await socket.close(CLOSE_CODES + status)


async def _until_one_ends(*work: Coroutine[Any, Any, None], void: asyncio.Future[Refusal] | None = None) -> None:
    tasks = [asyncio.create_task(each) for each in work]
    awaited: list[asyncio.Future[Any]] = [*tasks, void] if void else [*tasks]
    try:
        await asyncio.wait(awaited, return_when=asyncio.FIRST_COMPLETED)
    finally:
        ended = [task for task in tasks if not task.cancel()]
    await asyncio.gather(*ended)
    if void and void.done():
        raise void.result()


async def _hang_up(socket: WebSocket) -> None:
    while await _next_message(socket) is not None:
        pass


async def _next_message(socket: WebSocket) -> bytes | None:
    """None once the peer has gone."""
    if (message := await socket.receive())["type"] != "websocket.receive":
        return None
    return message.get("bytes") or (message.get("text") or "").encode()


def _within_size(text: bytes) -> bytes:
    if len(text) > MAX_MESSAGE_BYTES:
        raise TooLarge
    return text


async def _push(socket: WebSocket, feed: Feed) -> None:
    while True:
        await socket.send_text(await feed.next())


async def _take_moves(socket: WebSocket, table: Table, feed: Feed) -> None:
    while (text := await _next_message(socket)) is not None:
        try:
            request = Moves.model_validate_json(_within_size(text))
            if not await table.move(await require(feed.person), request.ticket, request.moves):
                table.show_again(feed)
        except Exception as error:
            if not isinstance(error, EXPECTED):
                log.exception("A move failed in match %s", table.sitting.row.id)
            await socket.send_json(explain(error)[1])
