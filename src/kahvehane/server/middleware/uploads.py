"""Bodies that are files, and so may be larger than any message."""

from fastapi import Request
from starlette.requests import ClientDisconnect

from kahvehane.salon.refusals import Invalid, Refusal

UPLOAD_PATHS = frozenset(["/api/desk/members/preview", "/api/match-files/review"])
"""The limiter leaves their bodies unread. Each route reads its own by `uploaded`, once it knows who is calling."""
A_FILE = {"requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}}
"""Such a route's `openapi_extra`."""


async def uploaded(request: Request, most: int, too_large: Refusal) -> bytes:
    """It stops reading at `most` bytes, whatever length the request declares."""
    file = bytearray()
    try:
        async for chunk in request.stream():
            file.extend(chunk)
            if len(file) > most:
                raise too_large
    except ClientDisconnect:
        raise Invalid("malformed", "the upload was cut short") from None
    return bytes(file)
