"""The hosting page's own nginx block, run for real. It needs nginx and openssl, and is run by naming this file."""

import json
import re
import socket
import ssl
import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.visitor import PHONE, Visitor, chromium
from tests.support.server import Server, eventually, receive

PAGE = (Path(__file__).parents[2] / "docs/hosting.md").read_text()
NAME = "kahve.localhost"
"""Chromium takes any such name for loopback, and to the salon it is a name like any other."""
NGINX_TIMEOUT = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, plain, secure = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    page = PAGE.replace("kahve.example", NAME)
    certify = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={NAME} -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*certify.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"], cwd=folder, check=True)
    with Server(folder, *re.search(r"kahvehane serve (--allow-host .*)", page)[1].split()) as server:
        block = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
        for theirs, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80": f"listen 127.0.0.1:{plain}",
            "listen 443": f"listen 127.0.0.1:{secure}",
            f"/etc/letsencrypt/live/{NAME}": folder,
            "/var/log/nginx": folder,
        }.items():
            assert theirs in block
            block = block.replace(theirs, str(ours))
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = "daemon off; master_process off; pid nginx.pid; events {}"
        (folder / "nginx.conf").write_text(f"{main} http {{ {scratch}\n{block} }}")
        with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "main.log"]) as nginx:
            try:
                eventually(lambda: (folder / "nginx.pid").exists())
                trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
                yield SimpleNamespace(plain=plain, port=secure, trust=trust)
            finally:
                nginx.terminate()
    assert "WARNING" not in server.output
    assert [log.read_text() for log in (folder / "main.log", folder / "kahvehane.log")] == ["", ""]


def visitor_at(site, address):
    transport = httpx.HTTPTransport(verify=site.trust, local_address=address)
    headers = {"Host": f"{NAME}:{site.port}", "Origin": f"https://{NAME}:{site.port}"}
    return httpx.Client(base_url=f"https://127.0.0.1:{site.port}", transport=transport, headers=headers, timeout=30)


def test_plain_http_is_sent_to_https_and_metrics_are_not_published(site):
    moved = httpx.get(f"http://127.0.0.1:{site.plain}/t/x", headers={"Host": NAME}, trust_env=False)
    assert (moved.status_code, moved.headers["Location"]) == (301, f"https://{NAME}/t/x")
    answer = visitor_at(site, "127.0.0.2").get("/metrics")
    assert (answer.status_code, "Strict-Transport-Security" in answer.headers) == (404, True)


def test_each_visitor_has_their_own_limits_and_cannot_pose_as_another_or_as_this_machine(site):
    walker, other = visitor_at(site, "127.0.0.3"), visitor_at(site, "127.0.0.4")
    del walker.headers["Origin"]
    posing = [{"X-Forwarded-For": f"192.0.2.{number}", "Host": "localhost"} for number in range(130)]
    statuses = [walker.get("/api/tables/abcdefgh", headers=headers).status_code for headers in posing]
    assert 100 <= statuses.index(429) < 110
    assert other.get("/api/tables/abcdefgh").status_code == 404


def test_a_program_plays_on_a_socket_that_was_idle_for_longer_than_nginxs_timeout(site):
    ayse = visitor_at(site, "127.0.0.5")
    admitted = ayse.post("/api/guests", json={"nickname": "Program"})
    assert "; secure" in admitted.headers["Set-Cookie"].lower()
    ayse.headers.update(bearer := {"Authorization": f"Bearer {admitted.json()['token']}"})
    table = "/api/tables/" + ayse.post("/api/tables", json={"game": "koz_maca", "bots": "cirak"}).json()["code"]
    ayse.post(f"{table}/start").raise_for_status()
    url = f"wss://127.0.0.1:{site.port}{table}/live"
    with connect(url, ssl=site.trust, additional_headers=bearer, proxy=None, ping_interval=None) as live:
        seen = eventually(lambda: (frame := receive(live))["ticket"] and frame)
        time.sleep(NGINX_TIMEOUT + 5)
        live.send(json.dumps({"ticket": seen["ticket"], "moves": seen["view"]["legal"][:1]}))
        assert receive(live)["version"] > seen["version"]


def test_a_browser_opens_a_table_and_is_dealt_in(site):
    with chromium() as browser:
        lenient = SimpleNamespace(new_context=lambda **how: browser.new_context(ignore_https_errors=True, **how))
        ayse = Visitor(lenient, f"https://{NAME}:{site.port}", PHONE, "nginx")
        ayse.set_table("pisti", "Ayşe")
        ayse.press("Başlat")
        expect(ayse.page.locator("[data-piece]")).to_have_count(4)
        assert {cookie["secure"] for cookie in ayse.page.context.cookies()} == {True}
        assert ayse.faults == []
