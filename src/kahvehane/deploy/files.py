"""Where things go on the server, and what is written there."""

import ipaddress
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.resources import files
from pathlib import PurePosixPath
from reprlib import repr as brief
from string import Template

from kahvehane.deploy.machine import LOOPBACK, DeployError, Machine

USER = "kahvehane"
UNIT = "kahvehane.service"
RELEASES = PurePosixPath("/opt/kahvehane/releases")
CURRENT = PurePosixPath("/opt/kahvehane/current")
DATA = PurePosixPath("/var/lib/kahvehane")
CACHE = PurePosixPath("/var/cache/kahvehane")
SERVICE = PurePosixPath("/etc/systemd/system", UNIT)
CADDYFILE = PurePosixPath("/etc/caddy/Caddyfile")
CADDY_RESTARTS = PurePosixPath("/etc/systemd/system/caddy.service.d/kahvehane.conf")
USERS = PurePosixPath("/etc/sysusers.d/kahvehane.conf")
COMMAND = PurePosixPath("/usr/local/bin/kahvehane-salon")

_OUR_PART = re.compile(r"^# BEGIN kahvehane\b.*?^# END kahvehane\b[^\n]*\n?", re.DOTALL | re.MULTILINE)
_LABEL = "[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?"


@dataclass(frozen=True)
class Site:
    domain: str
    """The name in ASCII, as `read_domain` gives it."""
    port: int
    """The salon's own, on loopback."""


def read_domain(typed: str) -> str:
    """A name as it may be pasted: in any case, with Turkish letters, or as an address with `https://`."""
    name = re.sub(r"^https?://", "", typed.strip(), flags=re.IGNORECASE).removesuffix("/").removesuffix(".")
    with suppress(ValueError):
        ipaddress.ip_address(name)
        raise DeployError(f"a certificate needs a name, such as kahve.example, and {name} is an IP address")
    with suppress(UnicodeError):
        name = name.replace("İ", "i").encode("idna").decode().lower()
    if len(name) > 253 or not re.fullmatch(rf"({_LABEL}\.)+{_LABEL}", name):
        raise DeployError(f"{brief(typed)} is not a domain name such as kahve.example")
    return name


def caddy_block(domain: str, upstream: str) -> str:
    return _filled("Caddyfile", domain=domain, upstream=upstream)


def wanted_files(site: Site, machine: Machine) -> Iterator[tuple[PurePosixPath, str]]:
    """Each with its whole text. Of a Caddyfile that is there, all but our own block is kept."""
    places = {"user": USER, "current": CURRENT, "data": DATA, "cache": CACHE}
    yield USERS, _filled("sysusers.conf", **places)
    yield COMMAND, _filled("kahvehane-salon", data_home=DATA.parent, **places)
    yield SERVICE, _filled(UNIT, domain=site.domain, port=site.port, **places)
    yield CADDY_RESTARTS, _filled("caddy.conf")
    block, found = caddy_block(site.domain, f"{LOOPBACK}:{site.port}"), machine.read(CADDYFILE) or ""
    if _OUR_PART.search(found):
        yield CADDYFILE, _OUR_PART.sub(lambda _: block, found, count=1)
    else:
        yield CADDYFILE, f"{found.rstrip()}\n\n{block}".lstrip()


def changed_files(site: Site, machine: Machine) -> dict[PurePosixPath, str]:
    return {place: text for place, text in wanted_files(site, machine) if machine.read(place) != text}


def _filled(template: str, **values: object) -> str:
    return Template(files(__package__).joinpath("templates", template).read_text(encoding="utf-8")).substitute(values)
