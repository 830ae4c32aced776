"""What can be seen to be wrong before anything is changed."""

import re
import shutil
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kahvehane.deploy.files import SERVICE, UNIT, Site
from kahvehane.deploy.machine import Address, Machine

OUT_OF_REACH = ("/home", "/root", "/run/user", "/tmp", "/var/tmp")
"""The service sees none of these."""
SPARE_BYTES = 500_000_000
"""The room for Caddy, the bots' kernels and the salon to begin with."""


class Finding(NamedTuple):
    words: str
    is_fatal: bool = True
    """If not, it may be right on an unusual network, and the host decides."""


def of_system(machine: Machine) -> Iterator[Finding]:
    if not re.search(r"^ID(_LIKE)?=.*\b(debian|ubuntu)\b", machine.read("/etc/os-release") or "", re.MULTILINE):
        yield Finding("this is not Debian or Ubuntu. With --root DIR the files are written for you to adapt")
    elif not machine.path("/run/systemd/system").is_dir():
        yield Finding("systemd is not running here. In a container, use the Dockerfile and the Compose file instead")
    if not machine.is_superuser():
        yield Finding("setting a server up needs root; run the same command with sudo")
    if any(map(machine.python.is_relative_to, map(machine.path, OUT_OF_REACH))):
        yield Finding(
            f"the service could not use {machine.python}, which is in a private folder. "
            "Install Kahvehane with the system's own Python: /usr/bin/python3 -m venv …"
        )


def of_room(machine: Machine, needed: int) -> Iterator[Finding]:
    place = machine.path("/opt") if machine.path("/opt").exists() else machine.root
    if (free := shutil.disk_usage(place).free) < needed + SPARE_BYTES:
        yield Finding(f"{place} has {free // 10**6:,} MB free, and {(needed + SPARE_BYTES) // 10**6:,} MB are needed")


def of_name(machine: Machine, domain: str) -> Iterator[Finding]:
    own = {address for address in machine.own_addresses() if address.is_global}
    here = _listed(own) or "this server's public address, which your provider shows"
    if not (found := machine.addresses_of(domain)):
        yield Finding(
            f"{domain} has no address. Where you bought the name, add an A record for it (AAAA for IPv6) with {here}. "
            "It may take some minutes to be seen"
        )
    # A provider may keep a server's public IPv4 address off its adapters, so only the want of any other is no sign.
    has_ipv4 = any(address.version == 4 for address in own)
    if strange := {each for each in found - own if has_ipv4 or each.version == 6 or not each.is_global}:
        yield Finding(
            f"{domain} leads to {_listed(strange)}, but it should lead to {here}. Unless that address is passed on to "
            "this server, or stands only in /etc/hosts, correct the name's records, or there will be no certificate",
            is_fatal=False,
        )


def of_ports(machine: Machine, site: Site) -> Iterator[Finding]:
    for port in () if machine.is_active("caddy") else machine.web_ports:
        if machine.is_taken(port):
            yield Finding(
                f"{_holder_of(machine, port)} is using port {port}, which Caddy needs. Stop and disable it; "
                "or keep it, and put the salon behind it by hand as the hosting guide shows"
            )
    is_ours = f" --port {site.port} " in (machine.read(SERVICE) or "") and machine.is_active(UNIT)
    if site.port in machine.web_ports:
        yield Finding(f"port {site.port} is for Caddy; give the salon another with --port")
    elif not is_ours and machine.is_taken(site.port):
        yield Finding(f"{_holder_of(machine, site.port)} is using port {site.port}; stop it, or give --port another")


def _holder_of(machine: Machine, port: int) -> str:
    named = re.search(r'users:\(\("([^"]+)"', machine.ask("ss", "-Hltnp", f"sport = :{port}"))
    return named[1] if named else "another program"


def _listed(addresses: Iterable[Address]) -> str:
    return " and ".join(sorted(map(str, addresses)))
