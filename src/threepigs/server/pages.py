"""The browser game's files."""

import hashlib
import re
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from threepigs import rulebook
from threepigs.server.rules_page import PICTURES

WEB = Path(__file__).resolve().parents[1] / "web"
ASSETS = WEB.with_name("assets")
"""What the library uses too. Its folders are served as if they were in `web/`."""
_ASSET_FOLDERS = tuple(f"{it.name}/" for it in ASSETS.iterdir())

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
    "/join",
    "/classroom",
    "/classroom/{rest:path}",
)
_METHODS = ["GET", "HEAD"]

# Not `mimetypes`: it asks the Windows registry, which often calls a script plain text.
_TYPES = {
    ".css": "text/css",
    ".ftl": "text/plain",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mp3": "audio/mpeg",
    ".pigs": "text/plain",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
# No part may begin with a dot, so no name can climb out of its folder.
_PLAIN_PART = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]*")

router = APIRouter(include_in_schema=False)


@router.api_route("/static/{name:path}", methods=_METHODS)
def static_file(name: str, request: Request) -> Response:
    return _file(ASSETS if name.startswith(_ASSET_FOLDERS) else WEB, name, request)


@router.api_route(PICTURES + "/{name}", methods=_METHODS)
def picture(name: str, request: Request) -> Response:
    return _file(rulebook.folder() / "pictures", name, request)


def page(request: Request) -> Response:
    """Every page is the same file, whose script reads the address."""
    return _file(WEB, "index.html", request)


for _address in _PAGES:
    router.add_api_route(_address, page, methods=_METHODS)


def _file(folder: Path, name: str, request: Request) -> Response:
    if not all(map(_PLAIN_PART.fullmatch, name.split("/"))):
        raise HTTPException(404)
    path = folder / name
    try:
        facts = path.stat()
        tag = _tag(path, facts.st_mtime_ns, facts.st_size)
        # Weak, since gzip may follow.
        headers = {"ETag": f"W/{tag}", "Cache-Control": "no-cache"}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        content = path.read_bytes()
    except OSError:
        raise HTTPException(404) from None
    media_type = _TYPES.get(path.suffix, "application/octet-stream")
    return Response(content, headers=headers, media_type=media_type)


@lru_cache(maxsize=1024)
def _tag(path: Path, *_: int) -> str:
    """By content, since installers give files dates that say nothing. Kept until a file changes."""
    return f'"{hashlib.sha256(path.read_bytes()).hexdigest()[:20]}"'
