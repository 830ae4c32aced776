"""`kahvehane backup` and `kahvehane restore`."""

from pathlib import Path
from typing import Annotated

import typer

from kahvehane.cli.common import DataOption, data_folder, fail


def backup(file: Annotated[Path, typer.Argument(help="A new file to write.")], data: DataOption = None) -> None:
    """Save the whole salon as one file. It may be running."""
    from kahvehane.store import backups

    try:
        backups.back_up(data_folder(data), file)
    except backups.BackupFailed as error:
        fail(str(error))
    typer.echo(f"The salon is saved in {file}. It holds hands and password hashes, so keep it private.")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], data: DataOption = None) -> None:
    """Put a backup in the place of a stopped salon, and keep what it replaces."""
    from kahvehane.store import backups

    try:
        kept = backups.restore(file, data_folder(data))
    except backups.BackupFailed as error:
        fail(str(error))
    typer.echo(f"The salon is restored from {file}.")
    if kept:
        typer.echo(f"What it replaced is kept in {kept}")
