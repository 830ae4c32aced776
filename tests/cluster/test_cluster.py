"""Real nodes on a real PostgreSQL and NATS."""

import json
import re
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import psycopg
import pytest
from rig.services import Nats, Node, free_port, own_postgres, seconds_until
from sqlalchemy import select

from kahvehane import replay
from kahvehane.store.failures import Unusable
from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.packing import read_moves
from kahvehane.store.postgres import open_postgres
from kahvehane.store.schema import matches, metadata
from tests.server.test_serve import complaint
from tests.store.test_folder import later_release
from tests.support.server import COMMAND, Guest, eventually, last_words, next_decision, play_on, receive


class Cluster:
    """One node is told where things are by its options, and the other by its environment."""

    def __init__(self, folder, postgres, nats):
        self.postgres, self.nats, self.database = postgres, nats, postgres.new_database()
        self.one = Node(folder / "one.log", "--database", self.database, "--bus", nats.url)
        self.other = Node(
            folder / "other.log", settings={"KAHVEHANE_DATABASE": self.database, "KAHVEHANE_BUS": nats.url}
        )

    def mend(self):
        """Nodes are started together, so the first two also race to migrate the database."""
        stopped = [node for node in (self.one, self.other) if not hasattr(node, "process") or not node.running]
        for node in stopped:
            node.launch()
        for node in stopped:
            node.wait_until_ready()

    def stored(self, table):
        with psycopg.connect(self.database) as connection:
            query = "SELECT keeper, step FROM tables WHERE code = %s"
            return connection.execute(query, [table.rpartition("/")[2]]).fetchone()

    def pair(self):
        """Two people, each at a node of their own."""
        return Guest(self.one), Guest(self.other, "Can")


@pytest.fixture(scope="module")
def _cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with own_postgres() as postgres, Nats(folder) as nats, ExitStack() as stack:
        cluster = Cluster(folder, postgres, nats)
        for node in (cluster.one, cluster.other):
            stack.push(node)
        cluster.mend()
        yield cluster


@pytest.fixture
def cluster(_cluster):
    _cluster.mend()
    yield _cluster
    for node in (_cluster.one, _cluster.other):
        assert "Traceback" not in node.log.read_text(), node.log.read_text()


def at(node, guest):
    """The same person, calling another node."""
    twin = Guest(node, None)
    twin.adopt({"token": guest.token, "nickname": guest.name})
    return twin


def bid(guest, table):
    return guest.call("POST", f"{table}/moves", ticket=guest.look(table)["ticket"], moves=["bid 3"])


def test_a_match_is_played_from_two_nodes_and_every_state_is_pushed(cluster):
    ayse, can = cluster.pair()
    table = ayse.open("pisti", can, options={"target": 1})
    with can.socket(table) as his:
        frames = [receive(his)]
        play_on(table, [ayse, can])
        while not frames[-1]["over"]:
            frames.append(receive(his))
    assert [frame["version"] - frames[0]["version"] for frame in frames] == list(range(len(frames)))
    assert frames[-1] == at(cluster.one, can).look(table)
    assert replay(can.ok("GET", f"{table}/record")).over


def test_the_lobby_and_talk_reach_across_nodes(cluster):
    ayse, can = cluster.pair()
    with can.socket("/api/lobby") as lobby:
        code = ayse.ok("POST", "/api/lobby/quick", game="domino")["code"]
        eventually(lambda: code in [each["code"] for each in receive(lobby)])
    assert can.ok("POST", "/api/lobby/quick", game="domino") == {"code": code}
    before = ayse.ok("POST", f"/api/tables/{code}/talk", text="selam")
    with can.socket(f"/api/tables/{code}", "talk") as his:
        assert receive(his) == before
        assert ayse.ok("POST", f"/api/tables/{code}/talk", kind="tea") == receive(his)


def test_a_sign_in_a_sign_out_and_a_ban_on_one_node_hold_on_the_other(cluster):
    ayse, can = cluster.pair()
    table = ayse.open("tavla", can)
    printed = subprocess.check_output([*COMMAND, "admin", ayse.name, "--database", cluster.database], text=True)
    ayse.adopt(ayse.ok("POST", "/api/resets", link=re.search(r"/reset/(\S+)", printed)[1], password="demli bir çay"))
    phone = Guest(cluster.other, None)
    phone.adopt(phone.ok("POST", "/api/sessions", nickname=ayse.name, password="demli bir çay"))
    with phone.socket(table) as hers, can.socket(table) as his:
        assert (receive(hers)["seat"], receive(his)["seat"]) == (0, 1)
        at(cluster.one, phone).ok("DELETE", "/api/sessions")
        assert last_words(hers) == ("signed_out", 4401)
        ayse.ok("PATCH", f"/api/desk/people/{can.id}", banned=True)
        assert last_words(his) == ("banned", 4403)


def seconds_to_take_over(cluster, how):
    """From the signal until a socket on the other node is shown the turn with its whole time again."""
    cluster.mend()
    ayse, can = cluster.pair()
    table = ayse.open("koz_maca", can, clock=300)
    with can.socket(table) as his:
        deadline, began = receive(his)["table"]["clocks"][0]["deadline"], time.monotonic()
        cluster.one.process.send_signal(how)
        assert receive(his)["table"]["clocks"][0]["deadline"] > deadline
        seconds = time.monotonic() - began
    cluster.one.process.wait(30)
    assert bid(at(cluster.other, ayse), table).status_code == bid(can, table).status_code == 200
    eventually(lambda: None not in can.look(table)["view"]["bids"])
    return seconds


def test_a_killed_nodes_tables_go_on_elsewhere_within_15_seconds(cluster):
    assert seconds_to_take_over(cluster, signal.SIGKILL) < 15


def test_a_stopped_node_hands_over_within_2_seconds(cluster):
    """A busy machine gets three tries. Waiting for the lease instead would take over 4 seconds in each."""
    assert any(seconds_to_take_over(cluster, signal.SIGTERM) < 2 for _ in range(3))


def test_a_node_that_was_frozen_wakes_to_a_time_out_that_it_cannot_write(cluster):
    ayse, can = cluster.pair()
    table = ayse.open("koz_maca", can, clock=4)
    cluster.one.process.send_signal(signal.SIGSTOP)
    try:
        keeper, _ = cluster.stored(table)
        assert seconds_until(lambda: cluster.stored(table)[0] != keeper) < 15
        for guest in (at(cluster.other, ayse), can):
            guest.ok("POST", f"{table}/break", wanted=True)
        taken = cluster.stored(table)
    finally:
        cluster.one.process.send_signal(signal.SIGCONT)
    assert ayse.look(table) == at(cluster.other, ayse).look(table)
    time.sleep(1.5)  # Longer than a round of its chores, and than a job's retry.
    assert cluster.stored(table) == taken


def test_a_transaction_that_a_frozen_node_left_open_holds_its_table_only_for_seconds(cluster):
    table = (ayse := Guest(cluster.other)).open("koz_maca")
    with open_postgres(cluster.database) as engine, engine.connect() as frozen:
        frozen.exec_driver_sql("UPDATE tables SET step = step + 9 WHERE code = %s", (table.rpartition("/")[2],))
        assert seconds_until(lambda: bid(ayse, table).status_code == 200) < 15
        frozen.invalidate()


def test_without_the_bus_play_goes_on_and_talk_comes_back_with_it(cluster):
    ayse, can = cluster.pair()
    table = ayse.open("koz_maca", can)
    with can.socket(table) as his, can.socket(table, "talk") as talk:
        receive(his)
        cluster.nats.stop(signal.SIGKILL)
        try:
            bid(ayse, table)
            assert receive(his)["view"]["bids"][0] == 3
        finally:
            cluster.nats.start()
        eventually(lambda: all("bus is back" in node.log.read_text() for node in (cluster.one, cluster.other)))
        assert ayse.ok("POST", f"{table}/talk", text="geldim") == receive(talk)


def test_while_the_database_is_away_a_move_is_refused_in_words_and_then_play_resumes(cluster):
    ayse = Guest(cluster.one)
    table = ayse.open("koz_maca")
    with ayse.socket(table) as hers:
        request = {"ticket": receive(hers)["ticket"], "moves": ["bid 3"]}
        cluster.postgres.stop()
        try:
            hers.send(json.dumps(request))
            assert "cannot reach its database" in receive(hers)["message"]
            assert ayse.refusal("POST", f"{table}/moves", **request) == (503, "unavailable")
        finally:
            cluster.postgres.start()
        eventually(lambda: ayse.call("POST", f"{table}/moves", **request).status_code == 200)
        eventually(lambda: None not in receive(hers)["view"]["bids"])


def rows_of(engine):
    """But for the keeper, which a transfer sets."""
    with engine.connect() as connection:
        return {
            table.name: sorted(repr({**row, "keeper": None}) for row in connection.execute(table.select()).mappings())
            for table in metadata.sorted_tables
        }


def test_one_command_moves_a_released_salon_whole_to_postgres_and_never_over_another(postgres, tmp_path):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as old:
        old.executescript((Path(__file__).parents[1] / "store/released-0001.sql").read_text(encoding="utf-8"))
    database = postgres.new_database()
    command = [*COMMAND, "transfer", "--data", tmp_path, "--database", database]
    assert "Copied to" in subprocess.check_output(command, text=True)
    assert "already holds a salon" in subprocess.run(command, capture_output=True, text=True).stderr
    with open_folder(tmp_path) as source, open_postgres(database) as target:
        assert rows_of(source) == rows_of(target)
        with target.connect() as connection:
            assert (
                sum(len(read_moves(connection, each)) for each in connection.scalars(select(matches.c.id)).all()) > 20
            )
    with Node(tmp_path / "node.log", "--database", database) as node:
        ayse = Guest(node, None)
        ayse.adopt(ayse.ok("POST", "/api/sessions", nickname="Ayşe", password="demli bir çay"))
        table = f"/api/tables/{ayse.ok('GET', '/api/me')['tables'][0]['code']}"
        play_on(table, [ayse], moves=2)
        assert next_decision(table, [ayse])[1]["ticket"]


def test_a_database_is_migrated_once_however_many_open_it_and_a_newer_one_is_refused(postgres, tmp_path):
    def open_it(_):
        subprocess.run([sys.executable, "-c", opening], check=True)

    database = postgres.new_database()
    opening = f"from kahvehane.store.postgres import *\nwith open_postgres({database!r}): pass"
    with ThreadPoolExecutor() as pool:
        list(pool.map(open_it, range(2)))
    with open_postgres(database, later_release(tmp_path, "DROP TABLE bars")[0]):
        pass
    with pytest.raises(Unusable, match="newer Kahvehane"), open_postgres(database):
        pass


def test_a_commit_on_postgres_is_durable_whatever_the_database_prefers(postgres):
    with (
        open_postgres(f"{postgres.new_database()}?options=-csynchronous_commit%3Doff") as engine,
        engine.connect() as c,
    ):
        assert c.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"


def test_what_cannot_be_reached_is_named_without_its_password(nats):
    nowhere = f"salon:gizli@127.0.0.1:{free_port()}"
    said = [
        complaint("--port", 0, "--database", f"postgresql://{nowhere}/salon"),
        complaint("--port", 0, "--database", f"postgresql://{nowhere}/salon", "--bus", f"nats://{nowhere}"),
        complaint("--port", 0, "--database", f"mysql://{nowhere}/salon"),
        complaint("--port", 0, "--bus", nats.url),
    ]
    causes = ("cannot use the database", "cannot reach the bus", "looks like postgresql://", "--bus needs --database")
    assert [cause in words and "gizli" not in words for cause, words in zip(causes, said, strict=True)] == [True] * 4


@pytest.mark.parametrize("missing", ["psycopg", "nats"])
def test_a_missing_driver_is_met_with_how_to_install_it(missing, nats):
    program = f"import sys; sys.modules[{missing!r}] = None; from kahvehane.cli import app; app()"
    where = ["--database", f"postgresql://127.0.0.1:{free_port()}/salon", "--bus", nats.url]
    ended = subprocess.run(
        [sys.executable, "-c", program, "serve", "--port", "0", *where], capture_output=True, text=True
    )
    assert (ended.returncode, "pip install '.[cluster]'" in ended.stderr) == (1, True)
