"""Guests: a nickname, and a token of which only the digest is kept."""

import hashlib
import secrets
import time
import unicodedata
from dataclasses import replace

from kahvehane.salon.refusals import Invalid
from kahvehane.store.queries import Store
from kahvehane.store.rows import Person

MAX_NICKNAME = 24
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
_JOINER = "\u200d"  # It holds some emoji together.
_BLANK_LETTERS = " \u115f\u1160\u2800\u3164\uffa0"


def clean_nickname(typed: str) -> str:
    nickname = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(nickname) > MAX_NICKNAME:
        raise Invalid("bad_nickname", f"a nickname has {MAX_NICKNAME} characters at most, not {len(nickname)}")
    if any(unicodedata.category(char) in _UNPRINTABLE and char != _JOINER for char in nickname):
        raise Invalid("bad_nickname", "a nickname may not hold control or invisible characters")
    if not any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANK_LETTERS for char in nickname):
        raise Invalid("bad_nickname", "a nickname needs at least one visible character")
    return nickname


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class People:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def admit(self, nickname: str) -> tuple[Person, str]:
        """A new guest, and the token by which they will be known."""
        person, token = Person(secrets.token_hex(8), clean_nickname(nickname)), secrets.token_urlsafe(32)
        await self._store.add_person(person, _digest(token), time.time())
        return person, token

    async def identify(self, token: str) -> Person | None:
        return await self._store.person(_digest(token))

    async def rename(self, person: Person, nickname: str) -> Person:
        renamed = replace(person, nickname=clean_nickname(nickname))
        await self._store.rename(renamed)
        return renamed
