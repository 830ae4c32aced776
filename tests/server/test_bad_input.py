"""Whatever is sent, the answer is a clear refusal and nothing changes."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from tests.support.server import Guest, receive

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def ayse(salon):
    return Guest(salon)


@pytest.fixture(scope="module")
def table(ayse):
    path = ayse.open("koz_maca")
    before = ayse.look(path)
    yield path
    assert ayse.look(path) == before


@pytest.mark.parametrize(
    ("setup", "code", "cause"),
    [
        ({"game": "poker"}, "unknown_game", "'poker'"),
        ({"game": "pisti", "seats": 9}, "bad_option", "not 9"),
        ({"game": "pisti", "options": {"hedef": 51}}, "bad_option", "'hedef'"),
        ({"game": "pisti", "options": {"target": "51"}}, "bad_option", "target"),
        ({"game": "pisti", "clock": 2}, "malformed", "clock"),
        ({"game": "pisti", "bots": "pro"}, "malformed", "bots"),
        ({"game": "pisti", "seat": 2}, "malformed", "seat"),
        ({"seats": 2}, "malformed", "game"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(ayse, setup, code, cause):
    response = ayse.call("POST", "/api/tables", **setup)
    assert (response.status_code, response.json()["error"]) == (422, code)
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        (["play AS"], (422, "not_now")),
        (["bid 14"], (422, "malformed")),
        (["bid 3", "bid 3"], (422, "bad_batch")),
        (["deal AS"], (422, "malformed")),
        ([], (422, "malformed")),
        ("bid 3", (422, "malformed")),
        (["x" * 1000], (422, "malformed")),
        (["x" * 20_000], (413, "too_large")),
    ],
)
def test_a_bad_move_is_refused_alike_by_post_and_by_socket(ayse, table, moves, refusal):
    ticket = ayse.look(table)["ticket"]
    assert ayse.refusal("POST", f"{table}/moves", ticket=ticket, moves=moves) == refusal
    with ayse.socket(table) as socket:
        receive(socket)
        socket.send(json.dumps({"ticket": ticket, "moves": moves}))
        assert receive(socket)["error"] == refusal[1]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 9000, b"9" * 9000, b'{"\\ud800": "\\ud800"}']
)
def test_a_body_that_is_no_request_is_refused(ayse, table, body):
    response = ayse.http.post(f"{table}/moves", content=body, headers=JSON)
    assert (response.status_code in (400, 422), set(response.json())) == (True, {"error", "message"})
    with ayse.socket(table) as socket:
        receive(socket)
        socket.send(body)
        assert receive(socket)["error"] == "malformed"


texts = st.text(st.characters(), max_size=8)
values = st.recursive(
    st.none() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner) | st.dictionaries(texts, inner),
    max_leaves=4,
)


@given(
    game=st.just("pisti") | values, seats=st.none() | values, options=st.dictionaries(st.just("target") | texts, values)
)
def test_no_json_makes_the_server_fail(ayse, game, seats, options):
    body = json.dumps({"game": game, "seats": seats, "options": options})
    assert ayse.http.post("/api/tables", content=body, headers=JSON).status_code in (200, 422)


def test_a_body_of_undeclared_length_meets_the_limit_too(ayse):
    assert ayse.http.post("/api/guests", content=iter([b" " * 9000] * 3), headers=JSON).status_code == 413


def test_a_huge_frame_closes_only_its_own_socket(ayse, table):
    with ayse.socket(table) as socket:
        receive(socket)
        with pytest.raises(ConnectionClosedError):  # noqa: PT012 (either call may be the one that notices)
            socket.send("x" * 300_000)
            receive(socket)


@pytest.mark.parametrize("code", ["abcdefgh", "x", "ş" * 8])
def test_an_unknown_table_is_not_found(ayse, code):
    assert ayse.refusal("GET", f"/api/tables/{code}") == (404, "unknown_table")
    assert ayse.refusal("GET", f"/api/tables/{code}/record") == (404, "unknown_table")
    with ayse.socket(f"/api/tables/{code}") as socket:
        assert receive(socket)["error"] == "unknown_table"


def test_an_unknown_path_or_method_is_answered_in_the_same_shape(ayse):
    assert ayse.refusal("GET", "/api/nothing") == (404, "not_found")
    assert ayse.refusal("GET", "/assets/%2e%2e/%2e%2e/app.py") == (404, "not_found")
    assert ayse.refusal("DELETE", "/api/games") == (405, "method_not_allowed")


@pytest.mark.parametrize("path", ["/api", "/assets"])
def test_a_socket_to_a_path_that_has_none_is_refused(ayse, path):
    with pytest.raises(InvalidStatus, match="403"), ayse.socket(path):
        pass


def test_a_stranger_may_watch_but_not_act_and_a_wrong_token_is_an_error(salon, table):
    stranger = Guest(salon, None)
    assert stranger.look(table)["seat"] is None
    assert stranger.refusal("POST", "/api/tables", game="pisti") == (401, "no_token")
    stranger.http.headers["Authorization"] = "Bearer wrong"
    assert stranger.refusal("GET", table) == (401, "bad_token")


def test_a_browser_gets_a_guarded_cookie_which_other_sites_cannot_use(salon, table):
    browser = Guest(salon, None)
    cookie = browser.call("POST", "/api/guests", nickname="Tarayıcı").headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=lax", "max-age=31536000"))
    assert "secure" not in cookie.split("; ")
    browser.http.headers["Origin"] = salon.url
    browser.ok("POST", "/api/tables", game="pisti")
    browser.http.headers["Origin"] = "http://127.0.0.1:1"
    assert browser.refusal("POST", "/api/tables", game="pisti") == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"), browser.socket(table, origin="http://elsewhere.example"):
        pass


@pytest.mark.parametrize(
    ("host", "status"), [("localhost:1", 200), ("[::1]:1", 200), ("rebound.example", 403), ("", 403)]
)
def test_the_host_header_must_be_localhost_or_an_address(ayse, host, status):
    assert ayse.http.get("/healthz", headers={"Host": host}).status_code == status


def test_a_person_who_is_turned_away_at_the_door_reads_why_as_plain_text_in_both_languages(ayse):
    answer = ayse.http.get("/", headers={"Host": "elsewhere.example", "Accept": "text/html"})
    assert (answer.status_code, answer.headers["content-type"]) == (403, "text/plain; charset=utf-8")
    assert ("bu adresten açılmıyor" in answer.text, "does not answer to 'elsewhere.example'" in answer.text) == (
        True,
        True,
    )
