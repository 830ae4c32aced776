"""The options of `kahvehane serve` for a salon on the open internet."""

import ipaddress
import re
from typing import Annotated

import typer

from kahvehane.cli.common import fail


def _check_networks(given: list[str] | None) -> list[str] | None:
    """Uvicorn would take a mistyped address for a name, and silently trust nobody."""
    for each in given or ():
        try:
            ipaddress.ip_network(each)
        except ValueError as error:
            fail(f"--trusted-proxy takes an IP address or a network such as 10.0.0.0/24: {error}")
    return given


def _check_origins(given: list[str] | None) -> list[str] | None:
    for each in given or ():
        if not re.fullmatch(r"https?://(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?", each):
            fail(f"--push-service takes an origin such as https://push.example.org, with no path, not {each!r}")
    return given


ProxyOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ADDRESS",
        callback=_check_networks,
        help="A reverse proxy's address or network, whose X-Forwarded-For and X-Forwarded-Proto are believed.",
    ),
]
PushOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ORIGIN",
        callback=_check_origins,
        help="A push service to send notifications through, in place of the browsers' known ones.",
    ),
]
MetricsOption = Annotated[
    str | None,
    typer.Option(metavar="[HOST:]PORT", help="Serve Prometheus metrics there; on 127.0.0.1 unless a host is given."),
]


def serve_metrics(where: str | None) -> None:
    """Serve the metrics on a port of their own, so that no proxy in front of the salon can publish them by accident."""
    from prometheus_client import start_http_server

    if where is None:
        return
    host, _, port = where.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535:
        fail(f"--metrics takes a port, or a host and a port such as 10.0.0.5:9100, not {where!r}")
    host = host.strip("[]") or "127.0.0.1"
    try:
        server, _ = start_http_server(int(port), host)
    except (OSError, UnicodeError) as error:
        fail(f"cannot serve metrics on {host}, port {port}: {getattr(error, 'strerror', error)}")
    typer.echo(f"Metrics are at /metrics on {host}, port {server.server_port}.")
