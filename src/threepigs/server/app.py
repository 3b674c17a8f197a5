"""The application, put together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from fastapi import FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from threepigs.server import errors, own_routes, pages, routes, sockets
from threepigs.server.allowed_hosts import AllowedHosts, public_origin
from threepigs.server.hosting import Hosting
from threepigs.server.limits import Limits, Meters
from threepigs.server.metrics import Timing, registry_of
from threepigs.server.middleware import Admission, BodyLimit, Compression, SafetyHeaders
from threepigs.server.routes import API
from threepigs.server.site import ServerSite

_DESCRIPTION = """Tables of the Three Little Pigs board games. Seats count from 0.

Routes tagged `stable` keep working as described. Routes tagged `provisional`, fields described as
provisional, and the inside of views, events and socket messages may change in any release.

`/api/v1/tables/{id}/live` is a WebSocket: send `{"token"?, "since"?}` first, and receive the
position and then every later entry of the table's log."""


def create_app(
    data_dir: Path | str,
    db_url: str | None = None,
    *,
    public_url: str | None = None,
    hosts: Sequence[str] = (),
    proxies: Sequence[str] = (),
    limits: Limits | None = None,
    bots: Sequence[str] = (),
    _rng: Random | None = None,
) -> FastAPI:
    """An application that can be run once. Raises `CannotOpen` for a bad folder or database.

    `hosts` are further names that it answers to, and `proxies` are the addresses and networks
    whose `X-Forwarded-For` it believes. `bots` names installed bots to offer at tables; one that
    cannot be loaded raises `BadOption`.
    """
    public_url = None if public_url is None else public_origin(public_url)
    meters = Meters(limits or Limits())
    hosting = Hosting(Path(data_dir), db_url, bots, _rng)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        try:
            async with hosting.upkeep(), hosting.service.running():
                yield
        finally:
            hosting.close()

    app = FastAPI(
        title="threepigs",
        version="1",
        description=_DESCRIPTION,
        lifespan=lifespan,
        openapi_url=f"{API}/openapi.json",
        # FastAPI's own documentation pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        # A trace would hold a table's id, and asking whether to make one costs every request.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.hosting, app.state.service, app.state.meters = hosting, hosting.service, meters
    app.state.registry = registry_of(hosting, meters)
    app.state.site = ServerSite(public_url)
    routes.add_to(app)
    app.include_router(own_routes.router, prefix=API)
    app.include_router(sockets.router, prefix=API)
    app.include_router(pages.router)
    errors.explain_in(app)
    app.add_middleware(BodyLimit, meters.limits)
    app.add_middleware(Admission, AllowedHosts(public_url, hosts), meters)
    app.add_middleware(Compression)
    app.add_middleware(SafetyHeaders)
    app.add_middleware(Timing, app.state.registry)
    if proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(proxies))
    return app
