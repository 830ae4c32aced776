"""Guests and members. A token or a link is kept only as its digest, and a password only as its Argon2 hash."""

import asyncio
import hashlib
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from reprlib import repr as brief
from typing import cast

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from kahvehane.bus import Bus
from kahvehane.protocol.people import Entry, PersonInfo
from kahvehane.salon.accounts.nicknames import clean_nickname, name_key
from kahvehane.salon.accounts.sessions import Session, Sessions, banned
from kahvehane.salon.refusals import Conflict, Forbidden, Invalid, NotFound, Unknown
from kahvehane.store.people import BadPass, NameTaken, PeopleStore
from kahvehane.store.rows import Person

LEAST_PASSWORD = 8
RESET_SECONDS = 24 * 3600
INVITATION_SECONDS = 7 * 24 * 3600

_hasher = PasswordHasher()


def person_info(person: Person) -> PersonInfo:
    return PersonInfo(
        id=person.id,
        nickname=person.nickname,
        member=person.member,
        host=person.host,
        super_user=person.super_user,
        program=bool(person.maker),
    )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except NameTaken:
        raise Conflict("nickname_taken", "someone already has that nickname") from None
    except BadPass:
        raise Forbidden("bad_link", "that link is wrong, used or out of date; ask the host for another") from None


class People:
    def __init__(self, store: PeopleStore, now: Callable[[], float], bus: Bus | None = None) -> None:
        self.store = store
        self.sessions = Sessions(store, bus or Bus())
        self._now = now
        self._hashing = asyncio.Semaphore(2)  # Each hash takes 64 MiB.

    async def entry(self) -> Entry:
        return cast(Entry, await self.store.setting("entry", "open"))

    async def admit(self, nickname: str, device: str, invitation: str | None = None) -> Person:
        """A new guest."""
        person, entry = Person(secrets.token_hex(8), clean_nickname(nickname), device), await self.entry()
        if await self.store.is_banned_device(device):
            raise banned()
        if entry == "closed" or (entry == "invitation" and not invitation):
            raise _turned_away(entry)
        needed = _digest(invitation) if invitation and entry == "invitation" else None
        return await self.add(person, needed)

    async def add(self, person: Person, invitation: str | None = None) -> Person:
        with _in_words():
            await self.store.add(person, name_key(person.nickname), self._now(), invitation)
        return person

    async def token_for(self, person: Person) -> str:
        await self.store.add_token(_digest(token := secrets.token_urlsafe(32)), person)
        return token

    async def identify(self, token: str) -> Person | None:
        if (person := await self.store.by_token(_digest(token))) and person.banned:
            raise banned()
        return person

    def session(self, token: str) -> AbstractContextManager[Session]:
        return self.sessions.hold(_digest(token) if token else "")

    async def find(self, person: str) -> Person:
        if (found := await self.store.by_id(person)) is None:
            raise NotFound("unknown_person", f"there is no person {brief(person)}")
        return found

    async def rename(self, person: Person, nickname: str) -> Person:
        _check_not_program(person)
        renamed = replace(person, nickname=clean_nickname(nickname))
        with _in_words():
            await self.store.rename(person.id, renamed.nickname, name_key(renamed.nickname))
        return renamed

    async def set_password(self, person: Person, password: str, current: str) -> None:
        """A guest becomes a member by it. Every token of the person's is void afterwards."""
        _check_not_program(person)
        if not person.member and await self.entry() == "closed":
            raise _turned_away("closed")
        await self.confirm(person, current)
        await self.store.set_password(person.id, await self._hash(password))
        await self.sessions.review(person.id)

    async def confirm(self, person: Person, password: str) -> None:
        """A member must give their password again before anything grave."""
        if person.member and not await self._is_password(person, password):
            raise Forbidden("wrong_password", "that is not your password")

    async def sign_in(self, nickname: str, password: str, device: str) -> Person:
        person = await self.store.by_name(name_key(clean_nickname(nickname)))
        if person is None or not await self._is_password(person, password):
            raise Unknown("wrong_password", "no member has that nickname and password")
        if person.banned:
            raise banned()
        return replace(person, device=device)

    async def sign_out(self, token: str) -> None:
        if person := await self.store.by_token(_digest(token)):
            await self.store.drop_token(_digest(token))
            await self.sessions.review(person.id)

    async def link_for(self, person: Person | None) -> str:
        """The path of a password reset for a person, or with none of an invitation. It works once."""
        if person:
            _check_not_program(person)
        token, lasts = secrets.token_urlsafe(24), RESET_SECONDS if person else INVITATION_SECONDS
        await self.store.add_pass(_digest(token), person.id if person else None, self._now() + lasts)
        return f"/{'reset' if person else 'invitation'}/{token}"

    async def reset(self, token: str, password: str, device: str) -> Person:
        with _in_words():
            person = await self.store.reset_password(_digest(token), await self._hash(password), self._now())
        await self.sessions.review(person)
        return replace(await self.find(person), device=device)

    async def make_host(self, nickname: str) -> Person:
        """Of whoever has this nickname, or else of someone new."""
        nickname = clean_nickname(nickname)
        if person := await self.store.by_name(name_key(nickname)):
            _check_not_program(person)
            await self.store.change(person.id, host=True, banned=False)
            return person
        person = Person(secrets.token_hex(8), nickname, host=True)
        await self.store.add(person, name_key(nickname), self._now())
        return person

    async def _hash(self, password: str) -> str:
        if len(password) < LEAST_PASSWORD:
            raise Invalid("short_password", f"a password has {LEAST_PASSWORD} characters at least")
        async with self._hashing:
            return await asyncio.to_thread(_hasher.hash, password)

    async def _is_password(self, person: Person, password: str) -> bool:
        if (stored := await self.store.password_hash(person.id)) is None:
            return False
        try:
            async with self._hashing:
                return await asyncio.to_thread(_hasher.verify, stored, password)
        except VerificationError:
            return False


def _check_not_program(person: Person) -> None:
    if person.maker:
        raise Forbidden("bot_account", "a bot account keeps its name, and has no password")


def _turned_away(entry: Entry) -> Forbidden:
    if entry == "closed":
        return Forbidden("signup_closed", "the host has closed sign-up")
    return Forbidden("invitation_needed", "newcomers need an invitation from the host")
