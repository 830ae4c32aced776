"""The host's desk: searching tables, reports and people, and ruling on them. It has no way to a hand."""

from collections.abc import Mapping
from reprlib import repr as brief

from kahvehane.engine.game import Game
from kahvehane.protocol.people import Desk, DeskTotals, Patron, Report
from kahvehane.protocol.requests import DeskSearch, Ruling
from kahvehane.salon.accounts.nicknames import name_key
from kahvehane.salon.accounts.people import People, person_info
from kahvehane.salon.codes import plain_code
from kahvehane.salon.lobby.admission import Lobby
from kahvehane.salon.refusals import Forbidden, NotFound
from kahvehane.salon.table.descriptions import listing
from kahvehane.store.desk import Account, DeskStore, Page, ReportRow, Search


class HostDesk:
    def __init__(self, store: DeskStore, people: People, lobby: Lobby, games: Mapping[str, Game]) -> None:
        self._store, self._people, self._lobby, self._games = store, people, lobby, games

    async def search(self, asked: DeskSearch) -> Desk:
        key = name_key(asked.name)
        games = [game.id for game in self._games.values() if key in game.id or key in name_key(game.name)]
        search = Search(asked.name.strip(), key, plain_code(asked.name), games)
        tables = await self._store.tables(search, Page(asked.tables_page, asked.size))
        reports = await self._store.reports(search, Page(asked.reports_page, asked.size))
        people = await self._store.people(search, asked.sanctioned, Page(asked.people_page, asked.size))
        return Desk(
            entry=await self._people.entry(),
            tables=list(map(listing, tables.shown)),
            reports=list(map(_report, reports.shown)),
            people=list(map(_patron, people.shown)),
            totals=DeskTotals(tables=tables.total, reports=reports.total, people=people.total),
        )

    async def rule(self, person: str, ruling: Ruling) -> None:
        """A ruling holds for a member's bot accounts too.

        On an account that was deleted with a report open, it holds for those since made on the same devices: or else
        one could slip a ruling by being quicker than the host.
        """
        if (account := await self._store.account(person)) is None:
            raise NotFound("unknown_person", f"there is no person {brief(person)}")
        if ruling.banned and account.person.host:
            raise Forbidden("is_host", "a host cannot be banned")
        successors = await self._store.successors(person) if account.deleted else []
        makers = [account.person, *(each for each in successors if not each.host)]
        ruled = makers + [program for maker in makers for program in await self._people.bots_of(maker)]
        if flags := ruling.model_dump(exclude_none=True):
            await self._store.rule([each.id for each in ruled], **flags)
        for each in ruled if ruling.banned else ():
            await self._people.sessions.review(each.id)
            await self._lobby.show_out(each)

    async def dismiss_reports(self, about: str) -> None:
        await self._store.dismiss_reports(about)


def _patron(account: Account) -> Patron:
    person = account.person
    return Patron(**person_info(person), muted=person.muted, banned=person.banned, deleted=account.deleted)


def _report(row: ReportRow) -> Report:
    return Report(by=row.by, about=_patron(row.about), reason=row.reason, said=row.said, created_at=row.created_at)
