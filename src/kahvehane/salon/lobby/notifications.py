"""Web Push for those who have asked for it and are not looking: an invitation, an unclocked turn, an event's call."""

import asyncio
import secrets
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, NoReturn

from msgspec import json

from kahvehane.protocol.social import PushRequest
from kahvehane.push import PushSender, Subscription, encrypted, public_key
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import Invalid, Refusal
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.tasks import repeat
from kahvehane.store.rows import Person
from kahvehane.store.social import Browser, SocialStore

QUIET_SECONDS = 3.0
"""Only a table that has stood still for this long is looked at, so a busy one costs no query."""
AGAIN_SECONDS = 30.0
"""Someone who had the salon in sight may put it away with the turn still theirs."""
KEPT_SECONDS = {"invitation": 3600, "turn": 3 * 24 * 3600, "round": 900, "check_in": 900}
"""How long each kind of message is kept by the push service, for a phone that is off."""


class _Reminder(NamedTuple):
    due: float
    sitting: Sitting
    only: str | None = None
    """The one person whom it is for, or else it is for all who are in turn."""


class Notifications:
    def __init__(
        self, context: Context, store: SocialStore, tables: Tables, presence: Presence, sender: PushSender
    ) -> None:
        self._context, self._store, self._tables, self._presence = context, store, tables, presence
        self._sender, self._secret = sender, ""
        self._reminders: dict[tuple[str, str | None], _Reminder] = {}

    async def public_key(self) -> str:
        return await asyncio.to_thread(public_key, await self._push_secret())

    async def subscribe(self, person: Person, request: PushRequest, site: str) -> None:
        """The browser from which the person is calling, until they sign out there."""
        subscription = Subscription(request.endpoint, request.keys.p256dh, request.keys.auth, site)
        if not self._sender.reaches(request.endpoint):
            raise Invalid("unknown_push_service", "notifications go only to the browsers' known push services")
        try:
            await asyncio.to_thread(encrypted, subscription, b"trial")
        except ValueError:
            raise Invalid("malformed", "keys.p256dh is not a point of the curve P-256") from None
        await self._store.subscribe(
            Browser(person.id, person.device, *subscription, request.language, self._context.date())
        )

    async def unsubscribe(self, person: Person) -> None:
        await self._store.unsubscribe(person.id, person.device)

    def of_invitation(self, sitting: Sitting, inviter: Person, guest: str) -> None:
        async def notify() -> None:
            if (browsers := await self._store.browsers_of([guest])) and not await self._presence.is_looking(guest):
                await self._send(browsers, "invitation", sitting, [inviter.nickname])

        self._context.tasks.attempt(notify())

    def of_event(self, kind: Literal["round", "check_in"], name: str, paths: Mapping[str, str]) -> None:
        """`paths` has, by person, the page that it opens. Any page in sight shows a round call itself."""

        async def notify(browser: Browser) -> None:
            if kind != "round" or not await self._presence.is_looking(browser.person):
                await self._push([browser], kind, {"path": paths[browser.person], "game": name}, topic=kind)

        async def notify_all() -> None:
            await asyncio.gather(*map(notify, await self._store.browsers_of(paths)))

        self._context.tasks.attempt(notify_all())

    def note(self, before: Sitting, after: Sitting) -> None:
        """A committed change of a table. Nobody is waiting at one where a person plays only with bots."""
        row = after.row
        if row.terms.clock is None and after.length != before.length and len(row.people) > 1:
            self._reminders[row.table_code, None] = _Reminder(self._context.now() + QUIET_SECONDS, after)

    async def run(self) -> NoReturn:
        await repeat(self.remind, QUIET_SECONDS)

    async def remind(self) -> None:
        """Notify those whose turn has been waiting."""
        now = self._context.now()
        due = {key: each for key, each in self._reminders.items() if each.due <= now}
        turns = [(person, each.sitting) for each in due.values() for person in _in_turn(each)]
        browsers: dict[str, list[Browser]] = {}
        for browser in await self._store.browsers_of({person for person, _ in turns}) if turns else ():
            browsers.setdefault(browser.person, []).append(browser)
        self._reminders = {key: each for key, each in self._reminders.items() if due.get(key) is not each}
        for person, sitting in turns:
            if person in browsers:
                self._context.tasks.attempt(self._remind_of_turn(person, browsers[person], sitting))

    async def _remind_of_turn(self, person: str, browsers: list[Browser], then: Sitting) -> None:
        with suppress(Refusal):
            sitting = (await self._tables.find(code := then.table.code)).sitting
            if (sitting.row.id, sitting.length) != (then.row.id, then.length) or sitting.over:
                return  # Whichever node committed that has a reminder of its own.
            if person not in sitting.people:
                return
            if await self._presence.is_looking(person):
                self._reminders[code, person] = _Reminder(self._context.now() + AGAIN_SECONDS, sitting, person)
            else:
                others = [chair.name or "" for chair in sitting.company if chair.person != person]
                await self._send(browsers, "turn", sitting, others)

    async def _send(self, browsers: Iterable[Browser], kind: str, sitting: Sitting, names: list[str]) -> None:
        message = {"code": sitting.table.code, "game": sitting.match.game.name, "names": names}
        await self._push(browsers, kind, message, topic=sitting.row.id)  # Not encrypted, so never the table's code.

    async def _push(self, browsers: Iterable[Browser], kind: str, message: Mapping[str, object], topic: str) -> None:
        """The service worker words it."""
        secret = await self._push_secret()
        for browser in browsers:
            to = Subscription(browser.endpoint, browser.p256dh, browser.auth, browser.site)
            encoded = json.encode({"type": kind, **message, "language": browser.language})
            if not await self._sender.send(secret, to, encoded, topic, KEPT_SECONDS[kind]):
                await self._store.unsubscribe(browser.person, browser.device)

    async def _push_secret(self) -> str:
        self._secret = self._secret or await self._store.push_secret(secrets.token_urlsafe(32))
        return self._secret


def _in_turn(reminder: _Reminder) -> list[str]:
    sitting = reminder.sitting
    return [each for each, seat in sitting.people.items() if sitting.ticket(seat) and reminder.only in (None, each)]
