"""A table at one moment, and what each viewer may see of it.

A `Sitting` is never changed. A command makes new ones, and the table adopts them only once they are committed, so a
refusal or a failed commit has nothing to undo.
"""

from dataclasses import dataclass
from functools import cached_property
from reprlib import repr as brief
from typing import Any

from kahvehane.engine.match import Match
from kahvehane.protocol.answers import ChairInfo, Snapshot, TableInfo
from kahvehane.salon.refusals import Forbidden, NotFound
from kahvehane.store.rows import MatchRow, Person, TableRow

SPECTATORS = -1
"""Their place in `views` and `versions`, after the seats."""


@dataclass(frozen=True)
class Sitting:
    table: TableRow
    row: MatchRow
    match: Match
    """With manual chance. Before the start it is one with nothing dealt."""
    length: int
    """Of the match's log."""
    views: tuple[dict[str, Any], ...]

    @property
    def started(self) -> bool:
        return self.row.started_at is not None

    @cached_property
    def people(self) -> dict[str, int]:
        """The seat of each person at the table, by their id."""
        return {chair.person: seat for seat, chair in enumerate(self.row.chairs) if chair and chair.person}

    @property
    def owner_seat(self) -> int | None:
        """While the person who opened the table has no seat, the first who has one stands in."""
        return self.people.get(self.table.owner, min(self.people.values(), default=None))

    def seat_of(self, person: Person) -> int:
        if person.id not in self.people:
            raise Forbidden("not_seated", "you have no seat at this table")
        return self.people[person.id]

    def view_for_help(self, person: Person, name: str) -> dict[str, Any]:
        seat = self.seat_of(person)
        if name not in self.match.game.helps:
            raise NotFound("unknown_help", f"{self.match.game.id} has no help called {brief(name)}")
        if not self.row.help:
            raise Forbidden("no_help", "this table plays without help")
        return self.views[seat]

    def ticket(self, seat: int) -> str | None:
        """It counts this player's decisions alone, so others' moves neither spoil it nor show through it."""
        if acting_seat(self.match, seat) is None:
            return None
        return f"{self.row.id}-{seat}-{self.table.decisions[seat]}"

    @cached_property
    def info(self) -> TableInfo:
        return TableInfo(
            code=self.table.code,
            match=self.row.number,
            started=self.started,
            owner=self.owner_seat,
            bots=self.row.bots,
            pace=self.row.pace,
            help=self.row.help,
            chairs=[
                ChairInfo(name=chair.name, bot=chair.bot, wants_rematch=chair.wants_rematch) if chair else None
                for chair in self.row.chairs
            ],
        )

    def mark(self, person: Person | None) -> object:
        """A cheap value that changes whenever this viewer's snapshot does, and at no other time."""
        seat = self.people.get(person.id) if person else None
        if seat is None:
            return self.table.versions[SPECTATORS], self.info
        return self.table.versions[seat], self.info, seat, self.ticket(seat)

    def snapshot(self, person: Person | None) -> Snapshot:
        seat = self.people.get(person.id) if person else None
        acting = None if seat is None else acting_seat(self.match, seat)
        viewer = SPECTATORS if seat is None else seat
        return Snapshot(
            seat=seat,
            acting=acting,
            version=self.table.versions[viewer],
            ticket=None if seat is None else self.ticket(seat),
            over=self.match.over,
            view=self.views[viewer],
            staging=None if acting is None else self.match.staging(acting),
            sheet=self.match.sheet,
            table=self.info,
        )


def acting_seat(match: Match, player: int) -> int | None:
    """The seat in turn for which this seat's player moves, if there is one."""
    return next((seat for seat in match.turn if match.player_of(seat) == player), None)


def views_of(match: Match) -> tuple[dict[str, Any], ...]:
    """What each seat's player is shown, then what the spectators are."""
    return (*(_players_view(match, seat) for seat in range(match.seats)), match.view(None))


def _players_view(match: Match, player: int) -> dict[str, Any]:
    if (acting := acting_seat(match, player)) is not None:
        return match.view(acting)
    return match.view(player) | {"legal": [], "concessions": []}
