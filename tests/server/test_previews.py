"""What a chat app is told of a link, and what a browser is told of a file."""

import mimetypes
import re

import httpx
import pytest
from fastapi import FastAPI

from kahvehane import GAMES
from kahvehane.server.pages import FILES, STATIC, serve_pages
from tests.support.server import Guest


def preview(guest, path, **headers):
    page = guest.http.get(path, headers=headers).raise_for_status()
    return dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page.text)), page.text


def test_a_tables_link_shows_its_game_and_a_picture_and_nothing_of_its_people(salon):
    ayse, crawler = Guest(salon, "Gizli Ayşe"), Guest(salon, None)
    code = ayse.open("pisti", start=False).rpartition("/")[2]
    tags, page = preview(crawler, f"/t/{code}")
    assert (tags["title"], tags["image"]) == ("Pişti masası · Kahvehane", f"{salon.url}/previews/pisti.jpg")
    assert not any(private in page for private in ("Gizli", ayse.id, code))
    assert page == preview(ayse, f"/t/{ayse.open('pisti').rpartition('/')[2]}")[1]


@pytest.mark.parametrize("path", ["/", "/t/abcdefgh", "/t/nonsense", "/new/esli_ihaleli", "/rules/%22%3E"])
def test_any_other_page_shows_the_salon(salon, path):
    tags, _ = preview(Guest(salon, None), path)
    assert (tags["title"], tags["image"]) == ("Kahvehane", f"{salon.url}/previews/salon.jpg")


def test_every_picture_is_a_jpeg_that_whatsapp_will_take(salon):
    crawler = Guest(salon, None)
    for path in ("/", *(f"/rules/{game}" for game in GAMES)):
        picture = crawler.http.get(preview(crawler, path)[0]["image"])
        assert (picture.headers["content-type"], picture.content[:2]) == ("image/jpeg", b"\xff\xd8")
        assert len(picture.content) < 300_000


def test_pages_are_no_way_round_the_limit_on_guessing_codes(own_salon):
    code = Guest(own_salon).open("tavla", start=False).rpartition("/")[2]
    guesser = Guest(own_salon, None, address="203.0.113.77")
    assert preview(guesser, f"/t/{code}")[0]["title"] == "Tavla masası · Kahvehane"
    for _ in range(110):
        guesser.http.get("/t/abcdefgh")
    assert preview(guesser, f"/t/{code}")[0]["title"] == "Kahvehane"


@pytest.mark.anyio
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
async def test_files_keep_their_media_types_whatever_the_system_says(monkeypatch, encoding):
    """As a Windows registry may."""
    mimetypes.init()
    one_of_each = {file.suffix: f"/assets/{file.name}" for file in (STATIC / "assets").iterdir()}
    for suffix in (*one_of_each, ".html", ".png", ".webmanifest"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    serve_pages(app := FastAPI())
    client = httpx.AsyncClient(
        transport=httpx.ASGITransport(app), base_url="http://salon", headers={"Accept-Encoding": encoding}
    )
    paths = (*one_of_each.values(), *(f"/{name}" for name in FILES))
    types = {path: (await client.get(path)).headers["content-type"].partition(";")[0] for path in paths}
    assert types[one_of_each[".js"]] == types["/worker.js"] == "text/javascript"
    assert not {"text/plain", "application/octet-stream"} & set(types.values()), types
