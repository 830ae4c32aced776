"""Who is shown as here, and who can be invited."""

from contextlib import suppress
from dataclasses import replace

import pytest

from kahvehane.protocol.requests import Setup
from kahvehane.salon.lobby.invitations import LASTS_SECONDS
from kahvehane.salon.lobby.presence import GONE_SECONDS
from kahvehane.salon.lobby.roster import FRESH_SECONDS, MOST_NAMED, PARTNER_SECONDS, Contacts
from kahvehane.salon.refusals import Forbidden, Refusal
from kahvehane.store.expiry import DAY, GUEST_DAYS, ExpiryStore
from tests.support.databases import on_both
from tests.support.pages import page_of

pytestmark = pytest.mark.anyio


async def seen_by(bench, person):
    """How many are here, the ids of those who are named, and for each partner whether they are here."""
    bench.time += FRESH_SECONDS
    roster = bench.social.roster
    news = await roster.news_for(await roster.contacts_of(person.id) if person else Contacts())
    return news["count"], {each["id"] for each in news["here"]}, {each["id"]: each["here"] for each in news["partners"]}


async def invite(bench, table, inviter, guest):
    """The refusal's code, if there is one."""
    try:
        await bench.social.invitations.invite(table.sitting, inviter, guest.id)
    except Refusal as refusal:
        return refusal.code


async def new_table(bench, owner, game="pisti"):
    return await bench.lobby.open(owner, Setup(game=game))


@on_both
async def test_the_list_leaves_out_me_the_hidden_the_gone_the_deleted_and_a_block_either_way(bench):
    await bench.guest()
    bench.time += GONE_SECONDS
    me, shown, hider, deleted, blocker, blocked = [await bench.guest() for _ in range(6)]
    await bench.social.roster.hide(hider.id, True)
    await bench.erasure.erase(deleted)
    await bench.people.store.set_block(blocker.id, me.id, True)
    await bench.people.store.set_block(me.id, blocked.id, True)
    assert await seen_by(bench, me) == (1, {shown.id}, {})
    assert bench.presence.is_here(hider.id)
    await bench.social.roster.hide(hider.id, False)
    assert await seen_by(bench, me) == (2, {shown.id, hider.id}, {})


async def test_a_stranger_gets_names_only_where_anybody_may_come_in(bench):
    ali = await bench.guest()
    assert await seen_by(bench, None) == (1, {ali.id}, {})
    await bench.people.store.set_setting("entry", "invitation")
    assert await seen_by(bench, None) == (1, set(), {})


async def test_a_crowd_is_counted_and_only_some_are_named(bench):
    for _ in range(MOST_NAMED + 5):
        await bench.guest()
    count, named, _ = await seen_by(bench, None)
    assert (count, len(named)) == (MOST_NAMED + 5, MOST_NAMED)


@on_both
async def test_a_recent_partner_can_be_invited_though_away_or_hiding_and_a_stranger_cannot(bench):
    _, (ali, veli, hider) = await bench.seat("pisti", 3)
    away = await bench.guest()
    bench.time += GONE_SECONDS
    stranger, table = await bench.guest(), await new_table(bench, ali)
    for person in (hider, stranger):
        bench.presence.seen(person.id)
        await bench.social.roster.hide(person.id, True)
    assert await seen_by(bench, ali) == (0, set(), {veli.id: False, hider.id: False})
    answers = [await invite(bench, table, ali, guest) for guest in (veli, hider, away, stranger)]
    assert answers == [None, None, "not_invitable", "not_invitable"]
    async with page_of(bench, veli) as page:
        assert [each["table"]["code"] for each in await page.shows("invitations")] == [table.sitting.table.code]
    bench.time += LASTS_SECONDS + 1
    assert await bench.social.invitations.pending(veli.id) == []
    bench.time += PARTNER_SECONDS
    assert await invite(bench, table, ali, veli) == "not_invitable"


@pytest.mark.parametrize("blocker", range(2))
@pytest.mark.parametrize("seat", range(2))
async def test_a_block_between_the_guest_and_anyone_at_the_table_stops_an_invitation(bench, seat, blocker):
    table, people = await bench.seat("pisti", 2, start=False)
    ids = [(guest := await bench.guest()).id, people[seat].id]
    await bench.people.store.set_block(ids[blocker], ids[1 - blocker], True)
    assert await invite(bench, table, people[0], guest) == "not_invitable"


@pytest.mark.parametrize("ending", ["filled", "started", "inviter left", "accepted", "blocked"])
async def test_an_invitation_goes_when_it_can_no_longer_be_taken_up(bench, ending):
    ali, veli = await bench.guest(), await bench.guest()
    table = await new_table(bench, ali, "tavla")
    async with page_of(bench, veli) as page:
        await invite(bench, table, ali, veli)
        await page.shows("invitations")
        match ending:
            case "filled":
                await bench.lobby.sit(table, await bench.guest(), None)
            case "started":
                await bench.lobby.start(table, ali)
            case "inviter left":
                await bench.lobby.leave(table, ali)
            case "accepted":
                await bench.social.invitations.answer(table.sitting, veli, True)
            case "blocked":
                await bench.people.store.set_block(veli.id, ali.id, True)
                bench.social.note_block(veli.id, ali.id)
        await page.shows_no("invitations")


@pytest.mark.parametrize("lapse", ["inviter left", "a day went by"])
async def test_an_invitation_that_has_lapsed_can_be_made_again(bench, lapse):
    table, (ali, veli) = await bench.seat("pisti", 2, start=False)
    await invite(bench, table, ali, guest := await bench.guest())
    if lapse == "inviter left":
        await bench.lobby.leave(table, ali)
    else:
        bench.date_shift += LASTS_SECONDS + 1
    await invite(bench, table, veli, guest)
    assert [row.inviter for row in await bench.social.invitations.pending(guest.id)] == [veli.id]


async def test_a_no_is_told_once_and_holds_and_nobody_can_be_pestered(bench):
    ali, veli = await bench.guest(), await bench.guest()
    table = await new_table(bench, ali)
    async with page_of(bench, ali) as page:
        assert [await invite(bench, table, ali, veli) for _ in range(5)] == [None] * 5
        for _ in range(2):
            await bench.social.invitations.answer(table.sitting, veli, False)
        assert (await page.hears("declined"))["nickname"] == veli.nickname
        assert await invite(bench, table, ali, veli) == "declined"
        assert sum(news["type"] == "declined" for news in page.heard) == 1
    assert [await invite(bench, await new_table(bench, ali), ali, veli) for _ in range(3)] == [None, None, "too_many"]


async def test_only_someone_seated_and_not_muted_invites_and_only_to_a_free_chair(bench):
    table, (ali, veli) = await bench.seat("tavla", 2, start=False)
    guest = await bench.guest()
    assert await invite(bench, table, guest, veli) == "not_seated"
    assert await invite(bench, table, replace(ali, muted=True), guest) == "muted"
    assert await invite(bench, table, ali, guest) == "table_full"
    await bench.lobby.start(table, ali)
    assert await invite(bench, table, ali, guest) == "already_started"


@pytest.mark.parametrize("public", [False, True])
async def test_my_block_keeps_someone_from_a_public_table_that_i_sit_at_though_it_is_not_mine(bench, public):
    table, (_, me) = await bench.seat("pisti", 2, start=False, public=public)
    await bench.people.store.set_block(me.id, (pest := await bench.guest()).id, True)
    with suppress(Forbidden):
        await bench.lobby.sit(table, pest, None)
    assert (pest.id in table.sitting.people) == (not public)


async def test_an_old_invitation_keeps_neither_its_table_nor_a_passer_by_from_expiring(bench):
    ali, veli = await bench.guest(), await bench.guest()
    await invite(bench, table := await new_table(bench, ali), ali, veli)
    await bench.social.roster.hide(veli.id, True)
    for date in (0, (GUEST_DAYS + 1) * DAY):
        await ExpiryStore(bench.database).sweep(date)
    assert await bench.store.table(table.sitting.table.code) is None
    assert await bench.people.store.by_id(veli.id) is None
