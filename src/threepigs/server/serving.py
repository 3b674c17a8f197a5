"""What only a server has: its network, a cookie, and routes for load balancers and Prometheus."""

from typing import Annotated, Literal

from prometheus_client import generate_latest
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from threepigs.api.answers import Whereabouts
from threepigs.api.joining import link_to
from threepigs.api.routes import Context, route
from threepigs.api.shapes import About
from threepigs.engine import Json
from threepigs.server import openapi, qr
from threepigs.server.routes import API
from threepigs.tables.errors import Conflict

_COOKIE = "threepigs_tokens"
_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The most that browsers allow."""
_Plain = Annotated[str, About(pattern="^[A-Za-z0-9_-]{1,40}$")]
_Tokens = Annotated[dict[_Plain, _Plain], About("By table.", max_length=40)]


class _Svg(Response):
    media_type = "image/svg+xml"


@route("PUT /server/lan")
async def set_lan(on: Context, request: Request, token: str | None, *, open: bool) -> Whereabouts:
    """For the owner: start or stop letting in other devices on the local network."""
    on.service.caller(token).must_own()
    await request.app.state.site.lan.set_open(open)
    return {"address": on.site.address}


@route("GET /tables/{id}/qr.svg", otherwise={409: "Other devices cannot reach this server."})
async def get_qr(on: Context, id: str) -> _Svg:
    """The table's link as a QR code."""
    link = link_to(on.site, (await on.service.store.place(id)).tables[0])
    if link is None:
        raise Conflict("no_address")
    return _Svg(await on.service.offload(qr.svg, link))


@route("PUT /tokens", 204)
async def keep_tokens(on: Context, request: Request, *, tokens: _Tokens) -> Response:
    """Keep a browser's tokens in a cookie, which outlasts what Safari lets a page store."""
    response = Response(status_code=204)
    response.set_cookie(
        _COOKIE,
        "|".join(map(".".join, tokens.items())),
        max_age=_COOKIE_SECONDS,
        path=f"{API}/tokens",
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response


@route("GET /tokens")
async def get_tokens(on: Context, request: Request) -> dict[Literal["tokens"], dict[str, str]]:
    """What this browser last kept. The cookie itself gives no rights."""
    pairs = (it.partition(".") for it in request.cookies.get(_COOKIE, "").split("|"))
    return {"tokens": {table: token for table, _, token in pairs if token}}


@route("GET /health")
async def get_health(on: Context) -> dict[Literal["ok"], bool]:
    """Whether this process can read and write its database."""
    await on.service.store.seqs(["none"])
    await on.service.store.check_writing()
    return {"ok": True}


@route("GET /metrics")
async def get_metrics(on: Context, request: Request, token: str | None) -> PlainTextResponse:
    """For the owner: this process's figures, in Prometheus's text format."""
    on.service.caller(token).must_own()
    text = generate_latest(request.app.state.registry)
    return PlainTextResponse(text, media_type="text/plain; version=0.0.4")


@route("GET /openapi.json")
async def get_openapi(on: Context) -> Json:
    """This document."""
    return await on.service.offload(openapi.document)
