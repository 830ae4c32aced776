"""A real server in a process of its own, and a guest who calls it as a program would."""

import itertools
import json
import os
import random
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
from websockets import ConnectionClosed
from websockets.sync.client import connect

COMMAND = (sys.executable, "-m", "kahvehane")
_NUMBERS = itertools.count(2)


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class Server:
    def __init__(self, folder, *arguments, command=COMMAND):
        self.folder, self.port = folder, 0
        self._command = [*command, "serve", "--data", str(folder / "data"), *arguments]
        self._log = folder / "server.log"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text()

    def start(self):
        """On a free port the first time, and on the same one after that."""
        with self._log.open("w") as log:
            command = [*self._command, "--port", str(self.port)]
            settings = {"KAHVEHANE_EFFORT": "0.02", **os.environ}
            self.process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self.folder, env=settings)
        eventually(lambda: "Ctrl+C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)", self.output)[1])

    def command(self, *arguments):
        """Another of the program's commands, on the same data folder."""
        return subprocess.check_output([*COMMAND, *arguments, "--data", self.folder / "data"], text=True)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def away(self):
        """Killed, and afterwards started again."""
        assert "Traceback" not in self.output, self.output
        self.kill()
        try:
            yield
        finally:
            self.start()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(30)
        assert "Traceback" not in self.output, self.output


class Guest:
    def __init__(self, server, nickname="Ayşe", device=None, address=None):
        """With no nickname, a stranger who has no token. One that is taken gets a number.

        With an `address`, the calls look as if a proxy had passed them on from there.
        """
        self._headers = {"X-Forwarded-For": address} if address else {}
        self.http = httpx.Client(base_url=server.url, headers=self._headers, timeout=30, verify=False, trust_env=False)
        if device:
            self.http.cookies["kahvehane_device"] = device
        if nickname:
            response = self.call("POST", "/api/guests", nickname=nickname)
            if response.status_code == 409:
                response = self.call("POST", "/api/guests", nickname=f"{nickname} {next(_NUMBERS)}")
            self.adopt(response.raise_for_status().json())

    def adopt(self, admission):
        self.token, self.name = admission["token"], admission["nickname"]
        self.device = next((cookie.value for cookie in self.http.cookies.jar if cookie.name.endswith("device")), None)
        self._headers["Authorization"] = f"Bearer {self.token}"
        self.http.headers.update(self._headers)
        self.id = self.ok("GET", "/api/me")["me"]["id"]

    def call(self, method, path, **body):
        return self.http.request(method, path, json=body or None)

    def ok(self, method, path, **body):
        response = self.call(method, path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refusal(self, method, path, **body):
        response = self.call(method, path, **body)
        assert response.json()["message"]
        return response.status_code, response.json()["error"]

    def open(self, game, *friends, start=True, **setup):
        """The path of a new table, with these friends seated in order."""
        code = self.ok("POST", "/api/tables", game=game, **{"bots": "cirak", "pace": "instant", **setup})["code"]
        table = f"/api/tables/{code}"
        for seat, friend in enumerate(friends, 1):
            friend.ok("POST", f"{table}/seats", seat=seat)
        if start:
            self.ok("POST", f"{table}/start")
        return table

    def look(self, table):
        return self.ok("GET", table)

    def socket(self, table, kind="live", query=None, **options):
        url = str(self.http.base_url.copy_with(scheme="ws", path=f"{table}/{kind}", query=query))
        return connect(url, additional_headers=self._headers, proxy=None, max_queue=None, **options)


def receive(socket):
    return json.loads(socket.recv(30))


def whole(lean, last):
    """A lean snapshot, with what it leaves out taken from the one before."""
    for key, count in lean.pop("kept", {}).items():
        lean["view"][key] = last["view"][key][:count] + lean["view"][key]
    return last | lean


def last_words(socket):
    """The error with which the server closes a socket, and the code."""
    with suppress(ConnectionClosed):
        while True:
            message = receive(socket)
    return message["error"], socket.close_code


def next_decision(table, guests):
    """The first guest to have a ticket, and their snapshot; or any guest's snapshot once the match is over."""

    def ready():
        looks = ((guest, guest.look(table)) for guest in guests)
        return next(((guest, seen) for guest, seen in looks if seen["ticket"] or seen["over"]), None)

    return eventually(ready)


def play_on(table, guests, moves=sys.maxsize):
    """Random legal moves. Whoever has just moved is asked last, unless the answer has given them another ticket."""
    rng, guests, seen = random.Random(0), list(guests), {"ticket": None}
    for _ in range(moves):
        if not seen["ticket"]:
            guest, seen = next_decision(table, guests)
        if seen["over"]:
            break
        seen = guest.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=[rng.choice(seen["view"]["legal"])])
        place = guests.index(guest) + 1
        guests = guests[place:] + guests[:place]
