"""The base of the values that events and score sheets are stored as, in one JSON document each."""

from typing import Any, Self

from msgspec import Struct, structs


class Document(Struct, frozen=True, omit_defaults=True):
    """An immutable part of a stored document. A field that is added later needs a default."""

    def but(self, **changes: Any) -> Self:
        return structs.replace(self, **changes)
