"""Hashing and checking passwords with Argon2, off the event loop."""

import asyncio
import hmac

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from kahvehane.salon.refusals import Invalid

LEAST_PASSWORD = 8

_hasher = PasswordHasher()


class Passwords:
    def __init__(self) -> None:
        self._hashing = asyncio.Semaphore(2)  # Each hash takes 64 MiB.

    async def hash(self, password: str) -> str:
        if len(password) < LEAST_PASSWORD:
            raise Invalid("short_password", f"a password has {LEAST_PASSWORD} characters at least")
        async with self._hashing:
            return await asyncio.to_thread(_hasher.hash, password)

    async def verify(self, password_hash: str, password: str) -> bool:
        try:
            async with self._hashing:
                return await asyncio.to_thread(_hasher.verify, password_hash, password)
        except VerificationError:
            return False


def device_proof(password_hash: str | None, device: str) -> str | None:
    """What a browser keeps to show that it has given this password before. A guest has none."""
    return hmac.new(password_hash.encode(), device.encode(), "sha256").hexdigest() if password_hash else None
