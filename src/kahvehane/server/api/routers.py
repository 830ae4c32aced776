"""Every router of the API."""

from kahvehane.server.api import coach, desk, events, people, replays, social, sockets, tables, upkeep

ROUTERS = [each.router for each in (people, tables, replays, coach, desk, upkeep, social, events, sockets)]
