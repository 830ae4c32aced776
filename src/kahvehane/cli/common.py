"""What the commands share."""

from pathlib import Path
from typing import Annotated, NoReturn

import platformdirs
import typer

DataOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where the salon is kept.", show_default="your data folder")
]


def data_folder(given: Path | None) -> Path:
    return (given or platformdirs.user_data_path("kahvehane", appauthor=False)).expanduser()


def fail(reason: str) -> NoReturn:
    typer.echo(f"kahvehane: {reason}", err=True)
    raise typer.Exit(1)
