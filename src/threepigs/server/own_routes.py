"""The routes that only a server has: for its network, a cookie, a load balancer and Prometheus."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest

from threepigs.api.joining import link_to
from threepigs.server import qr
from threepigs.server.routes import API, Bearer
from threepigs.server.schemas.answers import PROBLEMS, PROBLEMS_BESIDE_A_FILE, Health, Whereabouts
from threepigs.server.schemas.bodies import KeptTokens, LanWanted
from threepigs.tables.errors import Conflict

router = APIRouter(tags=["provisional"], responses=PROBLEMS)

_COOKIE = "threepigs_tokens"
_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The most that browsers allow."""


class _Svg(Response):
    media_type = "image/svg+xml"


@router.put("/server/lan")
async def set_lan(wanted: LanWanted, request: Request, token: Bearer) -> Whereabouts:
    """For the owner: start or stop letting in other devices on the local network."""
    state = request.app.state
    state.service.caller(token and token.credentials).must_own()
    await state.site.lan.set_open(wanted.open)
    return Whereabouts(address=state.site.address)


@router.get("/tables/{id}/qr.svg", response_class=_Svg, responses=PROBLEMS_BESIDE_A_FILE)
async def get_qr(id: str, request: Request) -> _Svg:
    """The table's link as a QR code."""
    state = request.app.state
    link = link_to(state.site, (await state.service.store.place(id)).tables[0])
    if link is None:
        raise Conflict("no_address")
    return _Svg(await state.service.offload(qr.svg, link))


@router.put("/tokens", status_code=204)
async def keep_tokens(kept: KeptTokens, request: Request, response: Response) -> None:
    """Keep a browser's tokens in a cookie, which outlasts what Safari lets a page store."""
    response.set_cookie(
        _COOKIE,
        "|".join(map(".".join, kept.tokens.items())),
        max_age=_COOKIE_SECONDS,
        path=f"{API}/tokens",
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )


@router.get("/tokens")
async def get_tokens(request: Request) -> dict[str, dict[str, str]]:
    """What this browser last kept. The cookie itself gives no rights."""
    pairs = (it.partition(".") for it in request.cookies.get(_COOKIE, "").split("|"))
    return {"tokens": {table: token for table, _, token in pairs if token}}


@router.get("/health")
async def get_health(request: Request) -> Health:
    """Whether this process can read and write its database."""
    await request.app.state.service.store.seqs(["none"])
    await request.app.state.service.store.check_writing()
    return Health(ok=True)


@router.get("/metrics", response_class=PlainTextResponse, responses=PROBLEMS_BESIDE_A_FILE)
async def get_metrics(request: Request, token: Bearer) -> PlainTextResponse:
    """For the owner: this process's figures, in Prometheus's text format."""
    request.app.state.service.caller(token and token.credentials).must_own()
    text = generate_latest(request.app.state.registry)
    return PlainTextResponse(text, media_type="text/plain; version=0.0.4")
