"""`kahvehane backup` and `kahvehane restore`."""

from pathlib import Path
from typing import Annotated

import typer

from kahvehane.cli.common import DatabaseOption, DataOption, check_one_place, data_folder, fail


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Save the whole salon as one file. It may be running."""
    from kahvehane.store import backups
    from kahvehane.store.failures import Unusable

    check_one_place(data, database)
    try:
        if database:
            backups.back_up_postgres(database, file)
        else:
            backups.back_up(data_folder(data), file)
    except Unusable as error:
        fail(str(error))
    typer.echo(f"The salon is saved in {file}. It holds hands and password hashes, so keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    data: DataOption = None,
    database: DatabaseOption = None,
    keep_secrets: Annotated[
        bool, typer.Option("--keep-secrets", help="Only if the salon has not served since the backup.")
    ] = False,
) -> None:
    """Put a backup in the place of a stopped salon, which is kept; or into an empty PostgreSQL database."""
    from kahvehane.store import backups
    from kahvehane.store.failures import Unusable

    check_one_place(data, database)
    try:
        if database:
            backups.restore_postgres(file, database, keep_secrets)
        elif kept := backups.restore(file, data_folder(data), keep_secrets):
            typer.echo(f"The former salon is kept in {kept}")
    except Unusable as error:
        fail(str(error))
    typer.echo(f"The salon is restored from {file}.")
