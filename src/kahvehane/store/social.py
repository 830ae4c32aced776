"""Who hides, who has played with whom, invitations, lost chairs, browsers to notify, and saved rules."""

from collections.abc import Collection
from typing import Any, NamedTuple, cast

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Executable,
    Integer,
    bindparam,
    exists,
    func,
    or_,
    select,
    union,
)

from kahvehane.protocol.social import LostChair
from kahvehane.store.bulk import BulkStatement
from kahvehane.store.conditions import NOT_DELETED
from kahvehane.store.database import Database, among, put
from kahvehane.store.schema import (
    blocks,
    chairs,
    hiders,
    lost_chairs,
    matches,
    people,
    push_subscriptions,
    saved_rules,
    table_invitations,
)
from kahvehane.store.settings import setting_made_once

PERSONAL = (hiders, table_invitations, lost_chairs, push_subscriptions, saved_rules)
MATCHES_RECALLED = 50
MOST_BROWSERS = 10
MOST_EXPORTED = 10_000

_IN_GOOD_STANDING = NOT_DELETED & ~people.c.banned & people.c.maker.is_(None)
_SUBSCRIBED = BulkStatement(
    "SELECT DISTINCT browser.* FROM {given} JOIN push_subscriptions AS browser ON browser.person = given.person"
    " JOIN tokens ON tokens.person = browser.person AND tokens.device = browser.device"
    " JOIN people ON people.id = browser.person WHERE NOT people.banned",
    [push_subscriptions.c.person],
)

# These are built once, since every page that opens asks them, and after a restart all do so together.
_PERSON, _SINCE, _MOST = (
    bindparam("person", type_=people.c.id.type),
    bindparam("since", type_=Double),
    bindparam("most", type_=Integer),
)
BLOCKERS = select(blocks.c.person).where(blocks.c.blocked == _PERSON)
_BLOCKED_EITHER_WAY = union(
    select(blocks.c.blocked).where(blocks.c.person == _PERSON),
    BLOCKERS,
)
_PLAYED = (
    select(*matches.c["id", "started_at"])
    .join(chairs)
    .where(chairs.c.person == _PERSON, chairs.c.status != "unseated", matches.c.started_at >= _SINCE)
    .order_by(matches.c.started_at.desc())
    .limit(MATCHES_RECALLED)
    .subquery()
)
_PARTNERS = (
    select(*people.c["id", "nickname"])
    .select_from(_PLAYED.join(chairs, chairs.c.match_id == _PLAYED.c.id).join(people))
    .where(people.c.id != _PERSON, chairs.c.status != "unseated", _IN_GOOD_STANDING)
    .group_by(*people.c["id", "nickname"])
    .order_by(func.max(_PLAYED.c.started_at).desc(), people.c.id)
)
_OTHERS = chairs.alias()
_COMPANY = exists().where(_OTHERS.c.match_id == matches.c.id, _OTHERS.c.person != _PERSON, _OTHERS.c.exit.is_(None))
_TO_FOLLOW = (
    select(matches.c.table_code)
    .join(chairs)
    .where(chairs.c.person == _PERSON, chairs.c.exit.is_(None), ~chairs.c.gone)
    .where(
        (matches.c.finished_at.is_(None) & (matches.c.clock.is_not(None) | _COMPANY))
        | ((matches.c.finished_at >= _SINCE) & _COMPANY.where(_OTHERS.c.wants_rematch))
    )
    .order_by(matches.c.finished_at.is_not(None), matches.c.clock.is_(None), matches.c.started_at.desc().nulls_last())
    .limit(_MOST)
)
_LOST = (
    select(matches.c.table_code.label("code"), *matches.c["game", "seats", "options"])
    .add_columns(chairs.c.exit.label("reason"), lost_chairs.c.lost_at)
    .select_from(lost_chairs.join(matches).join(chairs))
    .where(lost_chairs.c.person == _PERSON, lost_chairs.c.lost_at >= _SINCE)
    .where(chairs.c.person == _PERSON, chairs.c.exit != "left")
    .order_by(lost_chairs.c.lost_at.desc())
    .limit(_MOST)
)
_INVITATIONS = (
    select(table_invitations.c.match_id, matches.c.table_code, table_invitations.c.inviter)
    .join(matches)
    .where(table_invitations.c.person == _PERSON, table_invitations.c.created_at >= _SINCE)
    .where(~table_invitations.c.declined, table_invitations.c.inviter.not_in(_BLOCKED_EITHER_WAY))
    .where(matches.c.started_at.is_(None), matches.c.finished_at.is_(None))
    .order_by(table_invitations.c.created_at.desc())
    .limit(_MOST)
)


class Browser(NamedTuple):
    """One that has asked for a person's notifications."""

    person: str
    device: str
    endpoint: str
    p256dh: str
    auth: str
    site: str
    language: str
    created_at: float


class InvitationRow(NamedTuple):
    match_id: str
    table_code: str
    inviter: str


def erasures(person: str) -> list[Executable]:
    """The deletions of all that this module keeps of a person."""
    sent = table_invitations.delete().where(table_invitations.c.inviter == person)
    return [sent, *(table.delete().where(table.c.person == person) for table in PERSONAL)]


class SocialStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def export(self, person: str) -> dict[str, Any]:
        invited, browsers = table_invitations.c, push_subscriptions.c
        invitations = select(*invited["inviter", "person", "created_at", "declined"])
        return {
            "hidden": await self.is_hidden(person),
            "table_invitations": await self._database.dicts(
                invitations.where(or_(invited.person == person, invited.inviter == person))
            ),
            "lost_chairs": await self.lost_chairs(person, 0, MOST_EXPORTED),
            # The keys stay out: with them, whoever is shown the file could read that browser's notifications.
            "notifications": await self._database.dicts(
                select(*browsers["endpoint", "language", "created_at"]).where(browsers.person == person)
            ),
            "saved_rules": [{"name": name, "setup": setup} for name, setup in await self.rules_of(person)],
        }

    async def set_hidden(self, person: str, hidden: bool) -> None:
        if hidden:
            await self._database.write(lambda connection: put(connection, hiders, {"person": person}))
        else:
            await self._database.execute(hiders.delete().where(hiders.c.person == person))

    async def is_hidden(self, person: str) -> bool:
        return bool(await self._database.rows(select(hiders).where(hiders.c.person == person)))

    async def unlisted(self) -> set[str]:
        """The people who hide, and bot accounts."""
        query = union(select(hiders.c.person), select(people.c.id).where(people.c.maker > ""))
        return {row[0] for row in await self._database.rows(query)}

    async def nicknames(self, few: Collection[str]) -> dict[str, str]:
        query = select(*people.c["id", "nickname"]).where(people.c.id.in_(few), _IN_GOOD_STANDING)
        return {row.id: row.nickname for row in await self._database.rows(query.order_by(people.c.name_key))}

    async def blocked_either_way(self, person: str) -> set[str]:
        """The people whom a person has blocked, and those who have blocked them."""
        return {row[0] for row in await self._database.rows(_BLOCKED_EITHER_WAY, person=person)}

    async def partners(self, person: str, since: float) -> dict[str, str]:
        """By id, the nicknames of those who sat at a person's latest matches, latest first."""
        return {row.id: row.nickname for row in await self._database.rows(_PARTNERS, person=person, since=since)}

    async def tables_to_follow(self, person: str, since: float, most: int) -> list[str]:
        """Where a clock runs for a person, or others wait for them: to begin, to move, or for a rövanş."""
        return [row.table_code for row in await self._database.rows(_TO_FOLLOW, person=person, since=since, most=most)]

    async def lost_chairs(self, person: str, since: float, most: int) -> list[LostChair]:
        """The chairs that a person has lost, latest first, but for any that the person has taken again."""
        return [
            cast(LostChair, row._asdict())
            for row in await self._database.rows(_LOST, person=person, since=since, most=most)
        ]

    async def note_lost(self, match: str, losers: Collection[str], now: float) -> None:
        def write(connection: Connection) -> None:
            for person in connection.scalars(
                select(people.c.id).where(among(people.c.id, losers), _IN_GOOD_STANDING)
            ).all():
                put(connection, lost_chairs, {"person": person, "match_id": match, "lost_at": now})

        await self._database.write(write)

    async def has_declined(self, match: str, person: str) -> bool:
        return bool(await self._database.scalar(select(table_invitations.c.declined).where(_invitation(match, person))))

    async def invite(self, match: str, person: str, inviter: str, now: float) -> None:
        row = {"match_id": match, "person": person, "inviter": inviter, "created_at": now, "declined": False}
        await self._database.write(lambda connection: put(connection, table_invitations, row))

    async def answer(self, match: str, person: str, accepted: bool) -> None:
        """A no is kept, so that they are not asked again."""
        answer = table_invitations.delete() if accepted else table_invitations.update().values(declined=True)
        await self._database.execute(answer.where(_invitation(match, person)))

    async def invitations(self, person: str, since: float, most: int) -> list[InvitationRow]:
        """The unanswered ones to matches that have not begun, latest first. A block voids one."""
        return [
            InvitationRow(*row)
            for row in await self._database.rows(_INVITATIONS, person=person, since=since, most=most)
        ]

    async def push_secret(self, fresh: str) -> str:
        """The salon's key for Web Push, which is `fresh` if it had none."""
        return await setting_made_once(self._database, "push_secret", fresh)

    async def subscribe(self, browser: Browser) -> None:
        """A browser serves one person at a time, and a person's oldest make way for the newest."""
        kept = push_subscriptions.c
        own = kept.person == browser.person
        newest = select(kept.device).where(own).order_by(kept.created_at.desc()).limit(MOST_BROWSERS)

        def write(connection: Connection) -> None:
            connection.execute(push_subscriptions.delete().where(kept.endpoint == browser.endpoint))
            put(connection, push_subscriptions, browser._asdict())
            connection.execute(push_subscriptions.delete().where(own, kept.device.not_in(newest)))

        await self._database.write(write)

    async def unsubscribe(self, person: str, device: str) -> None:
        kept = push_subscriptions.c
        await self._database.execute(push_subscriptions.delete().where(kept.person == person, kept.device == device))

    async def browsers_of(self, some: Collection[str]) -> list[Browser]:
        """The browsers in which these people are still signed in."""
        rows = await self._database.read(lambda connection: _SUBSCRIBED.run(connection, [[one] for one in some]).all())
        return [Browser(**row._asdict()) for row in rows]

    async def rules_of(self, person: str) -> list[tuple[str, dict[str, Any]]]:
        query = select(*saved_rules.c["name", "setup"]).where(saved_rules.c.person == person)
        return [(row.name, row.setup) for row in await self._database.rows(query.order_by(saved_rules.c.name))]

    async def save_rules(self, person: str, name: str, setup: dict[str, Any]) -> None:
        row = {"person": person, "game": setup["game"], "name": name, "setup": setup}
        await self._database.write(lambda connection: put(connection, saved_rules, row))

    async def forget_rules(self, person: str, game: str, name: str) -> None:
        named = saved_rules.c.person == person, saved_rules.c.game == game, saved_rules.c.name == name
        await self._database.execute(saved_rules.delete().where(*named))


def _invitation(match: str, person: str) -> ColumnElement[bool]:
    return (table_invitations.c.match_id == match) & (table_invitations.c.person == person)
