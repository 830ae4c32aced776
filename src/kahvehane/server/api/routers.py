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

_MODULES = people, tables, replays, coach, progress, puzzles, desk, club, upkeep, social, events, yazboz, sockets
ROUTERS = [*(each.router for each in _MODULES), club.for_the_host]
