"""Web Push (RFC 8030, 8291 and 8292): a message for one browser, encrypted and left with its push service."""

import asyncio
import base64
import logging
import re
from collections.abc import Collection
from fnmatch import fnmatchcase
from typing import NamedTuple

import httpx

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
"""Chrome's and Android's, Firefox's, Safari's and Edge's. A caller names the address, so no other is ever called."""
ANSWER_SECONDS = 10
SENT_AT_ONCE = 8
GONE = (404, 410)

_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[!-~]*")

log = logging.getLogger(__name__)


class Subscription(NamedTuple):
    """Where and how one browser is reached."""

    endpoint: str
    p256dh: str
    auth: str
    site: str
    """The salon's host name as that browser knows it. Push services ask for it, to know whom to complain to."""


class PushSender:
    def __init__(self, services: Collection[str] = KNOWN_SERVICES) -> None:
        """`services` are origins, in which `*` stands for any part of a host's name."""
        self._services = services
        self._sending = asyncio.Semaphore(SENT_AT_ONCE)
        self._client: httpx.AsyncClient | None = None

    def reaches(self, endpoint: str) -> bool:
        return any(fnmatchcase(_origin_of(endpoint), service) for service in self._services)

    async def send(self, secret: str, to: Subscription, message: bytes, topic: str, seconds: int) -> bool:
        """False if the subscription has ended. The service keeps one message a topic, for so many seconds."""
        if not self.reaches(to.endpoint):
            return True
        self._client = self._client or httpx.AsyncClient(timeout=ANSWER_SECONDS)  # It follows no redirect.
        async with self._sending:
            body, signature = await asyncio.to_thread(lambda: (encrypted(to, message), _signature(secret, to)))
            headers = {"Content-Encoding": "aes128gcm", "TTL": str(seconds), "Topic": topic, "Urgency": "high"}
            try:
                answer = await self._client.post(to.endpoint, content=body, headers=headers | signature)
            except httpx.HTTPError as error:
                log.warning("%s cannot be reached: %s", _origin_of(to.endpoint), type(error).__name__)
                return True
        if not answer.is_success and answer.status_code not in GONE:
            log.warning("%s refused a notification with %d", _origin_of(to.endpoint), answer.status_code)
        return answer.status_code not in GONE

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()


def public_key(secret: str) -> str:
    """What a browser subscribes with. The secret is 32 random bytes; both are in URL-safe Base64."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    point = Vapid.from_string(secret).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def encrypted(to: Subscription, message: bytes) -> bytes:
    """Raises `ValueError` for keys that are not a browser's. Call it in a thread: the first import is slow."""
    from pywebpush import WebPusher

    pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    return bytes(pusher.encode(message)["body"])


def _signature(secret: str, to: Subscription) -> dict[str, str]:
    from py_vapid import Vapid

    # Left strict, it would refuse a salon whose host name has no dot.
    signer = Vapid(Vapid.from_string(secret).private_key, {"no-strict": True})
    return dict(signer.sign({"aud": _origin_of(to.endpoint), "sub": f"https://{to.site}"}))


def _origin_of(endpoint: str) -> str:
    """Empty for all but the plainest address, so that no two parsers could read a different host in it."""
    return found[1] if (found := _ENDPOINT.fullmatch(endpoint)) else ""
