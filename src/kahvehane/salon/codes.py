"""Codes that people read aloud and type: a table's, and the one that carries a guest to another browser."""

import hashlib
import secrets

CODE_LENGTH = 8
"""The length of the code of a table, an event or a score sheet."""
CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""None that looks like another, and no i, which Turkish and English capitalise differently."""


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def code_for(name: str, length: int) -> str:
    """The same on every node, for a thing that is no secret."""
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in hashlib.sha256(name.encode()).digest()[:length])


def plain_code(typed: str) -> str:
    """A code may be typed in either case, and with dashes or spaces."""
    return typed.lower().replace("-", "").replace(" ", "")
