"""Messages between the nodes of a cluster. They hold no truth: any may be lost, and the database is then asked."""

import asyncio
from collections.abc import Callable

Handler = Callable[[bytes], bytes | None]
"""What it gives, if anything, is its answer to `ask`."""


class Bus:
    """That of a lone node. No node hears its own messages, so nobody hears these."""

    @property
    def connected(self) -> bool:
        """Whether messages can be expected."""
        return False

    def publish(self, subject: str, message: bytes) -> None:
        """It never waits and never fails."""

    def subscribe(self, subject: str, handler: Handler) -> None:
        """A subject has one handler on a node."""

    def unsubscribe(self, subject: str) -> None:
        pass

    async def ask(self, subject: str) -> bytes | None:
        """The first answer from another node, or None if none comes at once."""
        return None

    async def close(self) -> None:
        pass


class NoBus(Exception):
    """The bus cannot be reached. The message says why, to the host."""


async def open_bus(addresses: str, salon: str) -> Bus:
    """NATS, by one address or several with commas between. Nodes hear only those that give the same `salon`."""
    try:
        from kahvehane.bus.nats import NatsBus
    except ImportError:
        raise NoBus("NATS needs Kahvehane's cluster extra; in the checkout, run: pip install '.[cluster]'") from None
    return await NatsBus.open(addresses, f"kahvehane.{salon}.")


def check_bus(addresses: str) -> None:
    """Raises `NoBus`."""

    async def visit() -> None:
        await (await open_bus(addresses, "check")).close()

    asyncio.run(visit())
