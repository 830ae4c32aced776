"""Events over HTTP, as the manual gives the calls."""

import pytest

from tests.server.test_fair_dealing import VALUE, verify
from tests.server.test_people import make_host
from tests.support.events import PISTI
from tests.support.server import Guest, eventually, last_words, play_on


@pytest.fixture(scope="module")
def organiser(salon):
    member = Guest(salon, "Nuri")
    member.adopt(member.ok("PUT", "/api/me/password", password="uzun bir parola"))
    return member


def open_event(organiser, format="knockout", setup=None, **choices):
    body = {"name": "Cumartesi", "setup": setup or {"game": "tavla"}, "format": format, **choices}
    return f"/api/events/{organiser.ok('POST', '/api/events', **body)['code']}"


def enter(guest, event):
    return guest.http.post(f"{event}/entries", json={}).raise_for_status().json()["id"]


@pytest.mark.parametrize(
    ("format", "rounds", "game", "size", "best"),
    [("knockout", 3, "esli_koz_maca", 2, 5), ("swiss", 3, "tavla", 1, 5), ("league", 5, "pis_yedili", 1, 1)],
)
def test_an_organiser_runs_an_event_at_real_tables(organiser, format, rounds, game, size, best):
    event = open_event(organiser, format, {"game": game, "seats": 2 * size}, online=False)
    organiser.ok("POST", f"{event}/entries", names=[f"Oyuncu {number}" for number in range(5 * size)])
    organiser.ok("POST", f"{event}/start")
    while True:
        assert organiser.refusal("POST", f"{event}/rounds") == (409, "results_missing")
        for pairing in organiser.look(event)["rounds"][-1]:
            if pairing["entries"][1:]:
                assert pairing["scores"] is None
                organiser.ok("PUT", f"{event}/pairings/{pairing['id']}/result", scores=pairing["entries"])
        if (seen := organiser.look(event))["over"]:
            break
        organiser.ok("POST", f"{event}/rounds")
    assert ([len(each["names"]) for each in seen["entries"]], seen["table"]) == ([size] * 5, None)
    first = seen["standings"][0]
    assert first["entry"] == best or (format, first["points"], seen["standings"][1]["entry"]) == ("swiss", 3, best)
    assert len(seen["rounds"]) == rounds
    assert organiser.refusal("POST", f"{event}/rounds") == (409, "event_over")


def test_an_online_event_goes_on_by_itself(salon, organiser):
    event, guests = open_event(organiser, setup=PISTI), [Guest(salon) for _ in range(4)]
    assert [enter(guest, event) for guest in (*guests, guests[0])] == [1, 2, 3, 4, 1]
    organiser.ok("POST", f"{event}/start")

    def play():
        tables = {guest: guest.look(event)["table"] for guest in guests}
        for table in set(tables.values()) - {None}:
            if len(players := [guest for guest in guests if tables[guest] == table]) == 2:
                play_on(f"/api/tables/{table}", players)
        return organiser.look(event)["over"]

    eventually(play)
    seen = Guest(salon, None).look(event)
    assert [row["place"] for row in seen["standings"]] == [1, 2, 3, 3]
    assert organiser.http.get(event, params={"known": seen["step"]}).status_code == 204
    assert organiser.ok("GET", f"/api/tables/{seen['rounds'][1][0]['matches'][0]['table']}/record")["game"] == "pisti"


def test_bad_input_gets_a_clear_error_and_changes_nothing(salon, organiser):
    event, guest = open_event(organiser, online=False), Guest(salon)
    good = {"name": "Kupa", "setup": {"game": "tavla"}, "format": "knockout"}
    assert guest.refusal("POST", "/api/events", **good) == (403, "members_organise")
    for change, error in (
        ({"name": " "}, "unfit_name"),
        ({"format": "ladder"}, "malformed"),
        ({"setup": {"game": "poker"}}, "unknown_game"),
        ({"rounds": 3}, "bad_option"),
        ({"best_of": 2}, "bad_option"),
        ({"format": "swiss", "rounds": 0}, "malformed"),
    ):
        assert organiser.refusal("POST", "/api/events", **good | change) == (422, error)
    assert organiser.refusal("POST", f"{event}/start") == (409, "too_few_entries")
    assert organiser.refusal("POST", f"{event}/rounds") == (409, "event_waiting")
    organiser.ok("POST", f"{event}/entries", names=["Ali", "Veli", "Işıl"])
    organiser.ok("POST", f"{event}/start")
    before = organiser.look(event)
    bye, played = (f"/pairings/{each['id']}/result" for each in before["rounds"][0])
    for caller, method, path, body, refusal in (
        (guest, "POST", "/entries", {"names": ["Can"]}, (403, "not_organiser")),
        (guest, "PUT", played, {"scores": [5, 3]}, (403, "not_organiser")),
        (guest, "DELETE", "/entries/1", {}, (403, "not_organiser")),
        (guest, "DELETE", "", {}, (403, "not_organiser")),
        (guest, "POST", "/entries", {"invitation": "x"}, (404, "unknown_invitation")),
        (organiser, "POST", "/entries", {"names": ["Can", "IŞIL"]}, (409, "name_entered")),
        (organiser, "POST", "/entries", {"names": ["Can\0"]}, (422, "unfit_name")),
        (organiser, "POST", "/start", {}, (409, "event_started")),
        (organiser, "PUT", played, {"scores": [5]}, (422, "bad_result")),
        (organiser, "PUT", played, {"scores": [5, "3"]}, (422, "malformed")),
        (organiser, "PUT", played, {"scores": [5, 5]}, (422, "drawn_knockout")),
        (organiser, "PUT", bye, {"scores": [5]}, (409, "is_bye")),
        (organiser, "PUT", "/pairings/99/result", {"scores": [5, 3]}, (404, "unknown_pairing")),
        (organiser, "GET", "x", {}, (404, "unknown_event")),
    ):
        assert caller.refusal(method, event + path, **body) == refusal
    assert organiser.ok("POST", event + played.replace("result", "preview"), scores=[5, 3])["places"]
    assert organiser.look(event) == before


def test_a_correction_is_logged_for_all_to_see(salon, organiser):
    event, stranger = open_event(organiser, online=False), Guest(salon, None)
    organiser.ok("POST", f"{event}/entries", names=["=1+1", "Veli"])
    organiser.ok("POST", f"{event}/start")
    for scores in ([5, 3], [5, 3], [3, 5]):
        organiser.ok("PUT", f"{event}/pairings/1/result", scores=scores)
    last, *earlier = stranger.ok("GET", f"{event}/log")
    assert [last[key] for key in ("kind", "by", "before", "scores")] == ["corrected", organiser.name, [5, 3], [3, 5]]
    assert [each["kind"] for each in earlier] == ["finished", "result", "drawn", "entered", "entered", "opened"]
    assert ";'=1+1;" in stranger.http.get(f"{event}/standings.csv").text
    assert "Tavla turnuvası" in stranger.http.get(f"/e/{event[-8:]}").text
    assert stranger.http.get(f"{event}/qr.svg").headers["content-type"] == "image/svg+xml"


def test_the_host_may_keep_organising_for_themself(salon, organiser):
    host, body = make_host(salon), {"name": "Kupa", "setup": {"game": "tavla"}, "format": "swiss"}
    assert organiser.refusal("PUT", "/api/desk/organisers", organisers="host") == (403, "not_host")
    host.ok("PUT", "/api/desk/organisers", organisers="host")
    try:
        assert organiser.refusal("POST", "/api/events", **body) == (403, "host_organises")
        host.ok("POST", "/api/events", **body)
    finally:
        host.ok("PUT", "/api/desk/organisers", organisers="members")


def test_a_duplicate_needs_only_a_name_and_a_setup_and_is_verified_afterwards(salon, organiser, tmp_path):
    setup = {"game": "tavla", "options": {"target": 2}, "pace": "instant", "bots": "cirak"}
    event, guests = open_event(organiser, "duplicate", setup), [Guest(salon), Guest(salon)]
    for guest in guests:
        enter(guest, event)
    organiser.ok("POST", f"{event}/start")
    tables = [f"/api/tables/{guest.look(event)['table']}" for guest in guests]
    play_on(tables[0], guests[:1])
    for path in ("", "/record", "/replay", "/review", "/results"):
        assert guests[1].refusal("GET", tables[0] + path) == (403, "sealed")
    for kind in ("live", "talk"):
        with guests[1].socket(tables[0], kind) as socket:
            assert last_words(socket) == ("sealed", 4403)
    assert guests[0].refusal("GET", f"{tables[0]}/review") == (403, "sealed")
    assert guests[0].refusal("POST", f"{tables[0]}/rematch") == (403, "one_match")
    play_on(tables[1], guests[1:], moves=3)
    guests[1].ok("POST", f"{tables[1]}/leave")
    eventually(lambda: organiser.look(event)["over"])
    record, options = organiser.ok("GET", f"{tables[0]}/record"), ("--commitment", organiser.look(event)["commitment"])
    assert (verify(tmp_path, record, *options)[0], verify(tmp_path, record | {"duplicate": False})[0]) == (0, 1)
    assert len(record["draws"]) == sum(line.startswith("chance") for line in record["moves"])


def test_a_player_who_asks_without_coming_has_time_to_add_a_value(salon, organiser):
    event, guests = open_event(organiser, setup=PISTI), [Guest(salon), Guest(salon)]
    for guest in guests:
        enter(guest, event)
    guests[0].look(event)
    organiser.ok("POST", f"{event}/start")
    table = f"/api/tables/{guests[1].look(f'{event}?come=false')['table']}"
    eventually(lambda: any(chair["agreed"] for chair in guests[1].look(table)["table"]["chairs"]))
    guests[1].ok("POST", f"{table}/values", commitment=guests[1].look(table)["table"]["fairness"]["next"], value=VALUE)
    guests[1].ok("POST", f"{table}/seats", seat=guests[1].look(table)["seat"])
    assert eventually(lambda: guests[1].look(table)["table"]["fairness"]["values"]) == [VALUE]
