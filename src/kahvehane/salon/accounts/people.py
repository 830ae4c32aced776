"""Guests and members. A token or a link is kept only as its digest, and a password only as its Argon2 hash."""

import hashlib
import hmac
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from reprlib import repr as brief
from typing import NamedTuple, cast

from kahvehane.bus import Bus
from kahvehane.protocol.people import Entry, PersonInfo
from kahvehane.salon.accounts.nicknames import clean_nickname, name_key, retired
from kahvehane.salon.accounts.passwords import Passwords, device_proof
from kahvehane.salon.accounts.sessions import Session, Sessions, banned, signed_out
from kahvehane.salon.codes import new_code, plain_code
from kahvehane.salon.refusals import Conflict, Forbidden, NotFound, Unauthenticated
from kahvehane.store.people import BadPass, NameReserved, NameTaken, PasswordChanged, PeopleStore, Purpose
from kahvehane.store.rows import Person

DAY = 24 * 3600
LINK_SECONDS: dict[Purpose, int] = {"invitation": 7 * DAY, "reset": DAY, "host": DAY, "carry": 15 * 60}
CLUB_LINK = "club_link"
"""A setting, kept as it is so that the host can show it again. It opens no account."""
CARRYING_LENGTH = 12
"""59 bits, and short enough to type into a home screen's app, which has no address bar."""


class Login(NamedTuple):
    """Someone who has just been let in on a device."""

    person: Person
    token: str
    proof: str | None
    """That this device has shown a member's present password."""


class HostLink(NamedTuple):
    """A link that makes a host, and the account that it opens."""

    person: Person
    existed: bool
    path: str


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
def as_refusals() -> Iterator[None]:
    try:
        yield
    except NameTaken:
        raise Conflict("nickname_taken", "someone already has that nickname") from None
    except NameReserved:
        raise Conflict("nickname_reserved", "that name is kept for a listed member, who has a link for it") from None
    except BadPass:
        raise bad_link() from None
    except PasswordChanged:
        raise signed_out() from None


class People:
    def __init__(self, store: PeopleStore, now: Callable[[], float], bus: Bus | None = None) -> None:
        self.store = store
        self.sessions = Sessions(store, bus or Bus())
        self.used_tokens: set[str] = set()
        """The digests of those that upkeep has yet to note, which keeps them from expiring."""
        self._now = now
        self.passwords = Passwords()

    async def entry(self) -> Entry:
        return cast(Entry, await self.store.setting("entry", "open"))

    async def set_entry(self, entry: Entry) -> None:
        await self.store.set_setting("entry", entry)

    async def club_link(self) -> str | None:
        """The path of the one invitation that works again and again, until the host revokes it."""
        return f"/invitation/{secret}" if (secret := await self.store.setting(CLUB_LINK, "")) else None

    async def set_club_link(self, wanted: bool) -> None:
        await self.store.set_setting(CLUB_LINK, secrets.token_urlsafe(18) if wanted else "")

    async def admit(self, nickname: str, device: str, invitation: str | None = None) -> Person:
        """A new guest, if the door lets them in."""
        guest, entry = await self.newcomer(clean_nickname(nickname), device), await self.entry()
        if entry == "open":
            return await self.add(guest)
        if entry == "closed" or not invitation:
            raise _turned_away(entry)
        is_the_clubs = _digest(invitation) == _digest(await self.store.setting(CLUB_LINK, ""))
        return await self.add(guest, None if is_the_clubs else _digest(invitation))

    async def newcomer(self, nickname: str, device: str) -> Person:
        """A new guest, not yet stored.

        A ban on anyone who has used the device keeps them out, and a mute passes to them.
        """
        sanctioned = await self.store.sanctioned_on(device)
        if any(other.banned for other in sanctioned):
            raise banned()
        return Person(secrets.token_hex(8), nickname, device, muted=bool(sanctioned))

    async def add(self, person: Person, invitation: str | None = None) -> Person:
        with as_refusals():
            await self.free_if_unreachable(person.nickname)
            await self.store.add(person, name_key(person.nickname), self._now(), invitation)
        return person

    async def let_in(self, person: Person, password_hash: str | None = None) -> Login:
        """A guest; or a member, with the hash of the password that they have just shown."""
        with as_refusals():
            await self.store.add_token(_digest(token := secrets.token_urlsafe(32)), person, password_hash)
        return Login(person, token, device_proof(password_hash, person.device))

    async def token_for(self, guest: Person) -> str:
        return (await self.let_in(guest)).token

    async def identify(self, token: str) -> Person | None:
        if person := await self.store.by_token(digest := _digest(token)):
            if person.banned:
                raise banned()
            self.used_tokens.add(digest)
        return person

    def session(self, token: str) -> AbstractContextManager[Session]:
        return self.sessions.hold(_digest(token) if token else "")

    async def find(self, person: str) -> Person:
        if (found := await self.store.by_id(person)) is None:
            raise NotFound("unknown_person", f"there is no person {brief(person)}")
        return found

    async def bots_of(self, person: Person) -> list[Person]:
        return await self.store.made_by(person.id)

    async def blocked_by(self, person: Person) -> list[Person]:
        return await self.store.blocked_by(person.id)

    async def block(self, person: Person, other: str, wanted: bool) -> None:
        if (await self.find(other)).id != person.id:
            await self.store.set_block(person.id, other, wanted)

    async def report(self, by: Person, about: Person, reason: str, said: Sequence[str]) -> None:
        await self.store.report(by.id, about.id, reason, said, self._now())

    async def rename(self, person: Person, nickname: str) -> Person:
        check_not_program(person)
        renamed = replace(person, nickname=clean_nickname(nickname))
        with as_refusals():
            await self.free_if_unreachable(renamed.nickname)
            await self.store.rename(person.id, renamed.nickname, name_key(renamed.nickname))
        return renamed

    async def set_password(self, person: Person, password: str, current: str) -> Login:
        """A guest becomes a member by it. Every earlier token of the person's is void afterwards."""
        check_not_program(person)
        if not person.member and await self.entry() == "closed":
            raise _turned_away("closed")
        old_hash, new_hash = await self.confirm(person, current), await self.passwords.hash(password)
        with as_refusals():
            await self.store.set_password(person.id, old_hash, new_hash)
        await self.sessions.review(person.id)
        return await self.let_in(replace(person, member=True), new_hash)

    async def confirm(self, person: Person, password: str) -> str | None:
        """A member must give their password again before anything grave. It gives that password's hash."""
        stored = await self._hash_if_right(person, password) if person.member else None
        if person.member and not stored:
            raise Forbidden("wrong_password", "that is not your password")
        return stored

    async def sign_in(self, nickname: str, password: str, device: str) -> Login:
        person = await self._named(nickname)
        if person is None or not (stored := await self._hash_if_right(person, password)):
            raise Unauthenticated("wrong_password", "no member has that nickname and password")
        if person.banned:
            raise banned()
        return await self.let_in(replace(person, device=device), stored)

    async def is_proof(self, shown: str, nickname: str, device: str) -> bool:
        """Whether this is the `proof` that the device was given. A new password voids it."""
        person = await self._named(nickname)
        proof = device_proof(await self.store.password_hash(person.id), device) if person else None
        return proof is not None and hmac.compare_digest(proof.encode(), shown.encode())

    async def sign_out(self, token: str) -> Person | None:
        """Void a token. If it was the last way in for a guest, give that guest."""
        if (person := await self.store.by_token(_digest(token))) is None:
            return None
        await self.store.drop_token(_digest(token))
        await self.sessions.review(person.id)
        return person if await self.store.is_unreachable(person.id, self._now()) else None

    async def invitation_link(self) -> str:
        return f"/invitation/{await self._issue('invitation', None, secrets.token_urlsafe(24))}"

    async def reset_link(self, person: Person, purpose: Purpose = "reset") -> str:
        return f"/reset/{await self._issue(purpose, person, secrets.token_urlsafe(24))}"

    async def carrying_link(self, guest: Person) -> str:
        """A one-time link for a guest to be the same person in another browser too."""
        if guest.member:
            raise Forbidden("guests_only", "a member signs in elsewhere with their password")
        return f"/carry/{await self._issue('carry', guest, new_code(CARRYING_LENGTH))}"

    async def opened_by(self, link: str) -> Person:
        """Whose account a reset link or a carrying code would open."""
        person = await self.store.holder_of_pass([_digest(link), _digest(plain_code(link))], self._now())
        if person is None:
            raise bad_link()
        return person

    async def carry(self, typed: str, device: str) -> Login:
        """Use a carrying link's code."""
        with as_refusals():
            person = await self.store.use_carrying_pass(_digest(plain_code(typed)), self._now())
        return await self.let_in(replace(await self.find(person), device=device))

    async def reset(self, token: str, password: str, device: str) -> Login:
        new_hash = await self.passwords.hash(password)
        with as_refusals():
            person = await self.store.reset_password(_digest(token), new_hash, self._now())
        await self.sessions.review(person)
        return await self.let_in(replace(await self.find(person), device=device), new_hash)

    async def appoint(self, nickname: str) -> HostLink:
        """Nobody becomes a host until the link is used, which signs everyone else out of that account."""
        found = await self._named(nickname)
        person = found or await self.add(Person(secrets.token_hex(8), clean_nickname(nickname)))
        return HostLink(person, found is not None, await self.reset_link(person, "host"))

    async def _named(self, nickname: str) -> Person | None:
        return await self.store.by_name(name_key(clean_nickname(nickname)))

    async def free_if_unreachable(self, nickname: str) -> None:
        """The guest who had it keeps their history under another name, and a host's reset link still opens that."""
        holder = await self._named(nickname)
        if holder and await self.store.is_unreachable(holder.id, self._now()):
            await self.store.rename(holder.id, other := retired(holder.nickname), name_key(other))

    async def _issue(self, purpose: Purpose, person: Person | None, secret: str) -> str:
        if person:
            check_not_program(person)
        expires_at = self._now() + LINK_SECONDS[purpose]
        await self.store.add_pass(_digest(secret), purpose, person.id if person else None, expires_at)
        return secret

    async def _hash_if_right(self, person: Person, password: str) -> str | None:
        stored = await self.store.password_hash(person.id)
        return stored if stored and await self.passwords.verify(stored, password) else None


def check_not_program(person: Person) -> None:
    if person.maker:
        raise Forbidden("bot_account", "a bot account keeps its name, and has no password")


def bad_link() -> Forbidden:
    return Forbidden("bad_link", "that link is wrong, used or out of date; a new one is needed")


def _turned_away(entry: Entry) -> Forbidden:
    if entry == "closed":
        return Forbidden("signup_closed", "the host has closed sign-up")
    return Forbidden("invitation_needed", "newcomers need an invitation from the host")
