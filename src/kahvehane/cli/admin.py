"""`kahvehane admin`."""

import asyncio
import time
from typing import Annotated

import typer

from kahvehane.cli.common import DatabaseOption, DataOption, fail, open_salon


def admin(
    nickname: Annotated[str | None, typer.Argument(help="Asked for if it is left out.")] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Make someone a host, and print a link for setting their password. The salon may be running."""
    from kahvehane.salon.accounts.people import People
    from kahvehane.salon.refusals import Refusal
    from kahvehane.store.database import Database, StoreUnavailable
    from kahvehane.store.failures import Unusable
    from kahvehane.store.people import PeopleStore

    async def appoint(database: Database, name: str) -> None:
        people = People(PeopleStore(database), time.time)
        try:
            host = await people.make_host(name)
            link = await people.link_for(host)
        finally:
            await database.close()
        typer.echo(f"{host.nickname} is a host; the desk is at /desk.")
        typer.echo(f"To set the password, open this path on the salon's address within a day:\n  {link}")

    try:
        with open_salon(data, database, beside_server=True) as engine:
            asyncio.run(appoint(Database(engine), nickname or typer.prompt("The host's nickname")))
    except (Unusable, Refusal) as error:
        fail(str(error))
    except StoreUnavailable:
        fail("the database could not be written; try again")
