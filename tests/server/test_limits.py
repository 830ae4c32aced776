"""A real salon behind a trusted proxy, which these tests play by naming an address in X-Forwarded-For."""

import itertools
import json
import re
import time
from contextlib import ExitStack

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosedError

from kahvehane.server.assembly import MAX_WATCHERS
from tests.support.server import Guest, Server, eventually, play_on, receive

PASSWORD = "demli bir çay"
ADDRESSES = (f"198.51.100.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("proxied"), "--trusted-proxy", "127.0.0.0/8", "--metrics", "0") as server:
        yield server
    assert "WARNING" not in server.output


@pytest.fixture
def address():
    return next(ADDRESSES)


def until_refused(call, at_most):
    """How many calls were let through before a lasting 429, which must say when to come back."""
    for count in range(at_most):
        if (response := call(count)).status_code == 429:
            assert response.json()["error"] == "too_many"
            assert f"try again in {response.headers['Retry-After']} s" in response.json()["message"]
            if (wait := int(response.headers["Retry-After"])) > 2:
                return count
            time.sleep(wait)  # Or the next call would be let through while the test is still looking.
    pytest.fail(f"{at_most} calls were let through")


def sign_in(guest, nickname, password):
    return guest.call("POST", "/api/sessions", nickname=nickname, password=password)


def measures(server):
    port = re.search(r"Metrics are at /metrics on 127\.0\.0\.1, port (\d+)", server.output)[1]
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, verify=False).text
    samples = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}


def test_an_address_has_five_hundred_guests_whatever_it_claims_to_be_and_others_are_unharmed(proxied):
    stranger = Guest(proxied, None)

    def arrive(number):
        forwarded = {"X-Forwarded-For": f"10.0.0.{number % 250}, 2001:db8:0:1::{number:x}"}
        return stranger.http.post("/api/guests", json={"nickname": ""}, headers=forwarded)

    assert until_refused(arrive, 540) >= 500
    Guest(proxied, address="2001:db8:0:2::1")
    Guest(proxied)


def test_one_who_opens_too_many_tables_is_stopped_before_their_cafe_is(proxied, address):
    greedy = Guest(proxied, address=address)
    assert until_refused(lambda _: greedy.call("POST", "/api/tables", game="pisti"), 120) >= 100
    assert greedy.refusal("POST", "/api/lobby/quick", game="pisti") == (429, "too_many")
    assert greedy.refusal("POST", "/api/tables%0A", game="pisti") == (422, "malformed")
    Guest(proxied, address=address).open("pisti")


def test_a_program_on_this_machine_has_more_tables_than_a_stranger(proxied):
    program = Guest(proxied)
    for _ in range(130):
        program.open("pisti", start=False)
    assert program.look(program.open("koz_maca"))["ticket"]


def test_table_codes_cannot_be_walked_by_http_or_by_socket(proxied, address):
    table, walker = Guest(proxied, address=address).open("pisti", start=False), Guest(proxied, None, address=address)
    for _ in range(50):
        with walker.socket("/api/tables/abcdefgh") as socket:
            assert receive(socket)["error"] == "unknown_table"
    assert until_refused(lambda _: walker.call("GET", "/api/tables/abcdefgh/record"), 70) >= 50
    assert walker.refusal("GET", table) == (429, "too_many")
    with walker.socket(table) as socket:
        assert receive(socket)["error"] == "too_many"
    assert Guest(proxied, address=address).look(table)["seat"] is None


@pytest.mark.parametrize("far", [True, False])
def test_a_socket_that_floods_is_told_and_closed_even_on_this_machine(proxied, address, far):
    ayse, can = (Guest(proxied, address=address if far else None) for _ in range(2))
    table, errors = can.open("koz_maca", ayse), []
    with ayse.socket(table) as socket, pytest.raises(ConnectionClosedError) as closed:  # noqa: PT012
        for _ in range(30):
            for _ in range(100):
                socket.send("junk")
            errors += [receive(socket).get("error") for _ in range(100)]
    assert closed.value.rcvd.code == 4429
    assert errors.count("malformed") >= (99 if far else 499)
    play_on(table, [can], moves=1)


def test_wrong_passwords_are_stopped_and_the_member_gets_in_from_elsewhere_or_with_a_known_browser(proxied, address):
    ayse, stranger = Guest(proxied, "Perihan", address=address), Guest(proxied, None, address=address)
    ayse.adopt(ayse.ok("PUT", "/api/me/password", password=PASSWORD))
    ayse.ok("DELETE", "/api/sessions")
    stranger.http.cookies.update({"kahvehane_device": ayse.device, "kahvehane_known": "0" * 64})
    assert until_refused(lambda _: sign_in(stranger, "PERİHAN", "tahmin"), 16) >= 10
    assert sign_in(stranger, "Perihan", PASSWORD).status_code == 429
    assert sign_in(ayse, "Perihan", PASSWORD).status_code == 200
    assert sign_in(Guest(proxied, None, address=next(ADDRESSES)), "Perihan", PASSWORD).status_code == 200


def test_a_stolen_token_does_not_let_the_password_be_guessed(proxied):
    ayse = Guest(proxied)
    ayse.adopt(ayse.ok("PUT", "/api/me/password", password=PASSWORD))
    assert until_refused(lambda _: ayse.call("DELETE", "/api/me", password="tahmin"), 16) >= 10
    assert ayse.refusal("PUT", "/api/me/password", password="yeni parola", current="x") == (429, "too_many")


def test_a_crowd_of_watchers_has_an_end_and_never_keeps_a_player_out(proxied):
    ayse, stranger = Guest(proxied), Guest(proxied, None)
    table = ayse.open("pisti", start=False)
    with ExitStack() as crowd:
        for _ in range(MAX_WATCHERS):
            assert "view" in receive(crowd.enter_context(stranger.socket(table)))
        assert measures(proxied)["kahvehane_sockets"] >= MAX_WATCHERS
        with stranger.socket(table) as late, ayse.socket(table) as own:
            assert (receive(late)["error"], receive(own)["seat"]) == ("too_many_watchers", 0)
    eventually(lambda: measures(proxied)["kahvehane_sockets"] == 0)
    with stranger.socket(table) as socket:
        assert "view" in receive(socket)


@pytest.mark.parametrize(("depth", "error"), [(16, "bad_option"), (17, "malformed")])
def test_a_message_may_be_nested_sixteen_deep_and_brackets_in_text_do_not_count(proxied, depth, error):
    nested = json.loads("[" * (depth - 2) + "]" * (depth - 2))
    options = {"target": nested, '"[[[' * 20: 1}
    assert Guest(proxied).refusal("POST", "/api/tables", game="pisti", options=options) == (422, error)


def test_a_script_is_the_same_packed_or_plain(proxied):
    http = Guest(proxied, None).http
    script = re.search(r'src="(/assets/[^"]+)"', http.get("/").text)[1]
    packed, plain = (http.get(script, headers={"Accept-Encoding": coding}) for coding in ("gzip", "identity"))
    assert (packed.text, packed.headers["Content-Type"]) == (plain.text, plain.headers["Content-Type"])
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2


def test_metrics_are_on_their_own_port_and_name_no_table(proxied):
    ayse, before = Guest(proxied), measures(proxied)
    ayse.look(table := ayse.open("pisti", start=False))
    assert ayse.refusal("GET", "/metrics") == (404, "not_found")
    after = measures(proxied)
    for name in ("kahvehane_request_seconds_count /api/tables/{code} 200", "kahvehane_refusals_total not_found"):
        assert after[name] == before.get(name, 0) + 1
    assert table[-8:] not in str(after)
    eventually(lambda: measures(proxied)["kahvehane_tables"])


def test_a_trusted_proxys_tls_makes_cookies_secure_and_nobody_elses_word_does(proxied, salon):
    for server, secure in ((proxied, True), (salon, False)):
        headers = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.1"}
        answer = Guest(server, None).http.post("/api/guests", json={"nickname": "Güvenli"}, headers=headers)
        assert ("; secure" in answer.headers["set-cookie"].lower()) == secure


def test_behind_a_proxy_that_was_not_named_the_limits_hold_and_the_host_is_told(salon):
    stranger = Guest(salon, None)

    def knock(number):
        return stranger.http.get("/api/tables/abcdefgh", headers={"X-Forwarded-For": f"203.0.113.{number}"})

    assert until_refused(knock, 120) >= 100
    assert salon.output.count("name it with --trusted-proxy") == 1
    assert stranger.refusal("GET", "/api/tables/abcdefgh") == (404, "unknown_table")
    assert "Metrics" not in salon.output
