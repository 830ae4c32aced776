"""Where a call comes from, as the limits see it."""

import ipaddress
import logging
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from starlette.requests import HTTPConnection
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from kahvehane.server.api.callers import token_of

OWN_ADDRESSES = ("127.0.0.1", "::1")
OWN_NAMES = ("localhost", "0.0.0.0", "::", *OWN_ADDRESSES)
MARKS_OF_A_PROXY = frozenset((b"forwarded", b"via", b"x-forwarded-for", b"x-forwarded-proto", b"x-real-ip"))
IPV6_PREFIX_BITS = 64
"""An IPv6 household has at least this prefix to itself, and so any number of addresses."""

log = logging.getLogger(__name__)


class Source(NamedTuple):
    address: str
    caller: tuple[str, int]
    """One token at that address; all who have none count as one. It is not checked, so an address has limits too."""
    local: bool
    """A program on the salon's own machine, rather than someone whom a proxy there has passed on."""


def source_of(connection: HTTPConnection) -> Source:
    source: Source = connection.state.source
    return source


class Sources:
    def __init__(self, proxies: Collection[str]) -> None:
        self._read_forwarded: Any = ProxyHeadersMiddleware(_nothing, list(proxies))
        self._warned = False

    async def trace(self, connection: HTTPConnection, host_name: str) -> None:
        """Work out a call's source. If a trusted proxy has sent it, correct its client and scheme as well."""
        scope = connection.scope
        peer = scope["client"]
        marked = not MARKS_OF_A_PROXY.isdisjoint(dict(scope["headers"]))
        if marked:
            await self._read_forwarded(scope, None, None)
        address = _network_of(scope["client"][0]) if scope["client"] else ""
        from_here = address in OWN_ADDRESSES
        local = from_here and host_name in OWN_NAMES and not marked
        if scope["client"] is peer and (marked or from_here) and not local and not self._warned:
            self._warned = True
            log.warning(
                "A call seems to have come through a proxy at %s. If that is yours, all its visitors share the limits "
                "of one address until it sends X-Forwarded-For and you name it with --trusted-proxy.",
                peer[0] if peer else "an unknown address",
            )
        scope["state"]["source"] = Source(address, (address, hash(token_of(connection))), local)


async def _nothing(*_: Any) -> None:
    pass


@lru_cache(maxsize=4096)
def _network_of(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv4Address) or address.is_loopback:
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), IPV6_PREFIX_BITS), strict=False))
