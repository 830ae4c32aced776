"""Opening, joining and playing at tables, over HTTP."""

import pytest

from kahvehane import GAMES, replay
from tests.support.oracles import ORACLES
from tests.support.server import Guest, next_decision, play_on


@pytest.fixture
def ayse(salon):
    return Guest(salon, "Ayşe")


@pytest.fixture
def can(salon):
    return Guest(salon, "Can")


def names(seen):
    return [chair and ((chair["name"] or chair["bot"]).split()[0]) for chair in seen["table"]["chairs"]]


def test_the_catalogue_declares_every_games_options(ayse):
    games = {game["id"]: game for game in ayse.ok("GET", "/api/games")}
    assert list(games) == list(GAMES)
    target = games["pisti"]["options"][0]
    assert [target[key] for key in ("name", "kind", "low", "high", "default")] == ["target", "number", 1, 501, 101]


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_and_bots_play_to_the_end_and_the_record_replays(ayse, game):
    table = ayse.open(game, options=ORACLES[game].short, clock=None)
    assert ayse.refusal("GET", f"{table}/record") == (403, "not_over")
    play_on(table, [ayse])
    seen, match = ayse.look(table), replay(ayse.ok("GET", f"{table}/record"))
    assert (seen["ticket"], match.over, match.view(0)) == (None, True, seen["view"])


def test_a_friend_sits_down_by_the_code_however_it_is_typed_and_bots_take_the_rest(ayse, can):
    table = ayse.open("pisti", start=False, bots="usta")
    code = table.rpartition("/")[2]
    assert can.ok("POST", f"/api/tables/{code[:4].upper()}-{code[4:]}/seats", seat=1)["seat"] == 1
    assert names(can.ok("POST", f"{table}/seats", seat=2)) == ["Ayşe", None, "Can", None]
    assert names(ayse.ok("POST", f"{table}/start")) == ["Ayşe", "usta", "Can", "usta"]


def test_seating_is_refused_to_those_without_the_right(salon, ayse, can):
    table, late = ayse.open("tavla", can, start=False), Guest(salon, "Deniz")
    assert late.refusal("POST", f"{table}/seats", seat=1) == (409, "seat_taken")
    assert late.refusal("POST", f"{table}/seats", seat=None) == (409, "table_full")
    assert late.refusal("POST", f"{table}/seats", seat=-1) == (422, "no_such_seat")
    assert late.refusal("POST", f"{table}/start") == (403, "not_seated")
    assert can.refusal("POST", f"{table}/start") == (403, "not_owner")
    assert can.refusal("DELETE", f"{table}/seats/0") == (403, "not_owner")
    assert can.refusal("PUT", f"{table}/game", game="pisti") == (403, "not_owner")
    assert names(ayse.ok("DELETE", f"{table}/seats/1")) == ["Ayşe", None]
    ayse.ok("POST", f"{table}/start")
    assert can.refusal("POST", f"{table}/seats", seat=1) == (409, "already_started")
    assert ayse.refusal("DELETE", f"{table}/seats/0") == (409, "already_started")
    assert (
        ayse.refusal("POST", f"{table}/rematch")
        == ayse.refusal("PUT", f"{table}/game", game="pisti")
        == (409, "not_over")
    )


def test_when_the_owner_gets_up_another_player_can_start(ayse, can):
    table = ayse.open("tavla", can, start=False)
    assert ayse.ok("DELETE", f"{table}/seats/0")["table"]["owner"] == 1
    assert can.ok("POST", f"{table}/start")["table"]["started"]


def test_a_ticket_works_once_for_its_own_seat(salon, ayse, can):
    table = ayse.open("koz_maca", can)
    moves, ticket = f"{table}/moves", ayse.look(table)["ticket"]
    assert Guest(salon, "Deniz").refusal("POST", moves, ticket=ticket, moves=["bid 3"]) == (403, "not_seated")
    assert can.refusal("POST", moves, ticket=ticket, moves=["bid 3"]) == (409, "stale_ticket")
    assert can.refusal("POST", moves, ticket=None, moves=["bid 3"]) == (409, "stale_ticket")
    answer = ayse.ok("POST", moves, ticket=ticket, moves=["bid 3"])
    assert (answer["ticket"], answer["view"]["bids"][0]) == (None, 3)
    assert ayse.ok("POST", moves, ticket=ticket, moves=["bid 3"]) == answer == ayse.look(table)
    assert ayse.refusal("POST", moves, ticket=ticket, moves=["bid 4"]) == (409, "stale_ticket")


def test_a_tavla_turn_goes_as_one_batch_or_not_at_all(ayse, can):
    table = ayse.open("tavla", can)
    mover, seen = next_decision(table, [ayse, can])
    steps, node = [], 0
    while branches := seen["staging"][node]:
        steps.append(branches[0]["move"])
        node = branches[0]["node"]
    assert mover.refusal("POST", f"{table}/moves", ticket=seen["ticket"], moves=[*steps, steps[0]])[0] == 422
    assert mover.look(table) == seen
    assert mover.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=steps)["view"]["rolls"] == 2


def test_a_rematch_begins_with_the_same_seats_when_everyone_has_asked(ayse, can):
    table = ayse.open("koz_maca", can, options={"deals": 1})
    play_on(table, [ayse, can])
    record, ended = ayse.ok("GET", f"{table}/record"), can.ok("POST", f"{table}/rematch")
    assert (ended["over"], ended["table"]["chairs"][1]["wants_rematch"]) == (True, True)
    again = ayse.ok("POST", f"{table}/rematch")
    assert (again["over"], again["table"]["match"], names(again)) == (False, 2, names(ended))
    assert again["version"] > ended["version"]
    assert ayse.ok("GET", f"{table}/record?match=1") == record
    assert ayse.refusal("GET", f"{table}/record?match=3") == (404, "unknown_match")


def test_another_game_keeps_the_company_if_it_has_seats_enough(salon, ayse, can):
    table, deniz = ayse.open("koz_maca", start=False, options={"deals": 1}), Guest(salon, "Deniz")
    can.ok("POST", f"{table}/seats", seat=3)
    deniz.ok("POST", f"{table}/seats", seat=1)
    assert ayse.refusal("PUT", f"{table}/game", game="tavla") == (409, "too_few_seats")
    deniz.ok("DELETE", f"{table}/seats/1")
    ayse.ok("POST", f"{table}/start")
    play_on(table, [ayse, can])
    seen = ayse.ok("PUT", f"{table}/game", game="tavla")
    assert (seen["view"]["game"], seen["table"]["started"], names(seen)) == ("tavla", False, ["Ayşe", "Can"])


def test_a_guest_can_change_their_nickname(ayse):
    ayse.ok("PUT", "/api/me", nickname=" Ayşe  Abla ")
    assert ayse.ok("GET", "/api/me")["me"]["nickname"] == "Ayşe Abla"
