"""Arbitrary input, at every call of the OpenAPI document and at the socket: no 500, no hang, no undocumented answer."""

import json
import os
from functools import partial

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from kahvehane import GAMES
from tests.server.test_people import make_host
from tests.support.server import Guest, Server, play_on, receive

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "6"))
"""For each call of the document."""
CHECKS = (not_a_server_error, status_code_conformance, response_schema_conformance)


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzzed"), "--trusted-proxy", "127.0.0.1", "--effort", "0.01") as server:
        yield server


@pytest.fixture(scope="module")
def document(fuzzed):
    config = schemathesis.Config.from_dict({"generation": {"mode": "all"}})
    return schemathesis.openapi.from_dict(Guest(fuzzed, None).ok("GET", "/openapi.json"), config=config)


@pytest.fixture(scope="module")
def host(fuzzed):
    return make_host(fuzzed)


@pytest.fixture(scope="module")
def finished(fuzzed):
    table = (ayse := Guest(fuzzed)).open("koz_maca", options={"deals": 1})
    play_on(table, [ayse])
    return table


def event_of(organiser, start):
    code = organiser.ok("POST", "/api/events", name="Kupa", setup={"game": "tavla"}, format="knockout")["code"]
    organiser.ok("POST", f"/api/events/{code}/entries", names=["Ali", "Veli", "Can", "Ece"])
    if start:
        organiser.ok("POST", f"/api/events/{code}/start")
    return code


def fuzz(server, operation, caller, tables):
    """Random names would all end at a 404, so most are replaced by real ones."""
    addresses = (f"10.0.{number // 256}.{number % 256}" for number in range(2**16))
    real = {"code": [table[-8:] for table in tables], "person": [Guest(server, "Can").id], "game": list(GAMES)}
    real |= {"entry": [1, 2], "pairing": [1, 2], "place": [0]}
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)
    statuses = set()

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(case=cases, rng=st.randoms(use_true_random=True))
    def holds(case, rng):
        for part in (case.path_parameters, case.body):
            for name in sorted(real.keys() & part.keys()) if isinstance(part, dict) else ():
                part[name] = rng.choice(real[name]) if rng.random() < 0.8 else part[name]
        headers = {"Authorization": f"Bearer {caller.token}", "X-Forwarded-For": next(addresses)}
        response = case.call(base_url=server.url, headers=headers, timeout=30)
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    holds()
    return statuses


def test_every_call_answers_as_the_document_says(fuzzed, document, host, finished):
    reached, operations = [], [found.ok() for found in document.get_all_operations()]
    for operation in operations:
        caller = host if operation.path.startswith(("/api/desk", "/api/events")) else Guest(fuzzed)
        opener = partial(event_of, host) if "/events/" in operation.path else partial(caller.open, "koz_maca")
        tables = [opener(start=start) for start in (False, True)] if "{code}" in operation.path else []
        reached += [operation] * (200 in fuzz(fuzzed, operation, caller, [*tables, finished]))
        host.ok("PUT", "/api/desk/door", entry="open")
    assert len(reached) > len(operations) / 2


texts = st.text(st.characters(), max_size=12)
words = st.sampled_from(["bid", "play", "trump", "AS", "-1", "99", "²", "|", "\0"]) | texts
moves = st.lists(st.lists(words, max_size=3).map(" ".join), max_size=2)


def test_whatever_a_socket_is_sent_it_answers_and_the_table_stays_as_it_was(fuzzed):
    ayse = Guest(fuzzed)
    before = ayse.look(table := ayse.open("koz_maca"))
    illegal = moves.filter(lambda batch: all(" ".join(move.split()) not in before["view"]["legal"] for move in batch))
    requests = st.fixed_dictionaries({"ticket": st.just(before["ticket"]) | st.none() | texts, "moves": illegal})
    with ayse.socket(table) as socket:
        receive(socket)

        @settings(max_examples=200)
        @given(message=st.text() | st.binary() | requests.map(json.dumps))
        def is_refused(message):
            socket.send(message)
            assert receive(socket)["error"] in ("malformed", "not_now", "stale_ticket", "bad_batch")

        is_refused()
    assert ayse.look(table) == before
