"""The browser game's files."""

import mimetypes
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from threepigs import rulebook
from threepigs.server.rules_page import PICTURES

WEB = Path(__file__).resolve().parents[1] / "web"
ASSETS = WEB.with_name("assets")
"""What the library uses too. Its folders are served as if they were in `web/`."""

_PAGES = (
    "/",
    "/new/{game}",
    "/learn/{game}",
    "/table/{id}",
    "/shelf",
    "/shelf/{id}",
    "/review/{id}",
    "/review/{id}/{moment}",
    "/rules/{game}",
    "/board/{position}",
    "/throw/{position}",
    "/story",
    "/story/{page}",
    "/pig",
    "/pig/{id}",
    "/village",
    "/village/{id}",
    "/grown-ups",
    "/print/{game}",
    "/join",
    "/classroom",
    "/classroom/{rest:path}",
)
# `mimetypes` asks the Windows registry, which often calls a script plain text.
_TYPES = {
    ".css": "text/css",
    ".ftl": "text/plain",
    ".js": "text/javascript",
    ".pigs": "text/plain",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Modules of two versions must not meet, so a browser asks each time whether one is new.
        response.headers["Cache-Control"] = "no-cache"
        # The ETag is enough for that, and a first visit pays for each header 200 times.
        del response.headers["Last-Modified"], response.headers["Accept-Ranges"]
        return response


def routes() -> list[BaseRoute]:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = _Files(directory=WEB, packages=[("threepigs", ASSETS.name)])

    async def page(request: Request) -> Response:
        """Every page is the same file, whose script reads the address."""
        return await files.get_response("index.html", request.scope)

    return [
        Mount("/static", files),
        Mount(PICTURES, _Files(directory=rulebook.folder() / "pictures")),
        *(Route(address, page) for address in _PAGES),
    ]
