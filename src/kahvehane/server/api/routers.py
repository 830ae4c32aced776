"""Every router of the API."""

from kahvehane.server.api import (
    club,
    coach,
    desk,
    events,
    people,
    progress,
    replays,
    social,
    sockets,
    tables,
    upkeep,
    yazboz,
)

ROUTERS = [
    each.router
    for each in (people, tables, replays, coach, progress, desk, club, upkeep, social, events, yazboz, sockets)
]
