"""Every router of the API."""

from kahvehane.server.api import coach, desk, people, sockets, tables

ROUTERS = [each.router for each in (people, tables, coach, desk, sockets)]
