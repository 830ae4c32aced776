"""The built client. It is one page, which reads its own address to know what to show."""

import gzip
from collections.abc import Awaitable, Callable
from functools import cache, partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import FileResponse, HTMLResponse, PlainTextResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from kahvehane.salon.refusals import Refusal
from kahvehane.server.previews import SALON_PICTURE, club_behind, game_behind, head_tags
from kahvehane.server.problems import respond

STATIC = Path(__file__).with_name("static")
INDEX = STATIC / "index.html"
PAGES = (
    *("/", "/account", "/desk", "/new/{game}", "/rules/{game}", "/top/{game}", "/t/{code}", "/p/{person}"),
    *("/replay/{code}/{match}", "/review/{code}/{match}", "/reset/{link}", "/invitation/{link}", "/carry/{link}"),
    *("/club", "/claim/{link}"),
    *("/ask", "/ask/{game}", "/puzzles", "/puzzles/{game}"),
    *("/events", "/daily", "/organise", "/e/{event}", "/e/{event}/{part}"),
    *("/yazboz", "/yazboz/{sheet}"),
)
FILES = ("manifest.webmanifest", "worker.js", "offline.html", "offline.css", "icon-192.png", "icon-512.png")
"""What makes the client an app. A browser knows these by their addresses, so they carry no hash."""
PICTURES = STATIC / "previews"
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
"""Python would ask the system, and on Windows the registry may call a script plain text, which no browser will run."""
IN_TURKISH = {
    "bad_host": "Kahvehane bu adresten açılmıyor. Kahveciden doğru adresi iste; kahveci sensen --allow-host ekle.",
    "too_many": "Buradan üst üste çok istek geldi. Biraz bekleyip sayfayı yenile.",
}


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse):
            response = _file(file := Path(response.path))
            if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
                response = Response(_gzipped(file), 200, {"Content-Encoding": "gzip"}, response.media_type)
        if path.endswith((".js", ".css")):  # The page's policy governs them, and a table loads a hundred.
            response.headers["Content-Security-Policy"] = "default-src 'none'"
        response.headers["Vary"] = "Accept-Encoding"
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"  # Each name holds its file's hash.
        return response


@cache
def _gzipped(file: Path) -> bytes:
    """A file, compressed once, or a stranger who kept asking for the largest script would keep a core busy."""
    return gzip.compress(file.read_bytes(), compresslevel=9)


class _GzipFirstPage(GZipMiddleware):
    """The catalogue and the app's own files. No other answer is compressed: a secret's length could betray it."""

    PATHS = frozenset(["/", "/api/games", *(f"/{name}" for name in FILES if not name.endswith(".png"))])

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope.get("path") in self.PATHS else self.app)(scope, receive, send)


def _file(file: Path, status: int = 200) -> FileResponse:
    return FileResponse(file, status, media_type=MEDIA_TYPES.get(file.suffix, "application/octet-stream"))


def _sender(file: Path) -> Callable[[], Awaitable[FileResponse]]:
    async def send() -> FileResponse:
        return _file(file)

    return send


async def _page(request: Request) -> HTMLResponse:
    game = await game_behind(request)
    picture = game.id if game and (PICTURES / f"{game.id}.jpg").is_file() else SALON_PICTURE
    head = head_tags(request, await club_behind(request), game, picture)
    return HTMLResponse(INDEX.read_text("utf-8").replace("<title>Kahvehane</title>", head))


async def _not_found(request: Request, error: Exception) -> Response:
    """A person at a wrong address is given the client, which says so in their language."""
    return _file(INDEX, 404) if _wants_a_page(request) else respond(error)


def refusal_page(connection: HTTPConnection, refusal: Refusal) -> Response:
    """The answer to a refusal at the door, where the client's own files would be refused too.

    A person gets plain words in two languages.
    """
    answer = respond(refusal)
    if not _wants_a_page(connection) or refusal.code not in IN_TURKISH:
        return answer
    words = f"{IN_TURKISH[refusal.code]}\n\n{str(refusal).capitalize()}.\n"
    headers = {name: value for name, value in answer.headers.items() if not name.startswith("content-")}
    return PlainTextResponse(words, answer.status_code, headers)


def _wants_a_page(connection: HTTPConnection) -> bool:
    return "text/html" in connection.headers.get("accept", "")


def serve_pages(app: FastAPI) -> None:
    app.add_exception_handler(404, _not_found)
    route = partial(app.add_api_route, methods=["GET", "HEAD"], include_in_schema=False)
    for path in PAGES:
        route(path, _page)
    for file in (*(STATIC / name for name in FILES), *PICTURES.glob("*.jpg")):
        route(f"/{file.relative_to(STATIC).as_posix()}", _sender(file))
    app.add_middleware(_GzipFirstPage)
    app.mount("/assets", _Assets(directory=STATIC / "assets"))
