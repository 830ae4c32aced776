"""Making a reason."""

from collections.abc import Iterator

from kahvehane.protocol.coach import Reason

Reasons = Iterator[Reason]


def said(code: str, **values: int | str) -> Reason:
    return Reason(code=code, values=values)
