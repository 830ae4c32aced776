"""What the commands share."""

import json
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import platformdirs
import typer

if TYPE_CHECKING:
    from sqlalchemy import Engine

DataOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where the salon is kept.", show_default="your data folder")
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(metavar="URL", envvar="KAHVEHANE_DATABASE", help="A PostgreSQL database, as postgresql://…"),
]


def data_folder(given: Path | None) -> Path:
    try:
        return (given or platformdirs.user_data_path("kahvehane", appauthor=False)).expanduser()
    except RuntimeError:
        fail(f"the data folder {given} is in the home of a user whom this machine does not have")


def check_one_place(data: Path | None, database: str | None) -> None:
    if data and database:
        fail("both a data folder and a database are named, perhaps by KAHVEHANE_DATABASE; give one")


def open_database(
    data: Path | None, database: str | None, beside_server: bool = False
) -> AbstractContextManager["Engine"]:
    """The database if one is named, or else the data folder. Entering it raises `Unusable`."""
    from kahvehane.store.folder import open_folder
    from kahvehane.store.postgres import open_postgres

    check_one_place(data, database)
    return open_postgres(database) if database else open_folder(data_folder(data), beside_server=beside_server)


def read_option(given: str) -> tuple[str, object]:
    name, equals, value = given.partition("=")
    if not equals:
        fail(f"an option is written NAME=VALUE, not {given!r}")
    try:
        return name, json.loads(value.lower())
    except (ValueError, RecursionError):
        return name, value


def fail(reason: str) -> NoReturn:
    typer.echo(f"kahvehane: {reason}", err=True)
    raise typer.Exit(1)
