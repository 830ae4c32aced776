"""`kahvehane deploy`, on a stand-in for a server."""

import io
import json
import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from rig.services import LOOPBACK, free_port, program
from typer.testing import CliRunner
from websockets.sync.client import connect

from kahvehane.cli import app
from kahvehane.cli.deploy import set_up
from kahvehane.deploy import files, steps
from kahvehane.deploy.files import Site, read_domain
from kahvehane.deploy.machine import DeployError
from kahvehane.deploy.release import Release
from kahvehane.store.migrating import Migrations
from tests.hosting.stand_ins import DOMAIN, OWN_ADDRESS, LaterRelease, Rented, own_pebble
from tests.support.server import receive

ROOT = Path(__file__).parents[2]
BREAKS_AFTER_MIGRATING = {
    "store/migrations/versions/9999_later.py": f"""from alembic import op
revision, down_revision = "9999", "{Migrations().newest}"
def upgrade():
    op.execute("DELETE FROM tokens")
""",
    "server/transport/collector.py": "def collect_by_the_clock(_):\n    raise SystemExit('no tea')\n",
}


@pytest.fixture
def rented(tmp_path):
    with Rented(tmp_path / "root") as machine:
        yield machine


def write_under(root, *arguments):
    result = CliRunner().invoke(app, ["deploy", *arguments, "--root", str(root)])
    assert result.exit_code == 0, result.output
    return result.output


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


class Browser(httpx.Client):
    """It finds the name at loopback, and trusts Pebble's certificates alone."""

    def __init__(self, machine):
        self.port, self.trust = machine.web_ports[1], ssl.create_default_context(cafile=machine.pebble.root)
        transport = httpx.HTTPTransport(verify=self.trust)
        headers = {"Host": DOMAIN, "Origin": f"https://{DOMAIN}"}
        super().__init__(base_url=f"https://{LOOPBACK}:{self.port}", transport=transport, headers=headers, timeout=30)

    def ok(self, method, path, **body):
        answer = self.request(method, path, json=body or None, extensions={"sni_hostname": DOMAIN})
        assert answer.status_code == 200, answer.text
        return answer

    def move_by_socket(self, table):
        """Gives the view at their next decision."""
        cookie = {"Cookie": "; ".join(f"{each.name}={each.value}" for each in self.cookies.jar)}
        plain = socket.create_connection((LOOPBACK, self.port))
        with connect(f"wss://{DOMAIN}{table}/live", sock=plain, ssl=self.trust, additional_headers=cookie) as live:
            while not (seen := receive(live))["ticket"]:
                pass
            live.send(json.dumps({"ticket": seen["ticket"], "moves": seen["view"]["legal"][:1]}))
            while (after := receive(live))["ticket"] in (None, seen["ticket"]):
                pass
        return after["view"]


def test_a_fresh_server_becomes_a_salon_on_https_and_is_upgraded_or_put_back(rented, tmp_path, capsys, monkeypatch):
    def deploy(release):
        set_up(rented, site, release, "Şükrü", ask=False)
        return capsys.readouterr().out

    def serving():
        return rented.path(files.CURRENT).resolve().name

    site, first = Site(DOMAIN, free_port()), Release()
    rented.pebble = rented.enter_context(own_pebble(tmp_path, rented.web_ports))
    monkeypatch.setenv("SSL_CERT_FILE", str(rented.pebble.root))
    link = re.search(rf"https://{DOMAIN}/reset/(\S+)", deploy(first))
    assert any(command[-1] == "warm" for command in rented.called)

    host = Browser(rented)
    admitted = host.ok("POST", "/api/resets", link=link[1], password="kırk yıl hatır")
    assert "; secure" in admitted.headers["Set-Cookie"].lower()
    assert "Strict-Transport-Security" in admitted.headers
    assert host.ok("GET", "/api/me").json()["me"].items() >= {"nickname": "Şükrü", "host": True}.items()
    code = host.ok("POST", "/api/tables", game="dokuz_tas", bots="cirak", pace="instant").json()["code"]
    host.ok("POST", f"{(table := f'/api/tables/{code}')}/start")
    view = host.move_by_socket(table)
    moved = httpx.get(f"http://{LOOPBACK}:{rented.web_ports[0]}/t/x", headers={"Host": DOMAIN}, trust_env=False)
    assert moved.headers["Location"].startswith(f"https://{DOMAIN}")

    processes, again = dict(rented.units), deploy(first)
    assert ("Nothing needs changing" in again, "/reset/" in again, rented.units) == (True, False, processes)

    with pytest.raises(DeployError, match=f"undone, and {first.name} is serving"):
        deploy(LaterRelease(tmp_path / "broken", BREAKS_AFTER_MIGRATING))
    assert "no tea" in capsys.readouterr().out
    assert (serving(), host.ok("GET", table).json()["view"]) == (first.name, view)

    deploy(later := LaterRelease(tmp_path / "later", {"news.txt": "Çay taze."}))
    assert serving() == later.name
    assert {each.name for each in rented.path(files.RELEASES).iterdir()} == {first.name, later.name}
    assert len(list(rented.path(files.DATA).glob("backups/before-upgrade-*"))) == 2
    assert host.move_by_socket(table) != view
    assert "proxy" not in rented.log_of(files.UNIT).read_text()

    rented.write(files.CADDYFILE, rented.read(files.CADDYFILE).replace("duration 15s", "duration 0s"))
    for order in (["stop", files.UNIT], ["restart", "caddy"]):
        rented.run("systemctl", *order)
    assert rented.wait_for(lambda: rented.is_taken(rented.web_ports[1]), 30)
    with pytest.raises(AssertionError, match="back in a moment"):
        host.ok("GET", table)
    assert code not in rented.log_of("caddy").read_text()


def test_a_release_that_answers_only_for_a_moment_has_not_come_up(rented):
    answers, rented.settling_seconds = iter([True, True, True]), 60
    rented.salon_answers, rented.is_active = lambda _: next(answers, False), lambda _: True
    rented.run = rented.ask = lambda *_: ""
    (release := rented.path(files.RELEASES / "0.0")).mkdir(parents=True)
    with pytest.raises(DeployError, match="did not come up"):
        steps.Deployment(rented, Site(DOMAIN, 8000), SimpleNamespace(name="0.0"), print)._serve(release, 8000)


def test_systemd_finds_no_fault_in_the_unit_and_little_exposed(tmp_path):
    write_under(tmp_path, DOMAIN)
    unit = tmp_path / files.SERVICE.relative_to("/")
    unit.write_text(unit.read_text().replace(f"{files.CURRENT}/bin/kahvehane", shutil.which("true")))
    verdict = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (verdict.returncode, "kahvehane" in verdict.stderr) == (0, False), verdict.stderr
    subprocess.run(["systemd-analyze", "security", "--offline=yes", "--threshold=20", unit], check=True)
    subprocess.run(["sh", "-n", tmp_path / files.COMMAND.relative_to("/")], check=True)


def test_under_a_root_it_only_writes_and_of_a_caddyfile_only_its_own_block(tmp_path, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", None)
    (caddyfile := tmp_path / "etc/caddy/Caddyfile").parent.mkdir(parents=True)
    caddyfile.write_text(before := "dernek.example {\n\trespond Hoş geldiniz\n}\n")
    write_under(tmp_path, "eski.example")
    caddyfile.write_text(caddyfile.read_text() + (after := "blog.example {\n}\n"))
    write_under(tmp_path, DOMAIN, "--port", "8123")
    assert caddyfile.read_text() == f"{before}\n{files.caddy_block(DOMAIN, '127.0.0.1:8123')}{after}"
    written = contents(tmp_path)
    assert "as they should be" in write_under(tmp_path, DOMAIN, "--port", "8123")
    assert contents(tmp_path) == written


def test_a_name_is_read_as_people_paste_it_and_nothing_else_gets_into_a_file():
    typed = " https://Kahve.Example/", "kahve.example.", "KAHVE.EXAMPLE"
    assert set(map(read_domain, typed)) == {DOMAIN}
    assert read_domain("PİŞTİ.example") == read_domain("pişti.example") == "xn--piti-65a.example"
    for wrong in ("", "kahve", "a..example", "*.example", "a.example:80", "a.example {\n}", "-a.example", "%n.example"):
        with pytest.raises(DeployError, match="not a domain name"):
            read_domain(wrong)
    with pytest.raises(DeployError, match="is an IP address"):
        read_domain("192.0.2.1")


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda it: it.names.clear(), f"Problem: {DOMAIN} has no address.* A record .* with {OWN_ADDRESS}"),
        (lambda it: it.names[DOMAIN].append("2001:db8::1"), f"Warning: .* leads to 2001:db8::1, but .* {OWN_ADDRESS}"),
        (lambda it: it.names.update({DOMAIN: ["192.0.2.1"]}), "Warning: .* leads to 192.0.2.1"),
        (lambda it: it.enter_context(socket.create_server((LOOPBACK, it.web_ports[0]))), "Problem: .* Caddy needs"),
        (lambda it: it.enter_context(socket.create_server((LOOPBACK, it.own_port))), "Problem: .* give --port another"),
        (lambda it: setattr(it, "superuser", False), "Problem: .* with sudo"),
        (lambda it: setattr(it, "python", it.path("/root/.pyenv/python")), "Problem: .* system's own Python"),
        (lambda it: it.path("/run/systemd/system").rmdir(), "Problem: systemd is not running"),
        (lambda it: it.write(Path("/etc/os-release"), "ID=fedora"), "Problem: this is not Debian"),
        (lambda it: it.adapters.remove(OWN_ADDRESS), r"^This will:\n  1. install Caddy(.|\n)*Go on\?"),
    ],
)
def test_what_is_wrong_is_explained_and_nothing_changes_without_a_yes(rented, capsys, monkeypatch, spoil, complaint):
    rented.own_port, release = free_port(), Release()
    release.name, release.size = "0.0", lambda: 0
    spoil(rented)
    monkeypatch.setattr("sys.stdin", io.StringIO("n\n"))
    before = contents(rented.root)
    with pytest.raises(DeployError, match="nothing was changed"):
        set_up(rented, Site(DOMAIN, rented.own_port), release, "Şükrü", ask=True)
    assert re.search(complaint, "".join(reversed(capsys.readouterr())))
    assert contents(rented.root) == before
    assert {command[0] for command in rented.called} <= {"ss", "ufw", "systemctl"}


def test_a_caddyfile_that_caddy_refuses_is_put_back_and_a_missing_certificate_is_explained(rented, monkeypatch):
    rented.write(files.CADDYFILE, theirs := f"{DOMAIN} {{\n\trespond old\n}}\n")
    deployment = steps.Deployment(rented, Site(DOMAIN, free_port()), Release(), print)
    with pytest.raises(DeployError, match="ambiguous site definition"):
        list(deployment.steps("Şükrü"))[-1].take()
    assert rented.read(files.CADDYFILE) == theirs
    monkeypatch.setattr(steps, "CERTIFICATE_SECONDS", 0)
    with pytest.raises(DeployError, match="firewall must let ports 80 and 443 in"):
        deployment.wait_for_certificate()


def test_warming_leaves_a_games_kernels_where_the_salon_looks():
    result = CliRunner().invoke(app, ["warm", "dokuz_tas"])
    assert list(Path(re.search(r"are in (.*)\.", result.output)[1]).rglob("*dokuz_tas*.nbi"))
    assert CliRunner().invoke(app, ["warm", "poker"]).exit_code == 1


def test_the_compose_files_caddy_is_set_up_as_a_servers_is():
    block = files.caddy_block("{$DOMAIN}", "salon:8000").splitlines()
    assert (ROOT / "docker/Caddyfile").read_text().splitlines() == block[1:-1]
