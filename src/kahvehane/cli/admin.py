"""`kahvehane admin`."""

import asyncio
import sys
import time
from typing import TYPE_CHECKING, Annotated

import typer

from kahvehane.cli.common import DatabaseOption, DataOption, data_folder, fail, open_database

if TYPE_CHECKING:
    from sqlalchemy import Engine


def admin(
    nickname: Annotated[str | None, typer.Argument(help="Asked for if it is left out.")] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Print a link that makes whoever opens it a host, under this nickname. The salon may be running."""
    from kahvehane.salon.accounts.nicknames import clean_nickname
    from kahvehane.salon.refusals import Refusal
    from kahvehane.store.failures import StoreUnavailable, Unusable
    from kahvehane.store.folder import DATABASE
    from kahvehane.store.postgres import name_of

    try:
        name = clean_nickname(nickname or typer.prompt("The host's nickname"))
        folder = data_folder(data).absolute()
        is_new = not database and not (folder / DATABASE).exists()
        if is_new and sys.stdin.isatty():
            typer.confirm(f"There is no salon in {folder}. Make a new one there?", abort=True)
        with open_database(data, database, beside_server=True) as engine:
            asyncio.run(_appoint(engine, name, name_of(engine) if database else str(folder), is_new))
    except (Unusable, Refusal) as error:
        fail(str(error))
    except StoreUnavailable:
        fail("the database could not be written; try again")


async def _appoint(engine: "Engine", nickname: str, place: str, is_new: bool) -> None:
    from kahvehane.salon.accounts.people import People
    from kahvehane.store.database import Database
    from kahvehane.store.people import PeopleStore

    people = People(PeopleStore(database := Database(engine)), time.time)
    try:
        accounts = await people.store.count()
        person, existed, path = await people.appoint(nickname)
    finally:
        await database.close()
    if is_new:
        typer.echo(f"There was no salon in {place}, so a new one has been made. If you meant another, check --data.")
    elif accounts:
        typer.echo(f"The salon in {place} already exists, with {accounts} account{'s' * (accounts != 1)}.")
    else:
        typer.echo(f"The salon in {place} is new: nobody has an account there yet.")
    if existed:
        standing = "a host" if person.host else "a member" if person.member else "a guest"
        typer.echo(
            f"The account {person.nickname} already exists, as {standing} (/p/{person.id}).\nThe link takes it over, "
            "with its history, and signs everyone else out of it. If it is not yours, choose another nickname."
        )
    else:
        typer.echo(f"The account {person.nickname} is new.")
    typer.echo(f"To set its password and become a host, open this path on the salon's address within a day:\n  {path}")
    typer.echo("The desk is then at /desk.")
