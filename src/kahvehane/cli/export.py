"""`kahvehane export`."""

import json
import sys
from typing import Annotated

import typer

from kahvehane.cli.common import DatabaseOption, DataOption, data_folder, fail, open_database
from kahvehane.games import find_game


def export(
    data: DataOption = None,
    database: DatabaseOption = None,
    game: Annotated[str | None, typer.Option(metavar="ID", help="Only this game's matches.")] = None,
    nicknames: Annotated[bool, typer.Option(help="Whether to say who played.")] = True,
) -> None:
    """Print the salon's finished matches as JSON Lines, oldest first. The salon may be running."""
    from sqlalchemy.exc import SQLAlchemyError

    from kahvehane.salon.history.exports import exported
    from kahvehane.store.failures import Unusable
    from kahvehane.store.folder import DATABASE
    from kahvehane.store.postgres import lift_timeouts
    from kahvehane.store.tables import finished_matches

    if not database and not (data_folder(data) / DATABASE).is_file():
        fail(f"there is no salon in {data_folder(data)}")
    try:
        wanted = game and find_game(game).id
    except ValueError as error:
        fail(str(error))
    try:
        with open_database(data, database, beside_server=True) as engine, engine.connect() as connection:
            lift_timeouts(connection)
            for row, moves in finished_matches(connection, wanted):
                sys.stdout.write(json.dumps(exported(row, moves, nicknames)) + "\n")
    except Unusable as error:
        fail(str(error))
    except SQLAlchemyError:
        fail("the database could not be read to the end, so the export is not whole; try again")
