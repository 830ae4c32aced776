"""Accounts, talk, and the host's desk."""

import json
import re

import pytest

from tests.support.server import Guest, play_on, receive

PASSWORD = "demli bir çay"


def member(server, nickname):
    guest = Guest(server, nickname)
    guest.adopt(guest.ok("PUT", "/api/me/password", password=PASSWORD))
    return guest


def sign_in(server, nickname, password=PASSWORD):
    return Guest(server, None).call("POST", "/api/sessions", nickname=nickname, password=password)


def make_host(server):
    link = re.search(r"/reset/(\S+)", server.command("admin", "Kahveci"))[1]
    host = Guest(server, None)
    host.adopt(host.ok("POST", "/api/resets", link=link, password=PASSWORD))
    return host


@pytest.fixture(scope="module")
def host(salon):
    return make_host(salon)


def finished_table(*people, **setup):
    table = people[0].open("koz_maca", *people[1:], options={"deals": 1}, **setup)
    play_on(table, people)
    return table


def test_a_nickname_is_given_out_once_the_turkish_way(salon):
    Guest(salon, "IŞIL")
    other = Guest(salon, "işil")
    assert other.name == "işil"
    assert Guest(salon, None).refusal("POST", "/api/guests", nickname="ışıl") == (409, "nickname_taken")
    assert other.refusal("PUT", "/api/me", nickname="Işıl") == (409, "nickname_taken")


def test_a_guest_becomes_a_member_keeps_their_history_and_signs_in_elsewhere(salon):
    ayse = Guest(salon, "Nermin")
    finished_table(ayse)
    assert sign_in(salon, "Nermin", "").status_code == 401
    assert ayse.refusal("PUT", "/api/me/password", password="kısa") == (422, "short_password")
    ayse.ok("PUT", "/api/me/password", password=PASSWORD)
    assert sign_in(salon, "Nermin", "yanlış parola").status_code == 401
    ayse.adopt(sign_in(salon, "NERMİN").json())
    assert len(ayse.ok("GET", f"/api/people/{ayse.id}")["matches"]) == 1
    stored = b"".join(path.read_bytes() for path in (salon.folder / "data").glob("*.sqlite3*"))
    assert (b"$argon2id$" in stored, PASSWORD.encode() in stored, ayse.token.encode() in stored) == (True, False, False)


def test_a_new_password_needs_the_old_and_signs_out_every_other_phone(salon):
    ayse, other = member(salon, "Perihan"), Guest(salon, None)
    other.adopt(sign_in(salon, "Perihan").json())
    assert ayse.refusal("PUT", "/api/me/password", password="yeni parola", current="x") == (403, "wrong_password")
    ayse.adopt(ayse.ok("PUT", "/api/me/password", password="yeni parola", current=PASSWORD))
    assert other.refusal("GET", "/api/me") == (401, "bad_token")
    ayse.ok("DELETE", "/api/sessions")
    assert ayse.refusal("GET", "/api/me") == (401, "bad_token")


def test_guessing_a_password_is_cut_short(salon):
    name = Guest(salon, "Hedef").name
    assert [sign_in(salon, name, "tahmin").status_code for _ in range(11)] == [401] * 10 + [429]


def test_a_private_tables_link_is_on_a_profile_only_for_its_own_eyes(salon):
    ayse = Guest(salon)
    private, public = (finished_table(ayse, public=public).rpartition("/")[2] for public in (False, True))
    for viewer, codes in ((ayse, [public, private]), (Guest(salon), [public, None])):
        assert [match["code"] for match in viewer.ok("GET", f"/api/people/{ayse.id}")["matches"]] == codes


def test_an_account_is_exported_whole_and_deleted_without_harm_to_others(salon):
    ayse, can = member(salon, "Sevim"), Guest(salon, "Can")
    table, playing = finished_table(ayse, can), ayse.open("koz_maca", can)
    assert ayse.ok("GET", "/api/me/export")["records"] == [can.ok("GET", f"{table}/record")]
    assert ayse.refusal("DELETE", "/api/me", password="x") == (403, "wrong_password")
    ayse.ok("DELETE", "/api/me", password=PASSWORD)
    assert can.refusal("GET", f"/api/people/{ayse.id}") == (404, "unknown_person")
    assert "Sevim" not in json.dumps([can.ok("GET", f"{table}/replay"), can.look(table), can.look(playing)])
    play_on(playing, [can], moves=2)
    assert Guest(salon, "Sevim").name == "Sevim"


def test_watchers_talk_apart_from_the_players_of_a_counted_match(salon):
    ayse, can, watcher = Guest(salon), Guest(salon, "Can"), Guest(salon, "Yancı")
    table = ayse.open("tavla", can, public=True, clock=300)
    with ayse.socket(table, "talk") as hers, Guest(salon, None).socket(table, "talk") as strangers:
        watcher.ok("POST", f"{table}/talk", text="kapıyı al")
        can.ok("POST", f"{table}/talk", text=" <b>rast\u202egele</b>\n")
        assert [receive(strangers)["text"] for _ in range(2)] == ["kapıyı al", "<b>rastgele</b>"]
        assert receive(hers)["seat"] == 1


def test_talk_is_refused_when_empty_unknown_long_anonymous_or_too_fast(salon):
    ayse = Guest(salon)
    talk = f"{ayse.open('tavla', start=False)}/talk"
    for saying in ({"text": " "}, {"kind": "phrase", "text": "x"}, {"text": "x" * 201}):
        assert ayse.refusal("POST", talk, **saying) == (422, "malformed")
    assert Guest(salon, None).refusal("POST", talk, text="selam") == (401, "no_token")
    can = Guest(salon, "Can")
    assert [can.call("POST", talk, kind="tea").status_code for _ in range(6)] == [200] * 5 + [429]


def test_someone_blocked_is_not_heard_and_cannot_sit_at_my_table(salon):
    ayse, pest = Guest(salon), Guest(salon, "Can")
    table = ayse.open("tavla", start=False)
    ayse.ok("PUT", f"/api/me/blocks/{pest.id}", wanted=True)
    assert pest.refusal("POST", f"{table}/seats", seat=1) == (403, "blocked")
    pest.ok("POST", f"{table}/talk", text="hey")
    ayse.ok("POST", f"{table}/talk", kind="phrase", text="hello")
    with ayse.socket(table, "talk") as hers:
        assert receive(hers)["text"] == "hello"
    ayse.ok("PUT", f"/api/me/blocks/{pest.id}", wanted=False)
    pest.ok("POST", f"{table}/seats", seat=1)


def test_only_the_owner_reseats_and_only_the_seated_leave_or_ask_for_anything(salon):
    ayse, can, outsider = Guest(salon), Guest(salon, "Can"), Guest(salon, "Deniz")
    table = ayse.open("pisti", can, start=False, clock=300)
    assert can.refusal("POST", f"{table}/seats/1/swap/2") == (403, "not_owner")
    ayse.ok("POST", f"{table}/seats/1/swap/2")
    assert can.look(table)["seat"] == 2
    value = {"commitment": can.look(table)["table"]["fairness"]["next"], "value": "a" * 32}
    for path, body in (("leave", {}), ("rematch", {}), ("break", {"wanted": True}), ("values", value)):
        assert outsider.refusal("POST", f"{table}/{path}", **body) == (403, "not_seated")
    assert outsider.refusal("GET", f"{table}/help/melds") == (403, "not_seated")
    assert outsider.refusal("GET", f"{table}/replay") == (403, "not_over")


def test_every_call_of_the_desk_is_refused_to_anyone_but_a_host(salon):
    ayse, stranger = member(salon, "Meraklı"), Guest(salon, None)
    code, paths = ayse.open("tavla").rpartition("/")[2], ayse.ok("GET", "/openapi.json")["paths"]
    calls = [
        (method, path.format(person=ayse.id, code=code, member="anyone"))
        for path in paths
        if path.startswith("/api/desk")
        for method in paths[path]
    ]
    assert len(calls) >= 7
    assert {ayse.refusal(*call) for call in calls} == {(403, "not_host")}
    assert {stranger.refusal(*call) for call in calls} == {(401, "no_token")}


def test_the_host_reads_a_report_mutes_bans_and_sees_no_hand(salon, host):
    ayse, pest = Guest(salon), Guest(salon, "Can")
    table = ayse.open("koz_maca", pest)
    pest.ok("POST", f"{table}/talk", text="ayıp söz")
    ayse.ok("POST", f"{table}/reports", person=pest.id, reason="sövdü")
    desk = host.ok("GET", "/api/desk")
    assert [desk["reports"][0][key] for key in ("by", "reason", "said")] == [ayse.name, "sövdü", ["ayıp söz"]]
    assert not re.search(r'"[2-9TJQKA][SHDC]"|secret', json.dumps(desk))
    assert (host.look(table)["view"]["hand"], host.refusal("GET", f"{table}/record")) == ([], (403, "not_over"))

    host.ok("PATCH", f"/api/desk/people/{pest.id}", muted=True)
    assert pest.refusal("POST", f"{table}/talk", text="yine") == (403, "muted")
    host.ok("PATCH", f"/api/desk/people/{pest.id}", banned=True)
    assert (pest.refusal("GET", table), ayse.look(table)["table"]["chairs"][1]["bot"]) == ((403, "banned"), "cirak")
    assert Guest(salon, None, pest.device).refusal("POST", "/api/guests", nickname="Başkası") == (403, "banned")
    assert host.refusal("PATCH", f"/api/desk/people/{host.id}", banned=True) == (403, "is_host")
    host.ok("DELETE", f"/api/desk/people/{pest.id}/reports")
    assert host.ok("GET", "/api/desk")["reports"] == []


def test_the_host_grants_the_badge_closes_a_table_and_issues_a_reset_that_works_once(salon, host):
    ayse = member(salon, "Unutkan")
    table = ayse.open("koz_maca")
    host.ok("PATCH", f"/api/desk/people/{ayse.id}", super_user=True)
    host.ok("POST", f"/api/desk{table.removeprefix('/api')}/close")
    assert (ayse.ok("GET", "/api/me")["me"]["super_user"], ayse.look(table)["table"]["ending"]) == (True, "closed")
    assert ayse.refusal("POST", f"{table}/rematch") == (409, "table_closed")
    assert ayse.refusal("PUT", f"{table}/game", game="pisti") == (409, "table_closed")
    reset = {
        "link": host.ok("POST", f"/api/desk/people/{ayse.id}/reset")["path"].rpartition("/")[2],
        "password": "yeni parola",
    }
    assert Guest(salon, None).ok("POST", "/api/resets", **reset)["nickname"] == "Unutkan"
    assert Guest(salon, None).refusal("POST", "/api/resets", **reset) == (403, "bad_link")
    assert sign_in(salon, "Unutkan").status_code == 401


def test_the_host_can_close_sign_up_or_require_an_invitation(own_salon):
    host, guest, newcomer = make_host(own_salon), Guest(own_salon), Guest(own_salon, None)
    host.ok("PUT", "/api/desk/door", entry="closed")
    assert newcomer.refusal("POST", "/api/guests", nickname="Ece") == (403, "signup_closed")
    assert guest.refusal("PUT", "/api/me/password", password=PASSWORD) == (403, "signup_closed")
    host.ok("PUT", "/api/desk/door", entry="invitation")
    link = host.ok("POST", "/api/desk/invitations")["path"].rpartition("/")[2]
    assert newcomer.refusal("POST", "/api/guests", nickname="Ece") == (403, "invitation_needed")
    assert newcomer.refusal("POST", "/api/resets", link=link, password=PASSWORD) == (403, "bad_link")
    assert newcomer.refusal("POST", "/api/guests", nickname="Ayşe", invitation=link) == (409, "nickname_taken")
    newcomer.ok("POST", "/api/guests", nickname="Ece", invitation=link)
    assert newcomer.refusal("POST", "/api/guests", nickname="Efe", invitation=link) == (403, "bad_link")


def browser(server):
    """It has cookies and an origin, and no token of its own."""
    phone = Guest(server, None)
    phone.http.headers["Origin"] = server.url
    return phone


def test_a_proxys_basic_password_does_not_hide_the_cookie(salon):
    phone = browser(salon)
    phone.http.headers["Authorization"] = "Basic a2FodmU6Y2F5"
    assert phone.ok("GET", "/api/me")["me"] is None
    token = phone.ok("POST", "/api/guests", nickname="Vekilli")["token"]
    table = phone.open("tavla", start=False)
    phone._headers = {"Authorization": "Basic a2FodmU6Y2F5", "Cookie": f"kahvehane={token}"}
    with phone.socket(table) as socket:
        assert receive(socket)["seat"] == 0


def test_a_guest_whom_a_browser_forgets_gives_up_the_name_and_the_chair(salon):
    phone, can = browser(salon), member(salon, "Ağabey")
    phone.ok("POST", "/api/guests", nickname="Kardeş")
    phone.ok("POST", f"{(table := can.open('tavla', start=False))}/seats", seat=1)
    assert phone.refusal("POST", "/api/sessions", nickname="Ağabey", password="yanlış") == (401, "wrong_password")
    assert phone.look(table)["seat"] == 1
    phone.ok("POST", "/api/sessions", nickname="Ağabey", password=PASSWORD)
    assert can.look(table)["table"]["chairs"][1] is None
    assert Guest(salon, "Kardeş").name == "Kardeş"


def test_a_program_keeps_every_token_that_it_is_given(salon):
    program = Guest(salon, None)
    first, _ = (program.ok("POST", "/api/guests", nickname=name) for name in ("İlk Oyuncu", "Son Oyuncu"))
    program.adopt(first)
    assert program.ok("GET", "/api/me")["me"]["nickname"] == "İlk Oyuncu"
