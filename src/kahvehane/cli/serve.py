"""`kahvehane serve`."""

import gc
import ipaddress
import sys
from pathlib import Path
from typing import Annotated

import segno
import typer
from rich.console import Console
from rich.markup import escape

from kahvehane.cli.common import DatabaseOption, DataOption, data_folder, fail, open_database
from kahvehane.cli.hosting import MetricsOption, ProxyOption, PushOption, serve_metrics

DEFAULT_PORT = 8000
LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"

console = Console(highlight=False, soft_wrap=True)


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default=LOOPBACK)] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data: DataOption = None,
    database: DatabaseOption = None,
    bus: Annotated[
        str | None, typer.Option(metavar="URL", envvar="KAHVEHANE_BUS", help="NATS, as nats://…, for several nodes.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in the phones on this network, and print a QR code.")] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A host name to answer to, beside localhost and IP addresses."),
    ] = None,
    effort: Annotated[
        float, typer.Option(min=0.01, max=1, envvar="KAHVEHANE_EFFORT", help="The most effort that a bot may spend.")
    ] = 1.0,
    trusted_proxy: ProxyOption = None,
    metrics: MetricsOption = None,
    backups: Annotated[bool, typer.Option(help="Whether to keep daily backups in the data folder.")] = True,
    push_service: PushOption = None,
) -> None:
    """Open the salon."""
    gc.disable()  # Importing makes no garbage, and looking for some would take a tenth of the start.
    # Each bot worker imports the command's modules again, and has no use for the server's.
    from kahvehane.bus import NoBus, check_bus
    from kahvehane.server.app import create_app
    from kahvehane.server.logs import start_logging
    from kahvehane.server.pages import INDEX
    from kahvehane.server.transport.running import CannotListen, household_address, listen, on_stop_signal, run
    from kahvehane.store.failures import Unusable
    from kahvehane.store.postgres import name_of

    gc.freeze()
    gc.enable()
    if not INDEX.exists():
        fail("this copy has no built client; run `make run` in the checkout, or install a wheel")
    if bus and not database:
        fail("--bus needs --database: nodes cannot share a data folder")
    start_logging()
    on_stop_signal(lambda *_: sys.exit())  # Until it serves; a migration may take minutes.
    serve_metrics(metrics)
    host = host or (EVERYWHERE if lan else LOOPBACK)
    try:
        if bus:
            check_bus(bus)
        with listen(host, port) as listener, open_database(None if database else data, database) as engine:
            bound, port = listener.getsockname()[:2]
            address = ipaddress.ip_address(bound)
            here = _url(LOOPBACK if bound == EVERYWHERE else "::1" if address.is_unspecified else bound, port)
            outside = household_address() if bound == EVERYWHERE else None if address.is_loopback else bound
            phones = _url(outside, port) if outside and address.version == 4 else None
            names = [host, *(allow_host or ())]
            app = create_app(engine, names, phones, effort, trusted_proxy or (), bus, backups, push_service or ())
            place = name_of(engine) if database else data_folder(data)
            run(app, listener, lambda: _greet(here, phones, not address.is_loopback, place))
    except (CannotListen, Unusable, NoBus) as error:
        fail(str(error))


def _url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def _greet(here: str, phones: str | None, is_open: bool, place: Path | str) -> None:
    console.print(f"\n[bold]Kahvehane is open[/] at [bold green]{here}[/]")
    if phones:
        console.print(f"Phones on this network: open [bold green]{phones}[/] or scan this.")
        if console.encoding.startswith("utf"):
            segno.make_qr(phones).terminal(compact=True, border=2)
    elif is_open:
        console.print("No household network was found; others need this machine's own address.")
    else:
        console.print("Only this machine can reach it. To let the household's phones in:")
        console.print("  [bold]make run LAN=1[/]  or  [bold]kahvehane serve --lan[/]")
    console.print(f"Tables are kept in {escape(str(place))}. Ctrl+C closes the salon.")
