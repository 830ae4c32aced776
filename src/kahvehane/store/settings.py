"""The salon's settings, each a text under a name."""

from sqlalchemy import Connection, bindparam, select

from kahvehane.store.database import Database, put
from kahvehane.store.schema import settings

_VALUE = select(settings.c.value).where(settings.c.name == bindparam("name"))


async def read_setting(database: Database, name: str, default: str) -> str:
    value: str | None = await database.scalar(_VALUE, name=name)
    return default if value is None else value


async def write_setting(database: Database, name: str, value: str) -> None:
    await database.write(lambda connection: put(connection, settings, {"name": name, "value": value}))


async def setting_made_once(database: Database, name: str, fresh: str) -> str:
    """The stored value, which is `fresh` if there was none. Nodes that ask together get the same."""

    def write(connection: Connection) -> str:
        if (value := connection.scalar(_VALUE, {"name": name})) is None:
            connection.execute(settings.insert(), {"name": name, "value": (value := fresh)})
        return str(value)

    return await database.write(write)
