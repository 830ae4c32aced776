"""Web Push, against a stand-in for the push service."""

import asyncio

import pytest

from kahvehane.protocol.requests import Setup
from kahvehane.protocol.social import PushRequest
from kahvehane.push import PushSender
from kahvehane.salon.lobby.notifications import AGAIN_SECONDS, QUIET_SECONDS
from tests.salon.test_inbox import end_turn, in_turn
from tests.support.databases import on_both
from tests.support.pages import page_of
from tests.support.push_service import push_service

pytestmark = pytest.mark.anyio


@pytest.fixture
def subscribe(bench):
    """Gives a person a browser that takes notifications, and is signed in with its `token`."""

    async def subscribe(person):
        notifications = bench.social.notifications
        browser = service.subscribe(await notifications.public_key())
        browser.token = await bench.people.token_for(person)
        await notifications.subscribe(person, PushRequest(**browser.subscription), "kahve.test")
        return browser

    with push_service() as service:
        bench.push_services.append(service.origin)
        yield subscribe


async def after(bench, seconds):
    bench.time += seconds
    await bench.social.notifications.remind()
    await asyncio.gather(*bench.context.tasks)


async def invite_to_a_new_table(bench, inviter, guest):
    table = await bench.lobby.open(inviter, Setup(game="tavla"))
    await bench.social.invitations.invite(table.sitting, inviter, guest.id)
    await after(bench, 0)
    return table.sitting.table.code


@on_both
async def test_my_turn_at_an_unclocked_table_is_sent_once_and_to_me_alone(bench, subscribe):
    table, people = await bench.seat("tavla", 2)
    first, second = in_turn(table, people)
    browsers = await subscribe(first), await subscribe(second)
    await end_turn(table, first)
    await after(bench, QUIET_SECONDS - 1)
    assert browsers[1].messages == []
    for seconds in (1, 3600):
        await after(bench, seconds)
    code = table.sitting.table.code
    message = {"type": "turn", "code": code, "game": "Tavla", "names": [first.nickname], "language": "tr"}
    assert [browser.messages for browser in browsers] == [[], [message]]
    assert code not in str(browsers[1].headers)


@pytest.mark.parametrize(("people", "clock"), [(2, 60), (1, None)])
async def test_a_clocked_table_or_one_with_bots_alone_sends_nothing(bench, subscribe, people, clock):
    bench.held = True
    table, guests = await bench.seat("pisti", people, seats=2, clock=clock, pace="instant")
    browsers = [await subscribe(guest) for guest in guests]
    for guest in guests:
        await bench.wait(0)
        await end_turn(table, guest)
    await bench.wait(0)
    assert table.sitting.snapshot(in_turn(table, guests)[0])["ticket"]
    await after(bench, QUIET_SECONDS)
    assert not any(browser.messages for browser in browsers)


@pytest.mark.parametrize("moves", [False, True])
async def test_someone_who_is_looking_is_told_only_if_they_put_the_phone_away_without_moving(bench, subscribe, moves):
    table, people = await bench.seat("tavla", 2)
    browser = await subscribe(first := in_turn(table, people)[0])
    async with page_of(bench, first) as page:
        for seconds in (QUIET_SECONDS, AGAIN_SECONDS):
            await after(bench, seconds)
        assert browser.messages == []
        if moves:
            await end_turn(table, first)
        page.turn_to(visible=False)
        for _ in range(2):
            await after(bench, AGAIN_SECONDS)
    assert len(browser.messages) == (0 if moves else 1)


async def test_an_invitation_is_sent_until_i_sign_out_of_that_browser(bench, subscribe):
    ali, veli = await bench.guest(), await bench.guest()
    browser = await subscribe(veli)
    code = await invite_to_a_new_table(bench, ali, veli)
    await bench.people.sign_out(browser.token)
    await invite_to_a_new_table(bench, ali, veli)
    assert [(each["type"], each["code"], each["names"]) for each in browser.messages] == [
        ("invitation", code, [ali.nickname])
    ]


@pytest.mark.parametrize(("status", "sent"), [(410, 1), (404, 1), (500, 2), (307, 2)])
async def test_only_an_ended_subscription_is_dropped_and_no_redirect_is_followed(bench, subscribe, status, sent):
    ali, veli = await bench.guest(), await bench.guest()
    browser = await subscribe(veli)
    browser.status = status
    for _ in range(2):
        await invite_to_a_new_table(bench, ali, veli)
    assert len(browser.messages) == sent


async def test_a_service_that_the_host_has_since_struck_off_is_not_called(bench, subscribe):
    ali, veli = await bench.guest(), await bench.guest()
    browser = await subscribe(veli)
    bench.push_services.clear()
    await invite_to_a_new_table(bench, ali, veli)
    assert browser.messages == []


def test_by_default_only_the_browsers_own_services_are_reached():
    """`reaches` only reads the address."""
    known = ["fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com", "db5.notify.windows.com"]
    reaches = PushSender().reaches
    for host in known:
        assert reaches(f"https://{host}/send/a:b_c-d?token=e%2f")
        plain, port, longer = f"http://{host}/a", f"https://{host}:8443/a", f"https://{host}.example.test/a"
        hidden = [f"https://example.test{mark}{host}/a" for mark in ("/", "#.", "?.", "\\.", "@", "/.")]
        assert not any(map(reaches, [plain, port, longer, f"https://{host}@example.test/a", *hidden, host, ""]))
