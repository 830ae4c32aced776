"""`kahvehane transfer`."""

import typer

from kahvehane.cli.common import DatabaseOption, DataOption, data_folder, fail


def transfer(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Copy the whole salon from its data folder into an empty PostgreSQL database. Stop the server first."""
    from kahvehane.store.failures import Unusable
    from kahvehane.store.folder import DATABASE, open_folder
    from kahvehane.store.postgres import name_of, open_postgres
    from kahvehane.store.transfer import copy_salon

    if not database:
        fail("say where to, with --database postgresql://user:password@host/name")
    if not ((folder := data_folder(data)) / DATABASE).is_file():
        fail(f"there is no salon in {folder}")
    try:
        with open_folder(folder) as source, open_postgres(database) as target:
            rows = copy_salon(source, target)
            counts = ", ".join(f"{rows[name]:,} {name}" for name in ("people", "tables", "matches"))
            typer.echo(f"Copied to {name_of(target)}: {counts}. From now on, serve with --database.")
    except Unusable as error:
        fail(str(error))
