"""The parts by which people find and hear of each other, put together."""

from contextlib import suppress

from kahvehane.protocol.social import Availability, LostChair
from kahvehane.push import PushSender
from kahvehane.salon.accounts.people import People
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.invitations import Invitations
from kahvehane.salon.lobby.notifications import Notifications
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.lobby.roster import Roster
from kahvehane.salon.lobby.saved_rules import SavedSetups
from kahvehane.salon.table.sitting import Sitting
from kahvehane.store.failures import StoreUnavailable
from kahvehane.store.rows import MatchRow, Person
from kahvehane.store.social import SocialStore

MOST_FOLLOWED = 20
MOST_LOST = 3
LOST_SECONDS = 24 * 3600
REMATCH_SECONDS = 1800
"""How long after a match a page still hears of a wish for a rövanş."""


class Social:
    def __init__(
        self, context: Context, store: SocialStore, people: People, tables: Tables, presence: Presence, push: PushSender
    ) -> None:
        self._context, self._store = context, store
        self.tables, self.presence = tables, presence
        self.roster = Roster(context, store, people, presence)
        self.notifications = Notifications(context, store, tables, presence, push)
        self.invitations = Invitations(context, store, presence, self.roster, self.notifications)
        self.saved_rules = SavedSetups(store, tables.games)
        tables.observe(self._note_change)

    async def availability(self, person: Person) -> Availability:
        return Availability(
            hidden=await self._store.is_hidden(person.id), push_key=await self.notifications.public_key()
        )

    async def tables_to_follow(self, person: str) -> list[str]:
        return await self._store.tables_to_follow(person, self._context.date() - REMATCH_SECONDS, MOST_FOLLOWED)

    async def lost_chairs(self, person: str) -> list[LostChair]:
        return await self._store.lost_chairs(person, self._context.date() - LOST_SECONDS, MOST_LOST)

    def note_block(self, *between: str) -> None:
        """One has been made or lifted."""
        for person in between:
            self.presence.nudge(person)

    def _note_change(self, before: Sitting | None, after: Sitting) -> None:
        """A change that this node has committed. A plain move leaves the match's row as it was."""
        if before:
            self.notifications.note(before, after)
        if before is None or after.row is not before.row:
            for person in {*(before.people if before else ()), *after.people}:
                self.presence.nudge(person, after.table.code)
            was_out, is_out = _out(before.row) if before else set(), _out(after.row)
            for person in was_out - is_out:
                self.presence.nudge(person)
            if losers := is_out - was_out:
                self._context.tasks.attempt(self._note_lost(after.row.id, losers))

    async def _note_lost(self, match: str, losers: set[str]) -> None:
        with suppress(StoreUnavailable):  # The table's own page still tells them.
            await self._store.note_lost(match, losers, self._context.date())
        for person in losers:
            self.presence.nudge(person)


def _out(row: MatchRow) -> set[str]:
    return {chair.person for chair in row.everyone if chair.person and chair.exit not in (None, "left")}
