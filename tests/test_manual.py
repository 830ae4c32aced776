"""The manual: its examples run as written, beside a salon with a finished match, and its links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support.server import COMMAND, Guest, Server, eventually, play_on

ROOT = Path(__file__).parents[1]
PAGES = {str(path.relative_to(ROOT)): path.read_text() for path in (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"))}
CLIENT_SOURCES = [path for path in (ROOT / "web" / "src").rglob("*") if path.suffix in {".ts", ".svelte"}]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
RUN_ELSEWHERE = {"nginx": "tests/hosting/check_nginx.py"}
NOT_RUN = {"powershell", "console"}
"""For Windows, for a rented server as its root, and a translation of what is run in English.

tests/hosting/test_deploy.py deploys under a folder of its own.
"""


def examples_in(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


class Reader:
    """Someone who types a page's examples in an empty folder. Only the addresses of other machines are changed."""

    def __init__(self, folder, request):
        self.folder, self._request = folder, request
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        self.settings = os.environ | {"XDG_DATA_HOME": str(folder), "PATH": path}
        (folder / "examples").symlink_to(ROOT / "examples")
        (folder / "kahvehane").symlink_to(folder / "data")

    def python(self, program):
        subprocess.run([sys.executable, "-P", "-c", program], cwd=self.folder, env=self.settings, check=True)

    def shell(self, line):
        line = re.sub(r"postgresql://\S+", lambda _: self._request.getfixturevalue("postgres").new_database(), line)
        line = re.sub(r"nats://\S+", lambda _: self._request.getfixturevalue("nats").url, line)
        match shlex.split(re.sub(r"10\.0\.0\.\d+", "127.0.0.1", line), comments=True):
            case ["make", target]:  # One of them is what runs this test.
                subprocess.run(["make", "--dry-run", target], cwd=ROOT, check=True)
            case ["pip", "install", wanted]:
                assert set(re.findall(r"\w+", wanted)) <= set(EXTRAS)
            case ["export", setting]:
                self.settings |= [setting.split("=", 1)]
            case ["kahvehane", "serve", *options]:
                self._serve(options)
            case _:
                how = {"cwd": self.folder, "env": self.settings, "stdin": subprocess.DEVNULL}
                subprocess.run(line, shell=True, check=True, **how)

    def _serve(self, options):
        log = self.folder / "serve.log"
        with log.open("w") as out:
            server = subprocess.Popen([*COMMAND, "serve", *options, "--port", "0"], stdout=out, env=self.settings)
        try:
            eventually(lambda: "Ctrl+C" in log.read_text() or server.poll() is not None)
            assert server.poll() is None
        finally:
            server.terminate()
            server.wait()


@pytest.mark.parametrize("page", sorted(page for page in PAGES if examples_in(page)))
def test_a_pages_examples_run(page, tmp_path, request):
    reader, examples = Reader(tmp_path, request), examples_in(page)
    assert {kind for kind, _ in examples} <= {"python", "sh", *RUN_ELSEWHERE, *NOT_RUN}
    program = "\n".join(text for kind, text in examples if kind == "python")
    commands = "".join(text for kind, text in examples if kind == "sh")
    if re.search(r"KAHVEHANE_URL|kahvehane (export|backup|transfer)", program + commands):
        with Server(tmp_path) as server:
            member = Guest(server)
            play_on(member.open("dokuz_tas", options={"quiet_limit": 1}), [member])
            member.adopt(member.ok("PUT", "/api/me/password", password="kırk yıl hatır"))
            token = member.ok("POST", "/api/me/bots", nickname="Cezve")["token"]
            reader.settings |= {"KAHVEHANE_URL": server.url, "KAHVEHANE_TOKEN": token}
            reader.python(program)
            if "KAHVEHANE_URL" in program:
                (bot,) = member.ok("GET", "/api/me/bots")
                assert [match["game"] for match in member.ok("GET", f"/api/people/{bot['id']}")["matches"]] == ["pisti"]
    else:
        reader.python(program)
    for line in commands.splitlines():
        reader.shell(line)


def assert_leads_somewhere(found, heading):
    assert found.exists(), found
    if heading:
        headings = re.findall(r"^#+ (.*)", found.read_text(), re.MULTILINE)
        assert heading in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], found


@pytest.mark.parametrize("page", sorted(PAGES))
def test_a_pages_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        assert_leads_somewhere((ROOT / page).parent / target if target else ROOT / page, heading)


def outline_of(page):
    """Its headings, table rows, list items and pictures. The reference at the end of a guide is in English alone."""
    guide = PAGES[page].split("\n## Reference\n")[0]
    return [re.sub(r"\d", "1", mark) for mark in re.findall(r"^(?:#+ |\| |- |\d\. |!\[)", guide, re.MULTILINE)]


@pytest.mark.parametrize("page", sorted(page for page in PAGES if page.endswith(".tr.md")))
def test_a_turkish_page_has_the_outline_of_the_english_one(page):
    assert outline_of(page) == outline_of(page.replace(".tr.md", ".md"))


def test_every_picture_is_shown_and_in_its_pages_language():
    shown = {(page, name) for page, text in PAGES.items() for name in re.findall(r"pictures/([\w.]+)\)", text)}
    assert {name for _, name in shown} == {path.name for path in (ROOT / "docs/pictures").iterdir()}
    assert [(page, name) for page, name in shown if (".tr." in page) != (".tr." in name)] == []


def test_the_pages_that_the_source_names_exist():
    sources = [*(ROOT / "src").rglob("*.py"), *CLIENT_SOURCES, ROOT / "Dockerfile", ROOT / "compose.yaml"]
    named = {each for path in sources for each in re.findall(r"(docs/[\w/.-]+\.md)#?([\w-]*)", path.read_text())}
    assert named
    for target, heading in named:
        assert_leads_somewhere(ROOT / target, heading)


def test_the_glossary_names_buttons_as_the_screens_do():
    client = "".join(path.read_text() for path in CLIENT_SOURCES)
    _, _, *rows = re.findall(r"^\|.*", PAGES["docs/glossary.md"].split("## Buttons")[1].split("##")[0], re.MULTILINE)
    pairs = [pair for row in rows for pair in re.findall(r"\| ([^|]+) \| ([^|]+) ", row)]
    assert pairs
    assert [pair for pair in pairs if "['{}', '{}']".format(*pair) not in client] == []
