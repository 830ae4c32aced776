"""The desk's view of backups and the disk, and the host's download."""

import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import FileResponse

from kahvehane.protocol.requests import Confirmation
from kahvehane.protocol.upkeep import Condition
from kahvehane.salon.refusals import Forbidden
from kahvehane.server.api.callers import Caller, TheSalon, require_host
from kahvehane.server.middleware.routes import api_router, limited
from kahvehane.server.transport.connections import extend_deadline

router = api_router("/api/desk", dependencies=[Depends(require_host)])


async def _until_sent() -> AsyncIterator[AsyncExitStack]:
    async with AsyncExitStack() as stack:
        yield stack


@router.get("/upkeep")
async def condition(salon: TheSalon) -> Condition:
    return await salon.upkeep.condition()


@router.post("/backup", response_class=FileResponse)
@limited("passwords")
async def download_backup(
    body: Confirmation,
    salon: TheSalon,
    caller: Caller,
    request: Request,
    until_sent: Annotated[AsyncExitStack, Depends(_until_sent)],
) -> FileResponse:
    """The whole salon as an SQLite file, less the matches in play."""
    if not caller.member:
        raise Forbidden("no_password", "a backup is given only for a password; set yours first")
    with salon.logins.with_proof(caller.id, time.monotonic()):
        await salon.people.confirm(caller, body.password)
    extend_deadline(request)
    file = await until_sent.enter_async_context(salon.upkeep.copy_for_host())
    return FileResponse(file, media_type="application/vnd.sqlite3", filename=time.strftime("salon-%Y-%m-%d.sqlite3"))
