"""Every router of the API."""

from kahvehane.server.api import (
    club,
    coach,
    desk,
    events,
    people,
    progress,
    puzzles,
    replays,
    social,
    sockets,
    tables,
    upkeep,
    yazboz,
)

ROUTERS = [
    each.router
    for each in (people, tables, replays, coach, progress, puzzles, desk, club, upkeep, social, events, yazboz, sockets)
]
