"""The limits that hold for every call and socket. A refusal costs no parsing and no query."""

import json
import re
from time import monotonic

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kahvehane.protocol.answers import CLOSE_CODES
from kahvehane.protocol.requests import MAX_MESSAGE_BYTES
from kahvehane.salon.refusals import Invalid, TooMany
from kahvehane.server import metrics
from kahvehane.server.middleware.limits import Limits
from kahvehane.server.middleware.sources import Source
from kahvehane.server.middleware.uploads import UPLOAD_PATHS
from kahvehane.server.problems import TooLarge, explain

MAX_NESTING = 16
BY_CODE = ("/api/tables/", "/api/events/", "/api/yazboz/")
NOT_THE_CALLERS_FAULT = ("unavailable", "internal")

# A string's closing quote is optional, or text with none would be scanned again from each quote in it.
_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*"?|([\[{])|([\]}])', re.DOTALL)
_CONTROL = re.compile("[\x00-\x1f]")


class Limiter:
    """Applies the limits. For HTTP it raises a `Refusal`, which the guard answers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._limits = Limits()

    async def request(self, scope: Scope, receive: Receive, send: Send) -> None:
        source: Source = scope["state"]["source"]
        self._enter(scope, source)
        scope["state"]["limits"] = self._limits
        # The router would take a path with a newline at its end for the one without.
        if _CONTROL.search(scope["path"]) or b"%00" in scope["query_string"]:
            raise Invalid("malformed", "the address holds a control character")

        async def send_and_note(message: Message) -> None:
            if (body := message.get("body", b"")).startswith(b'{"error":') and scope["path"].startswith(BY_CODE):
                self._note_refusal(source, json.loads(body)["error"], "is_move" in scope["state"])
            await send(message)

        await self._app(scope, receive if scope["path"] in UPLOAD_PATHS else await _read_body(receive), send_and_note)

    async def socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        """One that floods is closed: answering each of its messages would be the flood's work."""
        source: Source = scope["state"]["source"]
        stopped: TooMany | None = None

        async def receive_within_limits() -> Message:
            nonlocal stopped
            if (message := await receive())["type"] == "websocket.receive":
                metrics.MESSAGES.inc()
                try:
                    self._limits.admit_move(source, monotonic())
                except TooMany as refusal:
                    stopped = refusal
                    return {"type": "websocket.disconnect", "code": CLOSE_CODES + 429}
            return message

        async def send_and_note(message: Message) -> None:
            if (text := message.get("text")) and text.startswith('{"error":'):
                metrics.REFUSALS.labels(code := json.loads(text)["error"]).inc()
                self._note_refusal(source, code, is_move=True)
            await send(message)

        try:
            self._enter(scope, source)
            with self._limits.sockets.place(source), metrics.SOCKETS.track_inprogress():
                await self._app(scope, receive_within_limits, send_and_note)
        except TooMany as refusal:
            stopped = refusal
            await send({"type": "websocket.accept"})  # A browser cannot read why a handshake failed.
        if stopped:
            metrics.REFUSALS.labels(stopped.code).inc()
            await send({"type": "websocket.send", "text": json.dumps(explain(stopped)[1])})
            await send({"type": "websocket.close", "code": CLOSE_CODES + 429})

    def _enter(self, scope: Scope, source: Source) -> None:
        """After too many wrong codes a right one is refused as well, or the refusals would tell them apart."""
        now = monotonic()
        self._limits.requests.admit(source, now)
        if scope["path"].startswith(BY_CODE):
            self._limits.wrong_codes.check(source, now)

    def _note_refusal(self, source: Source, code: str, is_move: bool) -> None:
        if code in ("unknown_table", "unknown_event", "unknown_sheet"):
            self._limits.wrong_codes.charge(source, monotonic())
        elif is_move and code not in NOT_THE_CALLERS_FAULT:
            self._limits.refused_moves.charge(source, monotonic())


async def _read_body(receive: Receive) -> Receive:
    """Read a body up to the limit, whatever length it declares, and give a way to receive it again."""
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_MESSAGE_BYTES:
            raise TooLarge
        if not message.get("more_body"):
            _check_nesting(body)
            message = {**message, "body": body}
            break
    unread = [message]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


def _check_nesting(body: bytes) -> None:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return
    depth = 0
    for opens, closes in _BRACKETS.findall(body):
        depth += len(opens) - len(closes)
        if depth > MAX_NESTING:
            raise Invalid("malformed", f"a message may be nested {MAX_NESTING} levels deep at most")
