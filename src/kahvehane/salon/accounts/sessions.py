"""The tokens behind open sockets, which must not outlive a sign-out, a new password or a ban."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NoReturn

from kahvehane.bus import Bus
from kahvehane.salon.refusals import Forbidden, Refusal, Unauthenticated
from kahvehane.salon.tasks import Tasks, repeat
from kahvehane.store.failures import StoreUnavailable
from kahvehane.store.people import PeopleStore

POLL_SECONDS = 10
SUBJECT = "sessions"


def banned() -> Forbidden:
    return Forbidden("banned", "the host has banned you from this salon")


def signed_out() -> Unauthenticated:
    return Unauthenticated("signed_out", "this token is no longer valid; sign in again")


@dataclass(eq=False, slots=True)
class Session:
    digest: str
    """Empty for a stranger."""
    ended: asyncio.Future[Refusal]
    person: str | None = None
    """None while the token is being looked up."""


class Sessions:
    def __init__(self, store: PeopleStore, bus: Bus) -> None:
        self._store, self._bus = store, bus
        self._open: set[Session] = set()
        self._tasks = Tasks()
        bus.subscribe(SUBJECT, self._hear)

    @contextmanager
    def hold(self, digest: str) -> Iterator[Session]:
        """Register a socket's session before its token is looked up, so that nothing voids it unseen in between."""
        self._open.add(session := Session(digest, asyncio.get_running_loop().create_future()))
        try:
            yield session
        finally:
            self._open.remove(session)

    async def review(self, person: str) -> None:
        """End a person's void sessions on every node, after something that may have voided their tokens."""
        self._bus.publish(SUBJECT, person.encode())
        await self._end_void(person)

    async def run(self) -> NoReturn:
        """Check every session now and then, for word that the bus has lost and changes made by another program."""
        try:
            await repeat(lambda: self._end_void(None), POLL_SECONDS)
        finally:
            await self._tasks.cancel()

    def _hear(self, message: bytes) -> None:
        self._tasks.spawn(self._end_void(message.decode()))

    async def _end_void(self, person: str | None) -> None:
        sessions = [each for each in self._open if each.digest and (not person or each.person in (person, None))]
        with suppress(StoreUnavailable):  # The next check does it.
            void = await self._store.void_among([each.digest for each in sessions]) if sessions else {}
            for session in sessions if void else ():
                if session.digest in void and not session.ended.done():
                    session.ended.set_result(banned() if void[session.digest] else signed_out())
