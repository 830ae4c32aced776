"""A table at one moment, and what each viewer may see of it.

A `Sitting` is never changed. A command makes new ones, and the table adopts them only once they are committed, so a
refusal or a failed commit has nothing to undo.
"""

from collections.abc import Callable
from dataclasses import replace
from reprlib import repr as brief
from typing import Any

from msgspec import Struct, structs

from kahvehane.engine.duplicate import BEFORE_ANY, Draw
from kahvehane.engine.fairness import commitment
from kahvehane.engine.match import Match
from kahvehane.protocol.answers import Snapshot, TableInfo
from kahvehane.salon.refusals import Forbidden, NotFound
from kahvehane.salon.table.descriptions import clocks_info, table_info
from kahvehane.salon.table.views import SPECTATORS, Views
from kahvehane.store.rows import Chair, Clocks, MatchRow, MoveRow, Penalty, Person, TableRow


class Sitting(Struct, frozen=True, eq=False):
    """A table's whole state after one commit: its stored rows, its match, and the views of it."""

    table: TableRow
    row: MatchRow
    match: Match
    """The match, with manual chance, and without its log, which is the store's.

    Before the start it has nothing dealt.
    """
    views: Views
    length: int = 0
    """The length of the match's log."""
    draw: Draw = BEFORE_ANY
    """Its latest chance move."""

    @property
    def clocks(self) -> Clocks:
        return self.table.clocks

    @property
    def started(self) -> bool:
        return self.row.started_at is not None

    @property
    def over(self) -> bool:
        """However it ended."""
        return self.row.finished_at is not None

    @property
    def people(self) -> dict[str, int]:
        """The seat of each person at the table, by their id."""
        return self.row.people

    @property
    def company(self) -> list[Chair]:
        """The chairs of the people who are still here."""
        return [chair for chair in self.row.chairs if chair and chair.person and not chair.gone]

    @property
    def owner_seat(self) -> int | None:
        """While the person who opened the table is not at it, the first who is stands in."""
        if self.row.policy.starts == "event":
            return None
        owner = min(self.company, key=lambda chair: chair.person != self.table.owner, default=None)
        return owner.seat if owner else None

    def is_bound(self, seat: int) -> bool:
        """Whether leaving would forfeit the match. Once one person has, the others may go free."""
        return self.row.counted and not self.over and not self.row.departed and not self.match.is_out(seat)

    def seat_of(self, person: Person) -> int:
        if (seat := self.row.people.get(person.id)) is None:
            raise Forbidden("not_seated", "you have no seat at this table")
        return seat

    def chair(self, seat: int) -> Chair:
        chair = self.row.chairs[seat]
        assert chair, "the caller knows that it is taken"
        return chair

    def with_table(self, **changes: Any) -> "Sitting":
        return structs.replace(self, table=structs.replace(self.table, **changes))

    def with_row(self, **changes: Any) -> "Sitting":
        return structs.replace(self, row=replace(self.row, **changes))

    def with_chair(self, seat: int, chair: Chair | None) -> "Sitting":
        return self.with_row(chairs=tuple(chair if at == seat else old for at, old in enumerate(self.row.chairs)))

    def with_views(self, views: Views, moves: int = 0, draw: Draw | None = None) -> "Sitting":
        """The sitting at the position that these are of, so many moves further on."""
        table = structs.replace(self.table, versions=views.versions_after(self.views, self.table.versions))
        return Sitting(table, self.row, views.match, views, self.length + moves, draw or self.draw)

    def view_for_help(self, person: Person, name: str) -> dict[str, Any]:
        seat = self.seat_of(person)
        if name not in self.match.game.helps:
            raise NotFound("unknown_help", f"{self.match.game.id} has no help called {brief(name)}")
        if not self.row.terms.help:
            raise Forbidden("no_help", "this table plays without help")
        return self.views[seat]

    def ticket(self, seat: int) -> str | None:
        """It counts this player's decisions alone, so others' moves neither spoil it nor show through it."""
        if seat not in self.views.acting or self.row.finished_at is not None:
            return None
        return f"{self.row.id}-{seat}-{self.table.decisions[seat]}"

    def concession_ticket(self, seat: int) -> str | None:
        """A seat's ticket for giving up, in turn or not.

        It names the deal too, which a rival's move may end while it is on its way.
        """
        if not self.match.concessions(seat) or self.over:
            return None
        return f"{self.row.id}-{seat}-{len(self.match.sheet.rows)}-{self.table.decisions[seat]}"

    @property
    def info(self) -> TableInfo:
        info = table_info(self.row)
        info["owner"], info["bound"] = self.owner_seat, list(filter(self.is_bound, range(self.match.seats)))
        if not self.started or (self.over and self.row.policy.goes_on):
            info["fairness"]["next"] = commitment(self.table.secret)
        info["clocks"] = clocks_info(self.row, self.clocks)
        info["drafting"] = [seat for seat, _ in self.table.drafts]
        return info

    def snapshot(self, person: Person | None) -> Snapshot:
        seat = self.people.get(person.id) if person else None
        ticket = None if seat is None else self.ticket(seat)
        acting = None if seat is None or ticket is None else self.views.acting[seat]
        viewer = SPECTATORS if seat is None else seat
        snapshot = Snapshot(
            seat=seat,
            acting=acting,
            version=self.table.versions[viewer],
            ticket=ticket,
            over=self.over,
            view=self.views[viewer],
            staging=None if acting is None else self.match.staging(acting),
            sheet=self.match.sheet,
            table=self.info,
        )
        if seat is not None and (for_conceding := self.concession_ticket(seat)):
            snapshot["concession_ticket"] = for_conceding
        return snapshot


class Change(Struct, frozen=True):
    """All that one commit holds."""

    frames: tuple[Sitting, ...]
    """Each state that viewers are shown, in order; so the end of a deal is seen before the next is dealt."""
    moves: tuple[MoveRow, ...] = ()
    penalties: tuple[Penalty, ...] = ()


Command = Callable[[Sitting], Sitting | Change | None]
"""Gives None, or the sitting that it was given, if there is nothing to do."""
