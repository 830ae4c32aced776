"""The guard middleware and the bounds on connections, before an application that only answers; time is the test's."""

import asyncio
import logging
import socket
from contextlib import asynccontextmanager, suppress
from functools import cache

import httpx
import pytest
import uvicorn
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from kahvehane.server.api.routers import ROUTERS
from kahvehane.server.logs import LINES_A_MINUTE, log_handler
from kahvehane.server.middleware import limiter, routes
from kahvehane.server.middleware.guard import Guard
from kahvehane.server.transport import connections
from kahvehane.server.transport.connections import GuardedHttp
from kahvehane.server.transport.direct import DirectSocket

pytestmark = pytest.mark.anyio

HANDSHAKE = (
    b"GET /%s HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
PING = b"\x89\xfd" + bytes(4 + 125)
PONG = b"\x8a\x80" + bytes(4)


@cache
def routes_for(method, path):
    limited = [route for router in ROUTERS for route in router.routes if isinstance(route, routes.LimitedRoute)]
    return [route for route in limited if method in route.methods and route.path_regex.match(path)]


async def answering(scope, receive, send):
    if scope["type"] == "http":
        for route in routes_for(scope["method"], scope["path"]) if "limits" in scope["state"] else ():
            route.admit(Request(scope))
        await PlainTextResponse("ok")(scope, receive, send)
        return
    await receive()
    await send({"type": "websocket.accept"})
    while scope["path"] == "/talkative":
        await send({"type": "websocket.send", "text": "x" * 60_000})
        await asyncio.sleep(0)
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


@pytest.fixture
def guard(monkeypatch):
    monkeypatch.setattr(limiter, "monotonic", lambda: 0)
    monkeypatch.setattr(routes, "monotonic", lambda: 0)
    return Guard(answering, ["kahve.example"], [])


def scope_of(kind, path, client, host="kahve.example", token="", **more):
    headers = [(b"host", host.encode()), (b"authorization", f"Bearer {token}".encode())]
    return {
        "type": kind,
        "path": path,
        "query_string": b"",
        "client": (client, 1),
        "headers": headers,
        "state": {},
        **more,
    }


async def status(guard, call, client="192.0.2.1", **who):
    sent, (method, path) = asyncio.Queue(), call.split()

    async def receive():
        return {"type": "http.request"}

    await guard(scope_of("http", path, client, method=method, **who), receive, sent.put)
    return sent.get_nowait()["status"]


async def allowance(guard, call, **who):
    count = 0
    while await status(guard, call, **who) == 200:
        count += 1
    return count


@pytest.mark.parametrize(
    ("call", "caller", "address"),
    [
        ("GET /healthz", 6000, 9000),
        ("POST /api/tables/abcdefgh/moves", 500, 3000),
        ("POST /api/resets", 120, 120),
        ("GET /api/tables/abcdefgh/replay", 120, 600),
        ("GET /api/tables/abcdefgh/help/arrange", 120, 600),
        ("POST /api/tables/abcdefgh/hint", 120, 600),
        ("GET /api/tables/abcdefgh/review", 300, 3000),
        ("POST /api/tables", 100, 500),
    ],
)
async def test_a_caller_has_a_share_and_changing_tokens_gets_no_more_than_the_addresss(guard, call, caller, address):
    shares = [await allowance(guard, call, token=token) for token in range(11)]
    assert (shares[0], sum(shares)) == (caller, address)
    assert await status(guard, call, "192.0.2.2") == 200


async def test_loopback_has_room_for_a_load_test_but_not_when_it_is_a_proxy_for_a_public_name(guard, caplog):
    assert await allowance(guard, "POST /api/guests", client="127.0.0.1", host="127.0.0.1:8000") == 20_000
    assert not caplog.text
    assert await allowance(guard, "POST /api/guests", client="127.0.0.1") == 500
    assert "--trusted-proxy" in caplog.text
    assert await allowance(guard, "POST /api/guests", host="localhost") == 500


@pytest.mark.parametrize(("client", "asked", "let_in"), [("192.0.2.1", 410, 400), ("127.0.0.1", 8000, 8000)])
async def test_a_callers_sockets_are_counted_while_they_are_open(guard, client, asked, let_in):
    sent, hang_up = [], asyncio.Event()

    async def call():
        unread = [{"type": "websocket.connect"}]

        async def receive():
            return unread.pop() if unread else await hang_up.wait() and {"type": "websocket.disconnect"}

        async def send(message):
            sent.append(message.get("code"))

        await guard(scope_of("websocket", "/", client, "localhost"), receive, send)

    calls = asyncio.gather(*(call() for _ in range(asked)))
    await asyncio.sleep(0)
    hang_up.set()
    await calls
    await call()
    assert sent.count(4429) == asked - let_in


@asynccontextmanager
async def listening(**settings):
    """Gives the server, and a way to open a bare connection to it that takes in very little."""
    config = uvicorn.Config(answering, http=GuardedHttp, ws=DirectSocket, lifespan="off", log_config=None, **settings)
    server, loop = uvicorn.Server(config), asyncio.get_running_loop()
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as peer:
        serving = asyncio.create_task(server.serve([listener]))
        peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        peer.setblocking(False)
        await loop.sock_connect(peer, listener.getsockname())
        await until(lambda: server.server_state.connections)
        try:
            yield server.server_state, peer
        finally:
            server.should_exit = server.force_exit = True
            await serving


async def until(condition):
    async with asyncio.timeout(15):
        while not condition():  # noqa: ASYNC110 (uvicorn has no event for it)
            await asyncio.sleep(0.01)


@pytest.mark.parametrize(
    ("first", "repeated", "shortened"),
    [
        (b"", b"", "EXCHANGE_SECONDS"),
        (b"GET / HTTP/1.1\r\n\r\nGET / HT", b"", "EXCHANGE_SECONDS"),
        (b"GET / HTTP/1.1\r\nA: ", b"a" * 9999, None),
        (HANDSHAKE % b"talkative", b"", "STALL_SECONDS"),
        (HANDSHAKE % b"quiet", PING * 99, None),
        (HANDSHAKE % b"quiet", PONG * 99, None),
        (b"", b"GET / HTTP/1.1\r\n\r\n" * 200, None),
    ],
    ids=["says nothing", "never finishes", "endless header", "stops reading", "pings", "pongs", "pipelines"],
)
async def test_a_peer_that_would_hold_the_server_without_end_is_dropped(monkeypatch, first, repeated, shortened):
    for name in ("EXCHANGE_SECONDS", "STALL_SECONDS"):
        monkeypatch.setattr(connections, name, 0.5 if name == shortened else 99)
    async with listening(timeout_keep_alive=99) as (state, peer):
        send = asyncio.get_running_loop().sock_sendall
        await send(peer, first)
        await asyncio.sleep(0.1)
        with suppress(ConnectionError):
            for _ in range(2000 * bool(repeated)):
                await send(peer, repeated)
                await asyncio.sleep(0)
        await until(lambda: not state.connections and not state.tasks)


@pytest.mark.parametrize(("fragments", "dropped"), [(900, False), (1100, True)])
async def test_a_message_may_come_in_fragments_but_not_without_end(fragments, dropped):
    async with listening() as (state, peer), connect("ws://127.0.0.1", sock=peer, proxy=None) as player:
        with suppress(ConnectionClosed):
            await player.send(["x"] * fragments)
            assert await player.recv() == "x" * fragments
        assert bool(state.connections) != dropped


async def test_a_socket_that_answers_no_ping_is_dropped_with_what_it_left_unread(monkeypatch):
    monkeypatch.setattr(connections, "STALL_SECONDS", 99)
    async with listening(ws_ping_interval=0.3, ws_ping_timeout=0.3) as (state, peer):
        await asyncio.get_running_loop().sock_sendall(peer, HANDSHAKE % b"talkative")
        await until(lambda: not state.connections and not state.tasks)


async def test_a_quiet_socket_outlives_the_time_that_a_request_may_take(monkeypatch):
    loop = asyncio.get_running_loop()
    async with listening(ws_ping_interval=None) as (_, peer):
        player, time = await connect("ws://127.0.0.1", sock=peer, proxy=None, ping_interval=None), loop.time
        monkeypatch.setattr(loop, "time", lambda: time() + 2 * connections.EXCHANGE_SECONDS)
        await player.send("still here")
        assert await player.recv() == "still here"
        await player.close()


async def test_every_answer_carries_a_policy_with_nothing_unsafe(guard):
    async def with_state(scope, receive, send):
        await guard({**scope, "state": {}}, receive, send)

    async with httpx.AsyncClient(transport=httpx.ASGITransport(with_state)) as client:
        for host, expected in (("kahve.example", 200), ("rebound.example", 403)):
            answer = await client.get(f"http://{host}/")
            policy = answer.headers["Content-Security-Policy"]
            assert (answer.status_code, "default-src 'none'" in policy, "unsafe" in policy) == (expected, True, False)


def test_the_log_says_where_and_what_kind_but_never_an_errors_words(capsys):
    log, card = logging.Logger("asyncio"), "".join(["Q", "S"])
    log.addHandler(log_handler())
    try:
        try:
            {}[card]
        except KeyError as error:
            raise ExceptionGroup(card, [ValueError(card), error]) from error
    except ExceptionGroup:
        log.exception("Task exception was never retrieved\nfuture: %s", card)
        log.exception("Exception in callback play(%r)", card)
    written = capsys.readouterr().err
    assert all(part in written for part in ("KeyError", "ValueError", "test_guard.py", "never retrieved"))
    assert card not in written


def test_a_warning_that_anyone_can_cause_does_not_fill_the_log(capsys):
    log = logging.Logger("uvicorn.error")
    log.addHandler(log_handler())
    for _ in range(1000):
        log.warning("Invalid HTTP request received.")
    log.error("Something else")
    *repeats, last = capsys.readouterr().err.splitlines()
    assert (LINES_A_MINUTE <= len(repeats) < 2 * LINES_A_MINUTE, last.endswith("Something else")) == (True, True)
