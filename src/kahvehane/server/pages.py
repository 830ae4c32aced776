"""The built client. It is one page, which reads its own address to know what to show."""

import gzip
from functools import cache
from pathlib import Path

from fastapi import FastAPI, Response
from starlette.datastructures import Headers
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).with_name("static")
INDEX = STATIC / "index.html"
PAGES: tuple[str, ...] = (
    "/",
    "/account",
    "/desk",
    "/new/{game}",
    "/rules/{game}",
    "/top/{game}",
    "/t/{code}",
    "/p/{person}",
)
PAGES += ("/replay/{code}/{match}", "/review/{code}/{match}", "/reset/{link}", "/invitation/{link}")


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse) and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            response = Response(_packed(str(response.path)), 200, {"Content-Encoding": "gzip"}, response.media_type)
        response.headers["Vary"] = "Accept-Encoding"
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"  # Each name holds its file's hash.
        return response


@cache
def _packed(file: str) -> bytes:
    """Once, or a stranger who kept asking for the largest script would keep a core busy."""
    return gzip.compress(Path(file).read_bytes(), compresslevel=6)


def serve_pages(app: FastAPI) -> None:
    async def page() -> FileResponse:
        return FileResponse(INDEX)

    for path in PAGES:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/assets", _Assets(directory=STATIC / "assets"))
