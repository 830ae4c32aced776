"""A person's own socket and the calls about meeting, on a real server."""

import json

import pytest
from sqlalchemy import create_engine, func, select

from kahvehane.store.folder import DATABASE
from kahvehane.store.social import PERSONAL
from tests.support.push_service import push_service
from tests.support.server import Guest, Server, eventually, last_words, receive


@pytest.fixture(scope="module")
def service():
    with push_service() as service:
        yield service


@pytest.fixture(scope="module")
def salon(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("social"), "--push-service", service.origin) as server:
        yield server


def hears(socket, kind, holds):
    while (news := receive(socket))["type"] != kind or not holds(news):
        pass
    return news


def subscribed(guest, service):
    browser = service.subscribe(guest.ok("GET", "/api/me/availability")["push_key"])
    guest.ok("PUT", "/api/me/push", **browser.subscription, language="en")
    return browser


def test_the_socket_tells_who_is_here_and_of_an_invitation_which_a_block_withdraws(salon):
    ayse, can = Guest(salon), Guest(salon, "Can")
    with can.socket("/api/me") as socket:
        socket.send(json.dumps({"people": True}))
        hears(socket, "people", lambda news: {"id": ayse.id, "nickname": ayse.name, "here": True} in news["here"])
        ayse.ok("POST", f"{ayse.open('tavla', start=False)}/invitations", person=can.id)
        assert hears(socket, "tables", lambda news: news["invitations"])["invitations"][0]["inviter"] == ayse.name
        can.ok("PUT", f"/api/me/blocks/{ayse.id}", wanted=True)
        assert hears(socket, "tables", bool)["invitations"] == []
        assert ayse.id not in str(hears(socket, "people", bool))
        can.ok("DELETE", "/api/sessions")
        assert last_words(socket) == ("signed_out", 4401)


@pytest.mark.parametrize("message", ["", "[]", '{"table": 5}', '{"person": "x"}'])
def test_a_malformed_message_closes_the_socket_and_says_so(salon, message):
    with Guest(salon).socket("/api/me") as socket:
        socket.send(message)
        assert last_words(socket) == ("malformed", 4422)


def test_a_subscription_is_checked_and_then_gets_an_invitation_and_a_turn(salon, service):
    ayse, can = Guest(salon), Guest(salon, "Can")
    browser = subscribed(can, service)
    endpoint, keys = browser.subscription.values()
    elsewhere = can.refusal("PUT", "/api/me/push", endpoint=f"{salon.url}/healthz", keys=keys)
    assert elsewhere == (422, "unknown_push_service")
    off_the_curve = keys | {"p256dh": "B" + "A" * 86}
    assert can.refusal("PUT", "/api/me/push", endpoint=endpoint, keys=off_the_curve) == (422, "malformed")

    table = ayse.open("tavla", start=False)
    ayse.ok("POST", f"{table}/invitations", person=can.id)
    can.ok("POST", f"{table}/seats", seat=1)
    ayse.ok("POST", f"{table}/start")
    while (seen := ayse.look(table))["ticket"]:
        ayse.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=seen["view"]["legal"][:1])
    eventually(lambda: len(browser.messages) == 2)
    assert sorted((each["type"], each["language"]) for each in browser.messages) == [
        ("invitation", "en"),
        ("turn", "en"),
    ]


def test_rules_are_saved_by_name_and_game_and_bad_ones_are_refused(salon):
    ayse, setups = Guest(salon), [{"game": "tavla", "options": {"target": points}} for points in (3, 7)]
    for setup in (*setups, {"game": "pisti"}):
        saved = ayse.ok("PUT", "/api/me/rules", name=" Bizim  usul/<b> ", setup=setup)
    assert [each["name"] for each in saved] == ["Bizim usul/<b>"] * 2
    assert setups[1] in [each["setup"] for each in saved]
    assert ayse.refusal("PUT", "/api/me/rules", name=" ", setup=setup) == (422, "bad_name")
    assert ayse.refusal("PUT", "/api/me/rules", name="a", setup=setup | {"seats": 9}) == (422, "bad_option")
    left = ayse.http.delete("/api/me/rules", params={"game": "tavla", "name": "Bizim usul/<b>"}).json()
    assert [each["setup"] for each in left] == [{"game": "pisti"}]
    assert Guest(salon).ok("GET", "/api/me/rules") == []
    answers = [ayse.call("PUT", "/api/me/rules", name=str(number), setup=setup) for number in range(50)]
    assert [answer.status_code for answer in answers[-2:]] == [200, 409]


def test_all_that_is_kept_of_a_person_is_in_their_export_and_goes_with_them(salon, service):
    ayse, can = Guest(salon), Guest(salon, "Can")
    for inviter, guest in ((ayse, can), (can, ayse)):
        inviter.ok("POST", f"{inviter.open('tavla', start=False)}/invitations", person=guest.id)
    can.ok("DELETE", f"{can.open('tavla', ayse, start=False)}/seats/1")
    ayse.ok("PUT", "/api/me/hidden", wanted=True)
    ayse.ok("PUT", "/api/me/rules", name="Bizim usul", setup={"game": "pisti"})
    browser = subscribed(ayse, service)
    export = ayse.ok("GET", "/api/me/export")
    assert export["hidden"]
    assert [len(export[part]) for part in ("table_invitations", "lost_chairs", "notifications", "saved_rules")] == [
        2,
        1,
        1,
        1,
    ]
    assert browser.subscription["keys"]["auth"] not in str(export)

    def kept():
        file = salon.folder / "data" / DATABASE
        with (engine := create_engine(f"sqlite:///{file}")).connect() as connection:
            counts = [connection.scalar(select(func.count()).where(each.c.person == ayse.id)) for each in PERSONAL]
        engine.dispose()
        return counts

    assert kept() == [1] * len(PERSONAL)
    ayse.ok("DELETE", "/api/me", password="")
    assert kept() == [0] * len(PERSONAL)
    assert can.ok("GET", "/api/me/export")["table_invitations"] == []
