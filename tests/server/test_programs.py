"""Bot accounts, and the client that programs play with."""

import asyncio
import random
import socket

import pytest

from kahvehane import Bot, replay
from kahvehane.client import Client, Refused, Unreachable
from tests.support.server import Guest, play_on


def member(server, nickname):
    guest = Guest(server, nickname)
    guest.adopt(guest.ok("PUT", "/api/me/password", password="kırk yıl hatır"))
    return guest


def program_of(maker, server, name):
    program = Guest(server, None)
    program.adopt(maker.ok("POST", "/api/me/bots", nickname=name))
    return program


def test_a_bot_account_is_a_members_and_cannot_shed_its_label(salon):
    assert Guest(salon).refusal("POST", "/api/me/bots", nickname="Cezve") == (403, "members_only")
    program = program_of(member(salon, "Nur"), salon, "Cezve")
    assert program.name == "BOT Cezve"
    assert program.refusal("PUT", "/api/me", nickname="Cezve") == (403, "bot_account")
    assert program.refusal("PUT", "/api/me/password", password="kırk yıl hatır") == (403, "bot_account")
    assert program.refusal("POST", "/api/me/bots", nickname="Yavru") == (403, "members_only")
    chair = program.look(program.open("tavla"))["table"]["chairs"][0]
    assert (chair["name"], chair["program"]) == ("BOT Cezve", True)


def test_a_new_token_voids_the_old_and_only_its_member_can_delete_a_bot(salon):
    maker, other = member(salon, "Selim"), member(salon, "Oya")
    old = program_of(maker, salon, "Telve")
    new = program_of(maker, salon, "BOT Telve")
    assert new.id == old.id
    assert old.refusal("POST", "/api/tables", game="tavla")[0] == 401
    assert other.refusal("POST", "/api/me/bots", nickname="Telve") == (409, "nickname_taken")
    assert other.refusal("DELETE", f"/api/me/bots/{new.id}") == (404, "unknown_person")
    for number in range(9):
        maker.ok("POST", "/api/me/bots", nickname=f"Telve {number}")
    assert maker.refusal("POST", "/api/me/bots", nickname="Fazla") == (409, "too_many_bots")
    maker.ok("DELETE", "/api/me", password="kırk yıl hatır")
    assert new.refusal("POST", "/api/tables", game="tavla")[0] == 401


def test_a_match_with_a_bot_account_counts_for_nobody_and_a_strangers_bot_is_kept_out(salon):
    maker, stranger = member(salon, "Defne"), Guest(salon)
    program, setup = program_of(maker, salon, "Köpük"), {"public": True, "options": {"quiet_limit": 7}}
    theirs = stranger.open("dokuz_tas", start=False, **setup)
    assert program.refusal("POST", f"{theirs}/seats", seat=1) == (403, "bot_account")
    assert not theirs.endswith(program.ok("POST", "/api/lobby/quick", game="dokuz_tas", **setup)["code"])
    table = maker.open("dokuz_tas", program, **setup)
    play_on(table, [maker, program])
    assert not maker.look(table)["table"]["counted"]
    assert [game["counted"] for game in maker.ok("GET", f"/api/people/{maker.id}")["games"]] == [None]


@pytest.mark.anyio
async def test_two_programs_finish_a_match_across_a_crash_and_each_move_counts_once(own_salon):
    made, rng, restarts = [], random.Random(0), []

    def choose(view):
        if len(made) == 9:
            own_salon.kill()
            restarts.append(asyncio.run_coroutine_threadsafe(asyncio.to_thread(own_salon.start), loop))
        made.append(f"{view['seat']} {rng.choice(view['legal'])}")
        return made[-1][2:]

    loop = asyncio.get_running_loop()
    async with Client(own_salon.url) as one, Client(own_salon.url) as other:
        await one.become_guest("Bir")
        await other.become_guest("İki")
        table = await one.open("pisti", seats=2, options={"target": 1}, pace="instant")
        across = await other.sit(table.link)
        await table.start()
        ends = await asyncio.gather(table.play(choose), across.play(choose))
        record = await table.record()
    assert restarts
    assert [line for line in record["moves"] if not line.startswith("chance")] == made
    assert [end["view"]["scores"] for end in ends] == [list(replay(record).scores)] * 2


@pytest.mark.anyio
async def test_a_refusal_is_raised_with_its_code_and_a_passed_decision_is_not(salon):
    async with Client(salon.url, Guest(salon).token) as client:
        with pytest.raises(Refused, match="404 unknown_table"):
            await anext(client.table("abcdefgh").follow())
        table = await client.open("pisti", bots="cirak", pace="instant")
        await table.start()
        snapshot = await table.look()
        with pytest.raises(Refused, match="422 malformed"):
            await table.move(snapshot, "play")
        first = Bot("pisti", "cirak").choose(snapshot["view"])
        other = next(move for move in snapshot["view"]["legal"] if move != first)
        assert [await table.move(snapshot, move) for move in (first, first, other)] == [True, True, False]


@pytest.fixture
def closed_port():
    """One that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.mark.anyio
async def test_a_client_gives_up_when_its_patience_ends(closed_port):
    async with Client(f"http://127.0.0.1:{closed_port}", patience=0.2) as client:
        with pytest.raises(Unreachable):
            await client.become_guest("Kimse")
        with pytest.raises(Unreachable):
            await anext(client.table("abcdefgh").follow())
