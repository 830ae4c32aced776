"""The list of who is here, as each person may see it."""

import asyncio
import heapq
import math
from collections.abc import Mapping, Set
from typing import NamedTuple

from kahvehane.protocol.social import Acquaintance, PeopleNews
from kahvehane.salon.accounts.people import People
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.presence import Presence
from kahvehane.store.social import SocialStore

FRESH_SECONDS = 2.0
MOST_NAMED = 60
MOST_PARTNERS = 12
PARTNER_SECONDS = 30 * 24 * 3600


class Contacts(NamedTuple):
    """What makes one person's list differ from another's. The default is a stranger's."""

    person: str | None = None
    blocked: Set[str] = frozenset()
    """The people with a block between them, whoever made it."""
    partners: Mapping[str, str] = {}
    """Nicknames by id, latest first."""


class Roster:
    def __init__(self, context: Context, store: SocialStore, people: People, presence: Presence) -> None:
        self._context, self._store, self._people, self._presence = context, store, people, presence
        self._shown: set[str] = set()
        self._named: dict[str, str] = {}
        self._open_to_all = False
        self._looked_at, self._looking = -math.inf, asyncio.Lock()

    async def contacts_of(self, person: str) -> Contacts:
        blocked = await self._store.blocked_either_way(person)
        partners = await self._store.partners(person, self._context.date() - PARTNER_SECONDS)
        return Contacts(person, blocked, {other: name for other, name in partners.items() if other not in blocked})

    async def news_for(self, contacts: Contacts) -> PeopleNews:
        """A stranger gets no names unless anybody may come in."""
        await self._look()
        unseen = {contacts.person, *contacts.blocked}
        partners = dict(list(contacts.partners.items())[:MOST_PARTNERS])
        named = self._named.items() if contacts.person or self._open_to_all else ()
        return PeopleNews(
            type="people",
            count=len(self._shown) - len(unseen & self._shown),
            here=[self._shown_as(*each) for each in named if each[0] not in unseen and each[0] not in partners],
            partners=[self._shown_as(*each) for each in partners.items()],
        )

    async def is_shown(self, person: str) -> bool:
        return person in self._presence.everyone() and not await self._store.is_hidden(person)

    async def hide(self, person: str, hidden: bool) -> None:
        await self._store.set_hidden(person, hidden)
        async with self._looking:
            self._looked_at = -math.inf

    def _shown_as(self, person: str, nickname: str) -> Acquaintance:
        return Acquaintance(id=person, nickname=nickname, here=person in self._shown)

    async def _look(self) -> None:
        """However many ask, the store is read once in a while."""
        async with self._looking:
            if self._context.now() < self._looked_at + FRESH_SECONDS:
                return
            here = self._presence.everyone() - await self._store.unlisted()
            some = heapq.nsmallest(MOST_NAMED, here)
            named = await self._store.nicknames(some)
            self._open_to_all = await self._people.entry() == "open"
            # Someone who has just been deleted or banned has no name here.
            self._shown, self._named = here - (set(some) - named.keys()), named
            self._looked_at = self._context.now()
