"""The bus on core NATS."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Self
from urllib.parse import urlsplit

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.errors import Error as NatsError

from kahvehane.bus import Bus, Handler, NoBus

SCHEMES = ("nats", "tls")
CONNECT_SECONDS = 3
RECONNECT_SECONDS = 0.25
ANSWER_SECONDS = 0.5
PING_SECONDS = 3
MOST_WAITING = 20_000
"""Messages. Beyond that the server is not reading, and more are dropped."""
FAILURES = (NatsError, OSError)

Operation = Callable[[], Awaitable[object]]
log = logging.getLogger(__name__)


class NatsBus(Bus):
    """It reconnects by itself: the client library gives up for good on some of a server's errors."""

    def __init__(self, addresses: str, prefix: str, client: Client) -> None:
        self._addresses, self._prefix, self._client = addresses, prefix, client
        self._handlers: dict[str, Handler] = {}
        self._subscriptions: dict[str, Subscription] = {}
        self._operations = asyncio.Queue[Operation]()
        self._running = asyncio.create_task(self._run_operations()), asyncio.create_task(self._stay_connected())

    @classmethod
    async def open(cls, addresses: str, prefix: str) -> Self:
        """`addresses` are separated by commas, and `prefix` goes before every subject. Raises `NoBus`."""
        return cls(addresses, prefix, await _connect(addresses))

    @property
    def connected(self) -> bool:
        return self._client.is_connected

    def publish(self, subject: str, message: bytes) -> None:
        if self.connected and self._operations.qsize() < MOST_WAITING:
            self._operations.put_nowait(partial(self._client.publish, self._prefix + subject, message))

    def subscribe(self, subject: str, handler: Handler) -> None:
        self._handlers[subject] = handler
        self._operations.put_nowait(partial(self._sync_subscription, subject))

    def unsubscribe(self, subject: str) -> None:
        if self._handlers.pop(subject, None):
            self._operations.put_nowait(partial(self._sync_subscription, subject))

    async def ask(self, subject: str) -> bytes | None:
        with suppress(*FAILURES):
            async with asyncio.timeout(2 * ANSWER_SECONDS):
                await self._after_operations()
                return (await self._client.request(self._prefix + subject, timeout=ANSWER_SECONDS)).data
        return None

    async def close(self) -> None:
        with suppress(*FAILURES):
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._after_operations()
                await self._client.flush()
        for task in self._running:
            task.cancel()
        await asyncio.wait(self._running)
        with suppress(*FAILURES):
            async with asyncio.timeout(ANSWER_SECONDS):
                await self._client.close()

    async def _after_operations(self) -> None:
        """Wait for the operations that are waiting now; on a busy node the queue may never be empty."""
        reached = asyncio.Event()

        async def reach() -> None:
            reached.set()

        self._operations.put_nowait(reach)
        await reached.wait()

    async def _run_operations(self) -> None:
        while True:
            operation = await self._operations.get()
            with suppress(*FAILURES):
                await operation()

    async def _stay_connected(self) -> None:
        while True:
            await asyncio.sleep(RECONNECT_SECONDS)
            if self.connected:
                continue
            log.warning("The bus is away. Play goes on through the database; talk and the lobby stay on this node")
            while not self.connected:
                try:
                    self._client = await _connect(self._addresses)
                except NoBus:
                    await asyncio.sleep(RECONNECT_SECONDS)
            self._subscriptions = {}
            for subject in self._handlers:
                self._operations.put_nowait(partial(self._sync_subscription, subject))
            log.warning("The bus is back")

    async def _sync_subscription(self, subject: str) -> None:
        """Make the server's idea of a subscription agree with the handlers."""
        subscriptions = self._subscriptions
        if subject in self._handlers and subject not in subscriptions:
            deliver = partial(self._deliver, subject)
            subscriptions[subject] = await self._client.subscribe(self._prefix + subject, cb=deliver)
        elif subject in subscriptions and subject not in self._handlers:
            await subscriptions.pop(subject).unsubscribe()

    async def _deliver(self, subject: str, message: Msg) -> None:
        try:
            answer = handler(message.data) if (handler := self._handlers.get(subject)) else None
        except Exception as error:
            # The type alone, since a message may hold a deal.
            log.error("A message on the bus could not be used: %s", type(error).__name__)
        else:
            if answer is not None and message.reply:
                await message.respond(answer)


async def _connect(addresses: str) -> Client:
    causes = []
    for address in addresses.split(","):
        name, errors = _name_of(address), deque[Exception](maxlen=1)
        try:
            await (client := Client()).connect(
                address,
                error_cb=partial(_note, errors),
                allow_reconnect=False,
                # Even so, the library would go on knocking at a closed port for two minutes.
                max_reconnect_attempts=1,
                reconnect_time_wait=0,
                connect_timeout=CONNECT_SECONDS,
                flush_timeout=CONNECT_SECONDS,
                ping_interval=PING_SECONDS,
                no_echo=True,
            )
        except FAILURES as error:
            causes.append(f"{name}: {str(errors[0] if errors else error) or 'it does not answer'}")
        else:
            return client
    raise NoBus(f"cannot reach the bus at {'; '.join(causes)}")


async def _note(errors: deque[Exception], error: Exception) -> None:
    """Keep an error, in place of the library's own way, which is to log each with a traceback."""
    errors.append(error)


def _name_of(address: str) -> str:
    """An address without its password."""
    with suppress(ValueError):
        if (parts := urlsplit(address)).scheme in SCHEMES and parts.hostname:
            return f"{parts.hostname}:{parts.port}" if parts.port else parts.hostname
    raise NoBus("a bus's address looks like nats://user:password@host:4222")
