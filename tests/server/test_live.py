"""The WebSocket, and what may never travel over it."""

import asyncio
import json

import pytest
from starlette.websockets import WebSocket

from kahvehane import GAMES, replay
from kahvehane.server.api import sockets
from tests.support.matches import words_in
from tests.support.oracles import ORACLES, hidden_from
from tests.support.server import Guest, last_words, play_on, receive


def frames_to_the_end(socket):
    frames = [receive(socket)]
    while not frames[-1]["over"]:
        frames.append(receive(socket))
    return frames


def test_the_socket_pushes_what_a_get_answers_and_takes_moves(salon):
    ayse, can = Guest(salon), Guest(salon, "Can")
    table = ayse.open("koz_maca", can)
    with ayse.socket(table) as hers, can.socket(table) as his:
        first = receive(hers)
        assert (first, receive(his)) == (ayse.look(table), can.look(table))
        for _ in range(2):
            hers.send(json.dumps({"ticket": first["ticket"], "moves": ["bid 3"]}))
            assert receive(hers)["version"] == first["version"] + 1
        assert receive(his) == can.look(table)


@pytest.mark.parametrize("game", [game for game in GAMES if ORACLES[game].hidden])
def test_no_frame_that_a_seat_or_a_watcher_receives_holds_a_hidden_piece(salon, game):
    ayse, can, watcher = Guest(salon), Guest(salon, "Can"), Guest(salon, None)
    table = ayse.open(game, can, options=ORACLES[game].short)
    with can.socket(table) as seated, watcher.socket(table) as watching:
        play_on(table, [ayse, can])
        received = {1: frames_to_the_end(seated), None: frames_to_the_end(watching)}
    record = ayse.ok("GET", f"{table}/record")
    for viewer, frames in received.items():
        match, unchecked, secrets = replay({**record, "moves": [], "manual_chance": True}), list(frames), 0
        for line in record["moves"]:
            match.restore([line])
            if unchecked and unchecked[0]["view"] == match.view(viewer):
                hidden = hidden_from(match, viewer)
                assert not hidden & words_in(unchecked.pop(0))
                secrets += len(hidden)
        assert (unchecked, secrets > 100) == ([], True)
        first = frames[0]["version"]
        assert [frame["version"] for frame in frames] == list(range(first, first + len(frames)))


@pytest.mark.anyio
async def test_a_peer_who_hangs_up_on_both_a_refusal_and_a_snapshot_is_no_error():
    sent = []

    async def connect():
        return {"type": "websocket.connect"}

    async def send_to_nobody(message):
        sent.append(message["type"])
        if message["type"] == "websocket.send":
            raise OSError

    async def snapshot():
        await asyncio.sleep(0)
        await socket.send_text("snapshot")

    socket = WebSocket({"type": "websocket"}, connect, send_to_nobody)
    async with sockets._accepted(socket):
        await sockets._until_one_ends(snapshot(), socket.send_text("refusal"))
    assert sent == ["websocket.accept", "websocket.send"]


def test_a_lean_socket_leaves_out_what_has_not_changed(salon):
    ayse, can = Guest(salon), Guest(salon, "Can")
    table = ayse.open("koz_maca", can)
    with ayse.socket(table, query=b"lean") as hers:
        first = receive(hers)
        hers.send(json.dumps({"ticket": first["ticket"], "moves": ["bid 3"]}))
        second = receive(hers)
    assert (first.keys() - second.keys(), first | second) == ({"sheet", "table"}, ayse.look(table))


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("DELETE", "/api/sessions", {}),
        ("PUT", "/api/me/password", {"password": "demli bir çay"}),
        ("DELETE", "/api/me", {"password": ""}),
    ],
)
def test_a_socket_ends_with_its_token_and_no_other_does(salon, method, path, body):
    ayse, can = Guest(salon), Guest(salon, "Can")
    table = ayse.open("tavla", can, start=False)
    with ayse.socket(table) as play, ayse.socket(table, "talk") as talk, can.socket(table, "talk") as his:
        receive(play)
        can.ok("POST", f"{table}/talk", text="selam")
        assert receive(talk) == receive(his)
        ayse.ok(method, path, **body)
        assert [last_words(play), last_words(talk)] == [("signed_out", 4401)] * 2
        assert can.ok("POST", f"{table}/talk", kind="tea") == receive(his)
