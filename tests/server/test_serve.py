"""The `serve` command: starting, refusing to start, being killed, and being stopped."""

import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from kahvehane import replay
from kahvehane.cli.serve import _greet
from kahvehane.server.transport import running
from kahvehane.store.folder import DATABASE
from tests.support.server import COMMAND, Guest, Server, eventually, next_decision, play_on


def complaint(*arguments):
    ended = subprocess.run([*COMMAND, "serve", *map(str, arguments)], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1), ended.stderr
    return ended.stderr


def living(pids):
    states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids)], capture_output=True, text=True).stdout
    return [state for state in states.split() if not state.startswith("Z")]


def test_it_prints_its_address_and_how_to_let_phones_in(salon):
    assert f"open at {salon.url}" in salon.output
    assert "make run LAN=1" in salon.output
    assert Guest(salon, None).ok("GET", "/api/me")["address"] is None


def test_a_port_in_use_is_named_and_no_folder_is_made(salon, tmp_path):
    assert f"port {salon.port} is already in use" in complaint("--port", salon.port, "--data", tmp_path / "data")
    assert not (tmp_path / "data").exists()


def test_a_folder_that_cannot_be_used_is_named(salon, tmp_path):
    (tmp_path / "file").touch()
    assert "is a file, not a folder" in complaint("--port", 0, "--data", tmp_path / "file")
    assert f"cannot write to the data folder {tmp_path}" in complaint("--port", 0, "--data", tmp_path / "file/data")
    assert "already serving" in complaint("--port", 0, "--data", salon.folder / "data")


def test_a_proxy_or_a_place_for_metrics_that_cannot_be_meant_is_named(salon, tmp_path):
    common = "--port", 0, "--data", tmp_path
    assert "takes an IP address" in complaint(*common, "--trusted-proxy", "*")
    assert f"cannot serve metrics on 127.0.0.1, port {salon.port}" in complaint(*common, "--metrics", salon.port)


def test_a_configured_name_is_answered_to(tmp_path):
    with Server(tmp_path, "--allow-host", "Kahve.example") as server:
        assert Guest(server, None).http.get("/healthz", headers={"Host": "kahve.example"}).status_code == 200


def test_the_household_address_is_a_real_adapters(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.0.9", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(running.ifaddr, "get_adapters", lambda: adapters)
    assert running.household_address() == "192.168.1.20"
    del adapters[1:]
    assert running.household_address() is None


def test_on_windows_a_virtual_adapter_is_known_by_its_description(monkeypatch):
    found = {
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "TAP-Windows Adapter V9": "10.0.0.2",
        "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.88.7",
    }
    guid = "{4D36E972-E325-11CE-BFC1-08002BE10318}"
    adapters = [SimpleNamespace(name=guid, nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(running.ifaddr, "get_adapters", lambda: adapters)
    assert running.household_address() == "192.168.88.7"


def test_a_connection_sends_at_once_under_any_event_loop():
    with running.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
    with accepted:
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_sigterm_leaves_the_whole_salon_in_one_file_with_no_trace_of_who_was_deleted(own_salon):
    guests = [Guest(own_salon, name) for name in ("Ayşe", "Can", "Unutulmak İsteyen")]
    guests[-1].adopt(guests[-1].ok("PUT", "/api/me/password", password="kırk yıl hatır"))
    guests[-1].ok("DELETE", "/api/me", password="kırk yıl hatır")
    own_salon.process.terminate()
    assert own_salon.process.wait(30) == 0
    (file,) = (own_salon.folder / "data").glob(f"{DATABASE}*")
    assert [trace for trace in (b"nutulmak", b"argon2") if trace in file.read_bytes()] == []
    with closing(sqlite3.connect(file)) as database:
        assert {"Ayşe", "Can"} <= {name for (name,) in database.execute("SELECT nickname FROM people")}


def test_sigterm_in_mid_migration_stops_it_cleanly_too(tmp_path):
    script = """
import signal
from kahvehane.cli import app
from kahvehane.store import folder
folder.pack_backlog = lambda *_: signal.raise_signal(signal.SIGTERM)
app()
"""
    subprocess.run([sys.executable, "-c", script, "serve", "--port", "0", "--data", tmp_path], check=True, timeout=120)
    assert [file.name for file in tmp_path.glob(f"{DATABASE}*")] == [DATABASE]


def test_the_household_address_is_printed_with_a_qr_code(capsys, tmp_path):
    _greet("http://127.0.0.1:8000", "http://192.168.1.20:8000", True, tmp_path)
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8000" in printed
    assert printed.count("█") > 100


@pytest.mark.parametrize("game", ["pisti", "tavla"])
def test_after_kill_9_every_table_goes_on_from_its_last_acknowledged_move(own_salon, game):
    ayse, can = Guest(own_salon), Guest(own_salon, "Can")
    waiting, table = ayse.open(game, start=False), ayse.open(game, can, options={"target": 1})
    for _ in range(2):
        play_on(table, [ayse, can], moves=4)
        mover, seen = next_decision(table, [ayse, can])
        request = {"ticket": seen["ticket"], "moves": seen["view"]["legal"][:1]}
        mover.ok("POST", f"{table}/moves", **request)
        next_decision(table, [ayse, can])
        before = [ayse.look(waiting), ayse.look(table), can.look(table)]
        own_salon.kill()
        own_salon.start()
        mover.ok("POST", f"{table}/moves", **request)
        assert [ayse.look(waiting), ayse.look(table), can.look(table)] == before
    play_on(table, [ayse, can])
    assert replay(ayse.ok("GET", f"{table}/record")).over


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_the_bot_workers_end_with_the_server(own_salon, stop):
    ayse = Guest(own_salon)
    play_on(ayse.open("koz_maca"), [ayse], moves=2)
    workers = subprocess.check_output(["pgrep", "-P", str(own_salon.process.pid)], text=True).split()
    assert living(workers)
    own_salon.process.send_signal(stop)
    eventually(lambda: not living(workers))
    assert own_salon.process.wait(30) == (-stop if stop == signal.SIGKILL else 0)
