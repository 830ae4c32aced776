"""Who is in the salon, on this node or another, and a way to tell them something on whatever page they have open."""

from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, NoReturn

from msgspec import json

from kahvehane.salon.context import Context
from kahvehane.salon.tasks import repeat
from kahvehane.store.failures import StoreUnavailable

GONE_SECONDS = 20.0
"""How long a person is still here after someone's last call, or the closing of their last socket."""
SHARE_SECONDS = 1.0
REPEAT_SECONDS = 5.0
"""How often the other nodes are reminded of those who only hold a socket."""
SILENT_SECONDS = 3.5
"""A living node that has not been heard for this long may have anybody on it."""
NAMED_AT_ONCE = 1000
"""People in one message: about 20 KB, where NATS takes 1 MB."""
SUBJECT = "here"
NUDGE = b"!"

_announcements = json.Decoder(tuple[str, list[str]])


class _Listener(NamedTuple):
    told: Callable[[str], None]
    nudged: Callable[[str | None], None]


class Presence:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sockets, self._in_sight = Counter[str](), Counter[str]()
        self._seen: dict[str, float] = {}
        """When each was last known to be here, on any node."""
        self._untold: set[str] = set()
        self._nodes_heard: dict[str, float] = {}
        self._listeners: dict[str, list[_Listener]] = {}
        self._doubted_at = self._repeated_at = context.now()
        context.bus.subscribe(SUBJECT, self._hear)

    def seen(self, person: str) -> None:
        """The person has made a call."""
        if self._context.node:
            if self._is_known(person, REPEAT_SECONDS):
                self._untold.add(person)
            else:
                self._announce([person])
        self._seen[person] = self._context.now()

    @contextmanager
    def connected(self, person: str) -> Iterator[None]:
        """To be held while a socket of the person's is open."""
        self.seen(person)
        with _counted(self._sockets, person):
            try:
                yield
            finally:
                self.seen(person)

    def is_here(self, person: str) -> bool:
        """Whether they have a socket open or have just called. After a start or a lost bus, anybody may be."""
        return self._is_known(person) or self._context.now() < self._doubted_at + GONE_SECONDS

    def everyone(self) -> set[str]:
        """Those who are known to be here, whether or not they hide."""
        lately = self._context.now() - GONE_SECONDS
        return {person for person, seen in self._seen.items() if seen > lately}.union(self._sockets)

    def tell(self, person: str, message: Mapping[str, Any]) -> None:
        """Show a person a message on each page that they have open. It is lost if they have none."""
        self._send(person, json.encode(message))

    def nudge(self, person: str, table: str | None = None) -> None:
        """Have their pages read the store again, since something has changed: at this table, if it is one."""
        self._send(person, NUDGE + (table or "").encode())

    @contextmanager
    def listen(self, person: str, told: Callable[[str], None], nudged: Callable[[str | None], None]) -> Iterator[None]:
        """Hear what any node sends a person. `told` is given JSON, and neither may wait."""
        if person not in self._listeners:
            self._context.bus.subscribe(f"person.{person}", partial(self._deliver, person))
        self._listeners.setdefault(person, []).append(listener := _Listener(told, nudged))
        try:
            yield
        finally:
            self._listeners[person].remove(listener)
            if not self._listeners[person]:
                del self._listeners[person]
                self._context.bus.unsubscribe(f"person.{person}")

    @contextmanager
    def looking(self, person: str) -> Iterator[None]:
        """To be held while a page of the person's is in sight."""
        self._context.bus.subscribe(f"looking.{person}", lambda _: b"yes")
        try:
            with _counted(self._in_sight, person):
                yield
        finally:
            if person not in self._in_sight:
                self._context.bus.unsubscribe(f"looking.{person}")

    async def is_looking(self, person: str) -> bool:
        return person in self._in_sight or await self._context.bus.ask(f"looking.{person}") is not None

    async def run(self, living: Callable[[], Awaitable[Collection[str]]]) -> NoReturn:
        """`living` gives the cluster's nodes, by their heartbeats in the database."""
        nodes: Collection[str] = ()

        async def share() -> None:
            nonlocal nodes
            with suppress(StoreUnavailable):  # They are taken to be the same as before.
                nodes = await living() if self._context.node else ()
            self.share(nodes)

        await repeat(share, SHARE_SECONDS)

    def share(self, living: Collection[str] = ()) -> None:
        """Tell the other nodes who has been here, and notice whether one of them has fallen silent."""
        now, heard = self._context.now(), self._nodes_heard
        self._nodes_heard = {node: at for node, at in heard.items() if at > now - SILENT_SECONDS}
        if set(living) - {self._context.node, *self._nodes_heard}:
            self._doubted_at = now
        if now >= self._repeated_at + REPEAT_SECONDS:
            self._repeated_at = now
            self._seen = {person: seen for person, seen in self._seen.items() if seen > now - GONE_SECONDS}
            self._untold.update(self._sockets)
        untold, self._untold = list(self._untold), set()
        for first in range(0, max(len(untold), 1), NAMED_AT_ONCE) if self._context.node else ():
            self._announce(untold[first : first + NAMED_AT_ONCE])

    def _is_known(self, person: str, within: float = GONE_SECONDS) -> bool:
        seen = self._seen.get(person)
        return person in self._sockets or (seen is not None and self._context.now() < seen + within)

    def _announce(self, people: list[str]) -> None:
        self._context.bus.publish(SUBJECT, json.encode((self._context.node, people)))

    def _hear(self, message: bytes) -> None:
        node, people = _announcements.decode(message)
        self._nodes_heard[node] = now = self._context.now()
        self._seen.update(dict.fromkeys(people, now))

    def _send(self, person: str, message: bytes) -> None:
        self._context.bus.publish(f"person.{person}", message)
        self._deliver(person, message)

    def _deliver(self, person: str, message: bytes) -> None:
        for listener in self._listeners.get(person, ()):
            if message.startswith(NUDGE):
                listener.nudged(message.removeprefix(NUDGE).decode() or None)
            else:
                listener.told(message.decode())


@contextmanager
def _counted(counts: Counter[str], person: str) -> Iterator[None]:
    counts[person] += 1
    try:
        yield
    finally:
        counts[person] -= 1
        if not counts[person]:
            del counts[person]
