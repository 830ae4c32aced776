"""Inviting someone to a table that has not begun."""

from kahvehane.protocol.social import DeclineNews, TableInvitation
from kahvehane.salon.context import Context
from kahvehane.salon.lobby.notifications import Notifications
from kahvehane.salon.lobby.presence import Presence
from kahvehane.salon.lobby.roster import Roster
from kahvehane.salon.rate_limits import RateLimiter
from kahvehane.salon.refusals import Conflict, Forbidden, already_started, muted, table_full
from kahvehane.salon.table.descriptions import listing
from kahvehane.salon.table.sitting import Sitting
from kahvehane.store.rows import Person
from kahvehane.store.social import InvitationRow, SocialStore

LASTS_SECONDS = 24 * 3600
MOST_SHOWN = 5


class Invitations:
    def __init__(
        self, context: Context, store: SocialStore, presence: Presence, roster: Roster, notifications: Notifications
    ) -> None:
        self._context, self._store, self._presence = context, store, presence
        self._roster, self._notifications = roster, notifications
        self._from_one = RateLimiter(30, 600, "invitations")
        self._to_one = RateLimiter(3, 600, "invitations to one person")

    async def invite(self, sitting: Sitting, inviter: Person, guest: str) -> None:
        """Invite someone who is here and not hiding, or a recent partner. An open invitation is not repeated."""
        sitting.seat_of(inviter)
        if inviter.muted:
            raise muted()
        if guest in sitting.people:
            return
        if sitting.started or sitting.over:
            raise already_started()
        if all(sitting.row.chairs):
            raise table_full()
        await self._check_invitable(sitting, inviter, guest)
        if await self._store.has_declined(sitting.row.id, guest):
            raise Conflict("declined", "they have said no to this table")
        if any(if_still_open(row, sitting, guest) for row in await self.pending(guest)):
            return
        self._from_one.check(inviter.id, now := self._context.now())
        self._to_one.admit((inviter.id, guest), now)
        self._from_one.charge(inviter.id, now)
        await self._store.invite(sitting.row.id, guest, inviter.id, self._context.date())
        self._presence.nudge(guest)
        self._notifications.of_invitation(sitting, inviter, guest)

    async def answer(self, sitting: Sitting, guest: Person, accepted: bool) -> None:
        """A yes only puts the invitation away: the guest still chooses a chair. The inviter is told of a no."""
        for row in await self.pending(guest.id):
            if row.match_id == sitting.row.id:
                await self._store.answer(row.match_id, guest.id, accepted)
                self._presence.nudge(guest.id)
                if not accepted:
                    news = DeclineNews(type="declined", code=row.table_code, nickname=guest.nickname)
                    self._presence.tell(row.inviter, news)

    async def pending(self, guest: str) -> list[InvitationRow]:
        return await self._store.invitations(guest, self._context.date() - LASTS_SECONDS, MOST_SHOWN)

    async def _check_invitable(self, sitting: Sitting, inviter: Person, guest: str) -> None:
        """One refusal for every cause, so that it gives away neither a block nor who is hiding."""
        known = await self._roster.is_shown(guest) or guest in (await self._roster.contacts_of(inviter.id)).partners
        shut_out = (reserved := sitting.row.policy.reserved) and guest not in reserved
        if not known or shut_out or await self._store.blocked_either_way(guest) & sitting.people.keys():
            raise Forbidden("not_invitable", "only someone who is here, or a recent partner, can be invited")


def if_still_open(row: InvitationRow, sitting: Sitting, guest: str) -> TableInvitation | None:
    """An invitation, while its chair can still be taken and the inviter is waiting there."""
    waiting = sitting.row.id == row.match_id and not (sitting.started or sitting.over or all(sitting.row.chairs))
    if not waiting or guest in sitting.people or row.inviter not in sitting.people:
        return None
    return TableInvitation(table=listing(sitting.row), inviter=sitting.chair(sitting.people[row.inviter]).name or "")
